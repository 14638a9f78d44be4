"""Watch, Compare and Theory. The last two are built when they are first asked for."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QStackedWidget, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.scene import Scene
from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.recipe import Recipe
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.notice import EDGE
from annealab.gui.common.theme import Look
from annealab.gui.model.session import Session
from annealab.gui.watch.watch_view import WatchView

if TYPE_CHECKING:
    from annealab.gui.compare.compare_view import CompareView
    from annealab.gui.theory.theory_view import TheoryView

WATCH, COMPARE, THEORY = range(3)
BELOW_THE_HEADINGS = 84  # pixels


class Views(QStackedWidget):
    """The stack of the three views. Play and Restart go to the one that is showing."""

    crashed = Signal(object)
    turning = Signal()

    def __init__(self, actions: Actions, session: Session, look: Look, watch: WatchView) -> None:
        super().__init__()
        self.commands, self.session, self.look = actions, session, look
        self.notice, self.paces, self.map = watch.notice, watch.paces, watch.map
        self.page: QWidget = watch
        self.addWidget(watch)
        self.compare: CompareView | None = None
        self.theory: TheoryView | None = None
        self.showing = WATCH
        tabs = QActionGroup(self)
        for view, action in enumerate(actions.views):
            tabs.addAction(action)
            action.triggered.connect(partial(self.choose, view))
        actions.views[WATCH].setChecked(True)
        for action in actions.views[COMPARE:]:
            action.setEnabled(False)  # until the kernels are ready
        self.watching = QActionGroup(self)
        self.watching.setExclusionPolicy(QActionGroup.ExclusionPolicy.None_)
        for action in actions.only_for_watching():
            self.watching.addAction(action)
        actions.play.triggered.connect(self.toggle)
        actions.restart.triggered.connect(self.restart)
        session.worker.frame.connect(self.follow)

    @handler
    def minimumSizeHint(self) -> QSize:
        """A view that is hidden must not hold the window open."""
        return self.page.minimumSizeHint()

    def turn_to(self, page: QWidget) -> None:
        """The window makes room first, or Qt would widen it."""
        self.page = page
        self.updateGeometry()
        self.turning.emit()
        self.setCurrentWidget(page)

    def choose(self, view: int, *_: object) -> None:
        if view != WATCH and self.session.frame is None:  # the kernels are not ready
            view = WATCH
        page = self.widget(WATCH) if view == WATCH else self.build(view)
        assert page
        if view == COMPARE:
            self.session.pause()
        self.showing = view
        self.commands.views[view].setChecked(True)
        self.watching.setEnabled(view == WATCH)
        self.turn_to(page)
        self.notice.move_over(*(self.map, EDGE) if view == WATCH else (page, BELOW_THE_HEADINGS))
        (self.map if view == WATCH else page).setFocus()
        if self.session.frame:
            self.follow(self.session.frame)

    def cover(self, page: QWidget) -> None:
        """Show a page that is no view. The view beneath it stays the one that is captured."""
        if self.indexOf(page) < 0:
            self.addWidget(page)
        self.watching.setEnabled(False)
        self.commands.views[self.showing].setChecked(False)
        self.turn_to(page)
        self.notice.move_over(page)

    def uncover(self) -> None:
        self.choose(self.showing)

    def build(self, view: int) -> "CompareView | TheoryView":
        if view == COMPARE and self.compare is None:
            from annealab.gui.compare.compare_view import CompareView

            self.compare = CompareView(
                self.commands, self.session, self.look, self.notice, self.paces
            )
            self.adopt(self.compare)
        if view == THEORY and self.theory is None:
            from annealab.gui.theory.theory_view import TheoryView

            self.theory = TheoryView(self.session, self.look)
            self.adopt(self.theory)
        page = self.compare if view == COMPARE else self.theory
        assert page
        return page

    def other_page(self) -> "CompareView | TheoryView | None":
        """The one that is showing, unless that is Watch."""
        return None if self.showing == WATCH else self.build(self.showing)

    def subject(self) -> tuple[Cities, Recipe] | None:
        """The cities and the problem of the results that are showing."""
        if self.compare and self.showing == COMPARE and (subject := self.compare.subject()):
            return subject
        snapshot = self.session.frame and self.session.frame.snapshot
        return (snapshot.cities, snapshot.recipe) if snapshot else None

    def take_over(self, other: "Views", page: Scene | None) -> None:
        """Go on from the window in the old language. `page` is what its Theory view showed."""
        if other.compare:
            self.build(COMPARE)
            assert self.compare
            self.compare.take_over(other.compare)
        if page:
            self.build(THEORY).restore(page)
        self.choose(other.showing)

    def adopt(self, page: "CompareView | TheoryView") -> None:
        self.addWidget(page)
        page.wants_watching.connect(partial(self.choose, WATCH))
        page.crashed.connect(self.crashed)

    def toggle(self) -> None:
        (self.compare if self.compare and self.showing == COMPARE else self.session).toggle()

    def restart(self) -> None:
        (self.compare if self.compare and self.showing == COMPARE else self.session).restart()

    def follow(self, frame: Frame) -> None:
        for action in self.commands.views:
            action.setEnabled(True)
        if self.showing != COMPARE:
            self.commands.show_playing(frame.playing)

    def shut_down(self) -> None:
        for page in (self.compare, self.theory):
            if page:
                page.shut_down()
