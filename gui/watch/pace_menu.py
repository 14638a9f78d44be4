"""The menu that chooses how fast a run is played."""

from PySide6.QtWidgets import QMenu, QWidget

from annealab.engine.playback.pace import Pace
from annealab.gui.common.menu_building import add_choice
from annealab.gui.common.prompts import ask_number
from annealab.gui.common.words import pace_text, tr
from annealab.gui.model.session import Session

DURATIONS = (10, 30, 60, 180)
RATES = (1, 10, 1_000, 100_000)


class PaceMenu(QMenu):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(tr("Pa&ce"), window)
        self.session, self.owner = session, window
        self.aboutToShow.connect(self.fill)
        self.fill()

    def fill(self) -> None:
        self.clear()
        for seconds in DURATIONS:
            self.offer(Pace("duration", seconds), tr("The whole run in {pace}"))
        self.addAction(
            tr("Another duration…"), lambda: self.ask("duration", tr("Seconds for the whole run"))
        )
        self.addSeparator()
        for rate in RATES:
            words = (
                tr("1 proposal a second, explained")
                if rate == 1
                else tr("{count:,} proposals a second")
            )
            self.offer(Pace("rate", rate), words)
        self.addAction(tr("Another rate…"), lambda: self.ask("rate", tr("Proposals a second")))
        self.addSeparator()
        self.offer(Pace("flat-out"), tr("Flat out"))

    def offer(self, pace: Pace, words: str) -> None:
        text = words.format(pace=pace_text(pace), count=int(pace.amount))
        add_choice(self, text, pace == self.session.pace, lambda: self.session.choose_pace(pace))

    def ask(self, by: str, prompt: str) -> None:
        now = self.session.pace
        usual = int(now.amount) if now.by == by else 20

        def choose(amount: int) -> None:
            self.session.choose_pace(Pace("rate" if by == "rate" else "duration", amount))

        ask_number(self.owner, tr("Pace"), prompt, usual, 1, 10**9, choose)
