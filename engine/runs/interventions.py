"""What a user can do to a run while it goes on. It is recorded, so a replay repeats it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.difference import Difference, difference
from annealab.engine.cities.editing import successor
from annealab.engine.recipes.ends import Ends, ends_of
from annealab.engine.recipes.recipe import Recipe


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
    """The tour absorbs added, moved and deleted cities, which are told apart by their keys."""

    difference: Difference

    @classmethod
    def between(cls, before: Cities, after: Cities) -> "ChangeCities":
        return cls(difference(before, after))


Intervention = Hold | Release | Reheat | Halt | ChangeRecipe | ChangeCities
INTERVENTION_NAMES: dict[type, str] = {  # by their names in a scene's file
    Hold: "hold",
    Release: "release",
    Reheat: "reheat",
    Halt: "halt",
    ChangeRecipe: "settings",
    ChangeCities: "edit",
}

# Settings that say what the problem is or how the run begins cannot change once it has begun.
FIXED_AT_THE_START = frozenset(
    {"algorithm", "goal", "route", "first_city", "last_city", "start", "tour"}
    | {"first", "t0", "p0", "heat_factor", "heat_step", "acceptance", "history"}
    | {"tours", "populations"}
)


@dataclass(frozen=True)
class TimedIntervention:
    at: int  # the proposals made before it
    intervention: Intervention


def was_steered(interventions: Iterable[TimedIntervention]) -> bool:
    return any(not isinstance(each.intervention, Halt) for each in interventions)


def span_between_edits(
    interventions: Sequence[TimedIntervention], done: int
) -> tuple[float, float]:
    """The proposals over which the cities lie as they do after `done` interventions."""

    def edits(among: Sequence[TimedIntervention]) -> list[int]:
        interventions = ((each.at, each.intervention) for each in among)
        return [
            at
            for at, intervention in interventions
            if isinstance(intervention, ChangeCities) and not intervention.difference.only_names
        ]

    return max(edits(interventions[:done]), default=0), min(
        edits(interventions[done:]), default=math.inf
    )


def edited(cities: Cities, recipe: Recipe, intervention: ChangeCities) -> tuple[Cities, Recipe]:
    """The route's ends follow their cities, and a given tour or a target no longer fits."""
    after, ends = intervention.difference.applied_to(cities), ends_of(recipe, cities)
    if not intervention.difference.only_names:
        recipe = recipe.for_other_cities()
        ends = Ends(*(None if end is None else successor(end, cities, after) for end in ends))
    return after, recipe.changed(**ends.settings)


def after_all(
    cities: Cities, recipe: Recipe, interventions: Iterable[TimedIntervention]
) -> tuple[Cities, Recipe]:
    """The cities and the recipe after these interventions."""
    for intervention in (timed.intervention for timed in interventions):
        if isinstance(intervention, ChangeRecipe):
            recipe = intervention.recipe
        elif isinstance(intervention, ChangeCities):
            cities, recipe = edited(cities, recipe, intervention)
    return cities, recipe
