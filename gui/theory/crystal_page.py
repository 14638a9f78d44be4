"""Atoms that the user melts, quenches and cools."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.crystal_scene import CrystalScene
from annealab.engine.support.text import format_number
from annealab.engine.theory.crystal import FROZEN, MOLTEN, Crystal, CrystalFrame
from annealab.gui.background.worker import Worker
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button, row
from annealab.gui.common.words import tr
from annealab.gui.plots.readout import Readout
from annealab.gui.theory.crystal_view import CrystalView
from annealab.gui.theory.page import SLIDER_STEPS, page_layout, page_slider

JUST_MOLTEN, SLOW_FRAMES = 4.0, 900


class CrystalPage(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.view, self.slider = CrystalView(look), page_slider(1)
        self.readout, self.defects = (
            Readout(tr("Temperature"), "temperature", look),
            Readout(tr("Out of place"), "text", look),
        )
        melt, quench, cool = Button(tr("Melt")), Button(tr("Quench")), Button(tr("Cool slowly"))
        story = tr(
            "Each atom in turn is offered a small step, which Metropolis's rule accepts or "
            "refuses. The energy is lowest when every atom has six neighbours in a regular "
            "hexagon."
        )
        trial = tr(
            "Quench the melt, and defects are usually frozen in. Cool it slowly, and they have "
            "time to heal."
        )
        controls = (self.readout, self.slider, 4, row(melt, quench, cool), self.defects)
        self.setLayout(page_layout(tr("Annealing a metal"), story, trial, controls, (self.view,)))
        self.worker = Worker[Crystal, object](self)
        self.worker.frame.connect(self.show_crystal)
        self.worker.begin()
        melt.clicked.connect(lambda: self.steer(MOLTEN))
        quench.clicked.connect(lambda: self.steer(FROZEN))
        cool.clicked.connect(lambda: self.steer(JUST_MOLTEN, SLOW_FRAMES))
        self.slider.valueChanged.connect(
            lambda value: self.steer(max(FROZEN, MOLTEN * (value / SLIDER_STEPS) ** 2))
        )

    def steer(self, temperature: float, frames_to_freeze: int = 0) -> None:
        self.worker.send(lambda crystal: crystal.steer(temperature, frames_to_freeze))

    def show_crystal(self, frame: CrystalFrame) -> None:
        self.view.show_picture(frame)
        self.readout.set_texts(format_number(frame.temperature, 2))
        self.defects.set_texts(str(frame.defects))
        if not self.slider.isSliderDown() and self.worker.up_to_date:
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(SLIDER_STEPS * (frame.temperature / MOLTEN) ** 0.5))

    def moment(self, watched: Moment) -> Moment | None:
        frame = self.view.shown
        return (
            Moment(CrystalScene(watched.scene.cities, temperature=frame.temperature), frame)
            if frame
            else None
        )

    def restore(self, scene: CrystalScene) -> None:
        self.worker.start(object(), lambda _: Crystal(min(MOLTEN, scene.temperature), scene.seed))

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        if self.worker.wanted is None:
            self.worker.start(object(), lambda _: Crystal(MOLTEN, 1))
        self.worker.send(Crystal.resume)

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.worker.pause()
