"""What scenes of a race and of many seeds share: contenders, on one budget."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.contenders import Contender, check_contenders
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.swapping import Swap
from annealab.engine.recipes.preset_files import recipe_in, settings_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import spec_of
from annealab.engine.support.json_files import Fields


@dataclass(frozen=True, eq=False, kw_only=True)
class ContestScene(Scene):
    contenders: tuple[Contender, ...] = ()
    budget: int = 1  # proposals for each

    def with_contenders(self, fields: Fields, most: int) -> Self:
        parts = fields.parts("contenders", most)
        contenders = [Contender(each.text("label"), spec_of(recipe_in(each))) for each in parts]
        fields.check("contenders", contenders)
        fields.check("interventions", not fields.values.get("interventions"))
        check_contenders(contenders, budget := fields.whole("budget", 1))
        return replace(self, contenders=tuple(contenders), budget=budget)

    def contest_fields(self, own: list[dict[str, Any]], runs: int) -> dict[str, Any]:
        """`own` holds further fields for each contender."""
        contenders = [
            {"label": each.label, "recipe": settings_of(each.recipe(self.budget)), **more}
            for each, more in zip(self.contenders, own, strict=True)
        ]
        return {"contenders": contenders, "budget": self.budget, "runs": runs}

    def swapped(self, swap: Swap) -> Self:
        contenders = tuple(
            Contender(each.label, spec_of(swap.recipe(each.recipe(self.budget))))
            for each in self.contenders
        )
        budget = round(self.budget * swap.growth) or 1
        return replace(swap.scene(self), contenders=contenders, budget=budget)

    def translated(self, translate: Callable[[str], str]) -> Self:
        contenders = tuple(replace(each, label=translate(each.label)) for each in self.contenders)
        return replace(super().translated(translate), contenders=contenders)

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        return self.cities is cities and self.recipe.problem == recipe.problem
