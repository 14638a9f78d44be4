"""How a file keeps a run: its position, its interventions and what it had reached."""

from collections.abc import Sequence
from typing import Any

from annealab.engine.cities.cities import Cities, check_tour
from annealab.engine.lecture.stored_cities import difference_fields, edited_in
from annealab.engine.recipes.preset_files import recipe_in, settings_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import STOPS
from annealab.engine.runs.interventions import (
    INTERVENTION_NAMES,
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Intervention,
    TimedIntervention,
)
from annealab.engine.runs.reached import END, Reached
from annealab.engine.support.arrays import Indices
from annealab.engine.support.json_files import LARGEST_LENGTH, Fields

MOST_INTERVENTIONS = 100_000
STOP_KEYS = [stop.key for stop in STOPS]


def position_in(fields: Fields) -> int:
    return END if fields.values.get("position") == "end" else fields.whole("position")


def written_position(position: int) -> int | str:
    return "end" if position == END else position


def interventions_in(
    fields: Fields, cities: Cities, first: Recipe, city_sets: list[Cities]
) -> tuple[TimedIntervention, ...]:
    kinds = {name: kind for kind, name in INTERVENTION_NAMES.items()}
    found, at = [], 0
    for each in fields.parts("interventions", MOST_INTERVENTIONS):
        at, kind = each.whole("at", at), kinds[each.choice("act", kinds)]
        intervention: Intervention
        if kind is Hold:
            intervention = Hold(each.number("temperature"))
        elif kind is Halt:
            intervention = Halt(STOP_KEYS.index(each.choice("reason", STOP_KEYS)))
        elif kind is ChangeRecipe:
            intervention = ChangeRecipe(recipe := recipe_in(each))
            changed = recipe.differences(first).keys()
            each.check("recipe", not changed & {"algorithm", "goal", "route"})
        elif kind is ChangeCities:
            intervention = ChangeCities.between(
                cities, cities := edited_in(each, cities, city_sets)
            )
        else:
            intervention = kind()
        found.append(TimedIntervention(at, intervention))
    return tuple(found)


def intervention_fields(timed: TimedIntervention) -> dict[str, Any]:
    fields: dict[str, Any] = {"at": timed.at, "act": INTERVENTION_NAMES[type(timed.intervention)]}
    match timed.intervention:
        case Hold(temperature):
            fields["temperature"] = temperature
        case Halt(stop):
            fields["reason"] = STOPS[stop].key
        case ChangeRecipe(recipe):
            fields["recipe"] = settings_of(recipe)
        case ChangeCities(difference):
            fields |= difference_fields(difference)
    return fields


def reached_in(
    holder: Fields, count: int, position: int, interventions: Sequence[TimedIntervention] = ()
) -> Reached | None:
    """`count` is the number of cities before any of the interventions."""

    def tour(key: str) -> Indices:
        numbers = fields.numbers(key, -1) - 1
        check_tour(numbers, count)
        return numbers.astype(int)

    if "reached" not in holder:
        return None
    fields = holder.part("reached")
    done = (each.intervention for each in interventions)
    differences = [each.difference for each in done if isinstance(each, ChangeCities)]
    edits = fields.whole("edits")
    count += sum(len(each.inserted) - len(each.dropped) for each in differences[:edits])
    length, best_length = (fields.number(key, -LARGEST_LENGTH) for key in ("length", "best_length"))
    proposals = fields.whole("proposals") if "proposals" in fields else position
    return Reached(tour("tour"), length, tour("best_tour"), best_length, edits, proposals)


def reached_fields(reached: Reached) -> dict[str, Any]:
    tours = {"tour": (reached.tour + 1).tolist(), "best_tour": (reached.best_tour + 1).tolist()}
    return vars(reached) | tours
