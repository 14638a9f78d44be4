"""The Theory view, in three parts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.lecture.lecturer import Moment
from engine.lecture.scene import Scene
from gui.model.session import Session
from gui.theme import Look
from gui.theory.boltzmann import BoltzmannPage
from gui.theory.freezing import FreezingPage
from gui.theory.landscape import LandscapePage
from gui.widgets import STRETCH, Pages, column, row
from gui.words import tr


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
