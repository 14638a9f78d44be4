"""A scene of the algorithm's lines, lit in turn."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Film, Heartbeat, Show
from annealab.engine.support.json_files import Fields
from annealab.engine.theory.few_cities import suits_small_model
from annealab.engine.theory.loop import CHAIN, FEWEST_CITIES, INNER, frames_of


@dataclass(frozen=True, eq=False)
class LoopScene(Scene):
    tag, label = "loop", "The loop"
    stop_kinds: ClassVar[tuple[str, ...]] = ("end", "proposal")

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        frames = list(frames_of(self.cities, self.seed))
        # A stop falls on the last line before the next proposal's round begins.
        rounds = [
            each.run.snapshot.proposals + (each.line <= INNER or bool(each.decision))
            for each in frames
        ]
        marks = [0]
        for stop in self.stops:
            last = bisect_right(rounds, stop.value) if stop.kind == "proposal" else len(frames)
            marks.append(max(marks[-1], last - 1))
        return Film(list(frames), marks)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        fields.check("cities", suits_small_model(self.cities, FEWEST_CITIES))
        return self

    def with_cities(self, cities: Cities, scale: float) -> Self:
        return replace(self, cities=cities) if suits_small_model(cities, FEWEST_CITIES) else self

    def usual_value(self, stop_kind: str) -> float:
        return CHAIN
