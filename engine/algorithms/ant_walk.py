"""The next ant's walk, as Step tells it. It works on a copy of the run."""

import numpy as np

from annealab.engine.algorithms.protocol import Segment
from annealab.engine.algorithms.story import Beat, Lines, Story
from annealab.engine.cities.chart import edges_of
from annealab.engine.cities.units import with_unit
from annealab.engine.kernels.run_state import RunState
from annealab.engine.recipes.records import NEVER
from annealab.engine.support.text import Text, in_brief

MOST_LABELLED = 4


def next_walk(segment: Segment, arrays: RunState) -> Story | None:
    """It pauses at the city where the ant's choice was the most open."""
    state, ahead, colony, problem = arrays.state[0], arrays.copy(), arrays.own, segment.problem
    segment.advance(segment.plan, ahead, int(state.proposals) + 1, NEVER)
    if ahead.state[0].proposals == state.proposals:
        return None
    row, cities = ahead.own.row, problem.cities
    places = ahead.own.place[colony.candidates[row]].astype(int)
    free = (places > np.arange(len(row))[:, None]) & (
        places < len(row) - (problem.last is not None)
    )
    weights = colony.weight[row] * free
    chances = weights / np.maximum(1e-300, weights.sum(axis=1, keepdims=True))
    doubt = np.where(chances.any(axis=1), 1 - chances.max(axis=1), -1)
    early = len(row) // 8
    at = early + int(doubt[early : len(row) // 2 + 1].argmax())

    tour, slots = problem.file_number[row], np.argsort(-chances[at], kind="stable")
    slots = slots[chances[at, slots] > 0]
    here, chosen, shares = int(tour[at]), int(tour[at + 1]), chances[at, slots]
    options = problem.file_number[colony.candidates[row[at], slots]]
    labels = tuple(f"{share:.0%}" for share in shares[:MOST_LABELLED] if share >= 0.005)
    choice = Lines(
        np.column_stack([np.full(len(options), here), options]),
        "temperature",
        1 + 6 * shares**0.5,
        labels,
    )
    so_far, focus = (
        Lines(edges_of(tour[: at + 1], False), "energy"),
        np.append(options[:MOST_LABELLED], [here, chosen]),
    )
    whole = Lines(edges_of(tour, problem.closed), "energy")
    length, best = (
        with_unit(each, cities.length_unit) for each in (problem.length(tour), state.best_length)
    )
    names = {
        key: in_brief(cities.label(city), 24)
        for key, city in (("first", int(tour[0])), ("here", here), ("chosen", chosen))
    }
    leads = np.array_equal(ahead.own.leader, row) or state.walked == 0
    template = (
        "It leads this round so far. After the round, one good tour gets more pheromone."
        if leads
        else "Another ant leads this round, so this one lays no pheromone."
    )
    beats = (
        Beat(
            Text(
                "Ant {ant} of round {round:,} has walked from {first} to {here}.",
                ant=state.walked + 1,
                round=state.rounds + 1,
                **names,
            ),
            (so_far,),
            here,
        ),
        Beat(
            Text("Nearness and pheromone give each free city its chance."),
            (so_far, choice),
            here,
            focus,
        ),
        Beat(
            Text(
                "It draws {chosen}, which had a chance of {share:.1%}.",
                share=shares[options == chosen].sum() if len(shares) else 1,
                **names,
            ),
            (so_far, choice, Lines(np.array([[here, chosen]]), "text", 4)),
            here,
            focus,
        ),
        Beat(
            Text(
                "Its whole tour is {length} long, and the best so far is {best}.",
                length=length,
                best=best,
            ),
            (whole,),
        ),
        Beat(Text(template), (whole._replace(colour="acceptance" if leads else "muted"),)),
    )
    return Story(int(state.proposals) + 1, beats)
