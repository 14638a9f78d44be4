"""Writing cities, routes and traces. The file's extension chooses the format."""

import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.route import Route
from annealab.engine.files.formats import (
    CITY_FORMATS,
    ROUTE_FORMATS,
    TRACE_FORMATS,
    Content,
    Format,
    Formats,
)
from annealab.engine.runs.snapshot import Curves
from annealab.engine.support.discovery import import_modules_of
from annealab.engine.support.disk import (
    about,
    check_openable,
    is_among,
    write_bytes,
    write_text,
)
from annealab.engine.support.folders import check_writable
from annealab.engine.support.text import InputError

import_modules_of("annealab.engine.files.write")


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


def format_for(path: Path, formats: Formats[Content], cities: Cities) -> Format[Content]:
    check_target(path, formats)
    found = formats[path.suffix.lower()]
    if not found.holds(cities):
        template = "{format} is for longitudes and latitudes only"
        raise InputError(template, format=found.label).within(path)
    return found


def write_openable(path: Path, written: Format[Content], content: Content) -> None:
    with about(path):
        data = written.text(content).encode(errors="replace")
        check_openable(len(data))
    write_bytes(path, data)


def save_route(path: Path, route: Route) -> None:
    write_openable(path, format_for(path, ROUTE_FORMATS, route.cities), route)


def save_cities(path: Path, cities: Cities) -> None:
    write_openable(path, format_for(path, CITY_FORMATS, cities), cities)


def save_trace(path: Path, cities: Cities, curves: Curves) -> None:
    write_text(path, format_for(path, TRACE_FORMATS, cities).text(curves))
