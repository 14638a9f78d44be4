"""A scene of one run, as Watch shows it. The real kernel plays it again, from its marks."""

import math
from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, Self

import numpy as np

from annealab.engine.algorithms.protocol import usual_budget
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import known_length
from annealab.engine.lecture.rescaling import Rescaling
from annealab.engine.lecture.scene import EXPLAINED, USUAL_SECONDS, Scene, StopPoint
from annealab.engine.lecture.show import OTHER_TOUR, Heartbeat, Show, Simmering, rehearse_to
from annealab.engine.lecture.simmer import LEAST_RATE, Simmer, simmers
from annealab.engine.lecture.stored_runs import (
    intervention_fields,
    interventions_in,
    position_in,
    reached_fields,
    reached_in,
    written_position,
)
from annealab.engine.playback.frame import Frame, marks_of
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.player import Player
from annealab.engine.playback.search import RunCounter, next_rise_of
from annealab.engine.playback.stuck import StuckCheck
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER
from annealab.engine.recipes.rules.stopping import OUT_OF_PROPOSALS, PROPOSALS, SECONDS
from annealab.engine.runs.interventions import (
    Halt,
    Hold,
    Reheat,
    Release,
    TimedIntervention,
    after_all,
)
from annealab.engine.runs.reached import END, Reached
from annealab.engine.runs.replay import Replay
from annealab.engine.runs.result import result_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import curves_of, snapshot_of
from annealab.engine.support.json_files import Fields

COUNTERS: dict[str, RunCounter] = {  # each rises at the proposal that a stop of its kind explains
    "uphill": lambda run: run.state.uphill_accepted,
    "refusal": lambda run: run.state.uphill - run.state.uphill_accepted,
    "downhill": lambda run: run.state.accepted - run.state.uphill_accepted,
    "next": lambda run: run.proposals,
}


@dataclass(frozen=True, eq=False)
class RunScene(Scene):
    """A run, its interventions, and the moment at which the scene opens."""

    tag, label = "watch", "Watch"
    stop_kinds: ClassVar[tuple[str, ...]] = ("end", "temperature", *EXPLAINED, "proposal")
    has_layouts: ClassVar[bool] = True

    interventions: tuple[TimedIntervention, ...] = ()
    position: int = 0  # in proposals, or END
    explained: bool = False  # the next proposal is being looked at
    reached: Reached | None = None
    temperature: float = 1  # at its opening

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        return RunShow(self, heartbeat)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        position = position_in(fields)
        interventions = interventions_in(fields, self.cities, self.recipe, city_sets)
        return replace(
            self,
            interventions=interventions,
            position=position,
            explained=fields.take("explained", bool, default=False),
            reached=reached_in(fields, len(self.cities), position, interventions),
            temperature=fields.number("temperature") if "temperature" in fields else 1,
        )

    def saved_fields(self) -> dict[str, Any]:
        return {
            "interventions": [intervention_fields(each) for each in self.interventions],
            "position": written_position(self.position),
            "explained": self.explained,
            "temperature": self.temperature,
            "reached": self.reached and reached_fields(self.reached),
        }

    def with_cities(self, cities: Cities, scale: float) -> Self:
        rescaling = Rescaling.of(self, cities, scale)
        return replace(
            rescaling.scene(self),
            interventions=rescaling.interventions(self.interventions),
            position=rescaling.position(self.position),
            reached=None,
            temperature=self.temperature * scale,
        )

    def as_a_whole(self) -> Self:
        return replace(super().as_a_whole(), position=0, explained=False, reached=None)

    @property
    def opening(self) -> StopPoint:
        return replace(super().opening, kind="uphill") if self.explained else super().opening

    @property
    def is_over(self) -> bool:
        return self.position == END

    def usual_value(self, stop_kind: str) -> float:
        if stop_kind != "proposal":
            return self.temperature / 2
        end = self.recipe[PROPOSALS] or usual_budget(self.recipe, len(self.cities))
        return (min(self.position, end) + end) // 2

    @property
    def latest(self) -> tuple[Cities, Recipe]:
        """The cities and the recipe after all edits and changes of settings."""
        return after_all(self.cities, self.recipe, self.interventions)

    def with_an_end(self, by_clock: bool = True) -> tuple[TimedIntervention, ...]:
        """The interventions, with a halt added if the run would otherwise not end repeatably.

        That is so for a run that is left at a held temperature, and, if `by_clock`, for one with a
        time limit. It gets its usual budget.
        """
        done = (each.intervention for each in self.interventions)
        heat = [each for each in done if isinstance(each, Hold | Release | Reheat)]
        if not ((heat and isinstance(heat[-1], Hold)) or (by_clock and self.recipe[SECONDS])):
            return self.interventions
        last = max([self.position % END, *(each.at for each in self.interventions)])
        end = last + usual_budget(self.recipe, len(self.cities))
        return (*self.interventions, TimedIntervention(end, Halt(OUT_OF_PROPOSALS)))


def run_of(scene: Scene) -> RunScene:
    """The run that Watch shows with a scene of any kind, and that `solve` makes of it."""
    return (
        scene if isinstance(scene, RunScene) else RunScene(scene.cities, scene.recipe, scene.seed)
    )


class RunShow(Show):
    def __init__(self, scene: RunScene, heartbeat: Heartbeat, to_the_end: bool = False) -> None:
        self.run = Run(scene.cities, scene.recipe, scene.seed, scene.with_an_end())
        self.replay, self.heartbeat = Replay(self.run, marks_only=True), heartbeat
        self.marks = [rehearse_to(self.replay, scene.position, heartbeat)]
        if scene.reached:
            self.replay.compare_at(scene.position, scene.reached, math.inf)
            self.replay.go_to(self.marks[0], math.inf)
        self.caveat = None if self.replay.saved_tour is None else OTHER_TOUR
        # Until the rest is known, the plots of the opening span what the run is expected to take.
        self.planned = np.zeros(0), np.zeros(0)
        self.last = max(self.run.proposals, int(self.run.plan.expected))
        self.stuck_check = StuckCheck()
        heartbeat(opening=self.picture(looking := scene.explained))
        for stop in scene.stops:
            self.marks.append(rehearse_to(self.replay, self.find(stop, looking), heartbeat))
            looking = stop.explains
        if to_the_end:
            rehearse_to(self.replay, NEVER, heartbeat)
        curves = curves_of(self.run)
        self.planned, self.last = (curves.proposals, curves.temperature), self.run.proposals

    def find(self, stop: StopPoint, looking: bool) -> float:
        """The proposal of a stop point. One that never comes falls at the end."""
        if stop.kind == "temperature":
            if self.run.state.temperature <= stop.value:
                return 0
            return self.outcome(next_rise_of(lambda r: r.state.temperature <= stop.value, self.run))
        if stop.explains:
            start = self.run.twin()
            start.advance_to(start.step_to(looking))
            if start.algorithm.counts_steps and stop.kind == "next":
                return start.proposals
            return self.outcome(next_rise_of(COUNTERS[stop.kind], start)) - 1
        return stop.value if stop.kind == "proposal" else math.inf

    def outcome(self, search: Generator[None, None, int | None]) -> float:
        try:
            while True:
                next(search)
                self.heartbeat()
        except StopIteration as ended:
            return ended.value or math.inf

    def go_to(self, tick: int, seconds: float) -> bool:
        return self.replay.go_to(min(tick, self.last), seconds)

    def simmering(self) -> Simmering | None:
        if not simmers(self.run):
            return None
        self.simmer = Simmer(self.run, self.last)
        return partial(self.simmer.stirred, self.picture(False))

    def player(self, rate: float | None, simmered: bool) -> Player:
        replay = self.replay.fork(self.simmer.twin if simmered else self.run)
        whole = max(self.last, int(self.run.plan.expected))
        pace = Pace("rate", max(LEAST_RATE, rate or whole / USUAL_SECONDS))
        return Player(replay.run, pace, replay=replay)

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
            overlay=self.replay.saved_tour if run.proposals == self.marks[0] else None,
        )
