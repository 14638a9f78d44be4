"""Every feature at 30, 1,000 and 100,000 cities, in the window and by command.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/features.py

For the window it gives the seconds until the outcome shows, and the longest that the window froze.
"""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import common
import numpy as np
from PySide6.QtCore import QTimer

from annealab.engine.cities import editing

SIZES = (30, 1_000, 100_000)
OUT = Path(common.scratch.name)
COMMANDS = {
    "info": ["info"],
    "solve, 10⁶ proposals": ["solve", "--proposals", "1e6", "--out", OUT / "a.csv"],
    "compare 2 × 3": [
        "compare",
        "--preset",
        "auto",
        "--preset",
        "textbook",
        "--runs",
        "3",
        "--proposals",
        "1e5",
        "--out",
        OUT,
    ],
    "render .png": ["render", "--proposals", "1e6", "--out", OUT / "a.png"],
    "render .svg": ["render", "--proposals", "1e6", "--out", OUT / "a.svg"],
    "render .pdf": ["render", "--proposals", "1e6", "--out", OUT / "a.pdf"],
    "render 10 s .mp4": [
        "render",
        "--proposals",
        "2e7",
        "--duration",
        "10",
        "--out",
        OUT / "a.mp4",
    ],
    "render 10 s .gif": [
        "render",
        "--proposals",
        "2e7",
        "--duration",
        "10",
        "--out",
        OUT / "a.gif",
    ],
}


def by_command(words, count):
    began = time.perf_counter()
    command = [sys.executable, common.ROOT / "main.py", words[0], f"uniform-{count}", *words[1:]]
    subprocess.run(command, check=True, capture_output=True)
    return f"{time.perf_counter() - began:.1f}"


def in_the_window(intervention, done):
    beats, heart = [time.perf_counter()], QTimer(interval=5)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    intervention()
    common.wait(done)
    return f"{time.perf_counter() - beats[0]:.2f} ({1000 * np.diff([*beats, time.perf_counter()]).max():.0f} ms)"


def features(window, count):
    session, commands, scenes = window.session, window.commands, window.lecture.programme

    def anew(condition=lambda frame: True):
        before = session.frame
        return lambda: (
            session.frame is not before and not session.frame.seeking and condition(session.frame)
        )

    def restarted():
        before = session.worker.shown
        return lambda: session.worker.shown is not before

    yield (
        "open",
        partial(window.opener.open, f"uniform-{count}"),
        anew(lambda frame: len(frame.snapshot.cities) == count),
    )
    yield "restart", commands.restart.trigger, restarted()
    common.wait(None, 3)
    yield "step", commands.step.trigger, anew(lambda frame: frame.decision)
    yield "next uphill", commands.next_uphill.trigger, anew()
    yield "seek back", lambda: session.seek(session.frame.snapshot.proposals // 2), anew()
    yield "reheat", commands.reheat.trigger, anew(lambda frame: frame.interventions)
    add = partial(session.edit, partial(editing.added, points=np.array([[700.0, 500.0]])))
    yield "add a city", add, anew(lambda frame: len(frame.snapshot.cities) > count)
    yield "copy a picture", commands.copy_picture.trigger, lambda: True
    yield "change the theme", commands.light.trigger, lambda: True
    yield "add a scene", commands.add_scene.trigger, lambda: True
    yield "polish", commands.polish.trigger, restarted()
    yield "settings", commands.settings.trigger, lambda: True
    commands.settings.trigger()
    race = window.views.build(1).race
    yield (
        "race",
        commands.views[1].trigger,
        lambda: race.frame and race.worker.shown.cities is session.cities,
    )
    yield "theory", commands.views[2].trigger, lambda: True
    commands.views[0].trigger()
    session.mark_saved(session.cities)
    scenes.load(())
    window.methods.choose("auto")


if __name__ == "__main__":
    window, table = common.open_window("--size", "1920x1080"), {}
    common.wait(lambda: window.session.frame and common.all_compiled(window))
    for count in SIZES:
        for name, intervention, done in features(window, count):
            table.setdefault(name, []).append(in_the_window(intervention, done))
    window.close()
    if "window" not in sys.argv:
        table |= {
            name: [by_command(words, count) for count in SIZES] for name, words in COMMANDS.items()
        }
    for name, cells in table.items():
        print(f"{name:22}" + "".join(f"{cell:>18}" for cell in cells))
