"""The bar below the map: play, step, restart, the timeline, pace and seed."""

from PySide6.QtWidgets import QMenu, QWidget

from annealab.gui.common.actions import Actions
from annealab.gui.common.menu_building import menu
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import ActionButton, Button, row
from annealab.gui.common.words import pace_text, tr
from annealab.gui.model.session import Session
from annealab.gui.watch.timeline import Timeline


class Transport(QWidget):
    def __init__(self, actions: Actions, session: Session, paces: QMenu, look: Look) -> None:
        super().__init__()
        self.play, *others = (
            ActionButton(a) for a in (actions.play, actions.step, actions.restart)
        )
        self.play.setMinimumWidth(self.play.sizeHint().width() + 12)
        self.timeline = Timeline(look)
        choices = PaceAndSeed(actions, session, paces)
        self.setLayout(row(self.play, *others, 6, self.timeline, 4, choices))
        self.timeline.sought.connect(session.seek)
        self.timeline.gripped.connect(session.set_gripped)
        session.worker.frame.connect(self.timeline.show_frame)


class PaceAndSeed(QWidget):
    def __init__(self, actions: Actions, session: Session, paces: QMenu) -> None:
        super().__init__()
        self.session = session
        self.pace = Button(tip=tr("How fast it plays. This never changes the run."), menu=paces)
        seeds = menu("", self, actions.new_seed, actions.choose_seed)
        self.seed = Button(tip=tr("The same seed always gives the same run."), menu=seeds)
        self.setLayout(row(self.pace, self.seed))
        session.changed.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        self.pace.setText(tr("Pace: {pace}").format(pace=pace_text(self.session.pace)))
        self.seed.setText(tr("Seed {seed}").format(seed=self.session.seed))
