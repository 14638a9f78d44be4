"""A full disk, a damaged or unusable cache, copies that start at once, and a kill during a save."""

import os
import shutil
import subprocess
import sys

import pytest

from annealab.engine.kernels.cache import kernel_folder
from annealab.engine.runs.compiling import SUPPORT, warm_up
from annealab.engine.support.folders import ROOT

posix = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows cannot limit the size of a file"
)
FULL_DISK = "import resource as r, signal as s; s.signal(s.SIGXFSZ, s.SIG_IGN); r.setrlimit(r.RLIMIT_FSIZE, (300, 300))\n"
# The smallest piece of real work that needs a kernel.
GREEDY = (
    "import numpy as np; from annealab.engine.cities.cities import Cities; from annealab.engine.preparation.greedy import greedy_tour\n"
    "from annealab.engine.cities.metrics import Metric; apart = abs(np.subtract.outer([0., 9, 1], [0., 9, 1]))\n"
    "print(*greedy_tour(Cities('', np.zeros((3, 2)), Metric.EXPLICIT, matrix=apart), np.array([[2], [2], [0]])))"
)


def start(script, **environment):
    environment = os.environ | {key: str(value) for key, value in environment.items()}
    return subprocess.Popen(
        [sys.executable, "-B", "-c", script],
        cwd=ROOT,
        env=environment,
        stdout=-1,
        stderr=-1,
        text=True,
    )


def works(process):
    return process.communicate() == ("0 2 1\n", "")


@pytest.mark.slow
def test_copies_that_start_at_once_share_a_cold_cache(tmp_path):
    cache = tmp_path / "缓 存"
    assert all(map(works, [start(GREEDY, ANNEALAB_CACHE=cache) for _ in range(2)]))
    assert works(start(GREEDY, ANNEALAB_CACHE=cache)) and list(cache.rglob("*.nbc"))


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.slow
def test_a_damaged_cache_is_compiled_again_and_mended(tmp_path, kind):
    warm_up(SUPPORT)
    shutil.copytree(kernel_folder(), tmp_path / kernel_folder().name)
    for path in (damaged := list(tmp_path.rglob(f"greedy*.{kind}"))):
        path.write_bytes(path.read_bytes()[:20])
    assert works(start(GREEDY, ANNEALAB_CACHE=tmp_path))
    assert damaged and all(path.stat().st_size > 20 for path in damaged)


@pytest.mark.slow
def test_a_cache_that_cannot_be_made_is_done_without(write):
    assert works(start(GREEDY, ANNEALAB_CACHE=write("a file") / "cache"))


@posix
def test_a_full_disk_does_not_stop_compiling(tmp_path):
    assert works(start(FULL_DISK + GREEDY, ANNEALAB_CACHE=tmp_path))


@posix
@pytest.mark.slow
def test_on_a_full_disk_the_old_file_stays_and_the_result_is_printed(write):
    old = write("precious", "路 线.csv")
    script = f"import annealab.main as main; main.main(['solve', 'ten']); {FULL_DISK}main.main(['solve', 'china34', '--out', {str(old)!r}])"
    out, err = start(script).communicate()
    assert "China 34" in out and err.endswith("File too large\n") and "路 线.csv" in err
    assert old.read_text() == "precious" and [path.name for path in old.parent.iterdir()] == [
        old.name
    ]


def test_a_kill_during_a_save_leaves_the_old_file(write):
    old = write("precious", "a.csv")
    script = (
        "import os, pathlib, annealab.engine.support.disk as disk; os.fsync = lambda _: os.kill(os.getpid(), 9)\n"
        f"disk.write_text(pathlib.Path({str(old)!r}), 'new')"
    )
    with start(script) as saving:
        assert abs(saving.wait()) == 9
    assert old.read_text() == "precious"


@pytest.mark.slow
def test_ctrl_c_ends_the_preparation_of_a_million_cities_cleanly():
    script = (
        "import annealab.main as main, signal, sys, threading, annealab.engine.runs.solving as s; real = s.complete_index\n"
        "s.complete_index = lambda cities: (threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]).start(), real(cities))\n"
        "sys.exit(main.main(['solve', 'uniform-1000000']))"
    )
    with start(script) as solving:
        output, errors = solving.communicate()
        assert (output, errors.splitlines()[1:], solving.returncode) == ("", [], 130)
