"""The same job through the library, a command and the window, on a small and a large input.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/interfaces.py [JOB ...]

A job is to read a file and run to the end. Only the command's seconds include starting Python.
"""

import subprocess
import sys
import time
from pathlib import Path

import common
import numpy as np
import pandas as pd
from scipy.spatial import KDTree

import annealab
from annealab.engine.cities.gazetteer import town
from annealab.engine.files.tables.choices import Choices
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.specs import recipe_of

OUT = Path(common.scratch.name)


def points(count):
    return np.random.default_rng(count).random((count, 2)) * 1000


def plane(count):
    return pd.DataFrame(points(count), columns=["x", "y"]).to_csv(index=False)


def towns(count):
    named = (each for each in map(town, range(2 * count)) if "," not in each.name)
    return "\n".join([f"{each.name}, {each.country}" for each in named][:count])


def driving_times(count):
    apart = np.linalg.norm(points(count) - points(count)[:, None], axis=2)
    apart *= np.random.default_rng(1).uniform(1, 1.1, apart.shape)
    names = [f"Stop {city}" for city in range(count)]
    return pd.DataFrame(np.ceil(apart).astype(int), names, names).to_csv()


def roads(count):
    lengths, near = KDTree(points(count)).query(points(count), 8)
    rows = {
        (min(a, b), max(a, b)): km
        for a in range(count)
        for b, km in zip(near[a], lengths[a], strict=True)
    }
    return "from,to,km\n" + "".join(
        f"P{a},P{b},{km:.1f}\n" for (a, b), km in rows.items() if a != b
    )


JOBS = {  # the file, its two sizes, the recipe, and the options for reading
    "towns": (towns, 15, 5_000, "auto:proposals=1e6", {}),
    "driving-times": (driving_times, 15, 2_000, "auto:proposals=1e6", {}),
    "detours": (roads, 15, 3_000, "auto:proposals=1e6", {"detours": True}),
    "formula": (plane, 30, 100_000, "textbook:formula=t0/(1+step):proposals=1e6", {}),
    "mixture": (plane, 30, 10_000, "textbook:move=reverse+shift:proposals=1e6", {}),
    "tabu": (plane, 30, 10_000, "tabu:proposals=1e6", {}),
    "ants": (plane, 30, 2_000, "ants:proposals=1000", {}),
    "edge-assembly": (plane, 30, 1_000, "edge-assembly", {}),
}


def by_library(path, spec, options):
    annealab.solve(path, spec, **options)


def by_command(path, spec, options):
    words = ["solve", path, "--preset", spec, *(f"--{key}" for key in options)]
    subprocess.run(
        [sys.executable, common.ROOT / "main.py", *words], check=True, capture_output=True
    )


def in_the_window(path, spec, options):
    session, before = window.session, window.session.setup
    session.recipe = recipe_of(spec)
    window.opener.open(path, Choices(**options))
    common.wait(lambda: session.setup is not before and session.frame.result)


if __name__ == "__main__":
    window = common.open_window("ten", "--size", "1920x1080")
    window.session.choose_pace(Pace("flat-out"))
    common.wait(
        lambda: window.session.frame and window.session.frame.result and common.all_compiled(window)
    )
    print(f"{'':15}{'cities':>8}{'library':>9}{'command':>9}{'window':>9}")
    for name in sys.argv[1:] or JOBS:
        text, small, large, spec, options = JOBS[name]
        for count in (small, large):
            (path := OUT / f"{name}-{count}.csv").write_text(text(count), "utf-8")
            if count == small:
                by_library(path, spec, options)  # to load its kernels
            seconds = []
            for interface in (by_library, by_command, in_the_window):
                began = time.perf_counter()
                interface(path, spec, options)
                seconds.append(time.perf_counter() - began)
            print(f"{name:15}{count:8,}" + "".join(f"{each:9.2f}" for each in seconds), flush=True)
    window.close()
