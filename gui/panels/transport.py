"""The bar below the map: play, step, restart, the timeline, pace and seed."""

from PySide6.QtWidgets import QMenu, QWidget

from gui.actions import Actions
from gui.menus import menu
from gui.panels.timeline import Timeline
from gui.session import Session
from gui.theme import Look
from gui.widgets import ActionButton, Button, row
from gui.words import pace_text, tr


class Transport(QWidget):
    def __init__(self, actions: Actions, session: Session, paces: QMenu, look: Look) -> None:
        super().__init__()
        self.play, *others = (
            ActionButton(a) for a in (actions.play, actions.step, actions.restart)
        )
        self.play.setMinimumWidth(self.play.sizeHint().width() + 12)
        self.timeline = Timeline(look)
        self.pace, self.seed = pace_and_seed(self, actions, session, paces)
        self.setLayout(row(self.play, *others, 6, self.timeline, 4, self.pace, self.seed))
        self.timeline.sought.connect(session.seek)
        self.timeline.gripped.connect(session.set_gripped)
        session.worker.frame.connect(self.timeline.show_frame)


def pace_and_seed(
    parent: QWidget, actions: Actions, session: Session, paces: QMenu
) -> tuple[Button, Button]:
    def follow() -> None:
        pace.setText(tr("Pace: {pace}").format(pace=pace_text(session.pace)))
        seed.setText(tr("Seed {seed}").format(seed=session.seed))

    pace = Button(tip=tr("How fast it plays. This never changes the run."), menu=paces)
    seeds = menu("", parent, actions.new_seed, actions.choose_seed)
    seed = Button(tip=tr("The same seed always gives the same run."), menu=seeds)
    session.changed.connect(follow)
    follow()
    return pace, seed
