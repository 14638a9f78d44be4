"""The worker's own promises. Only these tests may reach inside it."""

import os
import subprocess
import sys
import threading

import pytest

from annealab.engine.runs.run import Run
from annealab.engine.support.folders import ROOT


def test_annealing_happens_off_the_interface_thread(launch, monkeypatch):
    threads, real = set(), Run.advance_to
    monkeypatch.setattr(
        Run, "advance_to", lambda *a, **k: threads.add(threading.current_thread()) or real(*a, **k)
    )
    user = launch("ten")
    user.press("Right", "U", "R")
    assert threads == {user.session.worker.loop}


def test_an_error_in_the_worker_is_reported_and_the_run_is_kept(launch, tmp_path, monkeypatch):
    user = launch("ten")
    monkeypatch.setattr("annealab.gui.common.failures.cache_folder", lambda: tmp_path)
    user.session.worker.commands.put(lambda: 1 / 0)
    user.qtbot.waitUntil(lambda: "ZeroDivisionError" in user.window.notice.text)
    user.crashes.clear()
    user.press("Space")
    assert user.frame.playing and "Traceback" in (tmp_path / "last-error.log").read_text()


@pytest.mark.slow
def test_closing_while_compiling_exits_cleanly_and_ends_the_compilers(tmp_path):
    script = (
        "import sys, annealab.main as main; from PySide6.QtCore import QTimer; import annealab.gui.app.launch as launch\n"
        "real = launch.make_window\n"
        "def closing(*given): window = real(*given); QTimer.singleShot(700, window.close); return window\n"
        "launch.make_window = closing; sys.exit(main.main([]))"
    )
    cold = os.environ | {"ANNEALAB_CACHE": str(tmp_path / "cold")}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=cold, capture_output=True, timeout=60
    )
    # The pipes close only when every child has gone, so a compiler left running would finish.
    assert (done.returncode, list(tmp_path.glob("cold/*/anneal.ready"))) == (0, [])
    assert b"Traceback" not in done.stderr


@pytest.mark.parametrize("refused_first", [True, False])
@pytest.mark.slow
def test_a_refusal_beside_a_change_leaves_the_settings_of_the_run_on_screen(launch, refused_first):
    def obeyed():  # while this thread is busy, so that it hears of both changes together
        session.worker.commands.put((done := threading.Event()).set)
        done.wait()

    def refused():
        session.choose_recipe(good.changed(route="open", first_city=99))

    def accepted():
        session.recipe = good
        session.choose_seed(300)

    user = launch("ten")
    user.pause()
    session, good = user.session, user.session.recipe
    session.worker.screen_free.clear()  # as when a frame is on its way
    for change in (refused, accepted)[:: 1 if refused_first else -1]:
        change()
        obeyed()
    session.worker.screen_free.set()
    user.settle()
    assert (session.seed, session.setup.seed, session.recipe) == (300, 300, good)
    assert ("last city" in user.window.notice.text) != refused_first


@pytest.mark.slow
def test_the_window_shows_its_cities_before_numba_is_imported():
    script = """
import sys
from annealab.engine.commands.arguments import parse
from annealab.gui.app.launch import make_window
from annealab.gui.background.run_worker import RunWorker
from annealab.gui.common.application import make_application

RunWorker.begin = lambda worker: None  # its thread is the one that may import numba
application, window = make_application(), make_window(parse(["china"]))
while window.session.cities is None:
    application.processEvents()
window.grab()
print(len(window.session.cities), [name for name in ("numba", "matplotlib", "scipy") if name in sys.modules])
window.close()
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert done.stdout == "31 []\n", done.stderr
