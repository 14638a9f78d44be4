"""A recipe in one word: a preset, and any changes to it, as in `textbook:move=swap:alpha=0.9`."""

import re
from collections.abc import Iterable
from contextlib import suppress

from annealab.engine.recipes.implied import with_settings
from annealab.engine.recipes.preset_files import recipe_named
from annealab.engine.recipes.presets import PRESETS, for_problem_of
from annealab.engine.recipes.recipe import SETTINGS, Recipe, setting_named
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY, ROUTE
from annealab.engine.support.text import InputError, excerpt

LARGEST_SEED = 2**63 - 1


def changes_in(assignments: Iterable[str]) -> dict[str, str]:
    changes = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(
                "a setting is given as KEY=VALUE, not “{given}”", given=excerpt(assignment)
            )
        changes[setting_named(key.strip().replace("-", "_")).key] = value
    return changes


def with_changes(spec: str, changes: dict[str, str]) -> str:
    return ":".join([spec, *(f"{key}={value}" for key, value in changes.items())])


def split(spec: str) -> tuple[str, dict[str, str]]:
    """The preset's name or path, and the changes to it."""
    name, *assignments = re.split(r":(?=[\w -]+=)", spec)
    return name, changes_in(assignments)


def recipe_of(spec: str, problem: Recipe | None = None) -> Recipe:
    """Where a `problem` is given, only the spec's own changes can alter it, not its preset."""
    name, changes = split(spec)
    preset = recipe_named(name)
    return with_settings(for_problem_of(problem, preset) if problem else preset, changes)


def spec_of(recipe: Recipe) -> str:
    """Write a recipe as the built-in preset that needs the fewest changes, and those changes."""

    def from_preset(name: str) -> str:
        changes = recipe.differences(PRESETS[name].recipe)
        if recipe[FIRST_CITY]:  # alone, it would mean an open route
            changes = {"route": recipe[ROUTE]} | changes
        return with_changes(
            name, {k: SETTINGS[k].write(v) for k, v in changes.items() if recipe.in_use(k)}
        )

    return min(map(from_preset, PRESETS), key=lambda spec: spec.count("="))


def on_problem(spec: str, problem: Recipe | None) -> str:
    """A spec that says by itself what `spec` means on a scene's problem."""
    recipe = recipe_of(spec, problem)
    with suppress(InputError):  # its changes may make sense only on that problem
        if recipe == recipe_of(spec):
            return spec
    return spec_of(recipe)
