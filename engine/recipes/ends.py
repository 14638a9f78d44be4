"""The cities at which a route must start and end."""

from typing import NamedTuple

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.recipe import ROUND_TRIP, Recipe
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY, LAST_CITY
from annealab.engine.support.text import InputError, Text, excerpt

ENDS = (FIRST_CITY, LAST_CITY)


class Ends(NamedTuple):
    """Positions from 0, or None for any city. The first city of a closed tour is its home."""

    first: int | None
    last: int | None

    @property
    def settings(self) -> dict[str, int | None]:
        pairs = zip(ENDS, self, strict=True)
        return {end.key: None if city is None else city + 1 for end, city in pairs}


def ends_of(recipe: Recipe, cities: Cities) -> Ends:
    first, last = (
        position(end.key, recipe[end], cities) if recipe.in_use(end.key) else None for end in ENDS
    )
    ends = Ends(first, last)
    if ends.first is not None and ends.first == ends.last:
        raise InputError(ROUND_TRIP)
    return ends


def position(key: str, city: int | str | None, cities: Cities) -> int | None:
    if isinstance(city, str):
        return named(key, city, cities)
    if city is not None and city > len(cities):
        template = "{key} is {city}, but the last city is number {count}"
        if str(city) in cities.ids:
            template = "{key} is {city}, past the last position; for that id, write #{city}"
        raise InputError(template, key=key, city=city, count=len(cities))
    return None if city is None else city - 1


def named(key: str, name: str, cities: Cities) -> int:
    """The position of the city with this name or id. Capitals count only to tell two apart."""
    folded = name.casefold()
    known_as = [*enumerate(cities.names), *enumerate(cities.ids)]
    if name.startswith("#"):
        known_as += [(city, f"#{cities.id_of(city)}") for city in range(len(cities))]
    alike = [(city, label) for city, label in known_as if label.casefold() == folded]
    found = sorted({city for city, label in alike if label == name} or dict(alike))
    if not found:
        close = next((label for _, label in known_as if folded in label.casefold()), "")
        template = "{key} is “{name}”, but no city is so named"
        if close:
            template = "{key} is “{name}”, but no city is so named; did you mean “{close}”?"
        raise InputError(template, key=key, name=excerpt(name), close=excerpt(close))
    if len(found) > 1:
        template = "{key} is “{name}”, and so are cities {numbers}: give one of these numbers"
        numbers = ", ".join(str(city + 1) for city in found[:8])
        raise InputError(template, key=key, name=excerpt(name), numbers=numbers)
    return found[0]


def notes_on_ends(recipe: Recipe, cities: Cities) -> list[Text]:
    """A number is a position, though it may also be the id of another city."""
    template = "{key}={city} is a position, and that city is {label}. For the id, write #{city}."
    return [
        Text(template, key=end.key, city=city, label=cities.label(city - 1))
        for end in ENDS
        if isinstance(city := recipe[end], int) and city <= len(cities)
        if str(city) in cities.ids and cities.ids[city - 1] != str(city)
    ]
