"""A scene of the Markov chain on five of its cities."""

from dataclasses import dataclass, replace
from typing import Any, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.films import TemperatureScene
from annealab.engine.lecture.rescaling import Rescaling
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.support.json_files import Fields
from annealab.engine.theory.few_cities import suits_small_model
from annealab.engine.theory.markov import CITIES, TOURS, MarkovChain


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkovScene(TemperatureScene):
    tag, label = "markov", "Markov chain"

    start: int = TOURS - 1  # the tour that has all the probability at first

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        chain = MarkovChain(self.cities, self.start)

        def frame_at(temperature: float, frames: int) -> object:
            for _ in range(frames * bool(self.stops)):  # without stops, it shows its start
                chain.advance(temperature)
            return chain.frame(temperature)

        return self.film(frame_at, heartbeat)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        fields.check("cities", suits_small_model(self.cities, CITIES))
        return replace(
            super().read_fields(fields, city_sets), start=fields.whole("start", 0, TOURS - 1)
        )

    def saved_fields(self) -> dict[str, Any]:
        return {**super().saved_fields(), "start": self.start}

    def with_cities(self, cities: Cities, scale: float) -> Self:
        if not suits_small_model(cities, CITIES):
            return self
        scale = MarkovChain(cities).spread / MarkovChain(self.cities).spread
        return replace(
            Rescaling(cities, scale, 1).scene(self), temperature=self.temperature * scale
        )

    def usual_value(self, stop_kind: str) -> float:
        return self.temperature / 2
