import math
from collections import Counter

import numpy as np
import pytest
from oracles import ROUTES, all_tours, edges, length, scattered

from annealab.engine.cities.metrics import Metric
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import Hold
from annealab.engine.runs.run import Run

MOVES = ["reverse", "neighbour", "shift", "swap", "swap-four"]


def held(cities, temperature, **settings):
    run = Run(cities, Recipe(**settings), 5, edge_history=False)
    run.intervene(Hold(temperature))
    return run


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize("move", MOVES)
@pytest.mark.slow
def test_delta_is_the_recomputed_difference(move, metric, route):
    closed, pins = route == "closed", ROUTES[route]
    for count in (4, 5, 6, 13):
        cities = scattered(count, metric, seed=count)
        run = held(cities, 1e30, move=move, **pins)
        before = run.tour()
        for _ in range(40):
            run.advance(1)
            after = run.tour()
            assert sorted(after) == list(range(count))
            assert edges(after, closed) != edges(before, closed)
            change = length(cities, after, closed) - length(cities, before, closed)
            assert run.state.rise == pytest.approx(change, abs=1e-7)
            assert pins.get("first_city") in (None, after[0] + 1)
            assert pins.get("last_city") in (None, after[-1] + 1)
            before = after


@pytest.mark.parametrize(
    ("move", "most"),
    [("reverse", 2), ("neighbour", 3), ("shift", 3), ("swap", 4), ("swap-four", 8)],
)
def test_each_move_changes_as_many_edges_as_it_should(move, most):
    run, changed = held(scattered(40), 1e30, move=move), set()
    for _ in range(300):
        before = edges(run.tour())
        run.advance(1)
        changed.add(len(before - edges(run.tour())))
    assert (min(changed), max(changed)) == (2, most) or (
        move == "swap-four" and max(changed) == most
    )


@pytest.mark.parametrize("goal", ["shortest", "longest"])
@pytest.mark.slow
def test_every_verdict_is_metropolis(goal):
    cities, k, t = scattered(25), 4.0, 20.0
    run, uphill = held(cities, t, move="reverse", k=k, goal=goal), 0
    for _ in range(600):
        before, decision = run.tour(), run.next_decision()
        dropped, added = (
            {frozenset(e) for e in es.tolist()} for es in (decision.dropped, decision.added)
        )
        change = sum(length(cities, e, False) for e in added) - sum(
            length(cities, e, False) for e in dropped
        )
        rise = change if goal == "shortest" else -change
        assert decision.rise == pytest.approx(rise)
        assert decision.accepted == (decision.chance < math.exp(-max(0, rise) / (k * t)))
        run.advance(1)
        assert edges(run.tour()) == (
            edges(before) - dropped | added if decision.accepted else edges(before)
        )
        uphill += decision.accepted and rise > 0
    assert uphill == run.state.uphill_accepted > 30


def distance_from_boltzmann(move, route, t):
    cities, closed = scattered(5), route == "closed"
    tours = all_tours(5, **ROUTES[route])
    weights = np.exp([-length(cities, tour, closed) / t for tour in tours])
    run, seen = held(cities, t, move=move, **ROUTES[route]), Counter()
    for _ in range(8_000):
        run.advance(15)
        seen[edges(run.tour(), closed)] += 1 / 8_000
    return np.abs([seen[edges(tour, closed)] for tour in tours] - weights / weights.sum()).sum() / 2


@pytest.mark.parametrize("route", ["open", "first pinned"])
@pytest.mark.parametrize("move", ["reverse", "shift", "swap", "swap-four"])
@pytest.mark.slow
def test_symmetric_moves_sample_boltzmanns_law_on_open_routes_too(move, route):
    assert distance_from_boltzmann(move, route, 120) < 0.05
