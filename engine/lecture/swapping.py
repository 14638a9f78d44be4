"""The same scene on other cities: its moments and temperatures are scaled to suit them."""

from collections.abc import Sequence
from dataclasses import replace

from annealab.engine.algorithms.protocol import usual_budget
from annealab.engine.cities.cities import Cities
from annealab.engine.compare.contenders import Contender
from annealab.engine.lecture.scene import END, Scene, StopPoint
from annealab.engine.preparation.spatial_index import spatial_index_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.first_temperature import T0
from annealab.engine.recipes.rules.stopping import PROPOSALS, STOP_COLD
from annealab.engine.recipes.specs import spec_of
from annealab.engine.theory.boltzmann import MOST_ENUMERATED

MOST_GROWTH = 20  # of a budget that the scene sets itself


def scenes_with(cities: Cities, scenes: Sequence[Scene]) -> list[Scene]:
    spacings = {
        each: spatial_index_of(each).neighbours.spacing for each in {s.cities for s in scenes}
    }
    spacing = spatial_index_of(cities).neighbours.spacing
    return [with_cities(scene, cities, spacing / spacings[scene.cities]) for scene in scenes]


def with_cities(scene: Scene, cities: Cities, scale: float) -> Scene:
    """Interventions are dropped: they were answers to the old run."""
    too_many = scene.view == "boltzmann" and not 4 <= len(cities) <= MOST_ENUMERATED
    if scene.view == "landscape" or too_many or scene.cities is cities:
        return scene
    growth = min(MOST_GROWTH, max(1, len(cities) / len(scene.cities)))
    if not (scene.recipe[PROPOSALS] or scene.contenders):
        old, new = (usual_budget(scene.recipe, len(each)) for each in (scene.cities, cities))
        growth = new / old

    def fitted(recipe: Recipe) -> Recipe:
        lengths = {each.key: value * scale for each in (T0, STOP_COLD) if (value := recipe[each])}
        budget = recipe[PROPOSALS]
        budget = budget and min(10**15, round(budget * growth))
        return recipe.for_other_cities().changed(**lengths, proposals=budget)

    def moved(stop: StopPoint) -> StopPoint:
        return replace(stop, value=stop.value * (scale if stop.kind == "temperature" else growth))

    unscaled = scene.view == "seeds" or scene.position == END
    return replace(
        scene,
        cities=cities,
        recipe=fitted(scene.recipe),
        interventions=(),
        position=min(END, round(scene.position * (1 if unscaled else growth))),
        reached=None,
        lanes=(),
        outcomes=(),
        framing=None,
        by_hand=None,
        stops=tuple(map(moved, scene.stops)),
        contenders=tuple(
            Contender(each.label, spec_of(fitted(each.recipe(scene.budget))))
            for each in scene.contenders
        ),
        budget=round(scene.budget * growth) or 1,
        temperature=scene.temperature * scale,
    )
