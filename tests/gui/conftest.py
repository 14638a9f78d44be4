import gc
import threading
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication, QDialog, QPushButton
from tqdm import TMonitor

from annealab.engine.cities import editing
from annealab.engine.commands.arguments import parse
from annealab.engine.playback.pace import Pace
from annealab.gui.app import windows
from annealab.gui.app.launch import make_window
from annealab.gui.common.application import make_application
from annealab.gui.common.language import install_language
from annealab.gui.compare.design import DesignDialog
from annealab.gui.model.document import Document

PATIENCE = 40_000  # the first window may have to compile


class User:
    """Drives a real window, with its real worker."""

    def __init__(self, qtbot, words, given):
        self.qtbot, self.window = qtbot, make_window(parse([str(word) for word in words]), given)
        self.session = self.window.session
        self.crashes = []
        self.session.worker.crashed.connect(self.crashes.append)
        self.window.activateWindow()
        qtbot.waitUntil(lambda: self.window.isActiveWindow() or self.window.presenter.on_stage)

    @property
    def frame(self):
        return self.session.frame

    @property
    def snapshot(self):
        return self.frame.snapshot

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(self.crashes or condition()), timeout=PATIENCE)
        assert not self.crashes

    def settle(self):
        """Until the worker has obeyed all that it was sent, and shown the outcome."""
        for _ in range(2):  # a seek shows its outcome only in the frame after it
            self.session.refresh()
            self.wait(lambda: self.session.up_to_date and self.frame and not self.frame.seeking)

    def open_cities(self, cities):
        self.window.open_router.adopt_cities(Document(cities, cities))

    def add_city(self, x, y):
        self.session.edit(lambda cities: editing.added(cities, np.array([[x, y]], float)))
        self.settle()

    def switch_language(self, code):
        old = self.window
        old.wants_language.emit(code)
        self.wait(lambda: windows.current() is not old)
        self.window = windows.current()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow)
            self.qtbot.keySequence(self.window.map, key)
            self.settle()

    def pause(self):
        self.session.pause()
        self.settle()

    def finish(self):
        self.session.choose_pace(Pace("flat-out"))
        self.pause()
        if not self.frame.result:
            self.session.toggle()
        self.wait(lambda: self.frame.result)
        self.settle()

    def dialog(self, kind=QDialog):
        def showing():
            return [each for each in self.window.findChildren(kind) if each.isVisible()]

        self.wait(showing)
        return showing()[-1]

    def click(self, within, text):
        button = next(
            b
            for b in within.findChildren(QPushButton)
            if b.text().strip() == text and b.isVisible()
        )
        self.wait(button.isEnabled)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def drag(self, widget, start, end, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.mousePress(widget, Qt.MouseButton.LeftButton, modifier, start)
        self.qtbot.mouseMove(widget, end + QPoint(0, 1))
        self.qtbot.mouseMove(widget, end)
        self.qtbot.mouseRelease(widget, Qt.MouseButton.LeftButton, modifier, end)
        self.settle()

    def vary(self, files=(), **sweeps):
        self.window.views.compare.batch.vary.click()
        dialog = self.dialog(DesignDialog)
        for row, (key, values) in zip(dialog.rows, sweeps.items(), strict=False):
            row.setting.setCurrentIndex(row.setting.findData(key))
            row.values.setText(values)
        if files:
            dialog.add(list(files))
        self.wait(dialog.ok.isEnabled)
        dialog.ok.click()
        return dialog

    def choose(self, menu, text):
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if action.text().startswith(text)).trigger()

    def leave(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        if compare := self.window.views.compare:
            compare.batch.runner.cancel()
        self.window.leaving = True
        self.window.close()


@pytest.fixture(scope="session")
def application(qapp):
    """What exists now is frozen, so that collections are quick. A frozen window would never go."""
    gc.freeze()
    with patch("gc.freeze"):
        yield make_application()


def is_shared(thread):
    """The helpers of all runs, and the monitor of all progress bars, last as long as the process."""
    return thread.name.startswith("helper") or isinstance(thread, TMonitor)


@pytest.fixture
def launch(application, qtbot):
    """Fails any test that leaves a thread behind."""
    users, threads = [], set(threading.enumerate())

    def launch(*words, ready=True, given=None):
        users.append(User(qtbot, ["--size", "1280x720", "--language", "en", *words], given))
        if ready:
            users[-1].wait(lambda: users[-1].frame)
        return users[-1]

    yield launch
    for user in users:
        user.leave()

    def none_is_left():
        assert not [each for each in {*threading.enumerate()} - threads if not is_shared(each)]

    qtbot.waitUntil(none_is_left)
    for user in users:
        user.window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.clipboard().clear()
    install_language("en")
    gc.collect()
    assert not any(user.crashes for user in users)
