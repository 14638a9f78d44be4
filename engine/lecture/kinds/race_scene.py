"""A scene of a race."""

import math
import time
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import known_length
from annealab.engine.compare.contenders import MOST_RACING
from annealab.engine.compare.race import Race, RaceFrame
from annealab.engine.lecture.contest import ContestScene
from annealab.engine.lecture.rescaling import Rescaling
from annealab.engine.lecture.show import OTHER_TOUR, Heartbeat, Show, Simmering, rehearse_to
from annealab.engine.lecture.simmer import Simmer, simmers
from annealab.engine.lecture.stored_runs import (
    position_in,
    reached_fields,
    reached_in,
    written_position,
)
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.search import SLICE
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.reached import END, Reached
from annealab.engine.support.json_files import LARGEST_LENGTH, Fields


@dataclass(frozen=True, eq=False, kw_only=True)
class RaceScene(ContestScene):
    tag, label = "race", "Race"
    stop_kinds: ClassVar[tuple[str, ...]] = ("end", "proposal")
    has_layouts: ClassVar[bool] = True

    position: int = 0  # in proposals, or END
    lanes: tuple[Reached, ...] = ()  # what each contender had reached
    by_hand: float | None = None  # the length to beat

    def race(self, pace: Pace, marks_only: bool = False) -> Race:
        return Race(
            self.cities, self.contenders, self.seed, self.budget, pace, self.lanes, marks_only
        )

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        return RaceShow(self, heartbeat)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        scene, position = self.with_contenders(fields, MOST_RACING), position_in(fields)
        parts = fields.parts("contenders", MOST_RACING)
        lanes = tuple(
            filter(None, (reached_in(each, len(self.cities), position) for each in parts))
        )
        fields.check("reached", len(lanes) in (0, len(parts)))
        by_hand = fields.number("by_hand", -LARGEST_LENGTH) if "by_hand" in fields else None
        return replace(scene, position=position, lanes=lanes, by_hand=by_hand)

    def saved_fields(self) -> dict[str, Any]:
        lanes = [{"reached": reached_fields(lane)} for lane in self.lanes]
        contest = self.contest_fields(lanes or [{}] * len(self.contenders), runs=2)
        return {"position": written_position(self.position), **contest, "by_hand": self.by_hand}

    def with_cities(self, cities: Cities, scale: float) -> Self:
        rescaling = Rescaling.of(self, cities, scale, own_budget=True)
        position = rescaling.position(self.position)
        return replace(self.rescaled(rescaling), position=position, lanes=(), by_hand=None)

    def as_a_whole(self) -> Self:
        return replace(super().as_a_whole(), position=0, lanes=())

    @property
    def is_over(self) -> bool:
        return self.position == END

    def usual_value(self, stop_kind: str) -> float:
        return (min(self.position, self.budget) + self.budget) // 2

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        return super().fits_beside(cities, recipe, seed) and self.seed == seed


class RaceShow(Show):
    def __init__(self, scene: RaceScene, heartbeat: Heartbeat) -> None:
        self.race = race = scene.race(Pace(), marks_only=True)
        self.known = known_length(scene.cities, race.runs[0].recipe.problem)
        race.pause_at(scene.position)
        while race.tick(0, SLICE):
            heartbeat()
        differs = any(replay.saved_tour is not None for replay in race.replays)
        self.caveat = OTHER_TOUR if differs else None
        self.marks = [scene.budget]  # until they are known
        heartbeat(opening=self.picture(False))
        goals = [stop.value if stop.kind == "proposal" else math.inf for stop in scene.stops]
        self.marks = [
            max(rehearse_to(replay, goal, heartbeat) for replay in race.replays)
            for goal in (scene.position, *goals)
        ]

    def go_to(self, tick: int, seconds: float) -> bool:
        return self.race.go_to(tick, time.perf_counter() + seconds)

    def simmering(self) -> Simmering | None:
        def stirred(passed: float, allowed: float) -> RaceFrame:
            lanes = list(still.lanes)
            for place, simmer in warm.items():
                lanes[place] = simmer.stirred(lanes[place], passed, allowed / len(warm))
            return replace(still, lanes=tuple(lanes))

        still, runs = self.picture(False), enumerate(self.race.runs)
        warm = {place: Simmer(run, self.race.budget) for place, run in runs if simmers(run)}
        return stirred if warm else None

    def picture(self, explained: bool) -> RaceFrame:
        return replace(self.race.frame(), budget=max(1, self.marks[-1]), known=self.known)
