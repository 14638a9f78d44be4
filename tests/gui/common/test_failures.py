import importlib
import pkgutil
import subprocess
import sys

import pytest
import shiboken6
from PySide6.QtCore import QPoint, Qt

from annealab import gui
from annealab.engine.support.folders import ROOT


def test_every_method_that_qt_calls_is_a_handler():
    modules = [
        importlib.import_module(each.name)
        for each in pkgutil.walk_packages(gui.__path__, "annealab.gui.")
    ]
    kinds = {kind for module in modules for kind in vars(module).values() if isinstance(kind, type)}
    overrides = [
        method
        for kind in kinds
        if kind.__module__.startswith("annealab.gui.")
        and issubclass(kind, shiboken6.Shiboken.Object)
        for name, method in vars(kind).items()
        if name in ("event", "paint") or (not name.islower() and name != "staticMetaObject")
    ]
    assert len(overrides) > 50
    assert [each for each in overrides if not hasattr(each, "__wrapped__")] == []


@pytest.mark.slow
def test_an_error_in_painting_gives_a_message_and_a_log_and_the_run_goes_on(tmp_path):
    script = f"""
import pathlib, sys, annealab.main as main, annealab.gui.common.failures as failures, annealab.gui.app.launch as launch
import annealab.gui.watch.timeline
annealab.gui.watch.timeline.faded = lambda *_: 1 / 0
real, failures.cache_folder = launch.make_window, lambda: pathlib.Path({str(tmp_path)!r})
def failing(*arguments):
    def check(frame):
        if "ZeroDivisionError" in window.notice.text and frame.snapshot.proposals > 100_000:
            window.close()
    window = real(*arguments)
    window.session.worker.frame.connect(check)
    return window
launch.make_window = failing
sys.exit(main.main(["ten"]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=90)
    assert done.returncode == 0 and "in paintEvent" in (tmp_path / "last-error.log").read_text()


def test_the_timeline_can_be_dragged_at_any_width(launch, qtbot):
    user, shares = launch("ten"), []
    user.pause()
    timeline = user.window.watch.transport.timeline
    timeline.sought.disconnect()
    timeline.sought.connect(lambda proposal: shares.append(proposal / timeline.track.whole))
    timeline.time_width = 108
    for width in range(timeline.minimumWidth(), 300):
        timeline.resize(width, 30)
        qtbot.mouseClick(
            timeline, Qt.MouseButton.LeftButton, pos=QPoint(round(timeline.x_of(0.5)), 9)
        )
        assert abs(shares.pop() - 0.5) < 0.02
