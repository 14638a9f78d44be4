"""Stops that lie in towns, however tight, are annealed as well as any others."""

import numpy as np
import pytest
from oracles import ROUTES, finished, length, planar, same_state, scattered

from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.kernels.tour.tour import MOST_IN_AN_ARRAY
from annealab.engine.opening.reading import read_cities
from annealab.engine.preparation.spatial_index import spatial_index_of
from annealab.engine.preparation.towns import MOST_CITIES_IN_TOWNS
from annealab.engine.recipes.presets import LARGE_STEP
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import Hold, Release
from annealab.engine.runs.run import Run
from annealab.engine.support.folders import ROOT

SAMPLES = ROOT / "tests/samples"


def towns(count, size, radius, seed=0):
    rng = np.random.default_rng(seed)
    centres = np.repeat(rng.uniform(0, 1000, (count, 2)), size, axis=0)
    return planar(centres + radius * rng.normal(size=centres.shape))


def best(cities, recipe, seed=1):
    return length(cities, finished(cities, recipe, seed).best_tour())


@pytest.mark.parametrize("radius", [0, 1e-3, 0.5])
def test_the_towns_that_were_planted_are_found(radius):
    spatial_index = spatial_index_of(towns(12, 15, radius))
    planted = spatial_index.file_number // 15
    pairs = [set(zip(level.town_of, planted, strict=True)) for level in spatial_index.town_levels]
    assert any(len(each) == len({town for town, _ in each}) == 12 for each in pairs)


def test_places_that_are_repeated_fifty_times_are_towns():
    assert len(spatial_index_of(towns(30, 50, 0)).town_levels[0].near) == 30


def test_scattered_cities_have_no_towns_and_all_that_do_fit_a_plain_array():
    assert not any(spatial_index_of(scattered(500, seed=seed)).town_levels for seed in range(5))
    assert MOST_CITIES_IN_TOWNS < MOST_IN_AN_ARRAY


@pytest.mark.parametrize(
    "cities",
    [
        *(read_cities(SAMPLES / name).cities for name in ("towns.txt", "deliveries.csv")),
        towns(40, 8, 0),
        towns(30, 10, 2),
    ],
)
@pytest.mark.slow
def test_auto_ends_close_to_large_steps(cities):
    reference = best(cities, LARGE_STEP.changed(proposals=4_000))
    assert best(cities, Recipe(proposals=4_000_000)) < 1.012 * reference


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("as_matrix", [False, True])
@pytest.mark.slow
def test_each_move_between_towns_changes_the_length_as_foretold_and_keeps_the_ends(
    route, as_matrix
):
    cities = towns(6, 4, 0.1)
    cities = matrix_cities("", cities.distances(*np.indices((24, 24)))) if as_matrix else cities
    run, ends = Run(cities, Recipe(proposals=2_000, **ROUTES[route]), 1), ROUTES[route]
    assert run.state.temperature > 10 * run.plan.t0
    for _ in range(300):
        before, decision = length(cities, run.tour(), not ends), run.next_decision()
        run.advance(1)
        tour = run.tour()
        assert length(cities, tour, not ends) == pytest.approx(
            before + decision.rise * decision.accepted
        )
        assert (tour[0] + 1, tour[-1] + 1) == (
            ends.get("first_city", tour[0] + 1),
            ends.get("last_city", tour[-1] + 1),
        )


def test_the_run_is_the_same_however_it_is_paused_and_keeps_to_its_budget():
    cities, recipe = towns(10, 6, 0.1), Recipe(proposals=30_000)
    run = Run(cities, recipe, 1)
    for intervention in (Hold(3.0), Release()):
        run.advance(777)
        run.intervene(intervention)
    while not run.stop:
        run.advance(313)
    replay = Run(cities, recipe, 1, run.interventions)
    replay.advance()
    assert same_state(run, replay) and 25_000 < finished(cities, recipe).proposals <= 30_000
