"""Everything that changes as a run goes on. A copy of a `RunState` is a checkpoint."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.jit import inlined
from annealab.engine.kernels.tour.best import Journal
from annealab.engine.kernels.tour.blocks import Unsigned
from annealab.engine.kernels.tour.tour import Tour
from annealab.engine.recipes.records import BasePlan, BaseState
from annealab.engine.support.arrays import Floats


class RunState(NamedTuple):
    state: NDArray[Any]  # one record of counters
    tour: Tour
    best: Tour
    journal: Journal
    trace: Floats  # a row for each sample
    recent: Unsigned  # for each city, the one after it in each recent sample
    own: Any  # a named tuple of the arrays that only this algorithm needs

    def copy(self, city_type: Any = np.uint32) -> "RunState":
        """A deep copy.

        Kernels need the usual `city_type`; a narrower one saves memory in storage.
        """

        def copied(part: Any) -> Any:
            if isinstance(part, tuple):
                return type(part)(*map(copied, part))
            return part.astype(city_type) if part.dtype.kind == "u" else part.copy()

        return copied(self)

    @property
    def size_in_bytes(self) -> int:
        parts = (part if isinstance(part, tuple) else (part,) for part in self)
        return sum(array.nbytes for part in parts for array in part)


@inlined
def is_on_target(plan: BasePlan, state: BaseState) -> bool:
    return plan.sign * (state.best_length - plan.target) <= 1e-12 * abs(plan.target)


@inlined
def end_step(state: BaseState) -> None:
    state.steps += 1
    state.step_before, state.step_began = state.step_began, state.proposals


@inlined
def has_arrived(state: BaseState, until: int) -> bool:
    return state.proposals >= until or 0 < state.last_step <= state.steps
