"""A proposal: what it would do to the length, and how to carry it out.

Most proposals drop the edges ab, cd and ef, and add bc, de and fa:

    ONE_FLIP    a b … d c          becomes   a d … b c        (e and f are both d)
    TWO_FLIPS   the same, and then a second flip that drops ad and ef
    EXCHANGE    a b … e f … c d    becomes   a f … c b … e d
    TURN_BOTH   a b … f e … c d    becomes   a f … b c … e d

In a DEAL, a trades places with b, then c with d, then e with f.
"""

from typing import NamedTuple

from annealab.engine.kernels.geometry.space import (
    NO_CITY,
    Space,
    distance,
    is_fixed,
    is_plain,
    known_to_be_plain,
)
from annealab.engine.kernels.jit import inlined, pick, shared
from annealab.engine.kernels.tour.best import Journal, noted_flip
from annealab.engine.kernels.tour.tour import NEXT, PREVIOUS, Tour, adjacent, beside, is_directed
from annealab.engine.recipes.records import BasePlan, State
from annealab.engine.recipes.rules.moves import REVERSE

NOTHING, ONE_FLIP, TWO_FLIPS, EXCHANGE, TURN_BOTH, DEAL = range(6)


class Proposal(NamedTuple):
    shape: int
    a: int
    b: int
    c: int
    d: int
    e: int
    f: int


@inlined
def leg(space: Space, tour: Tour, city: int, other: int, way: int) -> float:
    """The distance between a city and another that follows it when the tour is read this way."""
    backwards = is_directed(tour) and way == PREVIOUS
    return distance(space, pick(backwards, other, city), pick(backwards, city, other))


@inlined
def follows(tour: Tour, city: int, other: int, way: int) -> bool:
    return beside(tour, city, way) == other if is_directed(tour) else adjacent(tour, city, other)


@inlined
def traded(city: int, a: int, b: int) -> int:
    return pick(city == a, b, pick(city == b, a, city))


@inlined
def dealt(deal: Proposal, city: int) -> int:
    """The city that takes this one's place."""
    return traded(traded(traded(city, deal.a, deal.b), deal.c, deal.d), deal.e, deal.f)


@inlined
def first_mention(deal: Proposal, slot: int) -> bool:
    """Whether this slot is the first to name a city that the deal moves."""
    city = deal[slot]
    for earlier in range(1, slot):
        if deal[earlier] == city:
            return False
    return dealt(deal, city) != city


@inlined
def deal_change(space: Space, tour: Tour, deal: Proposal) -> float:
    change = 0.0
    for slot in range(1, 3 if deal.c == NO_CITY else 7):
        if first_mention(deal, slot):
            city = deal[slot]
            for way in (NEXT, PREVIOUS):
                other = beside(tour, city, way)
                if way == NEXT or dealt(deal, other) == other:  # count each edge once
                    added = leg(space, tour, dealt(deal, city), dealt(deal, other), way)
                    change += added - leg(space, tour, city, other, way)
    return change


@inlined
def rewiring_change(space: Space, proposal: Proposal, one_flip: bool) -> float:
    _, a, b, c, d, e, f = proposal
    added = distance(space, b, c) + distance(space, f, a)
    dropped = distance(space, a, b) + distance(space, c, d)
    if not one_flip:
        added += distance(space, d, e)
        dropped += distance(space, e, f)
    return added - dropped


@inlined
def length_change(space: Space, plan: BasePlan, tour: Tour, proposal: Proposal) -> float:
    one_flip = plan.move == REVERSE
    if proposal.shape == DEAL:
        return deal_change(space, tour, proposal)
    if is_plain(space):
        return rewiring_change(known_to_be_plain(space), proposal, one_flip)
    return rewiring_change(space, proposal, one_flip)


@inlined
def changes_tour(tour: Tour, proposal: Proposal) -> bool:
    """Whether any edge is new. In a tiny tour, a shift or a deal can give the same cycle again."""
    shape, a, b, c, d, e, f = proposal
    if shape != DEAL:
        same = adjacent(tour, b, c) and adjacent(tour, d, e) and adjacent(tour, f, a)
        return is_directed(tour) or not same
    if c == NO_CITY and len(tour.order) > 4:
        return a != b
    for slot in range(1, 3 if c == NO_CITY else 7):
        city = proposal[slot]
        for way in (NEXT, PREVIOUS):
            other = beside(tour, city, way)
            if not follows(tour, dealt(proposal, city), dealt(proposal, other), way):
                return True
    return False


@inlined
def keeps_pins(space: Space, tour: Tour, proposal: Proposal) -> bool:
    return leaves_ends(space, proposal)


@inlined
def leaves_ends(space: Space, proposal: Proposal) -> bool:
    shape, a, b, c, d, e, f = proposal
    if shape != DEAL:
        return not (is_fixed(space, a, b) or is_fixed(space, c, d) or is_fixed(space, e, f))
    for city in (space.gap, space.first_city, space.last_city):
        if dealt(proposal, city) != city:
            return False
    return True


@shared
def trade(tour: Tour, journal: Journal, state: State, a: int, b: int) -> None:
    """p a x … y b   becomes   p b y … x a,   then   p b x … y a"""
    if a == b:
        return
    if beside(tour, b, NEXT) == a:
        a, b = b, a
    x, y = beside(tour, a, NEXT), beside(tour, b, PREVIOUS)
    noted_flip(tour, journal, state, beside(tour, a, PREVIOUS), a, b)
    if x != b:
        noted_flip(tour, journal, state, b, y, x)


@inlined
def easiest_form(tour: Tour, exchange: Proposal) -> Proposal:
    return exchange


@shared
def carry_out(tour: Tour, journal: Journal, state: State, proposal: Proposal) -> None:
    shape, a, b, c, d, e, f = proposal
    if shape == DEAL:
        trade(tour, journal, state, a, b)
        trade(tour, journal, state, c, d)
        trade(tour, journal, state, e, f)
    elif shape == EXCHANGE:
        _, a, b, c, d, e, f = easiest_form(tour, proposal)
        noted_flip(tour, journal, state, a, b, c)
        noted_flip(tour, journal, state, a, c, f)
        noted_flip(tour, journal, state, c, e, b)
    elif shape == TURN_BOTH:
        noted_flip(tour, journal, state, a, b, f)
        noted_flip(tour, journal, state, b, e, c)
    else:
        noted_flip(tour, journal, state, a, b, d)
        if shape == TWO_FLIPS:
            noted_flip(tour, journal, state, a, d, f)
