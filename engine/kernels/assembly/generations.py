"""Admits the tours of each batch, one proposal at a time, and decides what the next batch is.

A population is founded, then bred by single cycles, and then by blocks of them, until it agrees.
The next one starts afresh and is larger. The best tour so far joins it for its last stage.
"""

import numpy as np

from annealab.engine.kernels.assembly.edge_counts import (
    count_edge,
    count_tour,
    recount,
    tabulate_entropy,
)
from annealab.engine.kernels.assembly.population import (
    AFTER_REPAIR,
    FOUNDING,
    GLOBAL,
    LOCAL,
    AssemblyPlan,
)
from annealab.engine.kernels.assembly.ports import across, ends_of
from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.kernels.random import random_below, random_bits
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import take_sample
from annealab.engine.kernels.tour.blocks import signed
from annealab.engine.kernels.whole_tours import copy_row, keep_if_best
from annealab.engine.recipes.rules.stopping import (
    LAST_POPULATION,
    NOTHING_BETTER,
    OUT_OF_PROPOSALS,
    RUNNING,
)

GROWTH = 1.5
LOCAL_PATIENCE, GLOBAL_PATIENCE = 15, 12  # generations without a better leader
LEAST_IMPROVED = 0.02  # the share of a generation; below it, single cycles are used up
RECOUNT_EVERY = 8  # generations, if some edges went uncounted


@shared
def begin_population(plan: AssemblyPlan, run: RunState) -> None:
    state = run.state[0]
    state.full_size = min(
        len(run.own.lengths), int(plan.tours * GROWTH ** min(state.populations, 30))
    )
    state.populations += 1
    state.stage, state.members, state.generation, state.leader_since = FOUNDING, 0, 0, 0
    state.total_length, state.leader_length, state.best_before = 0.0, np.inf, state.best_length
    recount(plan, run)
    tabulate_entropy(run.own.entropy, state.full_size)


@shared
def welcome_best(plan: AssemblyPlan, run: RunState) -> None:
    """In place of the worst."""
    state, population, worst = run.state[0], run.own, 0
    for member in range(state.full_size):
        if population.lengths[member] > population.lengths[worst] + plan.tie:
            worst = member
    copy_row(run.tour.order, population.rows[population.row_of[worst]])
    state.total_length += state.best_length - population.lengths[worst]
    population.lengths[worst] = state.leader_length = state.best_length
    recount(plan, run)


@inlined
def has_agreed(plan: AssemblyPlan, run: RunState) -> bool:
    state = run.state[0]
    for length in run.own.lengths[: state.full_size]:
        if length > state.leader_length + plan.tie:
            return False
    return True


@inlined
def next_stage(plan: AssemblyPlan, run: RunState) -> None:
    state = run.state[0]
    stalled = state.generation - state.leader_since
    if state.stage == FOUNDING:
        state.stage = LOCAL
    elif state.stage == LOCAL:
        if stalled >= LOCAL_PATIENCE or state.improved <= LEAST_IMPROVED * state.full_size:
            state.stage, state.leader_since = GLOBAL, state.generation
            if state.best_length < state.leader_length - plan.tie:
                welcome_best(plan, run)
    elif stalled >= GLOBAL_PATIENCE or has_agreed(plan, run):
        fruitful = state.best_length < state.best_before - plan.tie
        state.fruitless = 0 if fruitful or state.populations == 1 else state.fruitless + 1
        if state.fruitless >= plan.patience:
            state.stop = NOTHING_BETTER
        elif state.populations >= plan.populations:
            state.stop = LAST_POPULATION
        else:
            begin_population(plan, run)


@inlined
def next_batch(plan: AssemblyPlan, run: RunState) -> None:
    """In a generation, the members stand in a random ring, and each is parent A to the next."""
    state, population = run.state[0], run.own
    jobs, founding = population.jobs, state.stage == FOUNDING
    state.jobs, state.admitted, state.improved = state.full_size, 0, 0
    state.generation += not founding
    if state.uncounted and not founding and state.generation % RECOUNT_EVERY == 0:
        recount(plan, run)
    for number in range(state.jobs):
        job, other = jobs[number], jobs[number if founding else random_below(state, number + 1)]
        job.member = other.member
        other.member = number
        job.random_state = random_bits(state)
        job.done = job.begun = job.kicks = job.cycles = 0
    for number in range(0 if founding else state.jobs):
        jobs[number].a = population.row_of[jobs[number].member]
        jobs[number].b = population.row_of[jobs[(number + 1) % state.jobs].member]


@inlined
def replace_parent(plan: AssemblyPlan, run: RunState, number: int) -> None:
    job, changes = run.own.jobs[number], run.own.changes[number, AFTER_REPAIR]
    a = run.own.rows[job.a]
    for cut in range(job.cuts[AFTER_REPAIR]):
        left = signed(changes[cut, 0])
        right = across(left, len(a))
        count_edge(plan, run, *ends_of(a, left, right), -1)
        for port, other in ((left, signed(changes[cut, 1])), (right, signed(changes[cut, 2]))):
            if port < other:
                count_edge(plan, run, *ends_of(a, port, other), 1)
    run.own.row_of[job.member] ^= 1


@inlined
def admit(plan: AssemblyPlan, run: RunState) -> None:
    state, population = run.state[0], run.own
    job, before = population.jobs[state.admitted], 0.0
    state.proposals += 1
    state.admitted += 1
    state.effort += 200
    if state.stage == FOUNDING:
        population.row_of[job.member] = 2 * job.member
        count_tour(plan, run, population.rows[2 * job.member])
        state.members += 1
        state.accepted += 1
    elif job.cycles:
        replace_parent(plan, run, state.admitted - 1)
        before = population.lengths[job.member]
        state.improved += job.length < before - plan.tie
        state.accepted += 1
    else:
        return
    population.lengths[job.member] = job.length
    state.total_length += job.length - before
    if job.length < state.leader_length - plan.tie:
        state.leader_length, state.leader_since = job.length, state.generation
        keep_if_best(plan, run, population.rows[population.row_of[job.member]], job.length)
    pairs, edges = state.members * (state.members - 1), len(run.tour.order)
    state.mean_length = state.total_length / state.members
    if pairs:
        state.spread = max(0.0, 1 - (state.squares / edges - state.members) / pairs)


@inlined
def is_ready(run: RunState) -> bool:
    """No child is admitted while another pair of its generation may still read the population."""
    state, waiting = run.state[0], 0
    if state.stage == FOUNDING:
        return bool(run.own.jobs[state.admitted].done)
    for number in range(0 if state.admitted else state.jobs):
        waiting += not run.own.jobs[number].done
    return waiting == 0


@kernel
def admit_tours(plan: AssemblyPlan, run: RunState, until: int) -> bool:
    """Go on to proposal `until`, or to the run's end. False if a batch has to be made first."""
    state = run.state[0]
    while state.stop == RUNNING:
        if state.proposals >= state.limit:
            state.stop = OUT_OF_PROPOSALS
        elif state.proposals >= state.next_sample:
            take_sample(run.tour, run.trace, run.recent, state)
        elif state.proposals >= until:
            break
        elif state.admitted == state.jobs:
            if state.populations:
                next_stage(plan, run)
            else:
                begin_population(plan, run)
            if state.stop == RUNNING:
                next_batch(plan, run)
        elif is_ready(run):
            admit(plan, run)
        else:
            return False
    return True
