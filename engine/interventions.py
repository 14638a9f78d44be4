"""What a user can do to a run while it goes on. Each act is recorded, so a replay repeats it."""

from dataclasses import dataclass

from engine.cities import Cities, Indices
from engine.recipe import Recipe


@dataclass(frozen=True)
class Hold:
    """Set the temperature by hand; 0 is a quench. The schedule and the budget wait."""

    temperature: float


@dataclass(frozen=True)
class Release:
    """Return to the schedule where it was left."""


@dataclass(frozen=True)
class Reheat:
    """Begin the schedule again from the current tour, with a fresh budget."""


@dataclass(frozen=True)
class Halt:
    stop: int  # the code of the reason


@dataclass(frozen=True)
class ChangeRecipe:
    recipe: Recipe


@dataclass(frozen=True, eq=False)
class ChangeCities:
    cities: Cities
    origins: Indices  # for each city its number before the change, or NEW


NEW = -1

Act = Hold | Release | Reheat | Halt | ChangeRecipe | ChangeCities

# Settings that say what the problem is or how the run begins cannot change once it has begun.
FIXED_AT_THE_START = frozenset(
    {"goal", "route", "first_city", "last_city", "start", "tour"}
    | {"first", "t0", "p0", "heat_factor", "heat_step"}
)


@dataclass(frozen=True)
class Intervention:
    at: int  # the proposals made before it
    act: Act


def renumbered(recipe: Recipe, origins: Indices) -> Recipe:
    """The recipe for edited cities: pins follow their cities, and a given tour no longer fits."""
    numbers = {int(origin) + 1: city + 1 for city, origin in enumerate(origins)}
    pins = {key: numbers.get(recipe[key]) for key in ("first_city", "last_city")}
    start = "fitted" if recipe["start"] == "given" else recipe["start"]
    return recipe.changed(**pins, start=start, tour=())
