"""A scene of walkers in a landscape of two valleys. It makes no use of its cities."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.films import TemperatureScene
from annealab.engine.lecture.scene import StopPoint
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.arrays import Floats
from annealab.engine.support.json_files import Fields
from annealab.engine.theory.landscape import PLACES, Landscape, two_valleys


@dataclass(frozen=True, eq=False, kw_only=True)
class LandscapeScene(TemperatureScene):
    tag, label = "landscape", "Landscape"

    heights: Floats = field(default_factory=two_valleys)

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        landscape = Landscape(self.heights)

        def frame_at(temperature: float, frames: int) -> object:
            for _ in range(frames):
                landscape.advance(temperature)
            return landscape.frame(temperature)

        return self.film(frame_at, heartbeat)

    def way_to(self, stop: StopPoint, start: float, end: float, frames: int) -> Floats:
        return np.geomspace(start, end, frames)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        heights = fields.numbers("heights", PLACES).clip(0, 1)
        return replace(super().read_fields(fields, city_sets), heights=heights)

    def saved_fields(self) -> dict[str, Any]:
        return {**super().saved_fields(), "heights": self.heights.tolist()}

    def usual_value(self, stop_kind: str) -> float:
        return self.temperature * 3

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        return True
