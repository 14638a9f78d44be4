"""Drives a finished bundle with an empty home. It needs a screen with nothing else on it.

    python -m pytest tests/try_bundle.py

ANNEALAB_BUNDLE may name the program's folder, if it is not the one that scripts/bundle made.
"""

import io
import json
import os
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np
import pandas
import pytest
from PIL import Image, ImageGrab
from pypdf import PdfReader
from scipy.io import savemat

from annealab.engine.recipes.presets import PRESETS
from annealab.engine.support.folders import ROOT
from annealab.gui.common.theme import DARK

BUILT = {"win32": "windows/Annealab", "darwin": "macos/Annealab.app/Contents/MacOS"}
FOLDER = Path(
    os.environ.get("ANNEALAB_BUNDLE") or ROOT / "dist" / BUILT.get(sys.platform, "linux/Annealab")
)
WINDOW, COMMANDS = (
    ("annealab.exe", "annealab.com") if sys.platform == "win32" else ("annealab",) * 2
)
PASSED_ON = {"DISPLAY", "XAUTHORITY", "SYSTEMROOT", "WINDIR", "TEMP", "TMP"}
LECTURE = ROOT / "tests/formats/version-2.lecture"
POINTS = np.random.default_rng(1).integers(0, 1000, (300, 2))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Fails any test in which the bundle compiles, since it would keep the kernel in its folder."""

    def contents():
        top = FOLDER.parent if sys.platform == "darwin" else FOLDER
        return {path: path.stat().st_mtime for path in top.rglob("*")}

    before = contents()
    (folder := tmp_path / "主页 é").mkdir()
    monkeypatch.chdir(folder)
    np.savetxt("points.txt", POINTS)
    yield
    assert before and contents() == before and not list(folder.rglob("*.nbc"))


def start(program, *words):
    environment = {
        key: value
        for key, value in os.environ.items()
        if key in PASSED_ON or key.startswith("WINE")
    }
    for key in ("HOME", "USERPROFILE", "ANNEALAB_SETTINGS", "ANNEALAB_CACHE"):
        environment[key] = str(Path.cwd())
    command = [FOLDER / program, *map(str, words)]
    return subprocess.Popen(command, env=environment, stdout=-1, stderr=-1, encoding="utf-8")


def bundled(*words):
    with start(COMMANDS, *words) as process:
        printed, notes = process.communicate(timeout=600)
    assert process.returncode == 0 and "Traceback" not in notes and "Warning" not in notes, notes
    return json.loads(printed) if "--json" in words else printed


@contextmanager
def window(*words):
    with start(WINDOW, *words) as process:
        try:
            yield
            assert process.poll() is None
        finally:
            process.kill()
        assert "Traceback" not in process.communicate()[1]
    assert not Path("last-error.log").exists()


def wait_for(condition):
    """It is given two pictures of the screen, one taken just after the other."""
    deadline, before = time.monotonic() + 60, None
    while time.monotonic() < deadline:
        now = np.asarray(ImageGrab.grab().convert("RGB")).astype(int)
        if before is not None and condition(before, now):
            return
        before = now
        time.sleep(0.2)
    pytest.fail(f"the screen never showed {condition.__name__}")


def a_glowing_tour_that_moves(before, now):
    hot_before, hot = (each[..., 0] - each[..., 2] > 60 for each in (before, now))
    return (hot & ~hot_before).sum() > 1000 and (hot_before & ~hot).sum() > 1000


def a_slide_on_the_whole_screen(before, now):
    corners = now[[0, 0, -9, -9], [0, -1, 0, -1]]  # above the bar that shows progress
    return abs(corners - list(bytes.fromhex(DARK.canvas[1:]))).max() < 4


def test_the_window_opens_a_file_and_anneals():
    with window("points.txt"):
        wait_for(a_glowing_tour_that_moves)


def test_it_presents():
    with window("course", "--present", "--language", "zh"):
        wait_for(a_slide_on_the_whole_screen)
    with window("points.txt", "--loop"):
        wait_for(a_slide_on_the_whole_screen)
        wait_for(a_glowing_tour_that_moves)


@pytest.mark.parametrize("cities", ["points.txt", "china", "one-way.txt"])
@pytest.mark.parametrize("preset", PRESETS)
def test_runs_equal_those_from_source(command, preset, cities):
    np.savetxt("one-way.txt", np.random.default_rng(2).integers(1, 99, (20, 20)) * (1 - np.eye(20)))
    words = ("solve", cities, "--preset", preset, "--proposals", 2_000, "--seed", 3, "--json")
    assert bundled(*words) | {"seconds": 0} == command(*words)[1] | {"seconds": 0}


@pytest.mark.parametrize("name", ["a.xlsx", "a.mat", "a.png", "chinese.csv", "towns.txt"])
def test_files_that_need_a_library_are_read_as_from_source(command, name):
    pandas.DataFrame(POINTS, columns=["x", "y"]).to_excel("a.xlsx", index=False)
    savemat("a.mat", {"points": POINTS})
    Image.radial_gradient("L").save("a.png")
    Path("chinese.csv").write_text(
        "城市,经度,纬度\n北京,116.4,39.9\n上海,121.5,31.2\n广州,113.3,23.1\n", "gb18030"
    )
    Path("towns.txt").write_text("Paris\nLyon\nNice\nLille\n")
    words = ("info", name, "--json", *["--points", 1_000] * (name == "a.png"))
    assert bundled(*words) == command(*words)[1]


def test_it_proves_an_optimum_and_writes_a_report():
    assert "16,384.8" in bundled("bound", "china34")
    bundled(
        "compare",
        "china34",
        "--preset",
        "auto",
        "--preset",
        "quench",
        "--proposals",
        9_000,
        "--out",
        "report",
    )
    assert {".pdf", ".svg", ".png", ".tex", ".csv"} <= {
        each.suffix for each in Path("report").iterdir()
    }


def frames_in(path):
    with av.open(path) as video:
        return sum(1 for _ in video.decode())


EXPORTS = {
    "png": lambda path: Image.open(io.BytesIO(path.read_bytes())).size == (640, 360),
    "svg": lambda path: b"<svg" in path.read_bytes(),
    "pdf": lambda path: len(PdfReader(path).pages) > 1,
    "gif": lambda path: frames_in(path) > 5,
    "mp4": lambda path: frames_in(path) == 60,
    "pptx": lambda path: any(name.endswith(".mp4") for name in zipfile.ZipFile(path).namelist()),
    "html": lambda path: b'type="video/mp4"' in path.read_bytes(),
}


@pytest.mark.parametrize("suffix", EXPORTS)
def test_a_lecture_exports(suffix):
    path = Path(f"讲座.{suffix}")
    bundled(
        "render",
        LECTURE,
        "--out",
        path,
        "--size",
        "640x360",
        *["--duration", 2] * (suffix in ("gif", "mp4")),
    )
    assert EXPORTS[suffix](path)


def test_every_kind_of_scene_is_drawn():
    bundled("render", "course", "--out", "course.pdf")
    assert "Metropolis" in "".join(page.extract_text() for page in PdfReader("course.pdf").pages)
