"""The one line that tells a newcomer what they are watching."""

from PySide6.QtWidgets import QWidget

from annealab.gui.common.actions import Actions
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.widgets import STRETCH, Button, ElidedLabel, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session

STARTS = 3  # it goes for good after so many


class Welcome(QWidget):
    def __init__(self, actions: Actions, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.preferences, self.runs = preferences, 0
        words = ElidedLabel("muted")
        words.setText(tr("A round trip through all these cities gets shorter as it cools."))
        tour, close = Button(tr("Take the tour")), Button("×", tr("Close"))
        close.setProperty("quiet", True)
        tour.clicked.connect(actions.guided_tour.trigger)
        close.clicked.connect(self.dismiss)
        actions.guided_tour.triggered.connect(self.dismiss)
        self.setLayout(row(2, words, STRETCH, tour, close))
        self.hide()
        session.worker.started.connect(self.follow)

    def offer(self) -> None:
        starts = self.preferences.get("welcomed", 0)
        self.preferences.set("welcomed", min(STARTS, starts + 1))
        self.setVisible(starts < STARTS)

    def follow(self) -> None:
        """It speaks of the opening run only."""
        if not self.isHidden():
            self.runs += 1
            self.setVisible(self.runs == 1)

    def dismiss(self) -> None:
        self.preferences.set("welcomed", STARTS)
        self.hide()
