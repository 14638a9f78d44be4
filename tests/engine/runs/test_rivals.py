import numpy as np
import pytest
from oracles import (
    ROUTES,
    all_tours,
    edges,
    finished,
    length,
    planar,
    reversal_gains,
    same_state,
    scattered,
)

from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.recipes.specs import recipe_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.text import InputError

RIVALS = ["tabu", "ants", "genetic:child_descent=on:population=20"]


def rival(spec, **changes):
    return recipe_of(spec).changed(**{"proposals": 30_000} | changes)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("metric", [Metric.EUCLIDEAN, Metric.GREAT_CIRCLE, Metric.EXPLICIT])
@pytest.mark.parametrize("spec", RIVALS)
def test_a_rival_finds_the_optimum_of_seven_cities(spec, metric, route):
    cities, closed = scattered(7, metric), route == "closed"
    run = finished(cities, rival(spec, **ROUTES[route]))
    best = min(length(cities, tour, closed) for tour in all_tours(7, **ROUTES[route]))
    assert length(cities, run.best_tour(), closed) == pytest.approx(best) == run.state.best_length


@pytest.mark.parametrize("spec", RIVALS[:2])
def test_and_the_longest_tour(spec):
    run = finished(cities := scattered(7), rival(spec, goal="longest"))
    assert run.state.best_length == pytest.approx(
        max(length(cities, tour) for tour in all_tours(7))
    )


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("spec", RIVALS)
def test_one_way_and_missing_roads_and_negative_costs(spec, route):
    rng = np.random.default_rng(3)
    matrix = np.where(rng.random((25, 25)) < 0.05, np.inf, rng.integers(-9, 90, (25, 25)))
    run = finished(
        cities := matrix_cities("", matrix), rival(spec, start="random", **ROUTES[route])
    )
    tour, pins = run.best_tour() + 1, ROUTES[route]
    assert (
        length(cities, tour - 1, route == "closed")
        == run.state.best_length
        < run.arrays.trace[0, 2] + 1
        < np.inf
    )
    assert (pins.get("first_city", tour[0]), pins.get("last_city", tour[-1])) == (tour[0], tour[-1])
    assert run.state.best_length < 600  # a random tour is 1,000


@pytest.mark.parametrize("count", range(1, 6))
@pytest.mark.parametrize("route", ["closed", "open"])
@pytest.mark.parametrize("spec", RIVALS)
def test_tiny_and_coinciding_cities(spec, route, count):
    for cities in (scattered(count), planar([(1, 1)] * count)):
        run = finished(cities, rival(spec, route=route, proposals=500))
        assert sorted(snapshot_of(run).best_tour) == list(range(count))


@pytest.mark.parametrize("spec", RIVALS)
def test_where_a_rival_pauses_never_changes_it(spec):
    whole, pieces = (Run(scattered(60), rival(spec), 2) for _ in range(2))
    whole.advance()
    for step in np.random.default_rng(0).integers(1, 300, 400).tolist():
        pieces.advance(step)
        if step % 9 == 0:
            pieces.next_decision()
            pieces.restore(pieces.checkpoint())
    assert pieces.stop and same_state(whole, pieces)


def test_tabu_search_makes_the_best_move_that_is_allowed():
    cities = scattered(14)
    run = Run(cities, rival("tabu", neighbourhood="all", tenure=5), 1)
    dropped, best, uphill = [], length(cities, run.tour()), 0
    for _ in range(80):
        tour, tabu = run.tour().tolist(), frozenset().union(*dropped[-5:])
        assert {frozenset(edge) for edge in snapshot_of(run).marked.edges.tolist()} == tabu
        neighbours = (
            tour[:i] + tour[i:j][::-1] + tour[j:] for j in range(15) for i in range(j - 1)
        )
        allowed = [
            each
            for each in neighbours
            if (new := edges(each) - edges(tour))
            and (not new & tabu or length(cities, each) < best - 1e-9)
        ]
        wanted, decision = min(allowed, key=lambda each: length(cities, each)), run.next_decision()
        run.advance_to(run.step_to(1))
        assert edges(run.tour()) == edges(wanted) and decision.number == run.proposals
        assert decision.rise == pytest.approx(length(cities, wanted) - length(cities, tour))
        dropped.append(edges(tour) - edges(wanted))
        best, uphill = min(best, length(cities, wanted)), uphill + (decision.rise > 0)
    assert run.proposals == 80 * 14 * 11 // 2 and uphill > 10
    assert run.step_to(-1) == run.proposals - 77


def test_ants_choose_by_nearness_at_first():
    cities = scattered(6)
    run = Run(cities, rival("ants", ants=9999, distance_power=2, route="open", first_city=1), 1)
    seconds = []
    for _ in range(4000):
        run.advance(1)
        seconds.append(run.segment.problem.file_number[run.arrays.own.row[1]])
    weights = np.array([length(cities, [0, city], False) ** -2 for city in range(1, 6)])
    assert np.bincount(seconds, minlength=6)[1:] / 4000 == pytest.approx(
        weights / weights.sum(), abs=0.025
    )


def test_pheromone_stays_between_its_limits_and_settles_on_the_best_tour():
    run = finished(scattered(30), rival("ants"))
    trail, marked = run.arrays.own.trail, snapshot_of(run).marked
    assert trail.min() == run.plan.least_trail > 0 and trail.max() <= 1 + 1e-12
    assert {frozenset(edge) for edge in marked.edges[marked.levels > 0.5].tolist()} == edges(
        run.best_tour()
    )


def test_step_tells_the_real_next_ant():
    run = Run(cities := scattered(30), rival("ants"), 1)
    run.advance(70)
    story = run.next_decision()
    run.advance(1)
    walked = run.segment.problem.file_number[run.arrays.own.row]
    assert story.told[3].lines[0].edges[:, 0].tolist() == walked.tolist()
    assert f"{length(cities, walked):,.6g}" in str(
        story.told[3].words
    ) and "Ant 21 of round 3" in str(story.told[0].words)


@pytest.mark.parametrize("descent", [False, True])
def test_a_budget_in_generations(descent):
    run = finished(
        scattered(30),
        recipe_of("genetic").changed(generations=7, population=10, child_descent=descent),
    )
    assert (run.stop.key, run.state.steps) == ("generations", 7 * 9) and (
        run.proposals > 63
    ) == descent


def test_a_child_descends_and_step_goes_from_child_to_child():
    run = Run(cities := scattered(8), rival(RIVALS[2]), 1)  # all of eight cities are near
    for _ in range(30):
        birth = run.next_decision()
        assert (
            birth.length == pytest.approx(length(cities, birth.descended))
            and birth.length <= birth.mutant_length + 1e-9
        )
        assert max(reversal_gains(cities, birth.descended)) < 1e-9
        run.advance_to(run.step_to(1))
        assert run.proposals == birth.number


def test_what_a_rival_cannot_do_is_refused():
    with pytest.raises(InputError, match="5,000 cities at most"):
        Run(scattered(5001), rival("ants"), 1)
    with pytest.raises(InputError, match="longest"):
        rival(RIVALS[2], goal="longest")
