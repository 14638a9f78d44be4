"""A run: a pure function of cities, recipe, seed and the recorded interventions."""

import copy
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.acts import applies, carry_out
from engine.cities import Cities, Indices
from engine.interventions import Act, ChangeCities, ChangeRecipe, Intervention, outcome_of
from engine.kernels.state import HELD, NEVER, Walk
from engine.recipe import Recipe
from engine.rules.stopping import RUNNING, STOPS, Stop
from engine.settings import Record
from engine.stage import Stage, best_of, first_stage

LONGEST_CALL = 0.02  # seconds in a kernel, during which Ctrl-C has to wait


@dataclass(frozen=True)
class Checkpoint:
    stage: Stage
    walk: Walk
    interventions_done: int
    proposals: int
    size_in_bytes: int


class Run:
    def __init__(
        self,
        cities: Cities,
        recipe: Recipe,
        seed: int,
        interventions: Sequence[Intervention] = (),
        heat: bool = True,
    ) -> None:
        """Without `heat` the run is the same, but keeps no samples of its tour for a map."""
        self.seed = seed
        self.interventions = tuple(interventions)
        self.interventions_done = 0
        self.effort_a_second = 5e8  # measured as it goes; it only sizes the kernel's calls
        self.stage, self.walk = first_stage(cities, recipe, seed, heat)
        self.latest = outcome_of(cities, recipe, interventions)  # wherever the run stands
        self.advance_to(0)

    @property
    def cities(self) -> Cities:
        return self.stage.problem.cities

    @property
    def recipe(self) -> Recipe:
        return self.stage.recipe

    @property
    def plan(self) -> Record:
        return self.stage.plan

    @property
    def state(self) -> Record:
        return self.walk.state[0]

    @property
    def proposals(self) -> int:
        return int(self.state["proposals"])  # five times as fast as the attribute

    @property
    def stop(self) -> Stop | None:
        return None if self.state.stop == RUNNING else STOPS[self.state.stop]

    @property
    def held(self) -> bool:
        return bool(self.state.phase == HELD)

    def tour(self) -> Indices:
        return self.stage.problem.from_kernels(self.walk.tour)

    def best_tour(self) -> Indices:
        return self.stage.problem.from_kernels(best_of(self.walk))

    def length(self, tour: Indices) -> float:
        return self.stage.problem.length(tour)

    def advance(self, proposals: int = NEVER) -> None:
        self.advance_to(min(NEVER, self.proposals + proposals))

    def advance_to(self, proposal: int, seconds: float = math.inf) -> bool:
        """Go on to that proposal, or to the run's end. False if `seconds` passed first."""
        deadline = time.perf_counter() + seconds
        while True:
            upcoming = self.interventions[self.interventions_done : self.interventions_done + 1]
            due = upcoming[0].at if upcoming else NEVER
            if not self._anneal(min(proposal, due), deadline):
                return False
            if self.proposals != due:
                if not (upcoming and self.stop):
                    return True
                self.bring_forward(upcoming[0])
            if applies(upcoming[0].act, self.stage, self.state):  # a file may hold any act
                self.stage, self.walk = carry_out(upcoming[0].act, self.stage, self.walk)
            self.interventions_done += 1

    def bring_forward(self, next_one: Intervention) -> None:
        """A run that was saved by an earlier engine may now end before its next intervention."""
        interventions = list(self.interventions)
        interventions[self.interventions_done] = Intervention(self.proposals, next_one.act)
        self.interventions = tuple(interventions)

    def _anneal(self, until: int, deadline: float) -> bool:
        drive, state = self.stage.drive, self.state
        while True:
            began, before = time.perf_counter(), int(state["effort"])
            allowed = max(1e-4, min(LONGEST_CALL, deadline - began))
            effort = before + int(allowed * self.effort_a_second)
            if drive(self.plan, self.walk, int(until), effort):
                return True
            ended = time.perf_counter()
            measured = (effort - before) / (ended - began)
            self.effort_a_second += (measured - self.effort_a_second) / 4
            if ended > deadline - 1e-3:
                return False

    def intervene(self, act: Act) -> bool:
        """Act now. Of the interventions recorded for later, edits and settings are kept, and take
        effect now too. An edit is given as a change of the `latest` cities.

        False if the act means nothing at this point. If it is refused, the run stays as it was.
        """
        self.advance_to(self.proposals)
        if not applies(act, self.stage, self.state):
            return False
        stage, walk = self.stage, self.walk.copy()
        done = list(self.interventions[: self.interventions_done])
        for each in (*self.changes_ahead(), act):
            if applies(each, stage, walk.state[0]):
                stage, walk = carry_out(each, stage, walk)
                done.append(Intervention(self.proposals, each))
        self.stage, self.walk = stage, walk
        self.interventions, self.interventions_done = tuple(done), len(done)
        self.latest = self.cities, self.recipe
        self.advance_to(self.proposals)
        return True

    def changes_ahead(self) -> Iterator[Act]:
        ahead = {type(each.act) for each in self.interventions[self.interventions_done :]}
        cities, recipe = self.latest
        if ChangeCities in ahead:
            yield ChangeCities.between(self.cities, cities)
        if ChangeRecipe in ahead:
            yield ChangeRecipe(recipe)

    def checkpoint(self) -> Checkpoint:
        narrow = len(self.walk.tour.order) <= 2**16 and not len(self.walk.tour.blocks)
        walk = self.walk.copy(np.uint16 if narrow else np.uint32)
        walk = walk._replace(trace=walk.trace[: self.state.rows].copy())  # the rest is unused
        return Checkpoint(
            self.stage, walk, self.interventions_done, self.proposals, walk.size_in_bytes
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        trace = np.zeros_like(self.walk.trace)
        trace[: len(checkpoint.walk.trace)] = checkpoint.walk.trace
        self.stage, self.walk = checkpoint.stage, checkpoint.walk.copy()._replace(trace=trace)
        self.interventions_done = checkpoint.interventions_done

    def twin(self) -> "Run":
        """A run of its own that stands where this one stands."""
        twin = copy.copy(self)
        twin.walk = self.walk.copy()
        return twin
