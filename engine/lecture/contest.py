"""What scenes of a race and of many seeds share: contenders, on one budget."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.contenders import Contender, check_contenders
from annealab.engine.lecture.rescaling import Rescaling
from annealab.engine.lecture.scene import Scene
from annealab.engine.recipes.preset_files import recipe_in, settings_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import spec_of
from annealab.engine.support.json_files import Fields


@dataclass(frozen=True, eq=False, kw_only=True)
class ContestScene(Scene):
    contenders: tuple[Contender, ...] = ()
    budget: int = 1  # proposals for each; in a batch, 0 leaves each its own

    def with_contenders(self, fields: Fields, most: int, least_budget: int = 1) -> Self:
        parts = fields.parts("contenders", most)
        contenders = [contender_in(each) for each in parts]
        fields.check("contenders", contenders)
        fields.check("interventions", not fields.values.get("interventions"))
        budget = fields.whole("budget", least_budget)
        check_contenders(contenders, budget or None)
        return replace(self, contenders=tuple(contenders), budget=budget)

    def contest_fields(self, own: list[dict[str, Any]], runs: int) -> dict[str, Any]:
        """`own` holds further fields for each contender."""
        contenders = [
            {"label": each.name, "recipe": settings_of(each.recipe(self.budget or None)), **more}
            | ({"cell": each.cell} if each.cell else {})
            for each, more in zip(self.contenders, own, strict=True)
        ]
        return {"contenders": contenders, "budget": self.budget, "runs": runs}

    def rescaled(self, rescaling: Rescaling) -> Self:
        contenders = tuple(
            replace(each, spec=spec_of(rescaling.recipe(each.recipe(self.budget or None))))
            for each in self.contenders
        )
        budget = self.budget and (round(self.budget * rescaling.growth) or 1)
        return replace(rescaling.scene(self), contenders=contenders, budget=budget)

    def translated(self, translate: Callable[[str], str]) -> Self:
        contenders = tuple(replace(each, label=translate(each.label)) for each in self.contenders)
        return replace(super().translated(translate), contenders=contenders)

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        return self.cities is cities and self.recipe.problem == recipe.problem


def contender_in(fields: Fields) -> Contender:
    cell = fields.texts("cell", 2)
    return Contender(
        fields.text("label"), spec_of(recipe_in(fields)), cell=(cell[0], cell[1]) if cell else None
    )
