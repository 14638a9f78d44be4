"""The figures that a caption can name in braces."""

import math

from annealab.engine.cities.cities import Cities

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
COLOURS = {  # a figure has the colour of the thing that it measures
    **dict.fromkeys(("length", "best", "gap"), "energy"),
    "temperature": "temperature",
    "accepted": "acceptance",
}


def tours_text(count: int, closed: bool) -> str:
    free = count - 1 if closed else count
    if free < 15:
        return f"{max(1, math.factorial(free) // 2):,}"
    power, rest = divmod((math.lgamma(free + 1) - math.log(2)) / math.log(10), 1)
    lead, _, carry = f"{10**rest:.1e}".partition("e")
    return f"{lead}\xa0×\xa010" + str(int(power) + int(carry)).translate(RAISED)


def city_facts(cities: Cities, closed: bool) -> dict[str, str]:
    count = len(cities)
    return {"cities": f"{count:,}", "name": cities.name[:80], "tours": tours_text(count, closed)}
