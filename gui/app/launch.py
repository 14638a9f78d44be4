"""`annealab [FILE]`: open the window and start playing."""

import atexit
import gc
import os
import signal
import socket
import sys
import threading
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from annealab.engine.commands.arguments import changes_asked, choices_in, method_in
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.opening.examples import LECTURE, OPENING_EXAMPLE, is_example
from annealab.engine.opening.lectures import is_shipped
from annealab.engine.opening.loading import load
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import recipe_of, with_changes
from annealab.engine.runs.precompiler import precompiler
from annealab.engine.support.text import InputError
from annealab.gui.common.preflight import obstacle

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from annealab.gui.app.window import MainWindow
    from annealab.gui.common.preferences import Preferences


def run(arguments: Namespace, given: RunScene | None = None) -> int:
    """`given` is a run to play, in place of a file."""
    if problem := obstacle():
        raise InputError("{problem}", problem=problem)
    precompiler()  # before Qt is imported, since a first start waits for nothing longer
    from annealab.gui.app.windows import show_failure
    from annealab.gui.common.application import make_application

    application = make_application()
    make_window(arguments, given)
    sys.excepthook = show_failure
    alarm = close_on_signals(application)
    status = application.exec()
    alarm.close()
    if threading.active_count() > 1:  # an import or a compilation cannot be interrupted
        atexit._run_exitfuncs()
        os._exit(status)
    return status


def make_window(arguments: Namespace, given: RunScene | None = None) -> "MainWindow":
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QGuiApplication

    from annealab.gui.app.windows import new_window
    from annealab.gui.background.interface_thread import collect_garbage_between_events
    from annealab.gui.common.language import install_language, system_language
    from annealab.gui.common.preferences import Preferences
    from annealab.gui.files.recovery import Recovery
    from annealab.gui.model.document import Document
    from annealab.gui.model.session import Session

    collect_garbage_between_events()
    preferences, presenting = Preferences(), arguments.present or arguments.loop
    source = arguments.file or (LECTURE if presenting else OPENING_EXAMPLE)
    rework, screens = method_in(arguments).applied_to, QGuiApplication.screens()
    if (arguments.display or 1) > len(screens):
        raise InputError("the last display is number {count}", count=len(screens))
    if arguments.display:
        preferences.choose_display(arguments.display)
    if arguments.theme:
        preferences.set("slides/theme" if presenting else "theme", arguments.theme)
    install_language(arguments.language or preferences.get("language", "") or system_language())
    session = Session(
        first_recipe(arguments, source, preferences),
        1 if arguments.seed is None else arguments.seed,
        preferences.pace,
    )
    window = new_window(preferences, session, Recovery(session))
    QTimer.singleShot(0, session, session.worker.begin)
    if arguments.size:
        window.resize(*arguments.size)
    if not (arguments.file or given or presenting):
        window.watch.welcome.offer()
    window.show()
    if given:
        session.recipe, session.seed = given.recipe, given.seed
        window.open_router.adopt_cities(Document(given.cities, given.cities))
    elif is_shipped(source):
        QTimer.singleShot(0, window, lambda: window.open_router.open_shipped(source))
    else:
        window.opener.open(source if is_example(source) else Path(source), choices_in(arguments))
    window.open_router.rework = rework
    window.open_router.presenting = arguments.loop if presenting else None
    window.open_router.offer_recovery()
    gc.freeze()  # so that no collection has to walk all of Qt in the middle of a frame
    return window


def first_recipe(arguments: Namespace, source: str, preferences: "Preferences") -> Recipe:
    """The recipe that the options ask for, or else the one that was last used."""
    recipe = method_in(arguments).recipe()
    if not (arguments.preset or arguments.set):
        with suppress(InputError):  # it may have been deleted since
            remembered = with_changes(preferences.get("preset", "auto"), changes_asked(arguments))
            recipe = recipe_of(remembered, Recipe())
    if arguments.start_tour:
        cities = load(source, choices_in(arguments)).cities
        recipe = method_in(arguments).with_start(RunScene(cities, recipe)).recipe
    return recipe


def close_on_signals(application: "QApplication") -> socket.socket:
    """Python sees Ctrl-C only when it runs, so a socket wakes it; a timer would cost idle time."""
    from PySide6.QtCore import QSocketNotifier

    from annealab.gui.app.windows import current

    alarm, listener = socket.socketpair()
    alarm.setblocking(False)
    signal.set_wakeup_fd(alarm.fileno())
    notifier = QSocketNotifier(listener.fileno(), QSocketNotifier.Type.Read, application)
    notifier.activated.connect(lambda: (listener.recv(1), current().close()))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    return alarm
