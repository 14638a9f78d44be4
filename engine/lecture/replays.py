"""Shows of runs and races. The real kernel plays them again, from checkpoints at their marks."""

import math
import time
from collections.abc import Generator
from dataclasses import replace

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.race import RaceFrame
from annealab.engine.lecture.scene import END, Scene, StopPoint
from annealab.engine.lecture.show import Heartbeat
from annealab.engine.playback.frame import Frame
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.search import SLICE, next_rise_of
from annealab.engine.playback.stuck import StuckCheck
from annealab.engine.recipes.records import NEVER
from annealab.engine.runs.interventions import marks_of
from annealab.engine.runs.result import result_of
from annealab.engine.runs.run import Checkpoint, Run
from annealab.engine.runs.taking_snapshots import curves_of, snapshot_of
from annealab.engine.theory.freezing import freezing_of


class Replay:
    def __init__(self, run: Run, heartbeat: Heartbeat) -> None:
        self.run, self.heartbeat = run, heartbeat
        self.kept: dict[int, Checkpoint] = {}

    def rehearse_to(self, proposal: float) -> int:
        while not self.run.advance_to(int(min(NEVER, proposal)), SLICE):
            self.heartbeat(min(1.0, self.run.proposals / max(1, self.run.plan.expected)))
        self.kept[self.run.proposals] = self.run.checkpoint()
        return self.run.proposals

    def go_to(self, tick: int, seconds: float) -> bool:
        tick, run = min(tick, max(self.kept)), self.run
        latest = max(mark for mark in self.kept if mark <= tick)
        if tick == latest or not latest <= run.proposals <= tick:
            run.restore(self.kept[latest])
        return run.advance_to(tick, seconds)


class RunShow:
    def __init__(self, scene: Scene, heartbeat: Heartbeat) -> None:
        self.run = Run(scene.cities, scene.recipe, scene.seed, scene.with_an_end())
        self.replay = Replay(self.run, heartbeat)
        self.marks = [self.replay.rehearse_to(scene.position)]
        saved, ended = scene.reached, scene.position == END
        self.overlay = saved.overlay_on(snapshot_of(self.run), ended) if saved else None
        self.differs = self.overlay is not None
        looking = scene.explained
        for stop in scene.stops:
            self.marks.append(self.replay.rehearse_to(self.find(stop, looking)))
            looking = stop.kind == "uphill"
        self.freezing = None
        if scene.view == "freezing":
            self.replay.rehearse_to(NEVER)
            self.freezing = freezing_of(snapshot_of(self.run))
        curves = curves_of(self.run)
        self.planned, self.last = (curves.proposals, curves.temperature), self.run.proposals
        self.stuck_check = StuckCheck()

    def find(self, stop: StopPoint, looking: bool) -> float:
        """The proposal of a stop point. One that never comes falls at the end."""
        if stop.kind == "temperature":
            if self.run.state.temperature <= stop.value:
                return 0
            return self.outcome(next_rise_of(lambda r: r.state.temperature <= stop.value, self.run))
        if stop.kind == "uphill":
            start = self.run.twin()
            start.advance(looking)
            return self.outcome(next_rise_of(lambda r: r.state.uphill_accepted, start)) - 1
        return stop.value if stop.kind == "proposal" else math.inf

    def outcome(self, search: Generator[None, None, int | None]) -> float:
        try:
            while True:
                next(search)
                self.replay.heartbeat()
        except StopIteration as ended:
            return ended.value or math.inf

    def go_to(self, tick: int, seconds: float) -> bool:
        return self.replay.go_to(tick, seconds)

    def picture(self, explained: bool) -> Frame:
        run, resting = self.run, self.run.proposals in self.marks
        return Frame(
            snapshot=snapshot_of(run),
            expected=self.last,
            held=run.held and not run.stop,
            planned=self.planned,
            marks=marks_of(run.interventions[: run.interventions_done], self.last / 200),
            known=known_length(run.cities, run.recipe.problem),
            decision=run.next_decision() if explained else None,
            stuck_among=self.stuck_check.stuck_among(run, playing=False) if resting else None,
            result=result_of(run, 0) if run.stop else None,
            overlay=self.overlay if run.proposals == self.marks[0] else None,
            freezing=self.freezing,
        )


class RaceShow:
    def __init__(self, scene: Scene, heartbeat: Heartbeat) -> None:
        self.race = scene.race(Pace())
        self.known = known_length(scene.cities, self.race.runs[0].recipe.problem)
        self.race.pause_at(scene.position)
        while self.race.tick(0, SLICE):
            heartbeat()
        self.differs = any(tour is not None for tour in self.race.overlays)
        self.replays = [Replay(run, heartbeat) for run in self.race.runs]
        goals = [stop.value if stop.kind == "proposal" else math.inf for stop in scene.stops]
        self.marks = [
            max(replay.rehearse_to(goal) for replay in self.replays)
            for goal in (scene.position, *goals)
        ]

    def go_to(self, tick: int, seconds: float) -> bool:
        deadline = time.perf_counter() + seconds
        return all(replay.go_to(tick, deadline - time.perf_counter()) for replay in self.replays)

    def picture(self, explained: bool) -> RaceFrame:
        return replace(self.race.frame(), budget=max(1, self.marks[-1]), known=self.known)
