"""The Metropolis loop: propose a change, judge it, and go on at the same temperature."""

from annealab.engine.kernels.annealing.neighbourhoods import propose, random_draw, some_move
from annealab.engine.kernels.annealing.proposal import (
    NOTHING,
    Proposal,
    carry_out,
    keeps_pins,
    length_change,
)
from annealab.engine.kernels.annealing.town_moves import Towns, between_towns
from annealab.engine.kernels.geometry.space import Space, tour_length
from annealab.engine.kernels.jit import by_code, inlined, shared, stay_out_of_line
from annealab.engine.kernels.random import random_fraction
from annealab.engine.kernels.run_state import RunState, is_on_target
from annealab.engine.kernels.tour.best import MOVE_FLIPS, make_room
from annealab.engine.kernels.tour.tour import Tour
from annealab.engine.recipes.records import ANNEALING, MIXABLE, MIXED, PRELUDE, Plan, State
from annealab.engine.recipes.rules.acceptance import ACCEPTANCE, boltzmann_factor
from annealab.engine.recipes.rules.chain import CHAIN
from annealab.engine.recipes.rules.stopping import NO_MOVE, ON_TARGET, RUNNING
from annealab.engine.support.arrays import Floats

# Effort is in nanoseconds, roughly. It only sizes a kernel's calls, and never changes a run.
DRAW_EFFORT = 20
CHANGE_EFFORT = 80
MOST_DRAWS = 100_000  # in a row that change nothing, before it is clear that none can
PRELUDE_TOWN_SHARE = 0.6  # the rest gather each town; chosen with tests/benchmarks/towns.py

DRAWS_OF_ONE_MOVE = 1_024  # in a mixture, before another move is tried

inlined(boltzmann_factor)
for each in ACCEPTANCE.options.values():
    if each.allowance:
        inlined(each.allowance)
acceptance_rule = by_code([rule.function for rule in ACCEPTANCE.options.values()])
refuses_early = by_code([rule.refuses_early for rule in ACCEPTANCE.options.values()])
chain_rule = by_code([option.function for option in CHAIN.options.values()])


@inlined
def next_proposal(
    space: Space, towns: Towns, plan: Plan, tour: Tour, state: State
) -> tuple[Proposal, bool]:
    """Draw until a draw would change the tour. A run must never pause between two such draws."""
    draws, move = 0, plan.move
    town_share = plan.town_share
    if town_share > 0 and state.phase == PRELUDE:
        town_share = PRELUDE_TOWN_SHARE
    while True:
        state.effort += DRAW_EFFORT
        if plan.move == MIXED and draws % DRAWS_OF_ONE_MOVE == 0:
            move = state.move = some_move(plan, state)
        if town_share > 0 and random_fraction(state) < town_share:
            proposal = between_towns(towns, tour, state)
            valid = proposal.shape != NOTHING and keeps_pins(space, tour, proposal)
        else:
            proposal, valid = propose(move, space, tour, random_draw(plan, state, move))
        draws += 1
        if valid or draws == MOST_DRAWS:
            return proposal, valid


@inlined
def rise_of(space: Space, plan: Plan, tour: Tour, proposal: Proposal) -> float:
    """Δ: how much worse the proposal would make the tour."""
    rise = plan.sign * length_change(space, plan, tour, proposal)
    return 0.0 if abs(rise) <= plan.tie else rise


@inlined
def acceptance_probability(plan: Plan, state: State, rise: float) -> float:
    """Whatever the rule, a missing road never passes, and at t = 0 only a fall does."""
    if rise > plan.forbidden:
        return 0.0
    if plan.k * state.temperature == 0:
        return 1.0 if rise < 0 else 0.0
    return acceptance_rule(plan.acceptance, plan, state, rise)


@inlined
def passes(plan: Plan, state: State, rise: float) -> bool:
    state.rise, state.chance = rise, random_fraction(state)
    state.proposals += 1
    state.uphill += rise > 0
    if state.temperature > 0 and refuses_early(plan.acceptance, plan, state, rise, state.chance):
        return False
    return state.chance < acceptance_probability(plan, state, rise)


@shared
def measure_afresh(space: Space, tour: Tour, state: State) -> None:
    """A sum that has held a huge distance has lost the digits of all the others."""
    stay_out_of_line()
    state.length = state.chain_origin = tour_length(space, tour)
    state.chain_sum = state.chain_squares = state.earlier_sum = 0.0


@inlined
def count_change(space: Space, plan: Plan, run: RunState, rise: float) -> None:
    state = run.state[0]
    state.length += plan.sign * rise
    if abs(rise) > plan.huge:
        measure_afresh(space, run.tour, state)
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
def judge(space: Space, plan: Plan, run: RunState, proposal: Proposal) -> bool:
    state, rise = run.state[0], rise_of(space, plan, run.tour, proposal)
    if not passes(plan, state, rise):
        return False
    make_room(run.tour, run.journal, state, run.best, MOVE_FLIPS)
    carry_out(run.tour, run.journal, state, proposal)
    count_change(space, plan, run, rise)
    return True


@inlined
def remember(history: Floats, state: State) -> None:
    """For late acceptance. The history is a ring, whose next slot holds the oldest length."""
    history[state.history_slot] = state.length
    state.history_slot = 0 if state.history_slot + 1 == len(history) else state.history_slot + 1
    state.earlier_length = history[state.history_slot]


@inlined
def ends_chain(plan: Plan, run: RunState, accepted: bool) -> bool:
    """Count a proposal in its chain, and say whether that was the last."""
    state = run.state[0]
    if len(run.own.history):
        remember(run.own.history, state)
    if plan.move == MIXED:
        state.tallies[state.move] += 1
        state.tallies[MIXABLE + state.move] += accepted
    state.chain_accepted += accepted
    state.chain_proposals += 1
    offset = state.length - state.chain_origin
    state.chain_sum += offset
    state.chain_squares += offset * offset
    if state.chain_proposals >= state.chain_cap:
        return True
    return state.phase == ANNEALING and chain_rule(plan.chain, plan, state)


@inlined
def run_chain(
    space: Space, towns: Towns, plan: Plan, run: RunState, until: int, effort: int
) -> bool:
    """Make proposals at one temperature. Returns whether the chain is over."""
    state = run.state[0]
    while state.proposals < until and state.effort < effort and state.stop == RUNNING:
        proposal, valid = next_proposal(space, towns, plan, run.tour, state)
        if not valid:
            state.stop = NO_MOVE
            break
        if ends_chain(plan, run, judge(space, plan, run, proposal)):
            return True
    return False
