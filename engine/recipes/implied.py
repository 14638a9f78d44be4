"""Changing settings so that none is set to no effect: t0=50 brings first=given with it."""

from collections.abc import Mapping

from annealab.engine.recipes.recipe import SETTINGS, Recipe, owners_of, setting_named, settings_for
from annealab.engine.recipes.rules.algorithms import ALGORITHM
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY, ROUTE
from annealab.engine.recipes.settings import Value
from annealab.engine.support.text import InputError


def with_settings(base: Recipe, given: Mapping[str, object]) -> Recipe:
    changes = {key: setting_named(key).checked(value) for key, value in given.items()}
    changes |= implied_route(base, changes)
    recipe = base.changed(**changes)
    for key in list(changes):
        owners = owners_of(SETTINGS[key])
        one_free_owner = len(owners) == 1 and owners[0][0] not in {*changes, "algorithm"}
        if one_free_owner and not recipe.in_use(key):
            changes |= dict(owners)
            recipe = base.changed(**changes)
    for key, value in changes.items():
        if not recipe.in_use(key) and value is not None:
            takers = [
                (ALGORITHM.key, name) for name in ALGORITHM.options if key in settings_for(name)
            ]
            owners = owners_of(SETTINGS[key]) if recipe.allows(key) else takers
            needed = " | ".join(f"{choice}={option}" for choice, option in owners)
            raise InputError("{key} is used only with {needed}", key=key, needed=needed)
    return recipe


def implied_route(base: Recipe, changes: Mapping[str, Value]) -> dict[str, Value]:
    """Ends that are given make the route open, unless they make it a round trip from home."""
    if not (changes.get("first_city") or changes.get("last_city")):
        return {}
    first, last = (changes.get(key, base[key]) for key in ("first_city", "last_city"))
    if first == last and changes.get("route") != "open":
        return {"route": "closed", "last_city": None}
    moves_home = base[ROUTE] == "closed" and base[FIRST_CITY] and "last_city" not in changes
    return {} if "route" in changes or moves_home else {"route": "open"}
