"""A list of towns' names, looked up in the gazetteer."""

import numpy as np

from annealab.engine.cities.cities import Cities, check_count
from annealab.engine.cities.gazetteer import Town, described, folded, region_names, regions, town
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.namesakes import Match, Wanted, matches_for, prominence
from annealab.engine.files.tables.choices import LEFT_OUT, Ambiguous, Choices
from annealab.engine.files.tables.name_list import (
    Entry,
    entries_in,
    quoted,
    with_country_apart,
)
from annealab.engine.files.tables.table import PASTED, Table
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError, Text


def matches_in(entries: list[Entry], choices: Choices) -> list[Match]:
    """With the towns that the user has chosen in place of the likeliest."""
    chosen = {text: None if number == LEFT_OUT else town(number) for text, number in choices.towns}
    wanted = [entry.wanted for entry in entries]
    matches = matches_for(wanted)
    retried = [
        each if match.town else with_country_apart(each)
        for each, match in zip(wanted, matches, strict=True)
    ]
    matches = matches if retried == wanted else matches_for(retried)
    return [
        m._replace(town=chosen.get(e.text, m.town)) for e, m in zip(entries, matches, strict=True)
    ]


def points_of(towns: list[Town]) -> Floats:
    return np.array([(each.longitude, each.latitude) for each in towns])


def named_cities(name: str, table: Table, choices: Choices) -> Cities:
    entries, notes = entries_in(table)
    pairs, chosen = (
        list(zip(entries, matches_in(entries, choices), strict=True)),
        dict(choices.towns),
    )
    if unknown := [e.text for e, match in pairs if not match.town and e.text not in chosen]:
        if len(unknown) == len(pairs):
            template = "no rows with two coordinates were found, and no towns called {places}"
            raise InputError(template, places=quoted(unknown))
        error = Ambiguous("these places were not found: {places}", places=quoted(unknown))
        raise error.settled_by("other spellings, or a table with coordinates")
    towns: dict[Town, Entry] = {}
    repeated = []
    for entry, match in pairs:
        if match.town and towns.setdefault(match.town, entry) is not entry:
            repeated.append(entry.text)
    check_count(len(towns))
    notes += (
        Text("Left out towns that are listed again: {places}.", places=quoted(repeated)),
    ) * bool(repeated)
    notes += note_on_namesakes([(e, m) for e, m in pairs if e.text not in chosen])
    country, *others = {each.country for each in towns}
    if name == str(PASTED) and not others:
        name = region_names().get(country, name)
    names = tuple(entry.wanted.name for entry in towns.values())
    return Cities(
        name, points_of(list(towns)), Metric.GREAT_CIRCLE, names, notes=table.notes + notes
    )


def is_rival(other: Town, found: Town, wanted: Wanted) -> bool:
    """Where a hint fits the town that was found, a rival is one that it fits as well."""
    hinted = [regions(provinces=True).get(folded(hint), frozenset()) for hint in wanted.hints]
    if fit := sum(map(found.lies_in, hinted)):
        sizeable = prominence(other, wanted.name) > prominence(found, wanted.name) - np.log(10)
        return other != found and sizeable and sum(map(other.lies_in, hinted)) >= fit
    return other != found and (2 * other.people > found.people or bool(wanted.hints))


def note_on_namesakes(pairs: list[tuple[Entry, Match]]) -> tuple[Text, ...]:
    """Name the choices that were close, or that went against the larger town."""
    doubtful = [
        described(found)
        for entry, (found, namesakes) in pairs
        if found and any(is_rival(other, found, entry.wanted) for other in namesakes)
    ]
    template = (
        "Among towns of the same name, took {places}. "
        "A province or a country after a name settles it."
    )
    return (Text(template, places=quoted(doubtful)),) * bool(doubtful)
