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
from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.commands.arguments import choices_in, recipe_in, reworked
from engine.files.presets import recipe_named
from engine.opening.examples import LECTURE, OPENING_EXAMPLE, is_example
from engine.opening.loading import load
from engine.opening.reading import read_tour
from engine.text import InputError
from gui.preflight import obstacle

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gui.window import MainWindow


def run(arguments: Namespace) -> int:
    if problem := obstacle():
        raise InputError("{problem}", problem=problem)
    from gui.application import make_application
    from gui.windows import show_failure

    application = make_application()
    make_window(arguments)
    sys.excepthook = show_failure
    alarm = close_on_signals(application)
    status = application.exec()
    alarm.close()
    if threading.active_count() > 1:  # an import or a compilation cannot be interrupted
        atexit._run_exitfuncs()
        os._exit(status)
    return status


def make_window(arguments: Namespace) -> "MainWindow":
    from PySide6.QtGui import QGuiApplication

    from gui.interface_thread import collect_garbage_between_events
    from gui.language import install_language, system_language
    from gui.preferences import Preferences
    from gui.windows import new_window

    collect_garbage_between_events()
    preferences, presenting = Preferences(), arguments.present or arguments.loop
    source = arguments.file or (LECTURE if presenting else OPENING_EXAMPLE)
    rework, screens = partial(reworked, copy(arguments)), QGuiApplication.screens()
    if (arguments.display or 1) > len(screens):
        raise InputError("the last display is number {count}", count=len(screens))
    if arguments.display:
        preferences.choose_display(arguments.display)
    if arguments.theme:
        preferences.set("slides/theme" if presenting else "theme", arguments.theme)
    install_language(arguments.language or preferences.get("language", "") or system_language())
    if not (arguments.preset or arguments.set):
        with suppress(InputError):  # it may have been deleted since
            recipe_named(name := preferences.get("preset", "auto"))
            arguments.preset = name
    recipe = recipe_in(arguments)
    if arguments.start_tour:
        cities = load(source, choices_in(arguments)).cities
        recipe = recipe.starting_from(read_tour(arguments.start_tour, cities))

    window = new_window(preferences, recipe, 1 if arguments.seed is None else arguments.seed)
    if arguments.size:
        window.resize(*arguments.size)
    window.show()
    window.opener.open(source if is_example(source) else Path(source), choices_in(arguments))
    window.arrivals.rework = rework
    window.arrivals.presenting = arguments.loop if presenting else None
    window.arrivals.offer_recovery()
    gc.freeze()  # so that no collection has to walk all of Qt in the middle of a frame
    return window


def close_on_signals(application: "QApplication") -> socket.socket:
    """Python sees Ctrl-C only when it runs, so a socket wakes it; a timer would cost idle time."""
    from PySide6.QtCore import QSocketNotifier

    from gui.windows import current

    alarm, listener = socket.socketpair()
    alarm.setblocking(False)
    signal.set_wakeup_fd(alarm.fileno())
    notifier = QSocketNotifier(listener.fileno(), QSocketNotifier.Type.Read, application)
    notifier.activated.connect(lambda: (listener.recv(1), current().close()))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    return alarm
