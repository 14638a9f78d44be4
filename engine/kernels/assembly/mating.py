"""A pair makes several children, and the one that saves most for the diversity it costs is kept."""

from typing import Any

import numpy as np

from annealab.engine.kernels.assembly.blocks import find_neighbours, next_block
from annealab.engine.kernels.assembly.cycles import compare, size_of, swap_edges, trace_cycles
from annealab.engine.kernels.assembly.edge_counts import holders
from annealab.engine.kernels.assembly.population import (
    AFTER_REPAIR,
    BEFORE_REPAIR,
    GLOBAL,
    MOST_CUTS,
    AssemblyPlan,
    AssemblyState,
    Population,
)
from annealab.engine.kernels.assembly.ports import Workspace, across, at, ends_of, restore
from annealab.engine.kernels.assembly.subtours import repair, write_child
from annealab.engine.kernels.geometry.space import Space
from annealab.engine.kernels.jit import inlined, kernel, shared, take_ticket
from annealab.engine.kernels.tour.blocks import Unsigned
from annealab.engine.kernels.whole_tours import copy_row, length_of
from annealab.engine.support.arrays import Indices

CITY_EFFORT, CHILD_EFFORT = 2, 300  # nanoseconds, roughly
NO_LOSS = 1e-9  # of entropy, in place of a gain: such a child beats all that cost some
NARROWEST_LEAD = 1 + 1e-9  # or rounding would decide between children that are equal on paper


@shared
def entropy_change(
    plan: AssemblyPlan, population: Population, workspace: Workspace, a: Unsigned, cuts: int
) -> float:
    change = 0.0
    for cut in range(cuts):
        left = 2 * at(workspace.cuts, cut) + 1
        right = across(left, len(a))
        if at(workspace.link, left) != right:
            held = holders(plan, population, *ends_of(a, left, right))
            change -= population.entropy[max(0, held - 1)]
            for port in (left, right):
                other = at(workspace.link, port)
                if port < other:
                    held = holders(plan, population, *ends_of(a, port, other))
                    change += population.entropy[held]
    return change


@inlined
def merit(plan: AssemblyPlan, change: float, entropy: float) -> float:
    """ΔL/ΔH. A child as long as its parent has a little merit if it adds diversity."""
    return -change / max(NO_LOSS, -entropy) if change < -plan.tie else entropy * NO_LOSS


@shared
def note_links(workspace: Workspace, cuts: int, changes: Any) -> None:
    for cut in range(cuts):
        port = changes[cut, 0] = 2 * at(workspace.cuts, cut) + 1
        changes[cut, 1] = at(workspace.link, port)
        changes[cut, 2] = at(workspace.link, across(port, len(workspace.place)))


@shared
def write_best_child(
    space: Space, plan: AssemblyPlan, population: Population, workspace: Workspace, number: int
) -> None:
    """Make the best child again, and write it out."""
    job, changes = population.jobs[number], population.changes[number]
    a, child = population.rows[job.a], population.rows[job.a ^ 1]
    cuts, change = swap_edges(space, workspace, a, workspace.best_set[: job.cycles])
    note_links(workspace, cuts, changes[BEFORE_REPAIR])
    job.cuts[BEFORE_REPAIR] = cuts
    cuts, change, _ = repair(space, plan, workspace, a, cuts, change)
    note_links(workspace, cuts, changes[AFTER_REPAIR])
    job.cuts[AFTER_REPAIR] = cuts
    write_child(workspace, a, cuts, child)
    restore(workspace, cuts)
    job.length = population.lengths[job.member] + change
    if plan.huge < np.inf:  # a sum that has held a huge distance has lost digits
        job.length = length_of(space, child, True)


@inlined
def mate(
    space: Space,
    plan: AssemblyPlan,
    population: Population,
    workspace: Workspace,
    number: int,
    stage: int,
) -> int:
    job = population.jobs[number]
    a, children = population.rows[job.a], int(plan.children)
    compare(workspace, a, population.rows[job.b], plan.directed != 0)
    cycles = trace_cycles(workspace, job, len(a) if stage == GLOBAL else children)
    if stage == GLOBAL and cycles:
        find_neighbours(workspace, cycles)
    job.tried, highest, effort = min(children, cycles), 0.0, CITY_EFFORT * len(a) + CHILD_EFFORT
    for child in range(job.tried):
        workspace.e_set[0] = child
        e_set = workspace.e_set[: next_block(workspace, job, cycles) if stage == GLOBAL else 1]
        edges = 0
        for cycle in e_set:
            edges += size_of(workspace, cycle)
        effort += CHILD_EFFORT + 20 * cycles
        if edges > MOST_CUTS:
            continue
        cuts, change = swap_edges(space, workspace, a, e_set)
        cuts, change, work = repair(space, plan, workspace, a, cuts, change)
        effort += work
        if change <= plan.tie:
            worth = merit(plan, change, entropy_change(plan, population, workspace, a, cuts))
            if worth > highest * NARROWEST_LEAD:
                highest, job.cycles = worth, len(e_set)
                copy_row(e_set, workspace.best_set[: job.cycles])
        restore(workspace, cuts)
    if job.cycles:
        write_best_child(space, plan, population, workspace, number)
    job.done = True
    return effort


@kernel
def mate_pairs(
    space: Space,
    plan: AssemblyPlan,
    state: AssemblyState,
    population: Population,
    workspace: Workspace,
    tickets: Indices,
    end: int,
    effort: int,
) -> int:
    """Take jobs until the `end`, or until the effort is spent. Gives what was spent."""
    spent = 0
    while spent < effort:
        number = take_ticket(tickets)
        if number >= end:
            break
        if not population.jobs[number].done:
            spent += mate(space, plan, population, workspace, number, state.stage)
    return spent
