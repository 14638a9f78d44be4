"""The same scene on other cities: its moments and temperatures are scaled to suit them."""

from collections.abc import Sequence
from dataclasses import replace

from engine.budget import usual_budget
from engine.cities import Cities
from engine.groundwork import groundwork_for
from engine.lecture.scene import END, Scene, StopPoint
from engine.recipe import Recipe
from engine.specs import spec_of
from engine.study.boltzmann import MOST_ENUMERATED
from engine.study.contenders import Contender

MOST_GROWTH = 20  # of a budget that the scene sets itself


def scenes_with(cities: Cities, scenes: Sequence[Scene]) -> list[Scene]:
    spacings = {
        each: groundwork_for(each).neighbours.spacing for each in {s.cities for s in scenes}
    }
    spacing = groundwork_for(cities).neighbours.spacing
    return [with_cities(scene, cities, spacing / spacings[scene.cities]) for scene in scenes]


def with_cities(scene: Scene, cities: Cities, scale: float) -> Scene:
    """Interventions are dropped: they were answers to the old run."""
    too_many = scene.view == "boltzmann" and not 4 <= len(cities) <= MOST_ENUMERATED
    if scene.view == "landscape" or too_many or scene.cities is cities:
        return scene
    growth = min(MOST_GROWTH, max(1, len(cities) / len(scene.cities)))
    if not (scene.recipe["proposals"] or scene.contenders):
        old, new = (usual_budget(scene.recipe, len(each)) for each in (scene.cities, cities))
        growth = new / old

    def fitted(recipe: Recipe) -> Recipe:
        lengths = {key: recipe[key] * scale for key in ("t0", "stop_cold") if recipe[key]}
        budget = recipe["proposals"] and min(10**15, round(recipe["proposals"] * growth))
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
