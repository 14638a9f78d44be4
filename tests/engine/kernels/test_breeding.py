from itertools import combinations

import numpy as np
import pytest
from oracles import ROUTES, all_tours, edges, finished, length, scattered

from annealab.engine.kernels.genetic import breeding
from annealab.engine.kernels.genetic.settings import CROSSOVER, MUTATION, SELECTION
from annealab.engine.kernels.jit import kernel
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.records import BaseState, new_records, record_type
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of

GENETIC = PRESETS["genetic"].recipe
select = kernel(lambda *arguments: breeding.select(*arguments))
cross = kernel(lambda *arguments: breeding.cross(*arguments))
mutate = kernel(lambda *arguments: breeding.mutate(*arguments))
FITNESS = [9.0, 6.5, 2.5, 1.5, 0.5]  # of 20, so N·p is 2.25, 1.625, 0.625, 0.375 and 0.125


def counts(selection, state, fitness=FITNESS):
    parents = np.zeros(len(fitness), np.uint32)
    select(SELECTION.code(selection), state, np.array(fitness), parents)
    return np.bincount(parents, minlength=len(fitness))


def test_deterministic_selection_gives_whole_parts_and_then_largest_remainders():
    state = new_records(record_type(BaseState))[0]
    assert counts("deterministic", state).tolist() == [2, 2, 1, 0, 0]
    assert counts("deterministic", state, [1.0] * 6).tolist() == [1] * 6


def test_the_roulette_wheel_gives_binomial_counts():
    state = new_records(record_type(BaseState))[0]
    drawn, share = (
        np.array([counts("roulette", state) for _ in range(8000)]),
        np.array(FITNESS) / 20,
    )
    assert drawn.mean(axis=0) == pytest.approx(5 * share, abs=0.04)
    assert drawn.var(axis=0) == pytest.approx(5 * share * (1 - share), rel=0.1)


MOTHER, FATHER = [0, 1, 2, 3, 4, 5], [3, 5, 0, 4, 1, 2]


def reordered(chosen):
    theirs = iter(city for city in FATHER if city in chosen)
    return tuple(next(theirs) if city in chosen else city for city in MOTHER)


def mapped(first, last):
    mapping = dict(zip(FATHER[first:last], MOTHER[first:last], strict=True))

    def resolved(city):
        return resolved(mapping[city]) if city in mapping else city

    return (*map(resolved, MOTHER[:first]), *FATHER[first:last], *map(resolved, MOTHER[last:]))


@pytest.mark.parametrize(
    ("crossover", "possible"),
    [
        ("one-point", {reordered(MOTHER[cut:]) for cut in range(1, 7)}),
        (
            "order",
            {reordered(chosen) for size in range(7) for chosen in combinations(MOTHER, size)},
        ),
        ("mapped", {mapped(first, last) for first, last in combinations(range(7), 2)}),
    ],
)
def test_crossovers_give_just_the_textbook_children(crossover, possible):
    state, children = new_records(record_type(BaseState))[0], set()
    for _ in range(1500):
        child, father, scratch = np.array([MOTHER, FATHER, MOTHER], np.uint32)
        cross(CROSSOVER.code(crossover), state, child, father, scratch)
        children.add(tuple(child.tolist()))
    assert children == possible


@pytest.mark.parametrize(
    ("mutation", "possible"),
    [
        ("swap", {"1023", "2103", "3120", "0213", "0321", "0132"}),
        ("reverse", {"1023", "2103", "3210", "0213", "0321", "0132"}),
        ("shift", {"1023", "1203", "1230", "0213", "0231", "2013", "0132", "3012", "0312"}),
    ],
)
def test_mutations(mutation, possible):
    state, found = new_records(record_type(BaseState))[0], set()
    for _ in range(300):
        mutate(MUTATION.code(mutation), state, child := np.arange(4, dtype=np.uint32))
        found.add("".join(map(str, child)))
    assert found == possible


def test_the_defaults_come_within_five_percent_on_china34():
    cities = example_cities("china34")
    assert (
        max(length(cities, finished(cities, GENETIC, seed).best_tour()) for seed in range(10))
        < 1.05 * 16384.8385
    )


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(("goal", "best"), [("shortest", min), ("longest", max)])
@pytest.mark.parametrize("crossover", CROSSOVER.options)
def test_it_matches_brute_force(route, goal, best, crossover):
    cities, closed = scattered(6), route == "closed"
    run = finished(
        cities, GENETIC.changed(goal=goal, crossover=crossover, proposals=5000, **ROUTES[route])
    )
    lengths = [length(cities, tour, closed) for tour in all_tours(6, **ROUTES[route])]
    assert length(cities, run.best_tour(), closed) == pytest.approx(best(lengths))


def test_its_plots_show_the_populations_mean_and_diversity_and_the_best_survives():
    cities = scattered(30)
    run = Run(cities, GENETIC.changed(population=20), 1)
    run.advance(19 * 7)  # whole generations: the best tour takes one place in each
    snapshot, parents = snapshot_of(run), run.arrays.own.rows[run.state.generation & 1]
    parents = run.segment.problem.file_number[parents]
    lengths = [length(cities, tour) for tour in parents]
    foreign = [len(edges(tour, closed=False) - edges(snapshot.best_tour)) / 29 for tour in parents]
    assert snapshot.temperature is None and min(lengths) == pytest.approx(snapshot.best_energy)
    assert snapshot.curves.mean_energy[-1] == pytest.approx(np.mean(lengths))
    assert snapshot.curves.diversity[-1] == pytest.approx(np.mean(foreign))
