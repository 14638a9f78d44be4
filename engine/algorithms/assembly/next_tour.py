"""The next tour of edge assembly, as Step tells it."""

import numpy as np

from annealab.engine.algorithms.protocol import Segment
from annealab.engine.algorithms.story import Beat, Lines, Story
from annealab.engine.cities.chart import edges_of
from annealab.engine.cities.units import with_unit
from annealab.engine.kernels.assembly.population import BEFORE_REPAIR, FOUNDING
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.tour import new_tour
from annealab.engine.preparation.problem import Problem, inverse
from annealab.engine.recipes.records import NEVER
from annealab.engine.support.arrays import Edges, Indices
from annealab.engine.support.text import Text


def next_tour(segment: Segment, arrays: RunState) -> Story | None:
    ahead, number = arrays.copy(), int(arrays.state[0].proposals) + 1
    segment.advance(segment.plan, ahead, number, NEVER)
    if ahead.state[0].proposals < number:
        return None
    tell = founder if ahead.state[0].stage == FOUNDING else child
    return Story(number, tell(segment.problem, ahead))


def drawn(problem: Problem, edges: Edges) -> Edges:
    """An open route's gap is left out."""
    return problem.file_number[edges[edges.max(axis=1, initial=0) < len(problem.cities)]]


def founder(problem: Problem, ahead: RunState) -> tuple[Beat, ...]:
    state = ahead.state[0]
    job = ahead.own.jobs[state.admitted - 1]
    words = Text(
        "Founder {member} of {size} is a quick tour, briefly annealed. It is {length} long.",
        member=int(state.members),
        size=int(state.full_size),
        length=with_unit(job["length"], problem.cities.length_unit),
    )
    tour = drawn(problem, edges_of(ahead.own.rows[2 * job["member"]], True))
    return (Beat(words, (Lines(tour, "energy"),)),)


def only_in(problem: Problem, row: Indices, other: Indices) -> Edges:
    edges = edges_of(row, True)
    steps = np.diff(inverse(other.astype(int))[edges]).ravel() % len(row)
    shared = (steps == 1) | ((steps == len(row) - 1) & (not problem.cities.directed))
    return drawn(problem, edges[~shared])


def links_in(a: Indices, changes: Indices) -> tuple[Indices, Indices]:
    """The ports at each cut, and those that they are linked to."""
    ports = np.column_stack([changes[:, 0], (changes[:, 0] + 1) % (2 * len(a))])
    return ports.ravel(), changes[:, 1:].ravel()


def subtours_of(edges: Edges, size: int) -> Indices:
    """For each place, the number of its subtour."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    return connected_components(coo_array((np.ones(len(edges)), edges.T), (size, size)), False)[1]


def child(problem: Problem, ahead: RunState) -> tuple[Beat, ...]:
    state, population = ahead.state[0], ahead.own
    job = population.jobs[state.admitted - 1]
    a, b = population.rows[job["a"]], population.rows[job["b"]]
    own, theirs = only_in(problem, a, b), only_in(problem, b, a)
    parents = Beat(
        Text(
            "Generation {generation:,}: parent A (blue) has {count:,} edges that B (orange) lacks.",
            generation=int(state.generation),
            count=len(own),
        ),
        (
            whole := Lines(drawn(problem, edges_of(a, True)), "rule", 1.5),
            Lines(own, "energy"),
            Lines(theirs, "temperature"),
        ),
    )
    if not job["cycles"]:
        verdict = Text(
            "None of their {count} children is better than A, so A stays."
            if job["tried"]
            else "They are the same tour, so they have no child.",
            count=int(job["tried"]),
        )
        return parents, Beat(verdict, (whole._replace(colour="energy", widths=2.5),))

    ports, links = links_in(
        a, population.changes[state.admitted - 1, BEFORE_REPAIR, : job["cuts"][BEFORE_REPAIR]]
    )
    cut, taken = ports.reshape(-1, 2) // 2, np.column_stack([ports, links])[ports < links] // 2
    kept = np.delete(edges_of(np.arange(len(a)), True), cut[:, 0], axis=0)
    swapped = np.vstack([kept, taken])
    subtour = subtours_of(swapped, len(a))
    aside = subtour[swapped[:, 0]] != np.bincount(subtour).argmax()
    born = population.rows[job["a"] ^ 1]
    joining = new_edges(drawn(problem, edges_of(born, True)), drawn(problem, a[swapped]))
    dropped, added = drawn(problem, a[cut]), drawn(problem, a[taken])
    touched = np.unique(np.vstack([dropped, added, joining]))
    focus, subtours = touched if len(touched) else None, int(subtour.max()) + 1
    saved = problem.length(route_of(problem, a)) - problem.length(route_of(problem, born))
    grey = Lines(drawn(problem, a[kept]), "rule", 1.5)
    tour = Lines(drawn(problem, edges_of(born, True)), "muted", 1.5)
    return (
        parents,
        Beat(
            Text(
                "This cycle takes an edge of A and an edge of B by turns, {edges} of each."
                if job["cycles"] == 1
                else "These {cycles} cycles take an edge of A and of B by turns, {edges} of each.",
                cycles=int(job["cycles"]),
                edges=len(cut),
            ),
            (grey, Lines(dropped, "energy", 4), Lines(added, "temperature", 4)),
            focus=focus,
        ),
        Beat(
            Text(
                "A gives up its edges for those of B. That leaves {count} separate loops."
                if subtours > 1
                else "A gives up its edges for those of B. That leaves one whole tour.",
                count=subtours,
            ),
            (
                grey,
                Lines(drawn(problem, a[swapped[aside]]), "optimum"),
                Lines(added, "temperature", 4),
            ),
            focus=focus,
        ),
        Beat(
            Text(
                "The cheapest new edges (green) join the loops into one tour."
                if subtours > 1
                else "So nothing has to be joined."
            ),
            (tour, Lines(joining, "acceptance", 4)),
            focus=focus,
        ),
        Beat(
            Text(
                "This best of {count} children is {saved} shorter than A, and takes its place."
                if saved > problem.cities.rounding_error
                else "It is as long as A, but adds diversity. It takes A's place.",
                count=int(job["tried"]),
                saved=with_unit(saved, problem.cities.length_unit, 3),
            ),
            (tour, Lines(only_in(problem, born, a), "acceptance", 4)),
            focus=focus,
        ),
    )


def new_edges(edges: Edges, old: Edges) -> Edges:
    keys, old_keys = (np.sort(each, axis=1) @ [2**32, 1] for each in (edges, old))
    return edges[~np.isin(keys, old_keys)]


def route_of(problem: Problem, row: Indices) -> Indices:
    return problem.from_kernels(new_tour(row, plain=True))
