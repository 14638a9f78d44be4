import itertools
from collections import Counter

import numpy as np
import pytest
from oracles import ROUTES, all_tours, edges, finished, length, planar, same_state, scattered

import annealab
from annealab.engine.cities import editing
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.optima import known_length
from annealab.engine.kernels.tour.tour import new_tour
from annealab.engine.opening.loading import load
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.runs.interventions import ChangeCities
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.text import InputError, format_number
from annealab.engine.support.threads import using_threads

ASSEMBLY = PRESETS["edge-assembly"].recipe
SMALL = ASSEMBLY.changed(tours=8, populations=3)


def one_way(count, missing=0):
    rng = np.random.default_rng(count)
    costs = rng.integers(-9, 900, (count, count))
    return matrix_cities("", np.where(rng.random((count, count)) < missing, np.inf, costs))


KINDS = {
    "plane": scattered(300),
    "globe": scattered(150, Metric.GREAT_CIRCLE),
    "matrix": scattered(90, Metric.EXPLICIT),
    "one-way": one_way(90),
    "missing roads": one_way(60, missing=0.3),
    "grid with repeats": planar([divmod(city, 9) for city in range(81)] * 2),
}


def population_of(run):
    own, problem = run.arrays.own, run.segment.problem
    rows = own.rows[own.row_of[: run.state.members]]
    return [problem.from_kernels(new_tour(row, plain=True)) for row in rows]


def pairs(lines):
    return {frozenset(edge) for edge in lines.edges.tolist()}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("metric", Metric)
def test_it_finds_the_optimum_of_seven_cities(metric, route):
    cities, closed = scattered(7, metric), route == "closed"
    run = finished(cities, SMALL.changed(**ROUTES[route]))
    best = min(length(cities, tour, closed) for tour in all_tours(7, **ROUTES[route]))
    assert length(cities, run.best_tour(), closed) == pytest.approx(best) == run.state.best_length


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_member_is_a_tour_of_its_stated_length_and_the_map_counts_them(kind, route):
    cities, closed, pins = KINDS[kind], route == "closed", ROUTES[route]
    run, bred = Run(cities, SMALL.changed(**pins), 1), 0
    while not run.stop:
        run.advance(7)
        tours = population_of(run)
        for tour, stated in zip(tours, run.arrays.own.lengths, strict=False):
            assert sorted(tour) == list(range(len(cities)))
            assert length(cities, tour, closed) == pytest.approx(stated)
            ends = tour[0] + 1, tour[-1] + 1
            assert closed or ends == (
                pins.get("first_city", ends[0]),
                pins.get("last_city", ends[1]),
            )
        held = Counter(edge for tour in tours for edge in edges(tour, closed))
        marked, shown = snapshot_of(run).marked, Counter()
        for edge, share in zip(marked.edges.tolist(), marked.levels, strict=True):
            shown[frozenset(edge)] += round(share * len(tours))
        assert shown == held or run.state.uncounted
        bred += run.state.improved
    assert bred or kind in ("missing roads", "grid with repeats")


def test_diversity_is_the_share_of_edges_in_which_two_tours_differ():
    run = Run(KINDS["plane"], SMALL, 1)
    run.advance(40)
    tours = list(map(edges, population_of(run)))
    differing = [len(one - other) / 300 for one, other in itertools.combinations(tours, 2)]
    assert snapshot_of(run).curves.diversity[-1] == pytest.approx(np.mean(differing)) != 0


@pytest.mark.parametrize("kind", KINDS)
def test_neither_threads_nor_pauses_change_a_run(kind):
    with using_threads(1):
        whole = finished(KINDS[kind], SMALL)
    pieces = Run(KINDS[kind], SMALL, 1)
    for step in np.random.default_rng(0).integers(1, 30, 10_000).tolist():
        with using_threads(1 + step % 4):
            pieces.advance_to(pieces.proposals + step, seconds=0)
        if step % 9 == 0:
            pieces.next_decision()
            pieces.restore(pieces.checkpoint())
        if pieces.stop:
            break
    assert same_state(whole, pieces)
    assert np.array_equal(population_of(whole), population_of(pieces))


def test_step_shows_the_cycle_that_makes_the_real_next_child():
    cities, repaired, blocks = KINDS["plane"], 0, 0
    run = Run(cities, ASSEMBLY.changed(tours=30, populations=1), 3)
    while story := run.next_decision():
        before = population_of(run)
        run.advance(1)
        assert story.number == run.proposals
        if len(story.told) < 4 or run.state.admitted == 1:  # the best tour may have joined
            continue
        job = run.arrays.own.jobs[run.state.admitted - 1]
        a, child = before[job["member"]], population_of(run)[job["member"]]
        parents, cycle, loops, *joins, verdict = story.told
        (_, own, theirs), (_, dropped, added) = parents.lines, cycle.lines
        assert pairs(dropped) <= pairs(own) <= edges(a)
        assert pairs(added) <= pairs(theirs) and not pairs(theirs) & edges(a)
        assert Counter(dropped.edges.flat) == Counter(added.edges.flat)
        assert edges(child) - (edges(a) - pairs(dropped) | pairs(added)) == (
            pairs(joins[0].lines[1]) if joins else set()
        )
        saved = length(cities, a) - length(cities, child)
        assert saved > 0 and format_number(saved, 3) in str(verdict.words)
        assert ("separate loops" in str(loops.words)) == bool(joins)
        repaired += bool(joins)
        blocks += job["cycles"] > 1
    assert repaired > 10 and blocks


@pytest.mark.parametrize("count", range(1, 6))
@pytest.mark.parametrize("route", ["closed", "open"])
def test_tiny_and_coinciding_cities(route, count):
    for cities in (scattered(count), planar([(1, 1)] * count), one_way(count)):
        run = finished(cities, SMALL.changed(route=route))
        assert sorted(snapshot_of(run).best_tour) == list(range(count))


def test_by_its_own_rule_it_ends_at_the_optimum_that_is_proved():
    run = finished(cities := load("china34").cities, ASSEMBLY)
    assert (run.stop.key, run.state.populations) == ("agreed", 3)
    assert length(cities, run.best_tour()) == pytest.approx(
        known_length(cities, ASSEMBLY.problem).length
    )


@pytest.mark.parametrize("ended", [False, True])
def test_an_edit_keeps_the_best_tour_and_breeding_begins_again(ended):
    run = Run(cities := scattered(80), SMALL, 1)
    run.advance(10**6 if ended else 30)
    best, fewer = run.best_tour(), editing.removed(cities, 79)
    run.intervene(ChangeCities.between(cities, fewer))
    assert not run.stop and edges(run.best_tour()) == edges(best[best != 79])
    run.advance()
    again = Run(cities, SMALL, 1, run.interventions)
    again.advance()
    assert same_state(run, again) and len(population_of(run)[0]) == 79


@pytest.mark.parametrize(
    ("changes", "cause"), [({"goal": "longest"}, "near"), ({"tours": 10_000}, "at most")]
)
def test_what_it_cannot_do_is_refused(changes, cause):
    with pytest.raises(InputError, match=cause):
        Run(scattered(3_000), ASSEMBLY.changed(**changes), 1)


def test_the_command_and_the_library_give_one_run_on_any_threads(command):
    words = "solve", "uniform-150", "--preset", "edge-assembly", "--json", "--jobs"
    one, three = (command(*words, jobs)[1] | {"seconds": 0} for jobs in (1, 3))
    solution = annealab.solve("uniform-150", "edge-assembly", jobs=2)
    assert one == three and (one["tour"], one["proposals"]) == (
        list(solution.tour),
        solution.proposals,
    )
