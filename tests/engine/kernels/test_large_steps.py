import math

import numba
import numpy as np
import pytest
from oracles import ROUTES, all_tours, edges, finished, length, planar, same_state, scattered

from annealab.engine.cities import editing
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import Metric, in_space
from annealab.engine.kernels.tour import tour as structure
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.presets import LARGE_STEP, PRESETS, for_problem_of
from annealab.engine.runs.interventions import ChangeCities, ChangeRecipe, Hold, Release
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.text import InputError


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("metric", Metric)
@pytest.mark.slow
def test_each_step_is_what_the_microscope_foretold_and_gets_the_metropolis_verdict(metric, route):
    closed, pins = route == "closed", ROUTES[route]
    for count in (4, 5, 9, 40):
        cities = scattered(count, metric, seed=count)
        run = Run(cities, LARGE_STEP.changed(start="random", **pins), 3)
        run.intervene(Hold(t := float(run.plan.t0)))
        best = length(cities, run.tour(), closed)
        for _ in range(25):
            before, decision = run.tour(), run.next_decision()
            dropped, added = (
                {frozenset(e) for e in es.tolist()} for es in (decision.dropped, decision.added)
            )
            change = sum(length(cities, e, False) for e in added) - sum(
                length(cities, e, False) for e in dropped
            )
            assert decision.rise == pytest.approx(change, abs=1e-6)
            assert decision.accepted == (decision.chance < math.exp(-max(0, decision.rise) / t))
            run.advance(1)
            after, kept = run.tour(), edges(before, closed)
            assert edges(after, closed) == (kept - dropped | added if decision.accepted else kept)
            assert pins.get("first_city") in (None, after[0] + 1)
            assert pins.get("last_city") in (None, after[-1] + 1)
            best = min(best, length(cities, after, closed))
            assert length(cities, run.best_tour(), closed) == pytest.approx(best)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("metric", [Metric.EUCLIDEAN, Metric.GEO, Metric.EXPLICIT])
@pytest.mark.slow
def test_it_matches_brute_force(route, metric):
    for count in (2, 3, 4, 5, 6, 8):
        cities, closed = scattered(count, metric, seed=count), route == "closed"
        pins = ROUTES[route] if count > 3 else {"route": ROUTES[route].get("route", "closed")}
        run = finished(cities, LARGE_STEP.changed(proposals=300, **pins))
        shortest = min(length(cities, tour, closed) for tour in all_tours(count, **pins))
        assert length(cities, run.best_tour(), closed) == pytest.approx(shortest)


@pytest.mark.parametrize(("name", "optimum"), [("china34", 16384.8385), ("twenty", 24.522234)])
def test_it_finds_the_published_optimum(name, optimum):
    cities = example_cities(name)
    for seed in range(10):
        run = finished(cities, LARGE_STEP.changed(proposals=500), seed)
        assert length(cities, run.best_tour()) == pytest.approx(optimum, rel=3e-7)


def test_a_descent_from_a_random_tour_overflows_neither_queue_nor_journal():
    cities = scattered(3_000)
    run = Run(cities, LARGE_STEP.changed(start="random", proposals=2_000), 1)
    run.advance()
    assert run.state.best_length == pytest.approx(length(cities, run.best_tour()))
    assert (
        run.state.best_length
        < 1.04 * finished(cities, LARGE_STEP.changed(proposals=2_000)).state.best_length
    )


@pytest.mark.parametrize("route", ROUTES)
def test_polishing_never_loses_and_keeps_the_route(route):
    cities = scattered(300)
    rough = finished(cities, PRESETS["quench"].recipe.changed(**ROUTES[route]))
    polished = finished(
        cities,
        for_problem_of(rough.recipe, LARGE_STEP)
        .starting_from(rough.best_tour())
        .changed(proposals=500),
    )
    assert polished.state.best_length < 0.96 * rough.state.best_length
    assert all(polished.recipe[key] == value for key, value in ROUTES[route].items())


def test_interventions_replay_exactly():
    cities = scattered(150)
    run = Run(cities, recipe := LARGE_STEP.changed(proposals=400), 1)
    for intervention in (
        Hold(9.0),
        ChangeCities.between(cities, editing.removed(cities, 7)),
        Release(),
        ChangeRecipe(recipe.changed(move="neighbour")),
        ChangeRecipe(recipe.changed(descent=True)),
    ):
        run.advance(17)
        run.intervene(intervention)
    run.advance()
    replay = Run(cities, recipe, 1, run.interventions)
    replay.advance()
    assert same_state(run, replay)


@pytest.mark.parametrize(
    "changes", [{"goal": "longest"}, {"stop_gap": True}, {"stop_trapped": 0.1}]
)
def test_what_it_cannot_do_is_refused(changes):
    with pytest.raises(InputError, match="large"):
        LARGE_STEP.changed(**changes)


@pytest.mark.parametrize("metric", [Metric.EUC_2D, Metric.GREAT_CIRCLE, Metric.EXPLICIT])
@pytest.mark.parametrize("count", [1, 2, 3, 30])
def test_the_greedy_start_is_a_tour(metric, count):
    run = Run(scattered(count, metric), LARGE_STEP, 1)
    assert sorted(run.tour()) == list(range(count))


def test_thousands_of_repeated_points_are_visited_in_one_go():
    corners = np.repeat([[0, 0], [3, 0], [3, 4], [0, 4], [1, 4]], 2_000, axis=0)
    cities = planar(np.random.default_rng(0).permutation(corners))
    assert length(cities, finished(cities, LARGE_STEP.changed(proposals=300)).best_tour()) == 14


flip = numba.njit(lambda *arguments: structure.flip(*arguments))


@pytest.mark.parametrize("size", [4, 5, 9, 64, 1_500])
@pytest.mark.slow
def test_blocks_reverse_as_a_list_does(monkeypatch, size):
    monkeypatch.setattr(structure, "MOST_IN_AN_ARRAY", 0)
    rng = np.random.default_rng(size)
    listed = rng.permutation(size).tolist()
    tour = structure.new_tour(np.array(listed))
    for _ in range(400):
        i, j = sorted(rng.integers(1, size, 2).tolist())
        flip(tour, listed[i - 1], listed[i], listed[j])
        listed[i : j + 1] = listed[i : j + 1][::-1]
        assert edges(structure.order_of(tour)) == edges(listed)


@pytest.mark.parametrize("preset", ["auto", "textbook", "large-step", "swap-once"])
@pytest.mark.parametrize("route", ["closed", "open"])
def test_a_run_is_the_same_on_blocks_as_on_an_array(monkeypatch, preset, route):
    cities = scattered(900)
    recipe = PRESETS[preset].recipe.changed(
        route=route, proposals=500 if preset == "large-step" else 1e5
    )
    on_an_array = snapshot_of(finished(cities, recipe))
    monkeypatch.setattr(structure, "MOST_IN_AN_ARRAY", 0)
    run = Run(cities, recipe, 1)
    run.advance(300)
    run.restore(run.checkpoint())
    assert len(run.arrays.tour.blocks) and run.next_decision()
    run.advance()
    for part in ("tour", "best_tour", "shares"):
        assert getattr(snapshot_of(run), part).tolist() == getattr(on_an_array, part).tolist()


@pytest.mark.parametrize("name", ["china", "capitals", "lattice"])
@pytest.mark.parametrize("seed", range(3))
def test_a_geographic_run_does_not_hang_on_the_last_digit_of_a_sine(name, seed, monkeypatch):
    def run():
        lattice = Cities("", np.indices((9, 8)).reshape(2, -1).T + 40.0, Metric.GREAT_CIRCLE)
        cities = lattice if name == "lattice" else example_cities(name)
        done = finished(cities, LARGE_STEP.changed(proposals=600), seed)
        return done.state.accepted, done.state.effort, done.best_tour().tolist()

    def on_another_processor(points, metric, z):
        exact = in_space(points, metric)
        return exact + np.spacing(exact) * np.random.default_rng(seed).integers(-1, 2, exact.shape)

    here = run()
    monkeypatch.setattr("annealab.engine.cities.cities.in_space", on_another_processor)
    assert run() == here


@pytest.mark.parametrize("limit", [{"target": 1}, {"seconds": 100}])
def test_in_a_hurry_they_begin_cool_and_still_get_their_whole_anneal(limit):
    cities = scattered(100)
    usual, hurried = finished(cities, LARGE_STEP), finished(cities, LARGE_STEP.changed(**limit))
    proposals, temperatures = hurried.arrays.trace[: hurried.state.rows, :2].T
    warming = temperatures[proposals < 1_200]
    assert warming[0] < warming[-1] < usual.plan.t0 / 4 and (np.diff(warming) >= 0).all()
    assert temperatures[proposals > 1_200][0] == pytest.approx(usual.plan.t0, rel=0.02)
    assert hurried.proposals == usual.proposals + 1_200
