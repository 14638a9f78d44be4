"""The recipes that a race or a batch compares."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from annealab.engine.algorithms.protocol import usual_budget
from annealab.engine.recipes.formula.setting import Expression
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import SETTINGS, Recipe, owners_of
from annealab.engine.recipes.rules.stopping import SECONDS
from annealab.engine.recipes.settings import Choice
from annealab.engine.recipes.specs import on_problem, recipe_of, split, with_changes
from annealab.engine.support.text import InputError, Translate, excerpt

MOST_CONTENDERS, MOST_RACING = 200, 4
LARGEST_USUAL_BUDGET = 20_000_000


@dataclass(frozen=True)
class Contender:
    label: str
    spec: str
    title: str = ""  # for readers, where the label is a spec
    cell: tuple[str, str] | None = None  # in a grid, the headings of its row and its column

    @property
    def name(self) -> str:
        return self.title or self.label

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
    **{preset.label: Contender(preset.method, name) for name, preset in PRESETS.items()},
    "Fast cooling": Contender("Fast cooling", "textbook:alpha=0.2:stop_steps=500"),
    "Slow cooling": Contender("Slow cooling", "textbook"),
    "Swap": Contender("Swap", "textbook:move=swap"),
    "Reversal": Contender("Reversal", "textbook"),
    "Shift": Contender("Shift", "textbook:move=shift"),
    "Neighbour": Contender("Neighbour", "textbook:move=neighbour"),
}
READY_MADE = {
    "Annealing against greedy descent": ("Textbook", "Quench"),
    "Fast against slow cooling": ("Fast cooling", "Slow cooling"),
    "Swap against reversal": ("Swap", "Reversal"),
    "Annealing against the genetic algorithm": ("Textbook", "Genetic"),
    "Four moves": ("Swap", "Shift", "Reversal", "Neighbour"),
    "Annealing against its rivals": ("Textbook", "Tabu search", "Ants", "Genetic"),
}


def in_words(key: str, value: str, tr: Translate = str) -> str:
    """One changed setting, for the name of a contender."""
    setting = SETTINGS[key]
    checked = setting.checked(value)
    if isinstance(setting, Expression):
        return f"t ← {checked}"
    if isinstance(setting, Choice):
        option = setting.options.get(str(checked))
        return tr(option.label) if option else str(checked)
    written = setting.write(checked)
    return f"{tr(setting.label)} = {tr(written) if written.isalpha() else excerpt(written)}"


def name_of(spec: str, tr: Translate = str) -> str:
    """The method's own name, with what the spec changes. A parameter speaks for its rule."""
    name, changes = split(spec)
    implied = {choice for key in changes for choice, _ in owners_of(SETTINGS[key])}
    words = [in_words(key, value, tr) for key, value in changes.items() if key not in implied]
    return ", ".join([tr(PRESETS[name].method) if name in PRESETS else Path(name).stem, *words])


def common_budget(contenders: list[Contender], count: int) -> int:
    return min(LARGEST_USUAL_BUDGET, *(usual_budget(recipe_of(c.spec), count) for c in contenders))


def costliest(contenders: Sequence[Contender], count: int) -> Contender | None:
    """One whose own budget is so far below another's that equal budgets are no equal work."""
    budgets = [usual_budget(recipe_of(each.spec), count) for each in contenders]
    return contenders[budgets.index(min(budgets))] if max(budgets) > 30 * min(budgets) else None


def check_contenders(contenders: list[Contender], proposals: int | None) -> None:
    if len(contenders) > MOST_CONTENDERS:
        raise InputError("at most {most} recipes can be compared", most=MOST_CONTENDERS)
    ((name, times),) = Counter(contender.name for contender in contenders).most_common(1)
    if times > 1:
        raise InputError("{label} is given twice", label=name)
    check_one_problem(contender.recipe(proposals) for contender in contenders)


def check_one_problem(recipes: Iterable[Recipe]) -> None:
    if len({recipe.problem for recipe in recipes}) > 1:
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
        whole = on_problem(with_changes(spec, changes), problem)
        contenders.append(Contender(label, whole, name_of(spec) if label == spec else ""))
    distinct = len({each.name for each in contenders}) == len(contenders)
    return contenders if distinct else [replace(each, title="") for each in contenders]
