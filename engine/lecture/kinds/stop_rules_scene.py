"""A scene of one run, marked where each stop rule would fire."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Film, Heartbeat, Show
from annealab.engine.support.json_files import Fields
from annealab.engine.theory.few_cities import suits_small_model
from annealab.engine.theory.stop_rules import FEWEST_CITIES, TEMPERATURES, firings_on

FRAMES = 600


@dataclass(frozen=True, eq=False, kw_only=True)
class StopRulesScene(Scene):
    tag, label = "stop-rules", "Stop rules"

    patience: float = 0.5

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        whole = firings_on(self.cities, self.seed, self.patience, heartbeat)
        way = np.linspace(0, TEMPERATURES, FRAMES + 1).tolist()
        marks = [0] + [FRAMES] * len(self.stops) if self.stops else [FRAMES]
        return Film([replace(whole, reached=step) for step in way], marks)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        fields.check("cities", suits_small_model(self.cities, FEWEST_CITIES))
        return replace(self, patience=fields.number("patience", 0, 1))

    def saved_fields(self) -> dict[str, Any]:
        return {"patience": self.patience}

    def with_cities(self, cities: Cities, scale: float) -> Self:
        return replace(self, cities=cities) if suits_small_model(cities, FEWEST_CITIES) else self
