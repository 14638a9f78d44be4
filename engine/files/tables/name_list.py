"""The entries of a list of towns: each one's name, and what is said of where it lies."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from annealab.engine.cities.cities import check_count
from annealab.engine.cities.gazetteer import countries, folded, regions
from annealab.engine.cities.namesakes import Wanted
from annealab.engine.files.tables.columns import is_word
from annealab.engine.files.tables.escaping import from_text
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.support.text import Text, excerpt

MOST_NAMES, MOST_QUOTED = 20_000, 10
# Headings of the column to look up, the best first. An address is never taken for its town.
TOWN_HEADINGS = tuple(
    re.compile(words)
    for words in (
        r"(?:capital)?(?:city|town)(?:name)?|cities|towns|capitals?|municipality|stadte?|ort|villes?"
        r"|ciudad(?:es)?|cidade|citta|miasto|город|城市名?称?",
        r"(?:street)?address|adresse|anschrift|direccion|地址",
        r"places?|placename|locations?|destinations?|stops?|names?|nom|nombre|nome|地名|地点|名称|x|0",
    )
)
COUNTRY = re.compile(r"country(?:code|name)?|nation|pays|pais|paese|kraj|страна|国家|国")
# "st" is folded to "saint".
REGION = re.compile(
    r"saint|state.*|provinc.*|region|county|land|bundesland|admin.*|iso\d?|cc|省份?"
)
BULLET = re.compile(
    r"^(?:\d{1,5}[.)、]\s*|\d{1,5}\s+(?=\D+$)|[-*•·–]\s*)|\[\w{1,3}\]$"
)  # and footnotes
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
            return [entry_for(stop) for stop in stops], ()
    entries, unused = [], []
    for row in rows:
        first, *others = [cell for cell in row.cells if is_word(cell)] or row.cells
        if others and folded(first) in countries() and folded(others[0]) not in regions():
            first, others = others[0], [first, *others[1:]]
        entries.append(entry_for(first, others))
        unused += [cell for cell in others if folded(cell) not in regions(provinces=True)]
    template = "Left out what is neither a line's first name nor a country: {words}."
    return entries, (Text(template, words=quoted(unused)),) * bool(unused)


def heads_towns(row: Row) -> bool:
    return any(TOWN_HEADINGS[0].fullmatch(folded(cell)) for cell in row.cells[:100])


def headed_entries(headings: list[str], rows: list[Row], column: int) -> list[Entry]:
    nations, others = (
        [c for c, text in enumerate(headings) if h.fullmatch(text)] for h in (COUNTRY, REGION)
    )
    entries = []
    for row in rows:
        within, hints = (tuple(filter(None, map(row.cell, each))) for each in (nations[:1], others))
        text, wanted = entry_for(row.cell(column) or row.text)
        wanted = Wanted(wanted.name, wanted.within + within, wanted.hints + hints)
        entries.append(Entry(", ".join([text, *hints, *within]), wanted))
    return entries


def entry_for(written: str, beside: Sequence[str] = ()) -> Entry:
    """From "Paris", "Paris, France" or "3. Paris (Texas)", and any cells beside that."""
    whole = BULLET.sub("", written := from_text(written)).strip()
    name, *rest = [part.strip() for part in re.split(r"[,，(（]", whole.rstrip(")）"))]
    if not all(folded(part) in regions(provinces=True) for part in rest):  # as in Frankfurt (Oder)
        name, rest = whole, []
    beside = [cell for cell in beside if folded(cell) in regions(provinces=True)]
    # Two letters can be many things: WA is in Australia too.
    within = tuple(part for part in (*rest, *beside) if folded(part) in regions() and len(part) > 2)
    hints = tuple(part for part in (*rest, *beside) if part not in within)
    return Entry(", ".join([written, *beside]), Wanted(name, within, hints))


def with_country_apart(wanted: Wanted) -> Wanted:
    """For "Paris France", which was not found as it stands."""
    words = wanted.name.split()
    for cut in range(1, min(len(words), 6)):
        if folded(region := " ".join(words[cut:])) in regions():
            return Wanted(" ".join(words[:cut]), (*wanted.within, region), wanted.hints)
    return wanted


def quoted(texts: list[str]) -> str:
    shown = ", ".join(f"“{excerpt(text)}”" for text in texts[:MOST_QUOTED])
    return shown + (f" … (+{len(texts) - MOST_QUOTED:,})" if len(texts) > MOST_QUOTED else "")
