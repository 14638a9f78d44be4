"""The one main window, which a change of language replaces."""

from functools import partial

from PySide6.QtCore import Qt

from annealab.engine.opening.lectures import LECTURES
from annealab.gui.app.views import THEORY
from annealab.gui.app.window import MainWindow
from annealab.gui.background.interface_thread import post
from annealab.gui.common.language import install_language, translated
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.words import tr
from annealab.gui.files.recovery import Recovery
from annealab.gui.model.session import Session

opened: list[MainWindow] = []


def current() -> MainWindow:
    return opened[0]


def show_failure(_: object, error: BaseException, __: object) -> None:
    """Report an error after the current event, since it may have come while painting."""
    post(current(), partial(current().show_failure, error))


def new_window(preferences: Preferences, session: Session, recovery: Recovery) -> MainWindow:
    opened[:] = [window := MainWindow(preferences, session, recovery)]
    window.wants_language.connect(partial(reopen, window), Qt.ConnectionType.QueuedConnection)
    return window


def reopen(old: MainWindow, language: str) -> None:
    """Words are set as a window is built, so a new one is put over the same session."""
    if old.is_writing:
        old.notice.warn(tr("An export is still under way. Wait for it, or cancel it."))
        return
    session, page = old.session, old.capture.scene() if old.views.showing == THEORY else None
    old.preferences.set("language", language)
    old.save_preferences()
    install_language(language)
    window = new_window(old.preferences, session, old.recovery)
    window.show()
    if session.cities:
        window.map.frame_as(old.map.framing, session.cities)
    if name := session.programme.shipped:
        place, path = session.programme.current, session.programme.path
        session.programme.load(translated(LECTURES[name]().scenes), name, path)
        session.programme.select(place)
    window.views.take_over(old.views, page)
    for one, other in (
        (window.commands.scenes, old.commands.scenes),
        (window.commands.layers["loaded"], old.commands.layers["loaded"]),
    ):
        one.setChecked(other.isChecked())
    window.methods.saved = old.methods.saved
    old.shut_down()
    old.deleteLater()
    session.rehearser.set_editing(window.commands.scenes.isChecked())
    window.opener.fall_back()
    session.changed.emit()
    session.refresh()
