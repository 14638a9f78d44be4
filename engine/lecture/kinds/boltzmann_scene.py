"""A scene of Boltzmann's law, checked on cities so few that every tour can be listed."""

from dataclasses import dataclass, replace
from typing import Self

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.films import TemperatureScene
from annealab.engine.lecture.rescaling import Rescaling
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.support.json_files import Fields
from annealab.engine.theory.boltzmann import MOST_ENUMERATED
from annealab.engine.theory.sampler import Sampler


def can_be_listed(cities: Cities) -> bool:
    """Missing roads can keep the moves from some tours, and then the law does not hold."""
    return 4 <= len(cities) <= MOST_ENUMERATED and not cities.missing_share


@dataclass(frozen=True, eq=False, kw_only=True)
class BoltzmannScene(TemperatureScene):
    tag, label = "boltzmann", "Boltzmann"

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        sampler = Sampler(self.cities, self.recipe.move, 0)

        def frame_at(temperature: float, frames: int) -> object:
            if temperature != sampler.temperature:
                sampler.set_temperature(temperature)
            for _ in range(frames):
                sampler.tick(0, 0)
            return sampler.frame()

        return self.film(frame_at, heartbeat)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        fields.check("cities", can_be_listed(self.cities))
        return super().read_fields(fields, city_sets)

    def with_cities(self, cities: Cities, scale: float) -> Self:
        if not can_be_listed(cities):
            return self
        rescaled = Rescaling.of(self, cities, scale).scene(self)
        return replace(rescaled, temperature=self.temperature * scale)

    def usual_value(self, stop_kind: str) -> float:
        return self.temperature / 2
