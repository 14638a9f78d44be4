"""Trying each value of some settings, while everything else stays as it was."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from annealab.engine.compare.contenders import MOST_CONTENDERS, Contender, in_words
from annealab.engine.compare.fits import Fit
from annealab.engine.recipes.recipe import SETTINGS
from annealab.engine.recipes.specs import changes_in, recipe_of, with_changes
from annealab.engine.support.text import InputError, Translate

# Another method or budget needs temperatures and chains of its own, so it is fitted afresh.
REFITTED = {"algorithm", "move", "acceptance", "proposals"}
COMMA = re.compile(r"[,，、;]")
MOST_STRETCH = 20  # times its usual budget, that a slow schedule may take
DESCENT_ROOM = 1.15  # a closing descent takes its share of any budget


class Sweep(NamedTuple):
    key: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.key}={','.join(self.values)}"


def sweep_of(written: str) -> Sweep:
    """From KEY=A,B,C. A comma inside brackets belongs to a formula."""
    ((key, listed),) = changes_in([written]).items()
    values: list[str] = []
    for part in COMMA.split(listed, 4 * MOST_CONTENDERS):
        inside = values and values[-1].count("(") > values[-1].count(")")
        values.append(f"{values.pop()},{part}" if inside else part)
    if not all(value.strip() for value in values):
        template = "a sweep of {key} needs values with commas between them; it takes {accepts}"
        raise InputError(template, key=key, accepts=SETTINGS[key].accepts)
    return Sweep(key, tuple(value.strip() for value in values))


def combinations_of(sweeps: Sequence[Sweep], bases: int) -> list[dict[str, str]]:
    keys = [sweep.key for sweep in sweeps]
    if repeated := [key for key in keys if keys.count(key) > 1]:
        raise InputError("{key} is swept twice; list all its values in one sweep", key=repeated[0])
    if (count := bases * math.prod(len(sweep.values) for sweep in sweeps)) > MOST_CONTENDERS:
        template = "that makes {count:,} recipes, and at most {most} can be compared"
        raise InputError(template, count=count, most=MOST_CONTENDERS)
    return [
        dict(zip(keys, values, strict=True))
        for values in product(*(sweep.values for sweep in sweeps))
    ]


def variant_of(base: Contender, changes: dict[str, str], alone: bool, tr: Translate) -> Contender:
    """If its base is `alone` in the batch, only the changes name it."""
    if not changes:
        return base
    recipe_of(
        spec := with_changes(base.spec, changes)
    )  # a wrong value is named before it is put in words
    keys = [base.label] * (not alone) + [f"{key}={value}" for key, value in changes.items()]
    words = [base.name] * (not alone) + [in_words(*change, tr) for change in changes.items()]
    cell = (", ".join(words[:-1]), words[-1]) if len(changes) > 1 else None
    return Contender(" ".join(keys), spec, ", ".join(words), cell)


def fitted_values_to_keep(
    base: Contender, changes: dict[str, str], fit: Callable[[str], Fit], stretches: bool
) -> dict[str, str]:
    """What was fitted for the base, as further changes. Fitted afresh, it would cancel the sweep.

    A slower schedule then needs more proposals, and gets them if the budget `stretches`.
    """
    if not changes.keys() - REFITTED:
        return {}
    own = {key: value for key, value in changes.items() if key in REFITTED}
    usual, spec = fit(with_changes(base.spec, own)), with_changes(base.spec, changes)
    recipe = recipe_of(spec)
    held = {
        key: usual.values[key]
        for key in sorted(usual.fitted - changes.keys())
        if recipe.in_use(key) and recipe[key] is None
    }
    if "chain_length" in held and recipe["chain_unit"] != "1":
        held["chain_unit"] = "1"
    if "k" in changes and "t0" in usual.fitted and not changes.keys() & {"first", "t0"}:
        held |= {"first": "given", "t0": usual.values["t0"]}
    if (
        stretches
        and recipe["proposals"] is None
        and (now := fit(with_changes(spec, held))).is_cut_short
    ):
        held["proposals"] = str(round(min(DESCENT_ROOM * now.needed, MOST_STRETCH * usual.budget)))
    return held
