"""Several runs kept level, proposal for proposal, on the same cities, seed and start."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from annealab.engine.cities.chart import edges_of
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.contenders import Contender
from annealab.engine.playback.pace import Pace
from annealab.engine.runs.reached import Reached
from annealab.engine.runs.replay import Replay
from annealab.engine.runs.result import result_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.run_picture import RunPicture
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.arrays import Floats, edge_keys
from annealab.engine.support.threads import using_threads


@dataclass(frozen=True, eq=False)
class Lane(RunPicture):
    label: str
    seconds: float  # of computing
    clock: Floats  # a row of proposals, and a row of the seconds that it took to make them


@dataclass(frozen=True, eq=False)
class RaceFrame:
    lanes: tuple[Lane, ...]
    budget: int
    playing: bool
    known: KnownLength | None = None
    seconds: float = 0  # that the whole race takes at its pace

    @property
    def over(self) -> bool:
        return all(lane.result for lane in self.lanes)


class Race:
    """Runs that go forward together, so that none is ever a proposal ahead of the others."""

    about_to_seek = False

    def __init__(
        self,
        cities: Cities,
        contenders: Sequence[Contender],
        seed: int,
        budget: int,
        pace: Pace,
        saved: Sequence[Reached] = (),
        marks_only: bool = False,
    ) -> None:
        self.labels = [contender.label for contender in contenders]
        recipes = [each.recipe(budget).changed(start="random") for each in contenders]
        self.runs = [Run(cities, recipe, seed) for recipe in recipes]
        self.replays = [Replay(run, marks_only) for run in self.runs]
        self.budget, self.pace = budget, pace
        self.unchecked = dict(enumerate(saved))  # each lane is compared as it passes that moment
        self.opening = -1  # the proposal at which a saved race was opened
        self.gripped = False
        self.playing, self.seeking, self.due = True, False, 0.0

    @property
    def busy(self) -> bool:
        return (self.playing and not self.gripped) or self.seeking

    def pause(self) -> None:
        self.playing = self.seeking = False

    def toggle(self) -> None:
        self.playing = not self.playing

    def pause_at(self, proposal: int) -> None:
        self.playing, self.seeking, self.due = False, True, proposal
        self.opening = proposal

    def seek(self, proposal: int) -> None:
        self.seeking, self.due = True, max(0, proposal)

    def set_gripped(self, gripped: bool) -> None:
        """While the timeline is held, the race waits under the pointer."""
        self.gripped = gripped

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace

    @using_threads(1)  # so that computing times can be compared
    def tick(self, passed: float, allowed: float) -> bool:
        """The slowest sets the pace: none goes further until all have reached the last mark."""
        if not self.busy:
            return False
        deadline = time.perf_counter() + allowed
        if self.seeking:
            self.seeking = not (self.check_saved(deadline) and self.go_to(int(self.due), deadline))
            self.playing &= self.seeking or self.gripped or not self.over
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
            if not self.replays[place].compare_at(
                self.opening, saved, deadline - time.perf_counter()
            ):
                return False
            del self.unchecked[place]
        return True

    def go_to(self, proposal: int, deadline: float) -> bool:
        return all(
            replay.go_to(min(proposal, replay.end or proposal), deadline - time.perf_counter())
            for replay in self.replays
        )

    def catch_up(self, deadline: float) -> bool:
        level = all(advance(replay, int(self.due), deadline) for replay in self.replays)
        return level and time.perf_counter() < deadline

    def frame(self) -> RaceFrame:
        lanes = tuple(map(self.lane, range(len(self.runs))))
        lanes = with_differences(lanes) if self.over and len(lanes) > 1 else lanes
        seconds = self.budget / self.pace.rate(self.budget)
        return RaceFrame(lanes, self.budget, self.playing, seconds=seconds)

    def lane(self, place: int) -> Lane:
        run, replay = self.runs[place], self.replays[place]
        return Lane(
            self.labels[place],
            float(np.interp(run.proposals, *(clock := replay.clock))),
            clock,
            snapshot=snapshot_of(run),
            result=result_of(run, replay.work) if run.stop else None,
            overlay=replay.saved_tour if run.proposals <= self.opening else None,
        )


def with_differences(lanes: tuple[Lane, ...]) -> tuple[Lane, ...]:
    """Good tours look alike, so each is told which of its legs some other lacks."""
    snapshot = lanes[0].snapshot
    legs = [edges_of(lane.tour, snapshot.closed) for lane in lanes]
    keys = [edge_keys(each, snapshot.cities.directed) for each in legs]
    common = reduce(np.intersect1d, keys)
    return tuple(
        replace(lane, unshared=np.where(np.isin(own, common), 0.0, 1.0))
        for lane, own in zip(lanes, keys, strict=True)
    )


def advance(replay: Replay, proposal: int, deadline: float) -> bool:
    if replay.run.stop or replay.run.proposals >= proposal:
        return True
    left = deadline - time.perf_counter()
    return left > 0 and replay.advance_to(proposal, left)
