"""The numbers that a recipe comes to on some cities."""

from typing import NamedTuple

from annealab.engine.algorithms.first_segment import first_segment
from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.recipe import SETTINGS, Recipe
from annealab.engine.recipes.rules.cooling import FORMULA
from annealab.engine.recipes.rules.first_temperature import T0
from annealab.engine.support.text import significant

LIMITS = {"proposals", "target", "seconds"}
SLACK = 1.02  # a schedule that overruns its budget by less has still cooled


class Fit(NamedTuple):
    values: dict[str, str]  # in effect, as they would be typed; without those at a fixed default
    fitted: frozenset[str]  # the keys of those that the recipe leaves open
    budget: int
    needed: float  # proposals, to finish its schedule

    @property
    def is_cut_short(self) -> bool:
        return self.needed > SLACK * self.budget

    def __str__(self) -> str:
        return ", ".join(f"{key}={value}" for key, value in self.values.items())


def fit_of(cities: Cities, recipe: Recipe, seed: int) -> Fit:
    segment, _ = first_segment(cities, recipe, seed, edge_history=False)
    values, fitted = {}, set()
    for key, number in segment.numbers.items():
        setting = SETTINGS[key]
        measured = key == T0.key and not recipe.in_use(key)  # another rule has chosen it
        blank = recipe[key] is None and getattr(setting, "blank", "") == "fitted"
        chosen = recipe.in_use(key) and (
            blank or key == T0.key or recipe[key] not in (None, setting.default)
        )
        if (measured or chosen) and key not in LIMITS:
            values[key] = setting.write(rounded(number) if measured or blank else number)
            fitted |= {key} if measured or blank else set()
    if recipe.in_use(FORMULA.key):
        values[FORMULA.key] = recipe[FORMULA]
    return Fit(values, frozenset(fitted), int(segment.plan.proposals), float(segment.plan.needed))


def rounded(number: float) -> float:
    return number if number.is_integer() else significant(number, 4)
