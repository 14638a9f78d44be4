"""A run: a pure function of cities, recipe, seed and the recorded interventions."""

import copy
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from annealab.engine.algorithms.advice import Advice
from annealab.engine.algorithms.first_segment import first_segment
from annealab.engine.algorithms.protocol import (
    Algorithm,
    Explanation,
    Segment,
    after_step,
    algorithm_of,
)
from annealab.engine.algorithms.starting import best_of
from annealab.engine.cities.cities import Cities
from annealab.engine.kernels.run_state import RunState
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER, BasePlan, BaseState
from annealab.engine.recipes.rules.stopping import (
    INTERRUPTED,
    NO_MOVE,
    ON_TARGET,
    RUNNING,
    STOPS,
    Stop,
)
from annealab.engine.runs.intervening import applies, carry_out
from annealab.engine.runs.interventions import (
    ChangeCities,
    ChangeRecipe,
    Intervention,
    TimedIntervention,
    after_all,
    was_steered,
)
from annealab.engine.support.arrays import Indices

LONGEST_CALL = 0.02  # seconds in a kernel, during which Ctrl-C has to wait
LEAST_EFFORT = 10_000  # of a call, or slow calls would be given ever less, and at last nothing


@dataclass(frozen=True)
class Checkpoint:
    segment: Segment
    arrays: RunState
    interventions_done: int
    proposals: int
    size_in_bytes: int


class Run:
    """One search, which can be taken forward in steps of any size, copied and steered.

    Where it pauses never changes it. Its kernel is called in short slices, so it can be stopped
    within a few hundredths of a second.
    """

    def __init__(
        self,
        cities: Cities,
        recipe: Recipe,
        seed: int,
        interventions: Sequence[TimedIntervention] = (),
        edge_history: bool = True,
    ) -> None:
        """Without `edge_history` the run is the same, but keeps no past tours for a map."""
        self.seed = seed
        self.interventions = tuple(interventions)
        self.interventions_done = 0
        self.effort_a_second = 5e8  # measured as it goes; it only sizes the kernel's calls
        self.segment, self.arrays = first_segment(cities, recipe, seed, edge_history)
        self.latest = after_all(cities, recipe, interventions)  # wherever the run stands
        self.advance_to(0)

    @property
    def cities(self) -> Cities:
        return self.segment.problem.cities

    @property
    def recipe(self) -> Recipe:
        return self.segment.recipe

    @property
    def algorithm(self) -> Algorithm:
        return algorithm_of(self.recipe)

    @property
    def plan(self) -> BasePlan:
        return self.segment.plan

    @property
    def state(self) -> BaseState:
        return self.arrays.state[0]

    @property
    def proposals(self) -> int:
        return int(self.state["proposals"])  # five times as fast as the attribute

    @property
    def stop(self) -> Stop | None:
        return None if self.state.stop == RUNNING else STOPS[self.state.stop]

    @property
    def held(self) -> bool:
        return self.algorithm.is_held(self.arrays)

    def tour(self) -> Indices:
        return self.segment.problem.from_kernels(self.arrays.tour)

    def best_tour(self) -> Indices:
        return self.segment.problem.from_kernels(best_of(self.arrays))

    def length(self, tour: Indices) -> float:
        return self.segment.problem.length(tour)

    def advance(self, proposals: int = NEVER) -> None:
        self.advance_to(min(NEVER, self.proposals + proposals))

    def advance_to(self, proposal: int, seconds: float = math.inf) -> bool:
        """Go on to that proposal, or to the run's end. False if `seconds` passed first."""
        deadline = time.perf_counter() + seconds
        while True:
            upcoming = self.interventions[self.interventions_done : self.interventions_done + 1]
            due = upcoming[0].at if upcoming else NEVER
            if not self._advance(min(proposal, due), deadline):
                return False
            if self.proposals != due:
                if not (upcoming and self.stop):
                    return True
                self.bring_forward(upcoming[0])
            intervention = upcoming[0].intervention
            if applies(intervention, self.segment, self.arrays):  # a file may hold any
                self.segment, self.arrays = carry_out(intervention, self.segment, self.arrays)
            self.interventions_done += 1

    def bring_forward(self, next_one: TimedIntervention) -> None:
        """A run that was saved by an earlier engine may now end before its next intervention."""
        interventions = list(self.interventions)
        interventions[self.interventions_done] = TimedIntervention(
            self.proposals, next_one.intervention
        )
        self.interventions = tuple(interventions)

    def _advance(self, until: int, deadline: float) -> bool:
        advance, state = self.segment.advance, self.state
        while True:
            began, before = time.perf_counter(), int(state["effort"])
            allowed = max(1e-4, min(LONGEST_CALL, deadline - began))
            effort = before + max(LEAST_EFFORT, int(allowed * self.effort_a_second))
            if advance(self.plan, self.arrays, int(until), effort):
                return True
            ended = time.perf_counter()
            measured = (effort - before) / (ended - began)
            self.effort_a_second += (measured - self.effort_a_second) / 4
            if ended > deadline - 1e-3:
                return False

    def intervene(self, intervention: Intervention) -> bool:
        """Intervene now. Edits and settings that are recorded for later take effect now too, and
        other later interventions are dropped. An edit is given as a change of the `latest` cities.

        False if it means nothing at this point. If it is refused, the run stays as it was.
        """
        self.advance_to(self.proposals)
        if not applies(intervention, self.segment, self.arrays):
            return False
        segment, arrays = self.segment, self.arrays.copy()
        done = list(self.interventions[: self.interventions_done])
        for each in (*self.changes_ahead(), intervention):
            if applies(each, segment, arrays):
                segment, arrays = carry_out(each, segment, arrays)
                done.append(TimedIntervention(self.proposals, each))
        self.segment, self.arrays = segment, arrays
        self.interventions, self.interventions_done = tuple(done), len(done)
        self.latest = self.cities, self.recipe
        self.advance_to(self.proposals)
        return True

    def changes_ahead(self) -> Iterator[Intervention]:
        ahead = {type(each.intervention) for each in self.interventions[self.interventions_done :]}
        cities, recipe = self.latest
        if ChangeCities in ahead:
            yield ChangeCities.between(self.cities, cities)
        if ChangeRecipe in ahead:
            yield ChangeRecipe(recipe)

    def next_decision(self) -> Explanation | None:
        return self.algorithm.next_decision(self.segment, self.arrays)

    def step_to(self, steps: int) -> int:
        """Where the next decision begins (0), or the one after it (1), or the last (−1)."""
        state = self.state
        if not self.algorithm.counts_steps:
            return self.proposals + steps
        under_way = state.proposals > state.step_began
        if steps < 0:
            return int(state.step_began if under_way else state.step_before)
        if steps or under_way:
            return int(after_step(self.segment, self.arrays).state[0].proposals)
        return self.proposals

    def diagnosis(self) -> tuple[Advice, ...]:
        """Advice, for a run that was left alone and ended for reasons of its own."""
        if self.state.stop in (RUNNING, NO_MOVE, ON_TARGET, INTERRUPTED) or was_steered(
            self.interventions
        ):
            return ()
        return self.algorithm.diagnose(self.segment, self.arrays)

    def checkpoint(self) -> Checkpoint:
        narrow = len(self.arrays.tour.order) <= 2**16 and not len(self.arrays.tour.blocks)
        arrays = self.arrays.copy(np.uint16 if narrow else np.uint32)
        arrays = arrays._replace(trace=arrays.trace[: self.state.rows].copy())  # the rest is unused
        return Checkpoint(
            self.segment, arrays, self.interventions_done, self.proposals, arrays.size_in_bytes
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        trace = np.zeros_like(self.arrays.trace)
        trace[: len(checkpoint.arrays.trace)] = checkpoint.arrays.trace
        self.segment, self.arrays = (
            checkpoint.segment,
            checkpoint.arrays.copy()._replace(trace=trace),
        )
        self.interventions_done = checkpoint.interventions_done

    def twin(self) -> "Run":
        """A run of its own that stands where this one stands."""
        twin = copy.copy(self)
        twin.arrays = self.arrays.copy()
        return twin
