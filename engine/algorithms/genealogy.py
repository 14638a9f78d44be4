"""A close look at a genetic run: its population and its next child. It works on copies."""

import numpy as np

from annealab.engine.algorithms.birth import Birth, Members
from annealab.engine.algorithms.protocol import Segment, after_step
from annealab.engine.kernels.genetic.settings import ONE_POINT, ORDER_BASED, ROULETTE
from annealab.engine.kernels.run_state import RunState
from annealab.engine.recipes.records import NEVER
from annealab.engine.support.arrays import Indices

MOST_SHOWN = 12


def ranking(segment: Segment, arrays: RunState) -> tuple[int, Indices]:
    """Which of the two generations holds the parents, and its members from the best on."""
    old = int(arrays.state[0].generation) & 1 if arrays.state[0].generation else 1
    return old, np.argsort(segment.plan.sign * arrays.own.lengths[old], kind="stable")


def members(segment: Segment, arrays: RunState) -> Members:
    old, ranked = ranking(segment, arrays)
    ranks = np.unique(np.linspace(0, len(ranked) - 1, MOST_SHOWN).round().astype(int))
    tours = segment.problem.file_number[arrays.own.rows[old, ranked[ranks]]]
    generation = int(arrays.state[0].generation)
    return Members(generation, len(ranked), ranks, tours, arrays.own.lengths[old, ranked[ranks]])


def next_birth(segment: Segment, arrays: RunState) -> Birth | None:
    """The run's real next child. Without descent and mutation, the same random numbers give its
    earlier forms."""
    if arrays.state[0].unfinished:
        arrays = after_step(segment, arrays)
    state, plan = arrays.state[0], segment.plan.copy()
    born, sign = int(state.born), segment.plan.sign
    grown = after_step(segment, arrays)
    if grown.state[0].steps == state.steps:
        return None
    real, unmutated = arrays.copy(), arrays.copy()
    # They end with the child, or a generation that it completes would overwrite its parents' row.
    real.state[0].limit = unmutated.state[0].limit = state.proposals + 1
    plan.child_descent, after = False, real.state[0]
    segment.advance(plan, real, NEVER, NEVER)
    plan.mutation_rate = 0
    segment.advance(plan, unmutated, NEVER, NEVER)

    population, (old, ranked) = arrays.own, ranking(segment, arrays)
    pair, numbers = population.parents[[born, born - 1]], segment.problem.file_number
    first, places = population.rows[old, pair[0]], np.arange(population.rows.shape[2])
    cuts, from_second = tuple[int, ...](), places < 0
    if crossed := bool(after.cut_from >= 0):
        low, high = sorted((int(after.cut_from), int(after.cut_to)))
        if plan.crossover == ONE_POINT:
            cuts, from_second = (int(after.cut_from) + 1,), places > after.cut_from
        elif plan.crossover == ORDER_BASED:
            from_second = real.own.scratch[first] > 0
        else:
            cuts, from_second = (low, high + 1), (low <= places) & (places <= high)
    elders, length = population.lengths[1 - old, :born].copy(), grown.own.lengths[1 - old, born]
    return Birth(
        number=int(grown.state[0].proposals),
        generation=int(state.generation),
        by_wheel=plan.selection == ROULETTE,
        chances=population.chances[ranked],
        copies=np.bincount(population.parents, minlength=len(ranked))[ranked],
        ranks=(ranked.tolist().index(pair[0]), ranked.tolist().index(pair[1])),
        parents=numbers[population.rows[old, pair]],
        parent_lengths=population.lengths[old, pair],
        crossed=crossed,
        cuts=cuts,
        from_second=from_second,
        child=numbers[unmutated.own.rows[1 - old, born]],
        child_length=float(unmutated.own.lengths[1 - old, born]),
        mutated=(int(after.mutated_from), int(after.mutated_to))
        if after.mutated_from >= 0
        else None,
        mutant=numbers[real.own.rows[1 - old, born]],
        mutant_length=float(real.own.lengths[1 - old, born]),
        descended=numbers[grown.own.rows[1 - old, born]] if segment.plan.child_descent else None,
        length=float(length),
        elders=elders,
        rank=int((sign * (length - elders) > plan.tie).sum()),
    )
