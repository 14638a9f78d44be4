"""What can be known of a typed cooling formula before the run."""

import math
from functools import lru_cache

import numpy as np

from annealab.engine.kernels.annealing.schedule import tabulate
from annealab.engine.recipes.formula.parsing import Node, parsed, program_of
from annealab.engine.recipes.formula.program import FIRST_RESULT, MOST_ROWS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import Plan
from annealab.engine.recipes.rules.cooling import FORMULA
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError

MEASURED = ("sigma", "acceptance")
LOOKS_AHEAD = (2_000, 50_000, 1_000_000)  # steps


def formula_of(recipe: Recipe) -> Node | None:
    return parsed(recipe[FORMULA]) if recipe.in_use(FORMULA.key) else None


def temperatures_by(
    formula: Node,
    t0: float,
    steps: float,
    cities: float,
    count: int,
    measured: tuple[float, float] = (math.nan, math.nan),
) -> Floats:
    slots, temperatures = np.zeros(FIRST_RESULT + MOST_ROWS), np.empty(count)
    slots[:FIRST_RESULT] = t0, t0, 0, steps, cities, *measured
    tabulate(program_of(formula), slots, temperatures)
    return temperatures


@lru_cache(256)
def steps_to_cool(formula: Node, t0: float, cold: float, cities: float) -> int | None:
    """The temperatures before it is cold for good, so that 0.97*t is the same as α = 0.97."""
    if formula.mentions("steps", *MEASURED) or not t0:
        return None
    for count in LOOKS_AHEAD:
        warm = np.flatnonzero(~(temperatures_by(formula, t0, 0, cities, count) < cold))
        if (steps := int(warm.max(initial=0)) + 1) <= count // 2:
            return steps
    return None


def check_finite(temperatures: Floats) -> None:
    if (wrong := np.flatnonzero(~np.isfinite(temperatures))).size:
        template = "the formula gives no finite temperature at step = {step}, where t = {t:.4g}"
        raise InputError(template, step=wrong[0], t=temperatures[wrong[0] - 1])


def install(formula: Node, plan: Plan) -> None:
    rows = program_of(formula)
    plan.program[: len(rows)], plan.program_rows = rows, len(rows)
    if not formula.mentions(*MEASURED):
        count = int(min(plan.steps, LOOKS_AHEAD[1]))
        check_finite(temperatures_by(formula, plan.t0, plan.steps, plan.cities, count))


def previewed(formula: Node, plan: Plan, sigma: float, acceptance: float) -> Floats:
    """Its temperatures in place of this plan's, if σ and the acceptance stayed as they are."""
    t0, cities = float(plan.t0), float(plan.cities)
    steps = steps_to_cool(formula, t0, float(plan.cold), cities) or int(
        min(plan.steps, LOOKS_AHEAD[-1])
    )
    return temperatures_by(formula, t0, steps, cities, max(2, steps), (sigma, acceptance))
