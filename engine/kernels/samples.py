"""Samples of a run, for the plots and for the heat of edges.

They fall at fixed proposal counts, so a pause, a seek and a replay all show the same picture.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.geometry.space import Space, distance
from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import NEXT, Tour, adjacent, beside
from annealab.engine.recipes.records import MIXABLE, BaseState
from annealab.engine.support.arrays import Floats

Bytes = NDArray[np.uint8]
RECENT_SAMPLES = 16
SAMPLES_A_RUN = 1024
TRACE_ROWS = 2048
TALLIES = 12  # the first column after those of a Sample
TRACE_COLUMNS = TALLIES + 2 * MIXABLE
RAMP = 32  # early samples lie 1/RAMP of the run so far apart, for those who watch it slowly


class Sample(NamedTuple):
    proposals: float
    temperature: float
    length: float
    best_length: float
    accepted: float
    uphill: float
    uphill_accepted: float
    climbed: float
    measured_temperature: float
    mean: float
    spread: float
    steps: float


def samples_in(rows: Floats) -> Sample:
    """A row of a trace, or some rows as columns."""
    return Sample(*rows[..., :TALLIES].T)


@inlined
def sample_of(state: BaseState) -> Sample:
    return Sample(
        float(state.proposals),
        state.temperature,
        state.length,
        state.best_length,
        float(state.accepted),
        float(state.uphill),
        float(state.uphill_accepted),
        state.climbed,
        state.measured_temperature,
        state.mean_length,
        state.spread,
        float(state.steps),
    )


@shared
def take_sample(tour: Tour, trace: Floats, recent: Unsigned, state: BaseState) -> None:
    if state.rows == TRACE_ROWS:  # a longer run than expected: keep every second row
        state.rows, state.stride = TRACE_ROWS // 2, 2 * state.stride
        for row in range(state.rows):
            for column in range(TRACE_COLUMNS):
                trace[row, column] = trace[2 * row, column]
    for column, value in enumerate(sample_of(state)):
        trace[state.rows, column] = value
    for column in range(2 * MIXABLE):
        trace[state.rows, TALLIES + column] = state.tallies[column]
    kept, spacing = recent.shape[1], max(1, min(state.stride, state.proposals // RAMP))
    if state.proposals >= state.next_tour_sample:
        # Tours that are only a few proposals apart would make even random edges seem to last.
        least = min(state.stride, len(tour.order))
        state.next_tour_sample = state.proposals + max(spacing, least) * (RECENT_SAMPLES // kept)
        for city in range(len(recent)):
            recent[city, state.tours_sampled % kept] = beside(tour, city, NEXT)
        state.effort += 2 * len(recent)
        state.tours_sampled += 1
    state.rows += 1
    state.next_sample = state.proposals + spacing


def tours_kept(count: int) -> int:
    """A large set keeps only every second or fourth of its recent samples."""
    return RECENT_SAMPLES // (1 if count <= 30_000 else 2 if count <= 200_000 else 4)


@inlined
def holds(recent: Unsigned, sample: int, a: int, b: int) -> bool:
    column = np.uint32(sample)
    return (recent[np.uint32(a), column] == b) | (recent[np.uint32(b), column] == a)


@kernel
def measure_legs(space: Space, following: Unsigned, recent: Unsigned, counts: Bytes) -> float:
    """Gives the tour's length, and counts the recent samples that hold the leg from each city.

    It goes by city and not along the tour, since then memory is read in order.
    """
    length = 0.0
    for a in range(len(following)):
        b, count = signed(following[a]), 0
        for first in range(0, recent.shape[1] * (len(recent) > 0), 4):
            for sample in range(4):  # a fixed count, which the compiler unrolls
                count += holds(recent, first + sample, a, b)
        counts[a] = count
        length += distance(space, a, b) if a != b else 0.0
    return length


@kernel
def link_up(order: Unsigned, following: Unsigned) -> None:
    for place in range(len(order)):
        following[order[place - 1]] = order[place]


@kernel
def dropped_edges(tour: Tour, recent: Unsigned, samples: int, ends: Unsigned, ages: Floats) -> int:
    """Edges that recent samples held and the tour does not, newest first, as many as fit."""
    count, kept = 0, recent.shape[1]
    for age in range(min(samples, kept)):
        sample, newer = (samples - 1 - age) % kept, (samples - age) % kept
        for a in range(len(recent)):
            b = signed(recent[a, sample])
            if (age > 0 and holds(recent, newer, a, b)) or adjacent(tour, a, b) or a == b:
                continue
            if count == len(ages):
                return count
            ends[count, 0], ends[count, 1], ages[count] = a, b, age / kept
            count += 1
    return count
