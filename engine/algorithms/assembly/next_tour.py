"""The next tour of edge assembly, as Step tells it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from annealab.engine.algorithms.change import edges_only_in
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.algorithms.story import Beat, Lines, Story
from annealab.engine.cities.chart import edges_of
from annealab.engine.cities.units import with_unit
from annealab.engine.kernels.assembly.population import BEFORE_REPAIR, FOUNDING
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.tour import new_tour
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.records import NEVER
from annealab.engine.support.arrays import Edges, Indices, edges_without
from annealab.engine.support.text import Text


def next_tour(segment: Segment, arrays: RunState) -> Story | None:
    ahead, number = arrays.copy(), int(arrays.state[0].proposals) + 1
    segment.advance(segment.plan, ahead, number, NEVER)
    if ahead.state[0].proposals < number:
        return None
    tell = founder if ahead.state[0].stage == FOUNDING else child
    return Story(number, tell(segment.problem, ahead), over_the_tour=False)


def founder(problem: Problem, ahead: RunState) -> tuple[Beat, ...]:
    state = ahead.state[0]
    job = ahead.own.jobs[state.admitted - 1]
    words = Text(
        "Founder {member} of {size} is a quick tour, briefly annealed. It is {length} long.",
        member=int(state.members),
        size=int(state.full_size),
        length=with_unit(job["length"], problem.cities.length_unit),
    )
    tour = problem.legs_among(edges_of(ahead.own.rows[2 * job["member"]], True))
    return (Beat(words, (Lines(tour, "energy"),)),)


def only_in(problem: Problem, row: Indices, other: Indices) -> Edges:
    return edges_only_in(row, other, problem, problem.cities.directed)


def subtours_of(edges: Edges, size: int) -> Indices:
    """For each place, the number of its subtour."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    return connected_components(coo_array((np.ones(len(edges)), edges.T), (size, size)), False)[1]


def faint(edges: Edges) -> Lines:
    return Lines(edges, "muted", 1)


def child(problem: Problem, ahead: RunState) -> tuple[Beat, ...]:
    state, population = ahead.state[0], ahead.own
    job = population.jobs[state.admitted - 1]
    a, b = population.rows[job["a"]], population.rows[job["b"]]
    whole, own = problem.legs_among(edges_of(a, True)), only_in(problem, a, b)
    words = Text(
        "Generation {generation:,}: parent A (blue) has {count:,} edges that B (orange) lacks.",
        generation=int(state.generation),
        count=len(own),
    )
    parents = Beat(
        words, (faint(whole), Lines(own, "energy"), Lines(only_in(problem, b, a), "temperature"))
    )
    if job["cycles"]:
        changes = population.changes[
            state.admitted - 1, BEFORE_REPAIR, : job["cuts"][BEFORE_REPAIR]
        ]
        return parents, *crossing(problem, job, a, population.rows[job["a"] ^ 1], changes)
    verdict = Text(
        "None of their {count} children is better than A, so A stays."
        if job["tried"]
        else "They are the same tour, so they have no child.",
        count=int(job["tried"]),
    )
    return parents, Beat(verdict, (Lines(whole, "energy"),))


def crossing(
    problem: Problem, job: Any, a: Indices, born: Indices, changes: Indices
) -> Iterator[Beat]:
    """The cycle, the subtours that it leaves, their repair, and the verdict."""
    ports = np.column_stack([changes[:, 0], (changes[:, 0] + 1) % (2 * len(a))])
    links = np.column_stack([ports.ravel(), changes[:, 1:].ravel()])
    taken = links[links[:, 0] < links[:, 1]] // 2
    kept = np.delete(edges_of(np.arange(len(a)), True), ports[:, 0] // 2, axis=0)
    subtour = subtours_of(swapped := np.vstack([kept, taken]), len(a))
    aside = swapped[subtour[swapped[:, 0]] != np.bincount(subtour).argmax()]

    rest, dropped, added, loops = (
        problem.legs_among(a[each]) for each in (kept, ports // 2, taken, aside)
    )
    whole = problem.legs_among(edges_of(born, True))
    joining = edges_without(whole, problem.legs_among(a[swapped]))
    touched = np.unique(np.vstack([dropped, added, joining]))
    beat = partial(Beat, focus=touched if len(touched) else None)

    words = Text(
        "This cycle takes an edge of A and an edge of B by turns, {edges} of each."
        if job["cycles"] == 1
        else "These {cycles} cycles take an edge of A and of B by turns, {edges} of each.",
        cycles=int(job["cycles"]),
        edges=len(changes),
    )
    yield beat(words, (faint(rest), Lines(dropped, "energy", 4), Lines(added, "temperature", 4)))
    words = Text(
        "A gives up its edges for those of B. That leaves {count} separate loops."
        if subtour.any()
        else "A gives up its edges for those of B. That leaves one whole tour.",
        count=int(subtour.max()) + 1,
    )
    yield beat(words, (faint(rest), Lines(loops, "optimum"), Lines(added, "temperature", 4)))
    if subtour.any():
        words = Text("The cheapest new edges (green) join the loops into one tour.")
        yield beat(words, (faint(whole), Lines(joining, "acceptance", 4)))
    saved = problem.length(route_of(problem, a)) - problem.length(route_of(problem, born))
    words = Text(
        "This best of {count} children is {saved} shorter than A, and takes its place."
        if saved > problem.cities.rounding_error
        else "It is as long as A, but adds diversity. It takes A's place.",
        count=int(job["tried"]),
        saved=with_unit(saved, problem.cities.length_unit, 3),
    )
    yield beat(
        words, (Lines(whole, "energy", 1.5), Lines(only_in(problem, born, a), "acceptance", 4))
    )


def route_of(problem: Problem, row: Indices) -> Indices:
    return problem.from_kernels(new_tour(row, plain=True))
