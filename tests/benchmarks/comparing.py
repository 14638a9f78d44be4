"""A whole report by command, the gain from a second thread, and the time and strength of bounds.

python tests/benchmarks/comparing.py
"""

import subprocess
import sys
import time
from threading import Event

import common
import numpy as np

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.batch import Batch
from annealab.engine.compare.contenders import STOCK
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.theory.bounds import certify


def seconds_for(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


if __name__ == "__main__":
    warm_up_for(preset.recipe for preset in PRESETS.values())
    words = "--preset auto --preset textbook --preset textbook:move=swap --runs 30 --proposals 2e6"
    command = [
        sys.executable,
        common.ROOT / "main.py",
        "compare",
        common.source("kroA100"),
        *words.split(),
        "--out",
        common.scratch.name,
    ]
    print(
        f"3 × 30 runs with figures: {seconds_for(lambda: subprocess.run(command, check=True, capture_output=True)):.1f} s"
    )

    batch = Batch(
        common.load("kroA100"),
        [STOCK[name] for name in ("Auto", "Textbook", "Swap")],
        1,
        30,
        2_000_000,
    )
    times = [
        [seconds_for(lambda jobs=jobs: list(batch.outcomes(Event(), jobs))) for jobs in (1, 2)]
        for _ in range(3)
    ]
    print(f"two threads: {np.median([one / two for one, two in times]):.2f}× one")

    certify(common.load("circle-200"), Recipe())
    for name in ("berlin52", "kroA100", "gr120", "pr1002", "fl1400", "pr2392", "fnl4461"):
        cities, began = common.load(name), time.perf_counter()
        found, optimum = certify(cities, Recipe()), known_length(cities, Recipe().problem).length
        print(
            f"{name:10} {found.label}, {1 - found.length / optimum:.2%} below the optimum, in {time.perf_counter() - began:.1f} s"
        )
