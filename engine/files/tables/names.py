"""A list of towns' names, looked up in the gazetteer."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities, check_count
from annealab.engine.cities.from_matrix import drawn_at
from annealab.engine.cities.gazetteer import Town, described, folded, regions, town
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.namesakes import Match, Wanted, matches_for
from annealab.engine.files.tables.choices import LEFT_OUT, Ambiguous, Choices
from annealab.engine.files.tables.columns import is_word
from annealab.engine.files.tables.escaping import from_text
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError, Text, excerpt

MOST_NAMES, MOST_QUOTED = 20_000, 10
# Headings of the column to look up, the best first. An address is never taken for its town.
TOWN_HEADINGS = tuple(
    re.compile(words)
    for words in (
        r"(?:city|town)(?:name)?|cities|towns|capitals?|stadt|stadte|ort|villes?|ciudad(?:es)?|cidade|citta|miasto|город|城市名?称?",
        r"(?:street)?address|adresse|anschrift|direccion|地址",
        r"places?|placename|locations?|destinations?|stops?|names?|nom|nombre|nome|地名|地点|名称",
    )
)
COUNTRY = re.compile(r"country(?:code|name)?|nation|land|pays|pais|paese|kraj|страна|国家|国")
STATE = re.compile(r"state(?:code|name)?")
BULLET = re.compile(r"^(?:\d{1,5}[.)、]\s*|\d{1,5}\s+(?=\D+$)|[-*•·–]\s*)")
BETWEEN_STOPS = re.compile(r"\s*(?:→|->|、|\s[-–—]\s)\s*")


class Entry(NamedTuple):
    text: str  # as written, with its country
    wanted: Wanted


def entries_in(table: Table) -> tuple[list[Entry], tuple[Text, ...]]:
    rows = [row for row in table.rows if not row.commented and not row.text.endswith((":", "："))]
    check_count(len(rows), MOST_NAMES)
    for place, row in enumerate(rows[:5]):
        headings = [folded(cell) for cell in row.cells]
        for heading in TOWN_HEADINGS:
            if columns := [c for c, text in enumerate(headings) if heading.fullmatch(text)]:
                return headed_entries(headings, rows[place + 1 :], columns[0]), ()
    if (
        len(rows) == 1
        and len(stops := [s for c in rows[0].cells for s in BETWEEN_STOPS.split(c) if s]) > 1
    ):
        check_count(len(stops), MOST_NAMES)
        if len(stops) > 2 or folded(stops[1]) not in regions():
            return [entry_for([stop]) for stop in stops], ()
    entries = [
        entry_for([cell for cell in row.cells if is_word(cell)] or row.cells) for row in rows
    ]
    unused = [
        cell
        for row, entry in zip(rows, entries, strict=True)
        for cell in row.cells
        if is_word(cell) and folded(cell) not in folded(entry.text)
    ]
    note = Text(
        "Left out what is neither a line's first name nor a country: {words}.", words=quoted(unused)
    )
    return entries, (note,) * bool(unused)


def headed_entries(headings: list[str], rows: list[Row], column: int) -> list[Entry]:
    countries, states = (
        [c for c, text in enumerate(headings) if h.fullmatch(text)] for h in (COUNTRY, STATE)
    )
    entries = []
    for row in rows:
        text, (name, within) = entry_for([row.cell(column) or row.text])
        more = [
            row.cell(c)
            for c in states[:1]
            if is_state(row.cell(c), [row.cell(c) for c in countries])
        ]
        more += [row.cell(c) for c in countries[:1] if row.cell(c)]
        entries.append(Entry(", ".join([text, *more]), Wanted(name, (*within, *more))))
    return entries


def is_state(cell: str, countries: list[str]) -> bool:
    """Only those of the United States are known, and WA may be in Australia."""
    american = all("US" in regions().get(folded(each), {"US"}) for each in countries)
    return american and any(code.startswith("US-") for code in regions().get(folded(cell), ()))


def entry_for(cells: list[str]) -> Entry:
    """From "Paris", "Paris, France" or "3. Paris (Texas)", in one cell or several."""
    first = BULLET.sub("", from_text(cells[0])).strip()
    name, *rest = [part.strip() for part in re.split(r"[,，(（]", first.rstrip(")）"))]
    if not all(folded(part) in regions() for part in rest):  # as in Frankfurt (Oder)
        name, rest = first, []
    within = [*rest, *(cell for cell in cells[1:] if folded(cell) in regions())]
    return Entry(
        ", ".join([from_text(cells[0]), *within[len(rest) :]]), Wanted(name, tuple(within))
    )


def quoted(texts: list[str]) -> str:
    shown = ", ".join(f"“{excerpt(text)}”" for text in texts[:MOST_QUOTED])
    return shown + (f" … (+{len(texts) - MOST_QUOTED:,})" if len(texts) > MOST_QUOTED else "")


def matches_in(entries: list[Entry], choices: Choices) -> list[Match]:
    """With the towns that the user has chosen in place of the likeliest."""
    chosen = {text: None if number == LEFT_OUT else town(number) for text, number in choices.towns}
    matches = matches_for([entry.wanted for entry in entries])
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
    names = tuple(entry.wanted.name for entry in towns.values())
    return Cities(
        name, points_of(list(towns)), Metric.GREAT_CIRCLE, names, notes=table.notes + notes
    )


def note_on_namesakes(pairs: list[tuple[Entry, Match]]) -> tuple[Text, ...]:
    """Name the choices that were close, or that went against the larger town."""
    doubtful = [
        described(found)
        for _, (found, namesakes) in pairs
        if found and any(2 * other.people > found.people for other in namesakes if other != found)
    ]
    template = "Among towns of the same name, took {places}. A country after a name settles it."
    return (Text(template, places=quoted(doubtful)),) * bool(doubtful)


def on_the_map(cities: Cities) -> Cities:
    """A matrix whose labels are towns, drawn at those towns if its distances bear them out."""
    if (
        not cities.laid_out
        or len(cities) < 3
        or not all(len(name) > 1 for name in cities.names or [""])
    ):
        return cities
    matches = matches_for([entry_for([name]).wanted for name in cities.names])
    towns = [match.town for match in matches if match.town]
    if len(towns) < len(cities):
        unknown = [
            name for name, match in zip(cities.names, matches, strict=True) if not match.town
        ]
        note = Text(
            "It is not on the real map, since these were not found: {places}.",
            places=quoted(unknown),
        )
        return replace(cities, notes=cities.notes + (note,) * (len(towns) > 3 * len(unknown)))
    placed = Cities("", points_of(towns), Metric.GREAT_CIRCLE)
    return drawn_at(cities, placed.points, True) if bears_out(cities, placed) else cities


def bears_out(cities: Cities, placed: Cities) -> bool:
    """Whether each city's distances are roughly in proportion to those on the globe."""
    sample = np.arange(len(cities))[:: len(cities) // 200 + 1]
    given, direct = (
        each.distances(np.arange(len(cities))[:, None], sample) for each in (cities, placed)
    )
    usable = np.isfinite(given) & (given > 0)
    ratios = np.ma.array(np.log(np.where(usable, given, 1) / (direct + 5)), mask=~usable)
    fitting = np.abs(ratios - np.ma.median(ratios)) < np.log(2.5)
    return bool(usable.any() and fitting.mean() > 0.8 and fitting.mean(axis=1).min() >= 0.5)
