"""From a file or pasted text to cities. The content decides the format, never the extension."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.roads import with_detours
from annealab.engine.cities.route import ROUTE_HEADINGS
from annealab.engine.files.formats import BINARY_READERS, TEXT_READERS
from annealab.engine.files.read import tsplib
from annealab.engine.files.read.pictures import is_picture
from annealab.engine.files.read.stippling import picture_cities
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.contents import table_cities
from annealab.engine.files.tables.delimited import read_delimited
from annealab.engine.files.tables.points import with_meaning
from annealab.engine.files.tables.reshaping import in_usual_shape
from annealab.engine.files.tables.table import PASTED, Table
from annealab.engine.lecture.kinds.run_scene import run_of
from annealab.engine.lecture.lecture_files import is_lecture, read_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.summary import table_summary, tsplib_summary
from annealab.engine.preparation.spatial_index import SpatialIndex
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.discovery import import_modules_of
from annealab.engine.support.disk import about, decoded, encoding_of, read_bytes
from annealab.engine.support.tasks import Progress, without_collection
from annealab.engine.support.text import InputError, Text

import_modules_of("annealab.engine.files.read")

FAR_OUT = 4  # times as far from the middle as any other city


@dataclass(frozen=True)
class Pasted:
    text: str


Source = Path | Pasted


@dataclass(frozen=True)
class Reading:
    cities: Cities
    summary: Text  # one line on how the file was read
    choices: Choices = Choices()  # those given, and those made
    tabular: bool = False
    spatial_index: "SpatialIndex | None" = None
    has_route: bool = False  # a TSPLIB file with a tour after its cities
    plain: bool = False  # saving the cities over the file would lose nothing else
    lecture: Lecture | None = None  # if the file is a scene or a lecture
    degrees: str | None = None  # the order in which its bare numbers could be places on land

    @property
    def problem(self) -> Recipe | None:
        """The goal and the route, where the file says what they are."""
        return run_of(self.lecture.first_run).latest[1] if self.lecture else None


def read_cities(
    source: Source, choices: Choices = Choices(), progress: Progress = lambda _: None
) -> Reading:
    pasted = isinstance(source, Pasted)
    name = str(PASTED) if isinstance(source, Pasted) else source.stem
    with about(PASTED if pasted else source), without_collection():
        data = bytes_of(source)
        if is_picture(data):
            cities = picture_cities(name, data, choices.points, choices.invert, progress)
            return Reading(cities, Text("a picture, with cities for its ink"), choices)
        return with_chosen_detours(interpret(name, content_of(data, choices), choices), choices)


def with_chosen_detours(reading: Reading, choices: Choices) -> Reading:
    if not choices.detours:
        return reading
    if reading.lecture or choices.river:
        raise InputError("detours cannot be added to a scene, or to cities with a river")
    return replace(reading, cities=with_detours(reading.cities), plain=False)


def bytes_of(source: Source) -> bytes:
    return (
        source.text.encode("utf-8-sig", "replace")
        if isinstance(source, Pasted)
        else read_bytes(source)
    )


def content_of(data: bytes, choices: Choices) -> Table | str:
    """A table, or the text of a TSPLIB file or of a lecture."""
    for fits_bytes, read_binary in BINARY_READERS.items():
        if fits_bytes(data):
            return in_usual_shape(read_binary(data, choices))
    text = decoded(data, encoding := choices.encoding or encoding_of(data))
    if text.lstrip().startswith("```"):  # pasted from a chat or a web page, with its fence
        text = re.sub(r"(?m)^[ \t]*```\w*", "", text)
    if not text.strip():
        raise InputError("the file is empty")
    if text.startswith(",".join([*ROUTE_HEADINGS, "leg"])):
        raise tsplib.IsTour("this is a route through a matrix, with no cities of its own")
    if is_lecture(text) or tsplib.is_tsplib(text):
        return text
    # Text that no format knows is taken for rows of cells.
    read = next((read for fits, read in TEXT_READERS.items() if fits(text)), read_delimited)
    return replace(in_usual_shape(read(text)), encoding=encoding)


def interpret(name: str, content: Table | str, choices: Choices) -> Reading:
    if isinstance(content, str) and is_lecture(content):
        return lecture_reading(read_lecture(content))
    if isinstance(content, str):
        cities = as_chosen(tsplib.read_problem(content, name, choices.missing), choices.coordinates)
        summary = tsplib_summary(cities)
        own = ("NODE_COORD_SECTION", "EDGE_WEIGHT_SECTION", "DISPLAY_DATA_SECTION")
        plain = content.count("_SECTION") == sum(section in content for section in own)
        noted = with_far_city_noted(cities)
        return Reading(noted, summary, choices, has_route="TOUR_SECTION" in content, plain=plain)
    cities, made = table_cities(name, content, replace(choices, sheet=content.sheet or None))
    if made.table != "points":
        cities = as_chosen(cities, choices.coordinates)
    plain = holds_only(cities, content, made)
    noted = with_far_city_noted(cities, made.table == "names")
    return Reading(noted, table_summary(content, cities, made), made, True, plain=plain)


def holds_only(cities: Cities, table: Table, made: Choices) -> bool:
    """Whether the table has no row and no column that saving these cities would leave out."""
    rows, count = table.rows, len(cities)
    if made.table == "matrix" and not table.measures:
        columns = 1 + count + 2 * (not cities.laid_out)
    elif made.table == "points" and not cities.notes:
        numbered = bool(cities.ids) or (rows[-1].cell(0) == str(count) and rows[-1].width > 2)
        columns = 2 + (cities.z is not None) + bool(cities.names) + numbered
    else:
        return False
    narrow = all(row.width <= columns and not row.commented for row in rows)
    return narrow and len(rows) <= count + 1 and len(table.sheets) <= 1


def lecture_reading(lecture: Lecture) -> Reading:
    """Its cities are those of the first run, with all their edits."""
    first = run_of(lecture.first_run)
    summary = Text("a scene") if lecture.single else Text("a lecture")
    return Reading(first.latest[0], summary, lecture=lecture)


def as_chosen(cities: Cities, meaning: str | None) -> Cities:
    """Apply `--coordinates` to cities from a format that states its own metric."""
    own = {"planar": "x,y", "geographic": "lat,lon", "matrix": None}[cities.kind]
    if meaning in (None, own):
        return cities
    if cities.kind != "planar" or cities.z is not None:
        template = "--coordinates {meaning} does not apply to {metric} distances"
        raise InputError(template, meaning=meaning, metric=cities.metric.name)
    points, metric = with_meaning(
        cities.points, meaning, lambda city: Text("city {city}", city=city + 1)
    )
    return replace(cities, points=points, metric=metric, unit="")


def with_far_city_noted(cities: Cities, looked_up: bool = False) -> Cities:
    """Add a note if one city lies far from all the rest, as after a slipped digit."""
    if len(cities) < 5 or cities.metric == Metric.EXPLICIT:
        return cities
    middle = int(np.abs(cities.points - np.median(cities.points, axis=0)).sum(axis=1).argmin())
    apart = cities.distances(middle, np.arange(len(cities)))
    second, first = np.partition(apart, -2)[-2:]
    if not first > FAR_OUT * second > 0:
        return cities
    city = int(apart.argmax())
    x, y = cities.points[city]
    template = "City {city} at ({x:.10g}, {y:.10g}) is far from all the rest. Is a digit wrong?"
    if looked_up:
        template = "{city} is far from all the rest. Is a smaller place of that name meant?"
    return replace(cities, notes=(*cities.notes, Text(template, city=cities.label(city), x=x, y=y)))
