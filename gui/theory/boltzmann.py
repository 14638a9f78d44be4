"""The real kernel's histogram over the exact distribution of length."""

from PySide6.QtCore import QPropertyAnimation, QSignalBlocker
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from engine.cities import Cities
from engine.lecture.lecturer import Moment
from engine.lecture.scene import Scene
from engine.opening.examples import example_cities
from engine.recipe import Recipe
from engine.rules.moves import MOVE
from engine.study.boltzmann import MOST_ENUMERATED
from engine.study.sampler import Sampler, Tally
from engine.text import figure
from gui.failures import handler
from gui.model.session import Session
from gui.plots.readout import Readout
from gui.theme import Look
from gui.theory.page import SLIDER_STEPS, page_layout, temperature_slider
from gui.theory.plots import BoltzmannPlot
from gui.widgets import Button, label, row
from gui.words import brief, percent, tr
from gui.worker import Worker

SWEEP = 16_000  # milliseconds


class BoltzmannPage(QWidget):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.stand_in = session, example_cities("ten")
        self.tally: Tally | None = None
        self.plot = plot = BoltzmannPlot(look)
        self.readout, self.slider = (
            Readout(tr("Temperature"), "temperature", look),
            temperature_slider(0.5),
        )
        self.distance, self.facts = (
            Readout(tr("Distance"), "text", look),
            label(tone="muted", wrap=True),
        )
        self.distance.setToolTip(tr("Total variation between the histogram and the exact law"))
        self.move_box, sweep = QComboBox(), Button(tr("Sweep hot to cold"))
        self.move_box.setAccessibleName(tr("Move"))
        for key, option in MOVE.options.items():
            if key not in ("fitted", "large-step"):
                self.move_box.addItem(tr(option.label), key)
        self.sweeping = QPropertyAnimation(self.slider, b"value", self)
        self.sweeping.setStartValue(SLIDER_STEPS)
        self.sweeping.setEndValue(0)
        self.sweeping.setDuration(SWEEP)
        sweep.clicked.connect(lambda: self.sweeping.start())
        story = tr(
            "Held at one temperature, annealing visits each tour with probability exp(−f/t)/Z. "
            "With so few cities every tour can be listed, so the law is known exactly, and the "
            "bars, counted from the real kernel, must settle on it."
        )
        trial = tr(
            "Sweep it: hot, all tours are equally likely; cold, only the optimum is left. Then "
            "choose the neighbour move, which is not symmetric, and see the law fail."
        )
        controls = (
            self.readout,
            self.slider,
            4,
            row(self.move_box, sweep),
            self.distance,
            self.facts,
        )
        self.setLayout(
            page_layout(tr("Boltzmann's law, checked live"), story, trial, controls, (plot,))
        )
        self.worker = Worker[Sampler](self)
        self.worker.frame.connect(self.show_tally)
        self.worker.started.connect(self.forget)
        self.worker.begin()
        self.slider.valueChanged.connect(self.follow_slider)
        self.slider.sliderPressed.connect(self.sweeping.stop)
        self.move_box.activated.connect(self.follow)
        session.changed.connect(self.follow)

    @property
    def cities(self) -> Cities:
        own = self.session.cities
        return own if own and 4 <= len(own) <= MOST_ENUMERATED else self.stand_in

    def follow(self) -> None:
        cities, move = subject = (self.cities, self.move_box.currentData())
        warmth = self.slider.value() / SLIDER_STEPS
        if self.isVisible() and subject != self.worker.wanted:
            self.worker.start(subject, lambda _: Sampler(cities, move, warmth))

    def follow_slider(self, value: int) -> None:
        self.worker.send(lambda sampler: sampler.set_warmth(value / SLIDER_STEPS))

    def moment(self, watched: Moment) -> Moment | None:
        if self.tally is None:
            return None
        scene = Scene(
            self.worker.shown[0],
            Recipe(move=self.worker.shown[1]),
            view="boltzmann",
            temperature=self.tally.temperature,
        )
        return Moment(scene, self.tally)

    def restore(self, scene: Scene) -> None:
        def sampler(_: object) -> Sampler:
            made = Sampler(scene.cities, scene.recipe.move, 0)
            made.set_temperature(scene.temperature)
            return made

        self.move_box.setCurrentIndex(max(0, self.move_box.findData(scene.recipe.move)))
        self.worker.start((scene.cities, self.move_box.currentData()), sampler)

    def forget(self) -> None:
        self.tally = None

    def show_tally(self, tally: Tally) -> None:
        if self.tally is None:  # a new sampler, which a scene may have set to another warmth
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(tally.warmth * SLIDER_STEPS))
        self.tally = tally
        self.plot.show_tally(tally)
        self.readout.set_texts(figure(tally.temperature, 3))
        self.distance.set_texts(
            f"{tally.distance:.3f}" if tally.samples else "–",
            tr("{count} samples").format(count=brief(tally.samples)),
        )
        facts = tr(
            "“{name}” has {tours:,} tours. By the law, the optimum gets {share} of the time."
        )
        self.facts.setText(
            facts.format(
                name=self.worker.shown[0].name[:30],
                tours=tally.tours,
                share=percent(tally.optimum_share),
            )
        )

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.worker.send(lambda sampler: sampler.set_watched(True))
        self.follow()

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.sweeping.stop()
        self.worker.pause()
