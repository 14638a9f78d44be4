"""The figures that a caption can name in braces."""

import math

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.recipe import Recipe

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
COLOURS = {  # a figure has the colour of the thing that it measures
    **dict.fromkeys(("length", "best", "gap"), "energy"),
    **dict.fromkeys(("temperature", "defects", "dropped"), "temperature"),
    "accepted": "acceptance",
}


def tours_text(free: int, reversible: bool) -> str:
    """The orders of so many free cities. A tour that reads the same backwards counts once."""
    ways = 1 + reversible
    if free < 15:
        return f"{max(1, math.factorial(free) // ways):,}"
    power, rest = divmod((math.lgamma(free + 1) - math.log(ways)) / math.log(10), 1)
    lead, _, carry = f"{10**rest:.1e}".partition("e")
    return f"{lead}\xa0×\xa010" + str(int(power) + int(carry)).translate(RAISED)


def city_facts(cities: Cities, recipe: Recipe) -> dict[str, str]:
    count, pinned = len(cities), sum(recipe[end] is not None for end in ("first_city", "last_city"))
    fixed, reversible = (1, True) if recipe.closed else (pinned, not pinned)
    tours = tours_text(max(0, count - fixed), reversible and not cities.directed)
    return {"cities": f"{count:,}", "name": cities.name[:80], "tours": tours}
