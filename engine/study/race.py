"""Several runs kept level, proposal for proposal, on the same cities, seed and start."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.cities import Cities, Indices
from engine.optima import KnownLength
from engine.playback.pace import Pace
from engine.recipe import Recipe
from engine.result import Result, result_of
from engine.snapshot import Decision, Snapshot
from engine.study.contenders import Contender

if TYPE_CHECKING:
    from engine.run import Run


@dataclass(frozen=True, eq=False)
class Lane:
    label: str
    snapshot: Snapshot
    seconds: float  # of computing
    result: Result | None
    decision: Decision | None = None


@dataclass(frozen=True, eq=False)
class RaceFrame:
    lanes: tuple[Lane, ...]
    budget: int
    playing: bool
    known: KnownLength | None = None

    @property
    def over(self) -> bool:
        return all(lane.result for lane in self.lanes)


class Race:
    about_to_seek = False

    def __init__(
        self,
        cities: Cities,
        contenders: Sequence[Contender],
        seed: int,
        budget: int,
        pace: Pace,
        starts: Sequence[Indices] = (),
    ) -> None:
        """Only a saved race that no longer replays has `starts` of its own."""
        from engine.run import Run

        self.labels = [contender.label for contender in contenders]
        recipes = [each.recipe(budget).changed(start="random") for each in contenders]
        recipes[: len(starts)] = map(Recipe.starting_from, recipes, starts)
        self.runs = [Run(cities, recipe, seed) for recipe in recipes]
        self.seconds = [0.0] * len(self.runs)
        self.budget, self.pace = budget, pace
        self.playing, self.seeking, self.due = True, False, 0.0

    @property
    def busy(self) -> bool:
        return self.playing or self.seeking

    def pause(self) -> None:
        self.playing = self.seeking = False

    def toggle(self) -> None:
        self.playing = not self.playing

    def pause_at(self, proposal: int) -> None:
        self.playing, self.seeking, self.due = False, True, proposal

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace

    def tick(self, passed: float, allowed: float) -> bool:
        """The slowest sets the pace: none goes further until all have reached the last mark."""
        if not self.busy:
            return False
        deadline = time.perf_counter() + allowed
        if self.seeking:
            self.seeking = not self.catch_up(deadline)
            return True
        stride = min(self.pace.rate(self.budget) * max(passed, 1e-3), self.budget / 300)
        while self.catch_up(deadline) and not self.over:
            self.due += stride
            if self.pace.by != "flat-out":
                self.catch_up(deadline)
                break
        self.playing = not self.over
        return True

    @property
    def over(self) -> bool:
        return all(run.stop for run in self.runs)

    def catch_up(self, deadline: float) -> bool:
        for place, run in enumerate(self.runs):
            began = time.perf_counter()
            if run.stop or run.proposals >= int(self.due):
                continue
            arrived = began < deadline and run.advance_to(int(self.due), deadline - began)
            self.seconds[place] += time.perf_counter() - began
            if not arrived:
                return False
        return time.perf_counter() < deadline

    def frame(self) -> RaceFrame:
        lanes = map(self.lane, self.labels, self.runs, self.seconds)
        return RaceFrame(tuple(lanes), self.budget, self.playing)

    def lane(self, label: str, run: "Run", seconds: float) -> Lane:
        from engine.playback.camera import snapshot_of

        return Lane(label, snapshot_of(run), seconds, result_of(run, seconds) if run.stop else None)
