"""Mean energy and heat capacity against temperature, from the run in Watch."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.boltzmann_scene import can_be_listed
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.run_scene import run_of
from annealab.engine.playback.frame import Frame
from annealab.engine.runs.reached import END
from annealab.engine.support.arrays import Floats
from annealab.engine.support.tasks import ProcessTask
from annealab.engine.theory.boltzmann import exact_curves
from annealab.engine.theory.freezing import Freezing, freezing_of
from annealab.gui.background.jobs import Job
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button, label
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.plots.axes import Span
from annealab.gui.theory.page import page_layout
from annealab.gui.theory.theory_plots import freezing_plots, temperature_span

REFRESH = 120  # milliseconds


class FreezingPage(QWidget):
    """Plots what the run in Watch has measured at each temperature."""

    went = Signal()

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.job = session, Job(self)
        self.freezing = Freezing(*np.zeros((5, 0)))
        self.exact: Floats = np.zeros((3, 0))
        self.subject: object = None  # what the exact curves are for
        self.furthest: Frame | None = None
        self.plots = freezing_plots(look)
        for plot in self.plots:
            plot.clicked.connect(self.go_to)
        self.status, finish = label(tone="muted", wrap=True), Button(tr("Take the run to its end"))
        finish.clicked.connect(self.finish)
        story = tr(
            "The dots are measured from the run in Watch. The heat capacity is the rate at which "
            "the mean energy falls with temperature, found from how the length varies. Where it "
            "is high, a schedule should not hurry. A bump within the error bars is only noise."
        )
        trial = tr(
            "Click a temperature to see the tour at that moment. For the exact curves, open the "
            "example “Ten” with the Textbook method."
        )
        self.setLayout(
            page_layout(tr("Where it freezes"), story, trial, (finish, self.status), self.plots)
        )
        self.soon = QTimer(self, singleShot=True, interval=REFRESH)
        self.soon.timeout.connect(self.redraw)
        session.worker.started.connect(self.forget)
        session.worker.frame.connect(self.follow)
        self.furthest = session.frame

    def moment(self, watched: Moment) -> Moment | None:
        assert isinstance(watched.picture, Frame)
        scene = FreezingScene.of(run_of(watched.scene))
        return Moment(scene, replace(watched.picture, freezing=self.freezing, decision=None))

    def forget(self) -> None:
        self.furthest = None

    def follow(self, frame: Frame) -> None:
        """Going back in time does not take away what was measured."""
        if self.furthest is None or not frame.rewound:
            self.furthest = frame
        if self.isVisible() and not self.soon.isActive():
            self.soon.start()

    def finish(self) -> None:
        if frame := self.session.frame:
            self.session.seek(frame.expected if frame.held else END)  # a held run has no end

    def redraw(self) -> None:
        frame, now = self.furthest, self.session.frame
        if frame is None or now is None:
            return
        self.freezing = freezing = freezing_of(frame.snapshot)
        span = temperature_span(frame)
        self.ask_for_exact(frame, span)
        for plot, measured, exact in zip(self.plots, freezing[1:3], self.exact[1:], strict=True):
            plot.show_values(
                span,
                (freezing.temperature, measured),
                (self.exact[0], exact),
                now.snapshot.temperature or 0,
                freezing.error if plot is self.plots[1] else None,
            )
        self.status.setText(
            ""
            if len(freezing.energy)
            else tr(
                "There is nothing to measure until a run has been at a temperature above 0. "
                "Quench and Genetic never do."
            )
        )

    def ask_for_exact(self, frame: Frame, span: Span) -> None:
        cities, recipe = frame.snapshot.cities, frame.snapshot.recipe
        if self.subject == (cities, recipe, span):
            return
        self.subject, self.exact = (cities, recipe, span), np.zeros((3, 0))
        self.job.cancel()
        if can_be_listed(cities) and recipe.obeys_boltzmann:
            child = ProcessTask(
                exact_curves,
                cities,
                recipe,
                np.logspace(*span, 80),
            )
            self.job.start(child, self.take_exact, lambda _: None)

    def take_exact(self, curves: Floats) -> None:
        self.exact = curves
        self.redraw()

    def go_to(self, logarithm: float) -> None:
        if len(self.freezing.temperature):
            nearest = np.abs(np.log10(self.freezing.temperature) - logarithm).argmin()
            self.session.pause()
            self.session.seek(int(self.freezing.proposals[nearest]))
            self.went.emit()

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.soon.start()

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.soon.start()
