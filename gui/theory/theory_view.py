"""The Theory view, in three parts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.lecturer import Moment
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

    @property
    def parts(self) -> dict[str, LandscapePage | BoltzmannPage | FreezingPage]:
        return {"landscape": self.landscape, "boltzmann": self.boltzmann, "freezing": self.freezing}

    def moment(self, watched: Moment) -> Moment | None:
        return list(self.parts.values())[self.pages.currentIndex()].moment(watched)

    def restore(self, scene: Scene) -> None:
        self.pages.turn_to(self.parts[scene.view])
        self.parts[scene.view].restore(scene)

    def shut_down(self) -> None:
        self.freezing.soon.stop()
        self.freezing.job.close()
        self.boltzmann.worker.close()
