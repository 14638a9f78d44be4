"""Distances that depend on the direction, missing roads and negative costs, against brute force."""

import csv
import math
from itertools import pairwise, permutations

import numpy as np
import pytest
from oracles import ROUTES, finished, length, same_state
from scipy.optimize import linear_sum_assignment

from annealab.engine.cities import editing
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.roads import NoTour, cities_passed, with_detours
from annealab.engine.cities.route import Route
from annealab.engine.files.read.tours import read_tour
from annealab.engine.files.saving import save_route
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.loading import load
from annealab.engine.preparation.reduced_costs import ReducedCosts
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import ChangeCities, Hold
from annealab.engine.runs.run import Run
from annealab.engine.support.text import InputError
from annealab.engine.theory.boltzmann import spectrum_of
from annealab.engine.theory.bounds import certify, held_karp
from annealab.engine.theory.sampler import sampled_lengths

MOVES = ["reverse", "neighbour", "shift", "swap", "swap-four", "large-step"]
KINDS = ["one-way", "missing", "one-way missing", "negative", "one-way negative", "one-way huge"]


def table(kind, count, seed=0):
    rng = np.random.default_rng(seed)
    matrix = rng.uniform(1, 100, (count, count)) - 70 * ("negative" in kind)
    ring = rng.permutation(count)
    if "missing" in kind or "huge" in kind:
        gone = rng.random((count, count)) < 0.12
        gone[ring, np.roll(ring, 1)] = gone[np.roll(ring, 1), ring] = False
        matrix[gone] = np.inf if "missing" in kind else 1e15
    return matrix_cities("test", matrix if "one-way" in kind else np.maximum(matrix, matrix.T))


def all_lengths(cities, route="closed", first_city=None, last_city=None):
    tours = permutations(range(len(cities)))
    tours = (t for t in tours if first_city in (None, t[0] + 1) and last_city in (None, t[-1] + 1))
    lengths = [length(cities, t, route == "closed") for t in tours if route == "open" or t[0] == 0]
    return [each for each in lengths if each < math.inf]


def check_ends(tour, route):
    assert route.get("first_city") in (None, tour[0] + 1)
    assert route.get("last_city") in (None, tour[-1] + 1)


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_rise_is_the_change_in_length_and_no_missing_road_is_used(kind, route, move):
    cities = table(kind, 31)
    run = Run(cities, Recipe(move=move, start="random", **route), 1)
    run.intervene(Hold(60))
    before = length(cities, run.tour(), not route)
    for _ in range(20 if move == "large-step" else 120):
        accepted = run.state.accepted
        run.advance(1)
        check_ends(run.tour(), route)
        after = length(cities, run.tour(), not route)
        assert after < math.inf
        rise = run.state.rise if run.state.accepted > accepted else 0
        assert rise == pytest.approx(after - before, abs=1e-9 + 1e-14 * max(after, before))
        before = after
    assert run.state.accepted > 0
    assert run.state.best_length == pytest.approx(length(cities, run.best_tour(), not route))


@pytest.mark.parametrize("preset", ["auto", "large-step", "genetic"])
@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
@pytest.mark.parametrize("kind", KINDS)
def test_small_sets_are_solved(kind, route, preset):
    for count in (3, 4, 5 if preset == "genetic" else 7):
        cities = table(kind, count, seed=count)
        budget = 300 if preset == "large-step" else 100_000
        recipe = PRESETS[preset].recipe.changed(proposals=budget, **route)
        if not (lengths := all_lengths(cities, **route)):
            with pytest.raises(NoTour):
                finished(cities, recipe)
            continue
        tour = finished(cities, recipe).best_tour()
        check_ends(tour, route)
        assert length(cities, tour, not route) == pytest.approx(min(lengths))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_reports_its_tour_in_its_direction(preset):
    cities = table("one-way missing", 25)
    run = finished(cities, PRESETS[preset].recipe.changed(proposals=5_000))
    assert run.state.best_length == pytest.approx(length(cities, run.best_tour()))
    assert run.state.best_length <= run.arrays.trace[0, 2]


def test_two_cities_have_two_open_routes():
    cities = matrix_cities("", [[0, 5], [2, 0]])
    assert finished(
        cities, Recipe(route="open", start="file", proposals=99)
    ).best_tour().tolist() == [1, 0]


@pytest.mark.parametrize("goal", ["shortest", "longest"])
@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
@pytest.mark.parametrize("kind", KINDS[:5])
@pytest.mark.slow
def test_the_proved_optimum_and_the_bound(kind, route, goal):
    cities, recipe = table(kind, 7), Recipe(goal=goal, **route)
    lengths = all_lengths(cities, **route)
    best = min(lengths) if goal == "shortest" else max(lengths)
    known = certify(cities, recipe)
    assert (known.label, known.length) == ("optimum", pytest.approx(best))
    bound = held_karp(Run(cities, recipe, 1).segment.problem, recipe.sign, best)
    assert -1e-6 <= recipe.sign * (best - bound) < 0.25 * np.ptp(lengths)


@pytest.mark.parametrize("move", ["reverse", "shift", "swap"])
def test_a_held_run_follows_boltzmanns_law_over_both_directions(move):
    cities, t = table("one-way", 5), 40
    lengths = np.sort(all_lengths(cities))
    assert np.sort(spectrum_of(cities, Recipe()).lengths) == pytest.approx(lengths)
    run = Run(cities, Recipe(move=move), 1)
    run.intervene(Hold(t))
    seen = np.concatenate([sampled_lengths(run, 2_000) for _ in range(10)])
    shares = np.bincount(np.abs(seen[:, None] - lengths).argmin(axis=1), minlength=24) / len(seen)
    weights = np.exp(-lengths / t)
    assert np.abs(shares - weights / weights.sum()).sum() / 2 < 0.025


def test_after_the_closing_descent_no_reversal_helps():
    cities = table("one-way", 14)
    run = finished(cities, Recipe(proposals=20_000, first="given", t0=500, cooling="constant"))
    tour = run.best_tour().tolist()
    assert run.stop.key == "descended"
    for turn in range(14):
        ring = tour[turn:] + tour[:turn]
        for end in range(2, 14):
            assert length(cities, ring[:end][::-1] + ring[end:]) >= length(cities, tour) - 1e-9


def test_a_decision_counts_the_legs_that_turn_and_names_a_missing_road():
    cities = table("one-way missing", 12)
    run, rises = Run(cities, PRESETS["textbook"].recipe, 1), []
    run.intervene(Hold(1e30))
    for _ in range(60):
        decision, before = run.next_decision(), run.tour().tolist()
        run.advance(1)
        after = run.tour().tolist()
        rises.append(decision.rise)
        assert decision.accepted == (decision.rise < math.inf)
        if decision.accepted:
            old, new = (set(pairwise(tour + tour[:1])) for tour in (before, after))
            assert decision.turned == len({(b, a) for a, b in old} & new)
    assert min(rises) < max(rises) == math.inf


@pytest.mark.parametrize("kind", ["one-way", "one-way missing"])
def test_an_edited_run_replays_from_its_scene(kind):
    cities, recipe = table(kind, 20), Recipe(proposals=9_000)
    run = Run(cities, recipe, 3)
    for after in (editing.removed(cities, 4), cities):
        run.advance(2_000)
        run.intervene(ChangeCities.between(run.cities, after))
    run.advance()
    saved = lecture_bytes(Lecture((RunScene(cities, recipe, 3, run.interventions),), True))
    assert b"Infinity" not in saved
    (scene,) = read_lecture(saved.decode()).scenes
    again = Run(scene.cities, scene.recipe, scene.seed, scene.interventions)
    while not again.stop:
        again.advance(777)
    assert same_state(run, again) and np.array_equal(again.cities.matrix, cities.matrix)


@pytest.mark.parametrize("seed", range(5))
def test_the_potentials_solve_the_assignment_problem(seed):
    matrix = np.random.default_rng(seed).integers(-5, 20, (40, 40)).astype(float)
    reduced = ReducedCosts(matrix)
    np.fill_diagonal(matrix, np.inf)
    assert reduced.potential.sum() == matrix[linear_sum_assignment(matrix)].sum()
    assert reduced.costs.min() == 0
    assert sorted(reduced.greedy_order) == list(range(40))


def roads(*listed):
    count = 1 + max(max(a, b) for a, b, _ in listed)
    matrix = np.full((count, count), np.inf)
    for a, b, cost in listed:
        matrix[a, b] = matrix[b, a] = cost
    return matrix_cities("", matrix, names=tuple("ABCDEF"[:count]))


STAR = [(0, 1, 1), (0, 2, 2), (0, 3, 4)]
BOW_TIE = [(0, 1, 1), (1, 2, 1), (2, 0, 1), (2, 3, 1), (3, 4, 1), (4, 2, 1)]


@pytest.mark.parametrize(
    ("listed", "cause", "by_detours"),
    [(STAR, "“D” is a dead end", 14), (BOW_TIE, "no tour was found", 6)],
)
def test_without_a_tour_the_way_is_through_other_cities(listed, cause, by_detours):
    with pytest.raises(NoTour, match=cause):
        Run(roads(*listed), Recipe(), 1)
    assert (
        finished(with_detours(roads(*listed)), Recipe(proposals=999)).state.best_length
        == by_detours
    )


def test_a_detour_names_the_cities_on_its_way_even_after_an_edit():
    cities = editing.removed(with_detours(roads((0, 1, 1), (1, 2, 1), (2, 3, 1))), 1)
    assert list(cities_passed(cities, np.array([0, 1]), np.array([2, 2]))) == [["B", "C"], []]


def test_islands_are_named():
    with pytest.raises(InputError, match="from “A” to “C”") as raised:
        Run(roads((0, 1, 1), (2, 3, 1)), Recipe(), 1)
    assert not raised.value.option


@pytest.mark.slow
def test_large_steps_reach_the_published_optima(data):
    for row in csv.DictReader((data / "atsp/optima.tsv").read_text().splitlines(), delimiter="\t"):
        cities, best = load(data / f"atsp/{row['name']}.atsp").cities, int(row["best"])
        run = finished(cities, PRESETS["large-step"].recipe.changed(target=best))
        assert length(cities, run.best_tour()) == best


def sparse(count=60):
    points = np.random.default_rng(0).random((count, 2))
    apart = np.hypot(*(points[:, None] - points).T)
    near = apart <= np.sort(apart)[:, [9]]
    return matrix_cities("", np.where(near | near.T, apart, np.inf))


def test_among_few_roads_a_random_start_is_not_a_good_one_and_a_fitted_start_says_what_it_is():
    cities = sparse()
    best, fitted = certify(cities, Recipe()).length, finished(cities, Recipe(proposals=99_999))
    assert length(cities, Run(cities, PRESETS["quench"].recipe, 1).tour()) > 1.3 * best
    assert fitted.state.best_length == pytest.approx(best)
    assert "large steps had found" in str(fitted.diagnosis()[0])


@pytest.mark.parametrize("seed", range(4))
def test_the_longest_tour_among_missing_roads(seed):
    cities = table("one-way missing", 7, seed)
    run = finished(cities, Recipe(goal="longest", proposals=9_999))
    assert run.state.best_length == pytest.approx(max(all_lengths(cities)))


@pytest.mark.parametrize("ending", [".tour", ".csv", ".tsp"])
def test_a_negative_open_route_reads_back_open(tmp_path, ending):
    cities = matrix_cities("", -table("one-way", 6).matrix)
    run = finished(cities, Recipe(route="open", target=-300))
    save_route(path := tmp_path / f"route{ending}", Route(cities, run.best_tour(), closed=False))
    assert run.stop.key == "target"
    assert read_tour(path, cities).length == pytest.approx(run.state.best_length)
