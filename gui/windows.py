"""The one main window, which a change of language replaces."""

from functools import partial

from PySide6.QtCore import Qt, QTimer

from engine.opening.guided_tour import guided_tour
from engine.recipe import Recipe
from gui.interface_thread import post
from gui.language import install_language, translated
from gui.preferences import Preferences
from gui.views import COMPARE
from gui.window import MainWindow

opened: list[MainWindow] = []


def current() -> MainWindow:
    return opened[0]


def show_failure(_: object, error: BaseException, __: object) -> None:
    """Later, since the error may have come in the middle of painting."""
    post(current(), partial(current().show_failure, error))


def new_window(preferences: Preferences, recipe: Recipe, seed: int) -> MainWindow:
    opened[:] = [window := MainWindow(preferences, recipe, seed)]
    window.wants_language.connect(partial(reopen, window), Qt.ConnectionType.QueuedConnection)
    QTimer.singleShot(0, window, window.session.worker.begin)
    return window


def reopen(old: MainWindow, language: str) -> None:
    """Words are set as a window is built, so a new one takes over the scene and the lecture."""
    if old.exporter.job.task:
        old.exporter.refuse_while_busy()
        return
    watched, page, programme = old.scenery.watched(), old.scenery.capture(), old.lecture.programme
    if old.recovery.on_offer:
        old.recovery.release_orphans()
    old.preferences.set("language", language)
    old.save_preferences()
    install_language(language)
    window = new_window(old.preferences, old.session.recipe, old.session.seed)
    window.show()
    window.arrivals.offer_recovery()
    if watched:
        window.arrivals.show_scene(watched.scene, page)
        window.edits.take_over(old.edits)
    else:
        window.opener.fall_back()
    if programme.shipped:
        window.lecture.programme.load(translated(guided_tour().scenes), shipped=True)
    else:
        window.lecture.programme.take_over(programme)
    if old.views.compare:
        window.views.build(COMPARE).take_over(old.views.compare)  # type: ignore[union-attr]
    window.commands.scenes.setChecked(old.commands.scenes.isChecked())
    old.shut_down()
    old.deleteLater()
