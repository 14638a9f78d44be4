"""A scene of atoms that melt and freeze. It makes no use of its cities."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.films import TemperatureScene
from annealab.engine.lecture.scene import StopPoint
from annealab.engine.lecture.show import Film, Heartbeat, Show, Simmering
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.arrays import Floats
from annealab.engine.theory.crystal import FROZEN, MOLTEN, Crystal, CrystalFrame

SIMMER_SWEEPS = 2


@dataclass(frozen=True, eq=False, kw_only=True)
class CrystalScene(TemperatureScene):
    tag, label = "crystal", "Crystal"
    stop_kinds: ClassVar[tuple[str, ...]] = ("end", "jump", "temperature")

    temperature: float = MOLTEN

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        crystal = Crystal(self.temperature, self.seed)

        def frame_at(temperature: float, frames: int) -> object:
            crystal.steer(min(temperature, MOLTEN))  # any hotter, atoms could leave the mould
            for _ in range(frames):
                crystal.advance()
            return crystal.frame()

        film = self.film(frame_at, heartbeat)
        return CrystalFilm(film.pictures, film.marks)

    def way_to(self, stop: StopPoint, start: float, end: float, frames: int) -> Floats:
        return np.linspace(end if stop.kind == "jump" else start, end, frames)

    def usual_value(self, stop_kind: str) -> float:
        return FROZEN if self.temperature > 1 else MOLTEN

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        return True


class CrystalFilm(Film):
    def simmering(self) -> Simmering | None:
        def stirred(passed: float, allowed: float) -> CrystalFrame:
            crystal.advance(SIMMER_SWEEPS)
            return crystal.frame()

        still = self.picture(False)
        assert isinstance(still, CrystalFrame)
        crystal = Crystal(still.temperature, 0, still.atoms)
        return stirred if still.temperature > 10 * FROZEN else None
