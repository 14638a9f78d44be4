"""The Theory view, in three parts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.boltzmann_scene import BoltzmannScene
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.lecture.scene import Scene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, Pages, column, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.theory.boltzmann_page import BoltzmannPage
from annealab.gui.theory.freezing_page import FreezingPage
from annealab.gui.theory.landscape_page import LandscapePage


class TheoryView(QWidget):
    wants_watching = Signal()
    crashed = Signal(object)

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.landscape = LandscapePage(look)
        self.boltzmann, self.freezing = BoltzmannPage(session, look), FreezingPage(session, look)
        self.pages = Pages(
            {
                tr("Landscape"): self.landscape,
                tr("Boltzmann"): self.boltzmann,
                tr("Freezing"): self.freezing,
            }
        )
        self.setLayout(column(row(*self.pages.buttons, STRETCH), self.pages, spacing=4))
        self.freezing.went.connect(self.wants_watching)
        self.boltzmann.worker.crashed.connect(self.crashed)

    def moment(self, watched: Moment) -> Moment | None:
        parts = (self.landscape, self.boltzmann, self.freezing)
        return parts[self.pages.currentIndex()].moment(watched)

    def restore(self, scene: Scene) -> None:
        if isinstance(scene, LandscapeScene):
            self.pages.turn_to(self.landscape)
            self.landscape.restore(scene)
        elif isinstance(scene, BoltzmannScene):
            self.pages.turn_to(self.boltzmann)
            self.boltzmann.restore(scene)
        else:
            self.pages.turn_to(self.freezing)  # it shows the run in Watch, which is restored there

    def shut_down(self) -> None:
        self.freezing.soon.stop()
        self.freezing.job.close()
        self.boltzmann.worker.close()
