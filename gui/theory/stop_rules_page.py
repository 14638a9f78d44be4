"""The stop rules on one run, with a patience that the user sets."""

from dataclasses import replace
from threading import Event

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.stop_rules_scene import StopRulesScene
from annealab.engine.support.tasks import ThreadTask, check_cancelled
from annealab.engine.theory.stop_rules import FEWEST_CITIES, StopsFrame, firings_on
from annealab.gui.background.jobs import Job
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import label
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.theory.page import (
    SLIDER_STEPS,
    Ticking,
    lent_cities,
    page_layout,
    page_slider,
)
from annealab.gui.theory.stop_rules_view import StopRulesView

REFRESH = 100  # milliseconds


class StopRulesPage(Ticking):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__(REFRESH)
        self.session, self.job = session, Job(self)
        self.asked: object = None
        self.scene: StopRulesScene | None = None
        self.view, self.patience = StopRulesView(look), page_slider(0.5)
        self.patience.setAccessibleName(tr("Patience"))
        story = tr(
            "Two rules look only at the schedule. The others watch the run, and stop "
            "when it seems to have nothing left to give. Settings has the formula of each."
        )
        trial = tr("Lower the patience until a rule stops too early, and see what that costs.")
        controls = (label(tr("Patience"), "muted", 15, 500), self.patience)
        self.setLayout(page_layout(tr("When to stop"), story, trial, controls, (self.view,)))

    def advance(self) -> None:
        def work(cancelled: Event, _: object) -> StopsFrame:
            return firings_on(*wanted, lambda: check_cancelled(cancelled))

        def show(frame: StopsFrame) -> None:
            self.scene = StopRulesScene(wanted[0], seed=wanted[1], patience=wanted[2])
            self.view.show_picture(frame)

        cities = lent_cities(self.session, FEWEST_CITIES)
        wanted = cities, self.session.seed, self.patience.value() / SLIDER_STEPS
        if wanted != self.asked and not self.job.task:
            self.asked = wanted
            self.job.start(ThreadTask(work), show, self.session.refused.emit)

    def moment(self, watched: Moment) -> Moment | None:
        return Moment(replace(self.scene), self.view.shown) if self.scene else None

    def restore(self, scene: StopRulesScene) -> None:
        self.patience.setValue(round(scene.patience * SLIDER_STEPS))
