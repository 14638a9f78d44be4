"""Writing cities, routes and traces. The file's extension chooses the format."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from engine.cities import Cities
from engine.files import csv_writing, geo_writing, tsplib_writing
from engine.files.disk import about, is_among, write_text
from engine.files.route import Route
from engine.places import check_writable
from engine.snapshot import Curves
from engine.text import InputError


@dataclass(frozen=True)
class Format:
    label: str
    text: Callable[..., str]
    kinds: tuple[str, ...] = ("planar", "geographic", "matrix")


ROUTE_FORMATS = {
    ".csv": Format("CSV table", csv_writing.route_text),
    ".tour": Format("TSPLIB tour", tsplib_writing.tour_text),
    ".tsp": Format("TSPLIB cities and tour", tsplib_writing.route_text),
    ".geojson": Format("GeoJSON", geo_writing.geojson_text, ("geographic",)),
    ".gpx": Format("GPX", geo_writing.gpx_text, ("geographic",)),
}
CITY_FORMATS = {
    ".csv": Format("CSV table", csv_writing.cities_text),
    ".tsp": Format("TSPLIB", tsplib_writing.problem_text),
}
TRACE_FORMATS = {".csv": Format("CSV table", csv_writing.trace_text)}


def check_target(path: Path, endings: Collection[str]) -> None:
    """A check, before any work is done, that the file could be written."""
    with about(path):
        if path.suffix.lower() not in endings:
            raise InputError("the name must end in one of {endings}", endings=", ".join(endings))
        if path.is_dir() or not path.resolve().parent.is_dir():
            raise InputError("this is a folder, or its folder does not exist")
        check_writable(path.resolve().parent)


def check_distinct(inputs: Iterable[Path], outputs: Iterable[Path]) -> None:
    """Outputs that differ only in capitals are one file on macOS and Windows."""
    inputs, taken = list(inputs), set()
    for path in outputs:
        spelling = unicodedata.normalize("NFC", str(path.resolve())).casefold()
        if spelling in taken or is_among(path, inputs):
            raise InputError("this would overwrite the input or another output").within(path)
        taken.add(spelling)


def format_for(path: Path, formats: dict[str, Format], cities: Cities) -> Format:
    check_target(path, formats)
    found = formats[path.suffix.lower()]
    if cities.kind not in found.kinds:
        template = "{format} is for longitudes and latitudes only"
        raise InputError(template, format=found.label).within(path)
    return found


def save_route(path: Path, route: Route) -> None:
    write_text(path, format_for(path, ROUTE_FORMATS, route.cities).text(route))


def save_cities(path: Path, cities: Cities) -> None:
    write_text(path, format_for(path, CITY_FORMATS, cities).text(cities))


def save_trace(path: Path, cities: Cities, curves: Curves) -> None:
    write_text(path, format_for(path, TRACE_FORMATS, cities).text(curves))
