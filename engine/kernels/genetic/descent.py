"""A child's descent by reversals that join near cities. Each that is tried is one proposal."""

from annealab.engine.kernels.geometry.space import NO_CITY, Space, distance
from annealab.engine.kernels.jit import inlined, shared
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.recipes.records import BasePlan, BaseState

PLACE, WAITING = range(2)  # rows of the table, which has a column for each city
TRIAL_EFFORT = 20  # nanoseconds, roughly


class DescentState(BaseState):
    waiting: int  # cities at which a reversal may still help
    city: int  # the one being tried,
    partner: int  # with this of its near cities, on this side
    first: int  # the places of that reversal's ends
    last: int


@inlined
def begin_descent(row: Unsigned, table: Unsigned, state: DescentState) -> None:
    for place in range(len(row)):
        table[PLACE, row[place]], table[WAITING, place] = place, 1
    state.waiting, state.city, state.partner = len(row), 0, 0


@shared
def find_reversal(space: Space, table: Unsigned, state: DescentState) -> bool:
    """Go on to the next one that can be tried, or stay at it. False at a local optimum."""
    size = table.shape[1]
    lowest, highest = int(space.first_city != NO_CITY), size - 1 - (space.last_city != NO_CITY)
    while state.waiting:
        while table[WAITING, state.city] and state.partner < 2 * space.near.shape[1]:
            other, side = signed(space.near[state.city, state.partner >> 1]), state.partner & 1
            if other < size:  # not an open route's gap
                here, there = signed(table[PLACE, state.city]), signed(table[PLACE, other])
                state.first, state.last = min(here, there) + side, max(here, there) + side - 1
                if lowest <= state.first < state.last <= highest:
                    return True
            state.partner += 1
        state.waiting -= signed(table[WAITING, state.city])
        table[WAITING, state.city] = 0
        state.city, state.partner = 0 if state.city + 1 == size else state.city + 1, 0
    return False


@shared
def try_reversal(
    space: Space, plan: BasePlan, row: Unsigned, table: Unsigned, state: DescentState
) -> None:
    i, j, size, closed = state.first, state.last, len(row), space.gap == NO_CITY
    a = signed(row[i - 1]) if closed or i else space.gap
    d = signed(row[j + 1 - size]) if closed or j + 1 < size else space.gap
    b, c = signed(row[i]), signed(row[j])
    added, dropped = (
        distance(space, a, c) + distance(space, b, d),
        distance(space, a, b) + distance(space, c, d),
    )
    for place in range(i, j if plan.directed else i):
        added += distance(space, signed(row[place + 1]), signed(row[place]))
        dropped += distance(space, signed(row[place]), signed(row[place + 1]))
        state.effort += 4
    state.partner += 1
    state.proposals += 1
    state.effort += TRIAL_EFFORT
    if dropped - added > plan.tie + 1e-12 * abs(dropped):  # sums of huge entries are inexact
        state.effort += j - i
        while i < j:
            row[i], row[j] = row[j], row[i]
            table[PLACE, row[i]], table[PLACE, row[j]], i, j = i, j, i + 1, j - 1
        for city in (a, b, c, d):
            if city < size and not table[WAITING, city]:
                table[WAITING, city], state.waiting = 1, state.waiting + 1
        state.partner = 0
