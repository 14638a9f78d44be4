"""Reading a tour of known cities: from TSPLIB, a bare list of ids, or a route's own table."""

import math
import re
from pathlib import Path

import numpy as np

from annealab.engine.cities.cities import Cities, check_tour
from annealab.engine.cities.roads import NoTour
from annealab.engine.cities.route import ROUTE_HEADINGS, Route
from annealab.engine.files.read import tsplib
from annealab.engine.files.tables import table
from annealab.engine.files.tables.delimited import read_delimited
from annealab.engine.files.tables.escaping import from_text
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.disk import about, read_text
from annealab.engine.support.text import InputError

OPEN = ", as an open route"  # ends the comment of a file that holds one
LENGTH = re.compile(rf"Length (-?\d+(?:\.\d+)?(?:e[-+]\d+)?)({OPEN})?")


def tour_ids(cities: Cities) -> list[str]:
    """TSPLIB knows only whole numbers, so cities with other ids go by their positions."""
    if cities.has_own_ids:
        ids = [cities.id_of(city) for city in range(len(cities))]
        whole = all(id.isascii() and id.isdecimal() and len(id) < 16 for id in ids)
        if whole and len(set(map(int, ids))) == len(ids):
            return ids
    return [str(number) for number in range(1, len(cities) + 1)]


def read_tour(path: Path, cities: Cities) -> Route:
    with about(path):
        text = read_text(path)
        read = from_table if text.startswith(",".join(ROUTE_HEADINGS)) else from_tsplib
        route = read(text, cities)
        if route.length == math.inf:
            raise NoTour("the tour uses a missing road").among(cities)
        return route


def from_table(text: str, cities: Cities) -> Route:
    """An open route's last leg is written as 0."""
    header, *rows = read_delimited(text).rows
    numbers = table.numbers_in([row.cell(1) for row in rows], ".")
    check_tour(numbers - 1, len(cities))
    tour = numbers.astype(int) - 1
    labels = [from_text(row.cell(2)) for row in rows]
    if labels != cities.labels(tour):  # the cities' file may have been sorted since
        places = {cities.label(city): city for city in range(len(cities))}
        if len(places) == len(cities) and places.keys() == set(labels):
            tour = np.array([places[label] for label in labels])
    ends_there = "leg" in header.cells and rows[-1].cell(header.cells.index("leg")) in ("0", "0.0")
    return Route(cities, tour, closed=not (ends_there and cities.legs(tour)[-1] != 0))


def from_tsplib(text: str, cities: Cities) -> Route:
    """The first tour in the file. Its numbers are the cities' ids, or else their positions."""
    document = tsplib.parse(text if tsplib.is_tsplib(text) else f"TOUR_SECTION {text}")
    numbers = listed_in(document, len(cities))
    stated = next(filter(None, map(LENGTH.fullmatch, document.comments)), None)
    positions = np.arange(len(cities)) + float(0 not in numbers)
    numberings = [np.array(tour_ids(cities), float)] * cities.has_own_ids + [positions]
    fitting = [each for each in numberings if np.isin(numbers, each).all()] or numberings[:1]
    closed = not (stated and stated[2])
    routes = [Route(cities, tour_of(numbers, each), closed) for each in fitting]
    # Where both readings fit, the length that Annealab wrote beside the tour decides.
    as_stated = (r for r in routes if stated and math.isclose(r.length, float(stated[1])))
    return next(as_stated, routes[0])


def listed_in(document: tsplib.TsplibFile, count: int) -> Floats:
    numbers = tsplib.numbers_in(tsplib.section_of(document, "TOUR_SECTION"))
    numbers = numbers[: np.argmax(np.append(numbers, -1) == -1)]
    if len(numbers) == count + 1 and numbers[0] == numbers[-1]:
        numbers = numbers[:-1]
    if document.dimension() not in (None, len(numbers)):
        raise InputError(
            "DIMENSION is {dimension}, but the tour lists {count} cities",
            dimension=document.dimension(),
            count=len(numbers),
        )
    return numbers


def tour_of(numbers: Floats, numbering: Floats) -> Indices:
    by_id = np.argsort(numbering)
    tour = by_id[np.searchsorted(numbering, numbers, sorter=by_id).clip(max=len(numbering) - 1)]
    if len(tour) == len(numbering) and (unknown := numbers[numbering[tour] != numbers]).size:
        raise InputError("there is no city {id:.12g}", id=unknown[0])
    check_tour(tour, len(numbering))
    return tour
