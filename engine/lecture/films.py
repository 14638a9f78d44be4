"""What scenes of the Theory view share: a temperature that is steered."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.lecture.show import Film, Heartbeat
from annealab.engine.support.arrays import Floats
from annealab.engine.support.json_files import Fields
from annealab.engine.theory.landscape import FRAMES_A_SECOND

MOST_FRAMES = 1_200  # to one stop point
LEAD_IN = 200  # frames that a scene has been through when it opens with nowhere to go


@dataclass(frozen=True, eq=False, kw_only=True)
class TemperatureScene(Scene):
    stop_kinds: ClassVar[tuple[str, ...]] = ("end", "temperature")
    filmed: ClassVar[bool] = True

    temperature: float = 1  # at its opening

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        return replace(self, temperature=fields.number("temperature", 1e-100))

    def saved_fields(self) -> dict[str, Any]:
        return {"temperature": self.temperature}

    def way_to(self, stop: StopPoint, start: float, end: float, frames: int) -> Floats:
        """The temperature in each frame up to a stop point. Usually it is set at once."""
        return np.full(frames, end)

    def film(self, frame_at: Callable[[float, int], object], heartbeat: Heartbeat) -> Film:
        temperature = self.temperature
        pictures, marks = [frame_at(temperature, 0 if self.stops else LEAD_IN)], [0]
        heartbeat(opening=pictures[0])
        for stop in self.stops:
            wanted = max(1e-100, stop.value) if stop.kind != "end" else temperature
            frames = min(MOST_FRAMES, max(1, round(stop.seconds * FRAMES_A_SECOND)))
            for each in self.way_to(stop, temperature, wanted, frames).tolist():
                pictures.append(frame_at(each, 1))
                heartbeat()
            temperature = wanted
            marks.append(len(pictures) - 1)
        return Film(pictures, marks)
