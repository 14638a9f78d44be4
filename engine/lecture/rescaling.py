"""The same scenes on other cities: their moments and temperatures are scaled to suit them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from annealab.engine.algorithms.protocol import usual_budget
from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.preparation.spatial_index import spatial_index_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.chain import STEADY_WITHIN
from annealab.engine.recipes.rules.cooling import DECREMENT
from annealab.engine.recipes.rules.first_temperature import HEAT_STEP, T0
from annealab.engine.recipes.rules.stopping import PROPOSALS, STOP_COLD
from annealab.engine.runs.interventions import (
    ChangeCities,
    ChangeRecipe,
    Hold,
    Intervention,
    TimedIntervention,
)
from annealab.engine.runs.reached import END

MOST_GROWTH = 20  # of a budget that the scene sets itself
IN_UNITS_OF_LENGTH = (T0, STOP_COLD, DECREMENT, HEAT_STEP, STEADY_WITHIN)
Kind = TypeVar("Kind", bound=Scene)


def scenes_with(cities: Cities, scenes: Sequence[Scene]) -> list[Scene]:
    spacings = {
        each: spatial_index_of(each).neighbours.spacing for each in {s.cities for s in scenes}
    }
    spacing = spatial_index_of(cities).neighbours.spacing

    def moved(scene: Scene) -> Scene:
        """One that is about its own cities is moved only if it is chosen alone."""
        if scene.cities is cities or (scene.keeps_cities and len(scenes) > 1):
            return scene
        new = scene.with_cities(cities, spacing / spacings[scene.cities])
        return replace(new, keeps_cities=False, claim="own cities") if scene.keeps_cities else new

    return list(map(moved, scenes))


@dataclass(frozen=True)
class Rescaling:
    cities: Cities
    scale: float  # of lengths and temperatures
    growth: float  # of numbers of proposals

    @classmethod
    def of(
        cls, scene: Scene, cities: Cities, scale: float, own_budget: bool = False
    ) -> "Rescaling":
        if own_budget or scene.recipe[PROPOSALS]:
            return cls(cities, scale, min(MOST_GROWTH, max(1, len(cities) / len(scene.cities))))
        old, new = (usual_budget(scene.recipe, len(each)) for each in (scene.cities, cities))
        return cls(cities, scale, new / old)

    def recipe(self, recipe: Recipe) -> Recipe:
        lengths = {each.key: t * self.scale for each in IN_UNITS_OF_LENGTH if (t := recipe[each])}
        budget = recipe[PROPOSALS]
        budget = budget and min(10**15, round(budget * self.growth))
        return recipe.for_other_cities().changed(**lengths, proposals=budget)

    def position(self, position: int) -> int:
        return END if position == END else min(END, round(position * self.growth))

    def interventions(self, done: Sequence[TimedIntervention]) -> tuple[TimedIntervention, ...]:
        """Edits of the old cities are left out."""

        def fitted(intervention: Intervention) -> Intervention:
            if isinstance(intervention, Hold):
                return Hold(intervention.temperature * self.scale)
            if isinstance(intervention, ChangeRecipe):
                return ChangeRecipe(self.recipe(intervention.recipe))
            return intervention

        return tuple(
            TimedIntervention(self.position(each.at), fitted(each.intervention))
            for each in done
            if not isinstance(each.intervention, ChangeCities)
        )

    def stop(self, stop: StopPoint) -> StopPoint:
        factor = self.scale if stop.kind == "temperature" else self.growth
        return replace(stop, value=stop.value * factor)

    def scene(self, scene: Kind) -> Kind:
        """The scene with the fields that every kind has fitted to the new cities."""
        stops, recipe = tuple(map(self.stop, scene.stops)), self.recipe(scene.recipe)
        return replace(scene, cities=self.cities, recipe=recipe, stops=stops, framing=None)
