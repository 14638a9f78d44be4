"""`annealab [FILE]`: open the window and start playing."""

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

from engine.commands.arguments import choices_in, recipe_in
from engine.examples import OPENING_EXAMPLE, is_example, load
from engine.files.presets import recipe_named
from engine.files.reading import read_tour
from engine.text import InputError
from gui.preflight import obstacle

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gui.window import MainWindow

FONTS = ["Inter", "Noto Sans", "Noto Sans CJK SC"]


def run(arguments: Namespace) -> int:
    if problem := obstacle():
        raise InputError("{problem}", problem=problem)
    application = make_application()
    window = make_window(arguments)
    sys.excepthook = lambda _, error, __: window.show_failure(error)
    alarm = close_on_signals(window)
    status = application.exec()
    alarm.close()
    if threading.active_count() > 1:  # an import or a triangulation cannot be interrupted
        sys.stderr.flush()
        os._exit(status)
    return status


def make_application() -> "QApplication":
    from PySide6.QtWidgets import QApplication

    from gui.icons import icon

    existing = QApplication.instance()
    application = existing if isinstance(existing, QApplication) else QApplication(["annealab"])
    application.setApplicationName("Annealab")
    application.setStyle("Fusion")
    application.setWindowIcon(icon("annealab"))
    font = application.font()
    if sys.platform == "linux":
        font.setFamilies([*FONTS, font.family()])
    font.setPixelSize(13)
    application.setFont(font)
    sys.setswitchinterval(0.001)  # neither thread should wait long for the other's turn to end
    return application


def make_window(arguments: Namespace) -> "MainWindow":
    from PySide6.QtCore import QTimer

    from gui.preferences import Preferences
    from gui.window import MainWindow

    preferences, source = Preferences(), arguments.file or OPENING_EXAMPLE
    if not (arguments.preset or arguments.set):
        with suppress(InputError):  # it may have been deleted since
            recipe_named(name := preferences.get("preset", "auto"))
            arguments.preset = name
    recipe = recipe_in(arguments)
    if arguments.start_tour:
        cities = load(source, choices_in(arguments)).cities
        recipe = recipe.starting_from(read_tour(arguments.start_tour, cities))

    window = MainWindow(preferences, recipe, 1 if arguments.seed is None else arguments.seed)
    if arguments.size:
        window.resize(*arguments.size)
    window.show()
    window.opener.open(source if is_example(source) else Path(source), choices_in(arguments))
    QTimer.singleShot(0, window, window.session.worker.begin)
    gc.freeze()  # so that no collection has to walk all of Qt in the middle of a frame
    return window


def close_on_signals(window: "MainWindow") -> socket.socket:
    """Python sees Ctrl-C only when it runs, so a socket wakes it; a timer would cost idle time."""
    from PySide6.QtCore import QSocketNotifier

    alarm, listener = socket.socketpair()
    alarm.setblocking(False)
    signal.set_wakeup_fd(alarm.fileno())
    notifier = QSocketNotifier(listener.fileno(), QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: (listener.recv(1), window.close()))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    return alarm
