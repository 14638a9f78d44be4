"""The Metropolis loop: propose a change, judge it, and go on at the same temperature."""

import math

from engine.kernels.best import MOVE_FLIPS, make_room
from engine.kernels.dice import random_fraction
from engine.kernels.jit import by_code, inlined, shared, stay_out_of_line
from engine.kernels.moves import propose, random_draw
from engine.kernels.proposal import NOTHING, Proposal, carry_out, keeps_pins, length_change
from engine.kernels.space import Space, tour_length
from engine.kernels.state import COOLING, PRELUDE, Walk
from engine.kernels.tour import Tour
from engine.kernels.towns import Towns, between_towns
from engine.rules.chain import CHAIN
from engine.rules.moves import REVERSE
from engine.rules.stopping import NO_MOVE, ON_TARGET, RUNNING
from engine.settings import Record

DRAW_EFFORT = 20
CHANGE_EFFORT = 80
MOST_DRAWS = 100_000
PRELUDE_TOWN_SHARE = 0.6  # the other draws gather each town of a random start

chain_rule = by_code([option.function for option in CHAIN.options.values()])


@inlined
def next_proposal(
    space: Space, towns: Towns, plan: Record, tour: Tour, state: Record
) -> tuple[Proposal, bool]:
    """Draw until a draw would change the tour. A run must never pause between two such draws."""
    draws_left = MOST_DRAWS
    town_share = plan.town_share
    if town_share > 0 and state.phase == PRELUDE:
        town_share = PRELUDE_TOWN_SHARE
    while True:
        state.effort += DRAW_EFFORT
        if town_share > 0 and random_fraction(state) < town_share:
            proposal = between_towns(towns, tour, state)
            valid = proposal.shape != NOTHING and keeps_pins(space, proposal)
        else:
            proposal, valid = propose(plan.move, space, tour, random_draw(plan, state))
        draws_left -= 1
        if valid or draws_left == 0:
            return proposal, valid


@inlined
def rise_of(space: Space, plan: Record, tour: Tour, proposal: Proposal) -> float:
    """Δ: how much worse the proposal would make the tour."""
    rise = plan.sign * length_change(space, tour, proposal, plan.move == REVERSE)
    return 0.0 if abs(rise) <= plan.tie else rise


@inlined
def accepts(rise: float, kt: float, chance: float) -> bool:
    """Metropolis's rule, for a `chance` that is uniform in [0, 1)."""
    if kt == 0:
        return rise < 0
    x = max(0.0, rise) * (1 / kt)
    # exp(x) is at least this cubic, so most rejections need no exponential.
    if chance * (1 + x * (1 + x * (0.5 + x * 0.16))) > 1:
        return False
    return chance < math.exp(-x)


@inlined
def passes(plan: Record, state: Record, rise: float) -> bool:
    state.rise, state.chance = rise, random_fraction(state)
    state.proposals += 1
    state.uphill += rise > 0
    return accepts(rise, plan.k * state.temperature, state.chance)


@shared
def measure_afresh(space: Space, tour: Tour, state: Record) -> None:
    """A sum that has held a huge distance has lost the digits of all the others."""
    stay_out_of_line()
    state.length = state.chain_origin = tour_length(space, tour)
    state.chain_sum = state.chain_squares = state.earlier_sum = 0.0


@inlined
def count_change(space: Space, plan: Record, walk: Walk, rise: float) -> None:
    state = walk.state[0]
    state.length += plan.sign * rise
    if abs(rise) > plan.huge:
        measure_afresh(space, walk.tour, state)
    state.effort += CHANGE_EFFORT
    state.accepted += 1
    state.changes += rise != 0
    state.uphill_accepted += rise > 0
    state.climbed += max(0.0, rise)
    if plan.sign * (state.best_length - state.length) > plan.tie:
        state.best_length, state.journal_size = state.length, 0
        if is_on_target(plan, state):
            state.stop = ON_TARGET


@inlined
def judge(space: Space, plan: Record, walk: Walk, proposal: Proposal) -> bool:
    state, rise = walk.state[0], rise_of(space, plan, walk.tour, proposal)
    if not passes(plan, state, rise):
        return False
    make_room(walk.tour, walk.journal, state, walk.best, MOVE_FLIPS)
    carry_out(walk.tour, walk.journal, state, proposal)
    count_change(space, plan, walk, rise)
    return True


@inlined
def is_on_target(plan: Record, state: Record) -> bool:
    return plan.sign * (state.best_length - plan.target) <= 1e-12 * plan.target


@inlined
def ends_chain(plan: Record, state: Record, accepted: bool) -> bool:
    """Count a proposal in its chain, and say whether that was the last."""
    state.chain_accepted += accepted
    state.chain_proposals += 1
    offset = state.length - state.chain_origin
    state.chain_sum += offset
    state.chain_squares += offset * offset
    if state.chain_proposals >= state.chain_cap:
        return True
    return state.phase == COOLING and chain_rule(plan.chain, plan, state)


@inlined
def run_chain(
    space: Space, towns: Towns, plan: Record, walk: Walk, until: int, effort: int
) -> bool:
    """Make proposals at one temperature. Returns whether the chain is over."""
    state = walk.state[0]
    while state.proposals < until and state.effort < effort and state.stop == RUNNING:
        proposal, valid = next_proposal(space, towns, plan, walk.tour, state)
        if not valid:
            state.stop = NO_MOVE
            break
        if ends_chain(plan, state, judge(space, plan, walk, proposal)):
            return True
    return False
