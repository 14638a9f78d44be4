"""One line on how a file was read, with the unit of its lengths."""

import codecs

from annealab.engine.cities.cities import Cities
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.table import Table
from annealab.engine.support.text import Text

CONTENTS = {
    "x,y": Text("x and y in a plane"),
    "x,y,z": Text("x, y and z, drawn from above"),
    "lon,lat": Text("longitude then latitude"),
    "lat,lon": Text("latitude then longitude"),
    "matrix": Text("a distance matrix"),
    "edges": Text("a list of roads"),
    "names": Text("towns by name, as the crow flies"),
}
UNITS_IN_WORDS = {
    "": Text("with no unit"),
    "m": Text("in metres"),
    "km": Text("in kilometres"),
    "mi": Text("in miles"),
    "s": Text("in seconds"),
    "min": Text("in minutes"),
    "h": Text("in hours"),
}


def unit_of(cities: Cities) -> Text:
    unit = cities.length_unit
    return UNITS_IN_WORDS.get(unit) or Text("in {unit}", unit=unit)


def joined(*parts: Text | str | None) -> Text:
    first, *rest = (Text("{part}", part=part) for part in parts if part)
    return Text("{first}, {rest}", first=first, rest=joined(*rest)) if rest else first


def direction_of(cities: Cities) -> Text | None:
    return Text("different each way") if cities.directed else None


def tsplib_summary(cities: Cities) -> Text:
    return joined("TSPLIB", cities.metric.name, direction_of(cities), unit_of(cities))


def table_summary(table: Table, cities: Cities, made: Choices) -> Text:
    contents = made.coordinates if made.table == "points" else made.table
    usual = codecs.lookup(table.encoding or "ascii").name in ("ascii", "utf-8", "utf-8-sig")
    kind = Text(table.format)
    return joined(
        kind if usual else Text("{kind} in {encoding}", kind=kind, encoding=table.encoding),
        CONTENTS["x,y,z" if cities.z is not None else str(contents)],
        direction_of(cities),
        unit_of(cities),
    )
