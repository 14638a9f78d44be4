"""Everything that changes as a run goes on. A copy of a `Walk` is a checkpoint."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cities import Floats
from engine.kernels.best import Journal
from engine.kernels.blocks import Unsigned
from engine.kernels.tour import Tour

# Phases. A survey looks over the neighbourhood between two chains, and proposes nothing.
PRELUDE, COOLING, SURVEYING, DESCENDING, SWEEPING, HELD = range(6)

STATE = np.dtype(
    [
        ("dice", "u8"),
        ("turn", "i8"),  # the last city drawn, where they are taken in turn
        ("phase", "i8"),
        ("stop", "i8"),
        ("effort", "i8"),  # work done, in units of roughly a nanosecond
        ("limit", "i8"),  # the proposal at which the run ends
        ("temperature", "f8"),
        ("next_temperature", "f8"),  # while HELD, the one to return to
        ("held_phase", "i8"),  # while HELD, the phase to return to
        ("held_cap", "i8"),
        ("held_budget", "i8"),
        ("length", "f8"),
        ("best_length", "f8"),
        ("journal_size", "i8"),
        ("measured_at", "i8"),  # `changes` when the length was last added up afresh
        # The whole run
        ("proposals", "i8"),
        ("accepted", "i8"),
        ("uphill", "i8"),
        ("uphill_accepted", "i8"),
        ("changes", "i8"),  # accepted proposals other than ties
        ("climbed", "f8"),  # the sum of accepted rises
        ("temperatures", "i8"),  # those left behind
        ("temperature_used", "i8"),  # whether an earlier chain ran at the present one
        ("anneals", "i8"),
        # This anneal
        ("step", "i8"),
        ("quiet_chains", "i8"),
        ("first_mean", "f8"),
        # This chain
        ("chain_cap", "i8"),
        ("chain_proposals", "i8"),
        ("chain_accepted", "i8"),
        ("changes_before_chain", "i8"),
        ("chain_origin", "f8"),
        ("chain_sum", "f8"),
        ("chain_squares", "f8"),
        ("earlier_sum", "f8"),
        ("generation_mean", "f8"),
        # The survey of the neighbourhood
        ("surveyed_at", "i8"),  # `accepted` when it was made
        ("survey_cursor", "i8"),
        ("survey_left", "i8"),
        ("neighbours", "i8"),
        ("least_rise", "f8"),  # negative unless the tour is a local optimum
        # The closing sweep
        ("sweep_edge", "i8"),
        ("sweep_rank", "i8"),
        ("sweep_left", "i8"),
        # Large steps
        ("untried", "i8"),  # cities that have not had their first descent
        ("queue_head", "i8"),
        ("queue_tail", "i8"),
        # The latest proposal
        ("rise", "f8"),
        ("chance", "f8"),  # the random number drawn for it
        # The last chain that was finished; for the genetic algorithm, the last generation
        ("measured_temperature", "f8"),
        ("mean_length", "f8"),
        ("spread", "f8"),  # the variance of the length; for a generation, its diversity
        ("born", "i8"),  # children so far in this generation
        # Samples
        ("tours_sampled", "i8"),
        ("rows", "i8"),
        ("stride", "i8"),
        ("next_sample", "i8"),
        ("next_tour_sample", "i8"),
    ],
    align=True,
)


NEVER = 2**62
QUEUE, DEEPEST = 256, 25  # cities that a descent has yet to try; changes in one of its chains


class Brood(NamedTuple):
    """The genetic algorithm's two generations. It is empty when annealing."""

    rows: Unsigned
    lengths: Floats
    fitness: Floats
    parents: Unsigned
    scratch: Unsigned


class Walk(NamedTuple):
    state: NDArray[Any]  # one STATE record
    tour: Tour
    best: Tour
    journal: Journal
    trace: Floats  # a row for each sample
    recent: Unsigned  # for each city, the one after it in each recent sample
    brood: Brood
    queue: Unsigned
    links: Unsigned  # the edges that a chain has added

    def copy(self, city_type: Any = np.uint32) -> "Walk":
        """Kernels need the usual type of city number; a narrower one saves memory in storage."""

        def copied(part: Any) -> Any:
            if isinstance(part, tuple):
                return type(part)(*map(copied, part))
            return part.astype(city_type) if part.dtype.kind == "u" else part.copy()

        return copied(self)

    @property
    def size_in_bytes(self) -> int:
        parts = (part if isinstance(part, tuple) else (part,) for part in self)
        return sum(array.nbytes for part in parts for array in part)
