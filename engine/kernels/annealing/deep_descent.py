"""Lin and Kernighan's descent, by chains of 3-opt changes.

A chain drops the edge ab, and goes on rewiring from its loose end for as long as the dropped edges
outweigh the added ones. It is kept as soon as closing it shortens the tour, and else taken back.
"""

from typing import NamedTuple

import numpy as np

from annealab.engine.kernels.annealing.proposal import (
    EXCHANGE,
    NOTHING,
    ONE_FLIP,
    TWO_FLIPS,
    Proposal,
    carry_out,
)
from annealab.engine.kernels.geometry.space import (
    Space,
    distance,
    is_fixed,
    is_plain,
    known_to_be_plain,
)
from annealab.engine.kernels.jit import inlined, shared
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.best import take_back
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import NEXT, PREVIOUS, Tour, beside, between
from annealab.engine.recipes.records import PRELUDE, State
from annealab.engine.support.arrays import Floats

LOOK_EFFORT = 25  # nanoseconds, roughly
DEEPEST_AFTER_A_KICK = 4  # docs/performance.md shows the gap at half and at twice this
DEEPEST_WHILE_COOL = 12  # without heat, depth has to lead out of a valley
SEARCHED = 32  # the latest in the queue; a city that waits further ahead is merely tried twice


QUEUE, DEEPEST = 256, 25  # cities that a descent has yet to try; changes in one of its chains


class AnnealingArrays(NamedTuple):
    queue: Unsigned
    links: Unsigned  # the edges that a chain has added
    history: Floats  # of lengths, for late acceptance


class Candidates(NamedTuple):
    """For each city, those that a chain may join it to, nearest first."""

    city: Unsigned
    reach: Floats
    prohibitive: float  # an edge longer than this, such as a missing road, is worth any search


@inlined
def was_added(links: Unsigned, depth: int, x: int, y: int) -> bool:
    """A chain that could drop its own edges would go round in circles."""
    for slot in range(0, 4 * depth, 2):
        p, q = links[slot], links[slot + 1]
        if ((p == x) & (q == y)) | ((p == y) & (q == x)):
            return True
    return False


@inlined
def cost_of(space: Space, near: Candidates, tour: Tour, a: int, b: int) -> float:
    """Of an edge of the tour, on the scale of the candidates' `reach`."""
    return distance(space, a, b)


@inlined
def next_link(
    space: Space,
    near: Candidates,
    run: RunState,
    a: int,
    b: int,
    gain: float,
    depth: int,
    tie: float,
) -> tuple[Proposal, float, bool]:
    """The first change that shortens the tour, with what it saves; or else the one that leaves most
    to spend once its edge fa is dropped again, with that amount."""
    tour, state = run.tour, run.state[0]
    way = NEXT if beside(tour, a, NEXT) == b else PREVIOUS
    best, most, past_b = Proposal(NOTHING, a, b, b, b, b, b), 0.0, beside(tour, b, way)
    for first in range(near.city.shape[1]):
        c, after_bc = signed(near.city[np.uint32(b), first]), gain - near.reach[np.uint32(b), first]
        if after_bc <= tie:
            break
        if (c == a) | (c == past_b) | (c == b):
            continue
        for looped in (False, True):
            d = beside(tour, c, way if looped else -way)
            if is_fixed(space, c, d):
                continue
            after_cd = after_bc + distance(space, c, d)
            if not looped and after_cd - distance(space, d, a) > tie:
                return Proposal(ONE_FLIP, a, b, c, d, d, d), after_cd - distance(space, d, a), True
            past_d = beside(tour, d, way if looped else -way)
            for second in range(near.city.shape[1]):
                e = signed(near.city[np.uint32(d), second])
                after_de = after_cd - near.reach[np.uint32(d), second]
                if after_de <= tie:
                    break
                if (e == c) | (e == past_d) | (e == a) | (e == d):
                    continue
                state.effort += LOOK_EFFORT
                inside = between(tour, b, e, c, way)
                for turn in range((2 if e != b else 1) * inside if looped else 1):
                    f = beside(tour, e, way if inside and turn == 0 else -way)
                    if is_fixed(space, e, f):
                        continue
                    shape = EXCHANGE + turn if looped else TWO_FLIPS
                    after_ef = after_de + distance(space, e, f)
                    if after_ef - distance(space, f, a) > tie:
                        saved = after_ef - distance(space, f, a)
                        return Proposal(shape, a, b, c, d, e, f), saved, True
                    promising = after_ef > max(most, near.reach[np.uint32(f), 0]) + tie
                    if promising and not was_added(run.own.links, depth, e, f):
                        best, most = Proposal(shape, a, b, c, d, e, f), after_ef
    return best, most, False


@inlined
def enqueue(queue: Unsigned, state: State, city: int) -> None:
    """The queue is a ring. It seldom holds more than a few dozen cities."""
    if city < state.untried:  # its turn is still to come
        return
    for place in range(max(state.queue_head, state.queue_tail - SEARCHED), state.queue_tail):
        if queue[place & (QUEUE - 1)] == city:
            return
    if state.queue_tail - state.queue_head < QUEUE:
        queue[state.queue_tail & (QUEUE - 1)] = city
        state.queue_tail += 1


@inlined
def try_chain(space: Space, near: Candidates, run: RunState, a: int, b: int, tie: float) -> float:
    """Try one chain from this edge. Returns by how much it shortened the tour."""
    state, links = run.state[0], run.own.links
    gain, mark = cost_of(space, near, run.tour, a, b), state.journal_size
    usual = DEEPEST_WHILE_COOL if state.phase == PRELUDE else DEEPEST_AFTER_A_KICK
    usual = state.first_depth if state.untried else usual
    deepest = DEEPEST if gain > near.prohibitive else usual
    for depth in range(deepest):
        change, gain, closed = next_link(space, near, run, a, b, gain, depth, tie)
        if change.shape == NOTHING or (not closed and depth == deepest - 1):
            break
        carry_out(run.tour, run.journal, state, change)
        for slot in range(4):
            links[4 * depth + slot] = change[2 + slot]
        if closed:
            enqueue(run.own.queue, state, a)
            enqueue(run.own.queue, state, change.f)
            for slot in range(4 * depth + 4):
                enqueue(run.own.queue, state, signed(links[slot]))
            return gain
        b = change.f
    take_back(run.tour, run.journal, state, mark)
    return 0.0


@inlined
def work_off_queue(space: Space, near: Candidates, run: RunState, rise: float, tie: float) -> float:
    """Improve around each city in the queue. Returns what is then left of the `rise` before."""
    state = run.state[0]
    while state.queue_head < state.queue_tail:
        if state.journal_size > len(run.journal) - 3 * DEEPEST:
            break
        city = signed(run.own.queue[state.queue_head & (QUEUE - 1)])
        state.queue_head += 1
        for way in (NEXT, PREVIOUS):
            other = beside(run.tour, city, way)
            if not is_fixed(space, city, other):
                saved = try_chain(space, near, run, other, city, tie)
                rise -= saved
                if saved > 0:
                    if abs(rise) <= tie:  # most likely the very tour that was kicked
                        state.queue_head = state.queue_tail
                    break
    state.queue_head = state.queue_tail = 0
    return rise


@shared
def descend(space: Space, near: Candidates, run: RunState, rise: float, tie: float) -> float:
    if is_plain(space):
        return work_off_queue(known_to_be_plain(space), near, run, rise, tie)
    return work_off_queue(space, near, run, rise, tie)
