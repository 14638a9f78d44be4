"""The real window on very large sets: time to move, frames a second, memory, and how soon it answers.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/scale.py NAME[:PRESET]
"""

import resource
import sys
import time
from pathlib import Path

import common
import numpy as np
from PySide6.QtCore import QTimer

from annealab.engine.opening.examples import is_example


def rate(seconds):
    pictures.clear()
    common.wait(lambda: window.session.frame.result, seconds)
    if len(pictures) < 2:
        return "ended"
    return f"{(len(pictures) - 1) / np.ptp(pictures):.0f} frames/s, stall {1000 * np.diff(pictures).max():.0f} ms"


def pause_takes():
    began = time.perf_counter()
    window.session.toggle()
    common.wait(lambda: not window.session.frame.playing)
    took = time.perf_counter() - began
    window.session.toggle()
    return f"{took:.2f} s"


def zoom_in_and_out():
    zooms.append(1.03 if len(zooms) % 240 < 120 else 1 / 1.03)
    window.map.zoom(zooms[-1])


pictures, zooms, views = [], [], {}

if __name__ == "__main__":
    name, _, preset = sys.argv[1].partition(":")
    window = common.open_window("--size", "1920x1080", "--preset", preset or "auto")
    session = window.session
    common.on_each_new_picture(window, lambda _: pictures.append(time.perf_counter()))
    common.wait(lambda: session.frame and common.all_compiled(window))
    before, began = session.frame.snapshot.cities, time.perf_counter()
    window.opener.open(name if is_example(name) else Path(common.source(name)))
    common.wait(None, 1)
    print("pause while preparing", pause_takes())
    common.wait(
        lambda: session.frame.snapshot.cities is not before and session.frame.snapshot.proposals
    )
    print(f"moving after {time.perf_counter() - began:.1f} s")
    began = time.perf_counter()
    print("hot", rate(5))
    print("pause", pause_takes())
    zooming = QTimer(interval=16)
    zooming.timeout.connect(zoom_in_and_out)
    zooming.start()
    window.map.painting.connect(lambda _: views.setdefault(len(zooms), time.perf_counter()))
    common.wait(None, 5)
    times = list(views.values())
    print(
        f"zooming {(len(times) - 1) / np.ptp(times):.0f} frames/s, stall {1000 * np.diff(times).max():.0f} ms"
    )
    zooming.stop()
    window.map.fit()
    common.wait(lambda: session.frame.snapshot.proposals > 0.75 * session.frame.expected, 300)
    print("cold", rate(4))
    common.wait(lambda: session.frame.result, 300)
    frame = session.frame
    gap = f"{frame.known.gap(frame.result.length):.2%}" if frame.known else frame.result.length
    print(f"ended after {time.perf_counter() - began:.0f} s, at {gap}")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    window.close()
