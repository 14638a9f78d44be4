"""From the command to the window, to a moving tour, and from closing to the exit.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/starting.py
"""

import os
import subprocess
import sys
import tempfile
import time

import common

WATCHED = """
import sys, time, annealab.main as main
import annealab.gui.app.launch as launch
began, close_after = map(float, sys.argv[1:3])
real = launch.make_window

def watched(*given):
    from PySide6.QtCore import QTimer
    window, beats = real(*given), []

    def close():
        stall = max((b - a for a, b in zip(beats, beats[1:])), default=0)
        print(beats[0] - began, time.time() - began, stall, time.time(), flush=True)
        window.close()

    def beat():
        if window.windowHandle().isExposed():
            beats.append(time.time())
        moving = window.map.drawn and window.map.drawn.snapshot.proposals
        if beats and (beats[-1] - beats[0] > close_after if close_after else moving):
            close()

    QTimer(window, interval=20, timeout=beat).start()
    return window

launch.make_window = watched
sys.exit(main.main(sys.argv[3:]))
"""


def start(cache, close_after=0.0, *words):
    command = [sys.executable, "-c", WATCHED, str(time.time()), str(close_after), *words]
    env = os.environ | {"ANNEALAB_CACHE": cache}
    done = subprocess.run(
        command, cwd=common.ROOT, env=env, capture_output=True, text=True, check=True
    )
    window, moving, stall, closed = map(float, done.stdout.split()[:4])
    return window, moving, stall, time.time() - closed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        for after in (0.1, 3):
            print(f"closed {after} s into compiling: exit in {start(cache, after)[3]:.2f} s")
    with tempfile.TemporaryDirectory() as cache:
        for kind in ("first", "warm", "warm", "warm"):
            window, moving, stall, leaving = start(cache)
            print(
                f"{kind} start: window {window:.2f} s, moving {moving:.2f} s, "
                f"longest stall {1000 * stall:.0f} ms, exit in {leaving:.2f} s"
            )
        print(
            f"closed while preparing a million cities: exit in {start(cache, 3, 'uniform-1000000')[3]:.2f} s"
        )
