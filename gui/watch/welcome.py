"""The one line that tells a newcomer what they are watching."""

from PySide6.QtCore import QObject

from annealab.gui.common.actions import Actions
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session

STARTS = 3  # it goes for good after so many


class Welcome(QObject):
    def __init__(
        self, actions: Actions, session: Session, notice: Notice, preferences: Preferences
    ) -> None:
        super().__init__(notice)
        self.notice, self.preferences, self.runs = notice, preferences, 0
        self.words = tr("A round trip through all these cities gets shorter as it cools.")
        self.link = tr("Take the tour"), actions.guided_tour.trigger
        actions.guided_tour.triggered.connect(self.dismiss)
        notice.closer.pressed.connect(self.dismiss_if_showing)
        session.programme.changed.connect(self.withdraw)
        session.worker.started.connect(self.follow)

    def offer(self) -> None:
        if (starts := self.preferences.get("welcomed", 0)) < STARTS:
            self.preferences.set("welcomed", starts + 1)
            self.notice.tell(self.words, self.link, lasting=True)

    def follow(self) -> None:
        """It speaks of the opening run only."""
        self.runs += 1
        if self.runs > 1:
            self.withdraw()

    def withdraw(self) -> None:
        self.notice.withdraw(self.words)

    def dismiss_if_showing(self) -> None:
        if self.notice.text == self.words:
            self.dismiss()

    def dismiss(self) -> None:
        self.preferences.set("welcomed", STARTS)
        self.withdraw()
