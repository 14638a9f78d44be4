import subprocess
import sys

import numpy as np
import pytest

import annealab
from annealab.engine.lecture.lecture_files import read_lecture


def test_the_window_plays_the_run_that_solve_makes(launch, monkeypatch):
    def start(command, stdin, **_):
        scenes.extend(read_lecture(stdin.read().decode()).scenes)

    scenes, points = [], np.random.default_rng(1).random((25, 2))
    with monkeypatch.context() as patch:
        patch.setattr("annealab.gui.app.showing.opened", [])
        patch.setattr(subprocess, "Popen", start)
        annealab.show(points, "textbook", 4, proposals=9_000)
    user = launch(given=scenes[0])
    assert user.frame.playing and not user.session.unsaved
    user.finish()
    solved = annealab.solve(points, "textbook", 4, proposals=9_000)
    assert (user.frame.result.accepted, user.frame.length) == (solved.accepted, solved.length)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_without_a_display_the_caller_is_told(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(annealab.InputError, match="no display"):
        annealab.show("ten")
