"""Several runs kept level, proposal for proposal, on the same cities, seed and start."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.contenders import Contender
from annealab.engine.playback.pace import Pace
from annealab.engine.runs.reached import Reached
from annealab.engine.runs.result import result_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.run_picture import RunPicture
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.arrays import Indices


@dataclass(frozen=True, eq=False)
class Lane(RunPicture):
    label: str
    seconds: float  # of computing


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
        saved: Sequence[Reached] = (),
    ) -> None:

        self.labels = [contender.label for contender in contenders]
        recipes = [each.recipe(budget).changed(start="random") for each in contenders]
        self.runs = [Run(cities, recipe, seed) for recipe in recipes]
        self.seconds = [0.0] * len(self.runs)
        self.budget, self.pace = budget, pace
        self.unchecked = dict(enumerate(saved))  # each lane is compared as it passes that moment
        self.overlays: list[Indices | None] = [None] * len(self.runs)
        self.opening = -1  # the proposal at which a saved race was opened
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
        self.opening = proposal

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace

    def tick(self, passed: float, allowed: float) -> bool:
        """The slowest sets the pace: none goes further until all have reached the last mark."""
        if not self.busy:
            return False
        deadline = time.perf_counter() + allowed
        if self.seeking:
            self.seeking = not (self.check_saved(deadline) and self.catch_up(deadline))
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

    def check_saved(self, deadline: float) -> bool:

        for place, saved in list(self.unchecked.items()):
            if not self.advance(place, min(saved.proposals, self.opening), deadline):
                return False
            ended = self.opening > self.budget
            self.overlays[place] = saved.overlay_on(snapshot_of(self.runs[place]), ended)
            del self.unchecked[place]
        return True

    def catch_up(self, deadline: float) -> bool:
        level = all(self.advance(place, int(self.due), deadline) for place in range(len(self.runs)))
        return level and time.perf_counter() < deadline

    def advance(self, place: int, proposal: int, deadline: float) -> bool:
        run, began = self.runs[place], time.perf_counter()
        if run.stop or run.proposals >= proposal:
            return True
        arrived = began < deadline and run.advance_to(proposal, deadline - began)
        self.seconds[place] += time.perf_counter() - began
        return arrived

    def frame(self) -> RaceFrame:
        return RaceFrame(tuple(map(self.lane, range(len(self.runs)))), self.budget, self.playing)

    def lane(self, place: int) -> Lane:

        run, seconds = self.runs[place], self.seconds[place]
        result = result_of(run, seconds) if run.stop else None
        overlay = self.overlays[place] if run.proposals <= self.opening else None
        return Lane(
            self.labels[place], seconds, snapshot=snapshot_of(run), result=result, overlay=overlay
        )
