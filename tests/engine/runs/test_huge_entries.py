"""An entry such as 1e15, which people write for "never", sets no scale and no tolerance."""

import numpy as np
import pytest
from oracles import all_tours, finished, length

from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.run import Run
from annealab.engine.theory.bounds import certify

SIZES = [1e6, 1e9, 1e12, 1e15, 1e18, 1e30, 1e100]


def with_entries(*huge, count=7, seed=0):
    half = np.triu(np.random.default_rng(seed).integers(1, 20, (count, count)), 1).astype(float)
    for city, entry in enumerate(huge):  # in the file's own order, where some presets start
        half[city, city + 1] = entry
    return matrix_cities("", half + half.T)


def brute_force(cities, best=min):
    return best(length(cities, tour) for tour in all_tours(len(cities)))


@pytest.mark.parametrize("huge", SIZES)
@pytest.mark.parametrize("seed", range(3))
def test_the_proved_optimum_is_that_of_brute_force(huge, seed):
    for cities in (with_entries(huge, seed=seed), with_entries(huge, huge / 7, 1e5, seed=seed)):
        known = certify(cities, Recipe())
        assert (known.length, known.label) == (brute_force(cities), "optimum")


def test_a_huge_entry_that_has_to_be_used_hides_no_small_one():
    cities = with_entries(1e14)
    assert certify(cities, Recipe(goal="longest")).length == brute_force(cities, max)


@pytest.mark.parametrize("huge", SIZES)
@pytest.mark.parametrize("preset", ["auto", "large-step", "textbook", "aarts", "kang", "genetic"])
def test_every_method_finds_the_optimum_and_knows_its_length(huge, preset):
    cities = with_entries(huge, huge)
    recipe = PRESETS[preset].recipe.changed(
        start="file", proposals=500 if preset == "large-step" else 60_000
    )
    run = finished(cities, recipe)
    assert length(cities, run.best_tour()) == run.state.best_length == brute_force(cities)
    assert run.state.length == length(cities, run.tour())


@pytest.mark.parametrize("preset", ["auto", "textbook", "aarts"])
def test_temperatures_and_the_map_do_not_depend_on_its_size(preset):
    one, other = (with_entries(huge, count=30) for huge in (1e12, 1e100))
    first, second = (Run(cities, PRESETS[preset].recipe, 1).plan.t0 for cities in (one, other))
    assert (
        first == second < 100
        and np.array_equal(one.points, other.points)
        and np.ptp(one.points) < 100
    )


@pytest.mark.parametrize("seed", range(3))
def test_large_steps_find_a_way_round_missing_roads(seed):
    points = np.random.default_rng(2).uniform(0, 1000, (300, 2))
    apart = np.hypot(*(points[:, None] - points).T).round()
    roads = apart <= np.sort(apart, axis=1)[:, [6]]
    cities = matrix_cities("", np.where(roads | roads.T, apart, 999_999))
    run = finished(cities, PRESETS["large-step"].recipe.changed(proposals=4_000), seed)
    assert length(cities, run.best_tour()) < 999_999


@pytest.mark.slow
def test_large_steps_use_no_missing_road_in_the_public_example(data, command):
    assert (
        command("solve", data / "faults/few_roads.csv", "--preset", "large-step", "--json")[1][
            "length"
        ]
        < 15_000
    )
