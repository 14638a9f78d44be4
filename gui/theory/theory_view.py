"""The Theory view."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.boltzmann_scene import BoltzmannScene
from annealab.engine.lecture.kinds.crystal_scene import CrystalScene
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.lecture.kinds.loop_scene import LoopScene
from annealab.engine.lecture.kinds.markov_scene import MarkovScene
from annealab.engine.lecture.kinds.stop_rules_scene import StopRulesScene
from annealab.engine.lecture.scene import Scene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, Pages, column, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.theory.boltzmann_page import BoltzmannPage
from annealab.gui.theory.crystal_page import CrystalPage
from annealab.gui.theory.freezing_page import FreezingPage
from annealab.gui.theory.landscape_page import LandscapePage
from annealab.gui.theory.loop_page import LoopPage
from annealab.gui.theory.markov_page import MarkovPage
from annealab.gui.theory.stop_rules_page import StopRulesPage


class TheoryView(QWidget):
    wants_watching = Signal()
    crashed = Signal(object)

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.landscape = LandscapePage(look)
        self.boltzmann, self.freezing = BoltzmannPage(session, look), FreezingPage(session, look)
        self.crystal, self.stop_rules = CrystalPage(look), StopRulesPage(session, look)
        self.page_of: dict[type[Scene], Any] = {
            LandscapeScene: self.landscape,
            CrystalScene: self.crystal,
            LoopScene: LoopPage(session, look),
            BoltzmannScene: self.boltzmann,
            MarkovScene: MarkovPage(session, look),
            FreezingScene: self.freezing,
            StopRulesScene: self.stop_rules,
        }
        self.pages = Pages({tr(kind.label): page for kind, page in self.page_of.items()})
        self.setLayout(column(row(*self.pages.buttons, STRETCH), self.pages, spacing=4))
        self.freezing.went.connect(self.wants_watching)
        for page in (self.boltzmann, self.crystal):
            page.worker.crashed.connect(self.crashed)

    def moment(self, watched: Moment) -> Moment | None:
        return [*self.page_of.values()][self.pages.currentIndex()].moment(watched)

    def restore(self, scene: Scene) -> None:
        self.pages.turn_to(page := self.page_of[type(scene)])
        if page is not self.freezing:  # it shows the run in Watch, which is restored there
            page.restore(scene)

    def shut_down(self) -> None:
        self.freezing.soon.stop()
        for part in (
            self.freezing.job,
            self.stop_rules.job,
            self.boltzmann.worker,
            self.crystal.worker,
        ):
            part.close()
