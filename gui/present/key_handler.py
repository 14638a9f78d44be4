"""Turns the speaker's keys into commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from annealab.engine.lecture.performance import Performance
from annealab.gui.common.failures import handler
from annealab.gui.common.words import tr
from annealab.gui.present.hall import HINT_SHOWN
from annealab.gui.present.keys import (
    BACK,
    BLANK,
    ENTER,
    FORWARD,
    STEERING,
    WINDING,
    ZOOMS,
    Key,
    key_list,
)
from annealab.gui.present.presenter import Presenter

SWALLOWED = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
Modifier = Qt.KeyboardModifier


class KeyHandler(QObject):
    """While the stage fills a screen, it hears all keys, whichever window has the focus."""

    wants_export = Signal()

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self.presenter, self.typed, self.listening = presenter, "", False
        self.forgetting = QTimer(self, singleShot=True, interval=HINT_SHOWN)
        self.forgetting.timeout.connect(lambda: self.type_number(""))
        presenter.key_pressed.connect(self.press)
        presenter.filled.connect(self.listen)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self.follow_focus)

    def listen(self, listening: bool) -> None:
        self.listening = listening
        self.follow_focus()

    def follow_focus(self) -> None:
        """A filter on the whole application would slow down the laying out of slides."""
        if focused := self.listening and (
            QApplication.focusWidget() or QApplication.activeWindow()
        ):
            focused.installEventFilter(self)

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in SWALLOWED or not self.listening or self.presenter.is_asking:
            return False
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            self.press(event)
        event.accept()
        return True

    def press(self, event: QKeyEvent) -> None:
        presenter, key = self.presenter, event.key()
        shifted, displays = bool(event.modifiers() & Modifier.ShiftModifier), presenter.displays
        if event.matches(QKeySequence.StandardKey.Close):
            displays.stage.close()
        elif event.modifiers() & Modifier.ControlModifier:
            if key == Key.Key_E:
                self.wants_export.emit()
        elif displays.overview.isVisible():
            self.choose_slide(event)
        elif (
            presenter.live
            and not (presenter.hall.blank or self.typed)
            and (key in STEERING or key in ZOOMS)
        ):
            self.steer(key, shifted)
        elif not event.isAutoRepeat():  # a thumb that rests on the clicker must not race through
            self.direct(event, shifted)

    def choose_slide(self, event: QKeyEvent) -> None:
        overview = self.presenter.displays.overview
        if event.key() in (*ENTER, Key.Key_Space):
            self.presenter.open_scene(overview.currentRow())
        elif event.key() in (Key.Key_O, Key.Key_Escape):
            overview.hide()
        elif event.key() > Key.Key_Escape:  # arrows and their like, but no letters
            overview.keyPressEvent(event)

    def steer(self, key: int, shifted: bool) -> None:
        self.presenter.hall.set_hint("")
        if key in ZOOMS:
            self.presenter.pointer.zoom(ZOOMS[key])
        else:
            self.presenter.steer(WINDING[key] if shifted and key in WINDING else STEERING[key])

    def type_number(self, digits: str) -> None:
        self.typed = digits
        words = tr("Enter goes to slide {number}.").format(number=digits)
        self.presenter.hall.set_hint(words if digits else "")
        self.forgetting.start() if digits else self.forgetting.stop()

    def direct(self, event: QKeyEvent, shifted: bool) -> None:
        presenter, key, typed = self.presenter, event.key(), self.typed
        hall, displays = presenter.hall, presenter.displays
        if Key.Key_0 <= key <= Key.Key_9:
            self.type_number((typed + chr(key))[-3:])
        elif typed and key != Key.Key_Shift:
            self.type_number("")
            if key in ENTER:
                presenter.open_scene(int(typed) - 1)
            elif key not in (Key.Key_Escape, Key.Key_Backspace):
                self.direct(event, shifted)
        elif key in BLANK or (hall.blank and key in FORWARD + BACK):
            presenter.set_blank(not hall.blank)
        elif key in FORWARD + BACK:
            presenter.go(forward=key in FORWARD)
        elif key == Key.Key_Q and shifted:
            displays.stage.close()
        elif command := self.commands().get(key):
            command()

    def commands(self) -> dict[int, Callable[[], object]]:
        presenter = self.presenter
        hall, displays = presenter.hall, presenter.displays
        # Q quenches a live run, so a Q that was meant for one must not end the show.
        slip = tr("To steer the run, first take it over with L. Shift+Q ends the presentation.")
        return {
            **dict.fromkeys((Key.Key_Q, Key.Key_R, Key.Key_H), partial(hall.set_hint, slip)),
            Key.Key_L: presenter.toggle_live,
            Key.Key_P: partial(presenter.worker.send, Performance.toggle_pause),
            Key.Key_S: presenter.pointer.toggle_spotlight,
            Key.Key_O: presenter.show_overview,
            Key.Key_D: displays.swap_displays,
            Key.Key_T: displays.speaker.restart_clock,
            Key.Key_Home: partial(presenter.open_scene, 0),
            Key.Key_End: partial(presenter.open_scene, len(presenter.scenes) - 1),
            Key.Key_Question: partial(hall.set_hint, key_list(presenter.live)),
            Key.Key_F5: displays.fill_screens,
            Key.Key_Escape: displays.stage.showNormal,  # no more: clickers send Esc in turn with F5
        }
