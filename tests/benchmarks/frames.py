"""Frames a second, the longest stall, speed flat out, and idle CPU, in the real window.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/frames.py [NAME:PRESET ...]
"""

import sys
import time

import common
import numpy as np

from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.runs.solving import solve
from annealab.gui.model.document import Document

SHOWS = [
    *("china34:auto", "europe:auto", "pr1002:auto", "pr1002:textbook"),
    *("uniform-10000:auto", "uniform-10000:textbook", "world:auto", "race"),
    *(f"{name}:edge-assembly" for name in ("pr1002", "pr2392", "fnl4461", "usa13509")),
]
FLAT_OUT = ["pr1002", "fnl4461"]


def play(window, cities, preset, pace, seconds=120):
    """The times at which new pictures were painted."""
    session = window.session
    session.recipe, session.pace = PRESETS[preset].recipe, pace
    window.open_router.adopt_cities(Document(cities, cities))
    pictures.clear()
    common.wait(lambda: session.worker.shown is session.worker.wanted)
    common.wait(lambda: session.frame.result, seconds)
    return np.array([at for at, shown in pictures if shown is cities])


def report_frames(window, show):
    if show == "race":
        return report_race(window)
    name, preset = show.split(":")
    times = play(window, common.load(name), preset, Pace(), 31)
    print_frames(show, times)


def print_frames(show, times):
    each_second = np.histogram(times, np.arange(times[0], times[-1], 1.0))[0]
    print(
        f"{show:24} {len(times) / np.ptp(times):5.1f} frames/s, worst second {each_second.min()}, "
        f"longest stall {1000 * np.diff(times).max():.0f} ms"
    )


def report_flat_out(window, name):
    ratios = []
    for _ in range(3):
        alone = solve(common.load(name), PRESETS["auto"].recipe, 1)[1].seconds
        cities, began = common.load(name), time.perf_counter()
        ratios.append(alone / (play(window, cities, "auto", Pace("flat-out"))[-1] - began))
    print(f"{name:24} flat out: {np.median(ratios):.0%} of the speed of solve")


def report_race(window):
    """A frame counts when the last of the four panes has painted it."""
    cities = common.load("uniform-1000")
    window.open_router.adopt_cities(Document(cities, cities))
    window.session.pace, times = Pace(), []
    window.views.choose(1)
    compare = window.views.compare
    compare.lineup.line_up("Four moves")
    common.wait(lambda: compare.race.frame and len(compare.race.frame.lanes) == 4)
    common.on_each_new_picture(compare.race.panes[3], lambda _: times.append(time.perf_counter()))
    common.wait(lambda: compare.race.frame.over, 31)
    print_frames("race of four, 1,000", np.array(times))
    window.views.choose(0)


def report_idle(window, state):
    common.wait(None, 1)
    began = time.process_time()
    common.wait(None, 3)
    print(f"{state:24} {(time.process_time() - began) / 3:.2%} of a core")


pictures = []

if __name__ == "__main__":
    window = common.open_window("--size", "1920x1080")
    common.on_each_new_picture(
        window, lambda frame: pictures.append((time.perf_counter(), frame.snapshot.cities))
    )
    common.wait(lambda: window.session.frame)
    for show in sys.argv[1:] or SHOWS:
        report_frames(window, show)
    if not sys.argv[1:]:
        for name in FLAT_OUT:
            report_flat_out(window, name)
        report_idle(window, "finished")
        window.session.restart(playing=False)
        report_idle(window, "paused")
    window.close()
