"""The recipes that a race or a batch compares."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from annealab.engine.algorithms.protocol import usual_budget
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import SETTINGS, Recipe
from annealab.engine.recipes.rules.stopping import SECONDS
from annealab.engine.recipes.specs import changes_in, on_problem, recipe_of, split, with_changes
from annealab.engine.support.text import InputError, excerpt

MOST_CONTENDERS, MOST_RACING = 12, 4
LARGEST_USUAL_BUDGET = 20_000_000


@dataclass(frozen=True)
class Contender:
    label: str
    spec: str

    def recipe(self, proposals: int | None) -> Recipe:
        """The budget, where one is given, stands in for any limit on the clock."""
        recipe = recipe_of(self.spec)
        if proposals is not None:
            return recipe.changed(proposals=proposals, seconds=None)
        if recipe[SECONDS]:
            template = "{label} stops by the clock, which does not repeat: give it --proposals"
            raise InputError(template, label=self.label)
        return recipe


STOCK = {
    contender.label: contender
    for contender in (
        *(Contender(preset.label, name) for name, preset in PRESETS.items()),
        Contender("Fast cooling", "textbook:alpha=0.2:stop_steps=500"),
        Contender("Slow cooling", "textbook"),
        Contender("Swap", "textbook:move=swap"),
        Contender("Reversal", "textbook"),
        Contender("Shift", "textbook:move=shift"),
    )
}
READY_MADE = {
    "Annealing against greedy descent": ("Textbook", "Quench"),
    "Fast against slow cooling": ("Fast cooling", "Slow cooling"),
    "Swap against reversal": ("Swap", "Reversal"),
    "Annealing against the genetic algorithm": ("Textbook", "Genetic"),
    "Four moves": ("Swap", "Shift", "Reversal", "Auto"),
}


def swept(contenders: list[Contender], sweep: str, fixed: Collection[str] = ()) -> list[Contender]:
    """Each contender with each value of one setting, given as KEY=A,B,C."""
    ((key, values),) = changes_in([re.sub("[，、]", ",", sweep)]).items()
    if key in fixed:
        raise InputError("{key} is both swept and set for every run", key=key)
    if not all(value.strip() for value in values.split(",")):
        template = "a sweep of {key} needs values with commas between them; it takes {accepts}"
        raise InputError(template, key=key, accepts=SETTINGS[key].accepts)
    return [
        Contender(
            f"{each.label} " * (len(contenders) > 1) + f"{key}={value}",
            with_changes(each.spec, {key: value}),
        )
        for each in contenders
        for value in map(str.strip, values.split(","))
    ]


def common_budget(contenders: list[Contender], count: int) -> int:
    return min(LARGEST_USUAL_BUDGET, *(usual_budget(recipe_of(c.spec), count) for c in contenders))


def check_contenders(contenders: list[Contender], proposals: int | None) -> None:
    if len(contenders) > MOST_CONTENDERS:
        raise InputError("at most {most} recipes can be compared", most=MOST_CONTENDERS)
    labels = [contender.label for contender in contenders]
    if repeated := [label for label in labels if labels.count(label) > 1]:
        raise InputError("{label} is given twice", label=repeated[0])
    first, *others = (contender.recipe(proposals) for contender in contenders)
    if not all(first.problem == other.problem for other in others):
        raise InputError(
            "recipes can be compared only on one problem: the same goal, route and ends"
        )


def contenders_for(
    named: Iterable[tuple[str, str]], changes: dict[str, str], problem: Recipe | None
) -> list[Contender]:
    """From labels and specs, with the same changes to each. No change may make a label false."""
    contenders = []
    for label, spec in named:
        for key, value in split(spec)[1].items():
            if SETTINGS[key].checked(changes.get(key, value)) != SETTINGS[key].checked(value):
                template = "{spec} sets {key} itself, so it cannot be set for every run too"
                raise InputError(template, spec=excerpt(spec), key=key)
        contenders.append(Contender(label, on_problem(with_changes(spec, changes), problem)))
    return contenders
