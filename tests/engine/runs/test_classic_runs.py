"""People cite runs of the classic presets by their seed, so these runs must never change.

The table was recorded with Annealab 0.2.1. Do not record it again to make a test pass.
"""

import csv
import platform
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.specs import recipe_of
from annealab.engine.runs.solving import solve

CLASSIC = {"textbook", "quench", "kang", "aarts", "swap-once", "swap-reheat", "genetic"}
RUNS = list(csv.DictReader(Path(__file__).with_name("classic-runs.csv").read_text().splitlines()))


def cities_named(name):
    """The test's own sets use no random generator, since numpy's may change."""
    i = np.arange(48)
    points = np.column_stack([i * i * 37 % 1009, i * i * i * 11 % 701]).astype(float)
    if name == "rounded":
        return Cities(name, points, Metric.EUC_2D)
    if name == "towns":
        return Cities(name, points[i % 6] + points / 300)
    if name == "far depot":
        return Cities(name, np.vstack([points, (1e6, 0)]))
    if name in ("matrix", "few roads"):
        costs = 1 + np.add.outer(i * i, i * i) * np.add.outer(i, i) % 97
        return matrix_cities(
            name, costs if name == "matrix" else np.where(costs > 30, 999_999, costs)
        )
    return replace(example_cities(name), name="")


def outcome(cities, preset, seed):
    _, result = solve(cities_named(cities), recipe_of(preset), int(seed))
    return {
        "length": f"{result.length:.10g}",
        "proposals": str(result.proposals),
        "accepted": str(result.accepted),
        "temperatures": str(result.temperatures),
        "stop": result.stop.key,
        "tour": f"{zlib.crc32(str(result.tour.tolist()).encode()):08x}",
    }


@pytest.mark.parametrize("run", RUNS, ids=lambda run: f"{run['cities']} {run['preset']}")
def test_the_run_is_exactly_as_released(run):
    found = run | outcome(run["cities"], run["preset"], run["seed"])
    on_a_sphere = run["preset"].startswith("genetic") and run["cities"].startswith("china")
    if found != run and on_a_sphere and platform.libc_ver()[0] != "glibc":
        pytest.xfail("selection turns on the last bit of a sine, which is not glibc's here")
    assert found == run


def test_every_classic_preset_is_pinned():
    assert {run["preset"].partition(":")[0] for run in RUNS} == CLASSIC
