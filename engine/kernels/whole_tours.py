"""For algorithms that make a whole tour at a time, as a row of cities, and not a move."""

from annealab.engine.kernels.geometry.space import NO_CITY, Space, distance
from annealab.engine.kernels.jit import inlined, shared
from annealab.engine.kernels.random import random_below
from annealab.engine.kernels.run_state import RunState, is_on_target
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.recipes.records import BasePlan, BaseState
from annealab.engine.recipes.rules.stopping import ON_TARGET


@inlined
def shuffle(state: BaseState, row: Unsigned) -> None:
    for place in range(len(row) - 1, 0, -1):
        other = random_below(state, place + 1)
        row[place], row[other] = row[other], row[place]


@shared
def pin_and_measure(space: Space, row: Unsigned) -> float:
    """Put any pinned cities at the row's ends, and give its length."""
    size = len(row)
    for end, city in ((0, space.first_city), (size - 1, space.last_city)):
        for place in range(size if city != NO_CITY else 0):
            if row[place] == city:
                row[place], row[end] = row[end], row[place]
    return length_of(space, row, space.gap == NO_CITY)


@shared
def length_of(space: Space, row: Unsigned, closed: bool) -> float:
    length = 0.0
    for place in range(0 if closed else 1, len(row)):
        length += distance(space, signed(row[place - 1]), signed(row[place]))
    return length


@inlined
def copy_row(source: Unsigned, target: Unsigned) -> None:
    for place in range(len(target)):
        target[place] = source[place]


@inlined
def keep_if_best(plan: BasePlan, run: RunState, row: Unsigned, length: float) -> None:
    """The run's own tour is always the best so far."""
    state, tour = run.state[0], run.tour
    if plan.sign * (state.best_length - length) > plan.tie:
        state.length = state.best_length = length
        for place in range(len(tour.order)):
            city = signed(row[place]) if place < len(row) else place  # an open route's gap
            tour.order[place], tour.position[city] = city, place
        if is_on_target(plan, state):
            state.stop = ON_TARGET
