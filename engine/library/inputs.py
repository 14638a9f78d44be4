"""Whatever stands for cities in a call: a file, an example, or Python's own values."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.roads import NoTour
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.library.distances_given import at_the_places_of, matrix_given
from annealab.engine.library.numbers_given import is_frame
from annealab.engine.library.points_given import cities_given
from annealab.engine.opening.loading import load, with_chosen_river
from annealab.engine.opening.reading import Reading, as_chosen, with_chosen_detours
from annealab.engine.support.text import InputError, Text

GIVEN = Text("given")


def reading_of(source: Any, choices: Choices, distances: Any = None) -> Reading:
    """Read whatever was given. With `distances`, the cities of `source` are only drawn."""
    if source is None and distances is None:
        raise InputError("give cities, or distances=")
    with options_as_keywords():
        if distances is None:
            reading = read(source, replace(choices, river=None, toll=None, detours=False))
        else:
            cities = read_matrix(distances, choices)
            if source is not None:
                drawing = Choices(
                    choices.coordinates,
                    choices.columns,
                    decimal=choices.decimal,
                    sheet=choices.sheet,
                    encoding=choices.encoding,
                )
                cities = at_the_places_of(cities, read(source, drawing).cities)
            reading = Reading(cities, GIVEN)
        return with_chosen_river(with_chosen_detours(reading, choices), choices)


@contextmanager
def options_as_keywords() -> Iterator[None]:
    try:
        yield
    except (Ambiguous, NoTour) as error:
        advice = re.sub(
            r"--columns ([A-C,]+)", lambda m: f"columns=({m[1].replace(',', ', ')})", error.option
        )
        advice = advice.replace("--detours", "detours=True")
        advice = re.sub(r"--(\w+)[ =]([-.\w]+(?:,\w+)?)", r'\1="\2"', advice).replace("--", "")
        raise InputError("{cause}; use {advice}", cause=error.text, advice=advice) from None


def read(source: Any, choices: Choices) -> Reading:
    if isinstance(source, Cities):
        return Reading(as_chosen(source, choices.coordinates), GIVEN)
    if isinstance(source, str | os.PathLike):
        return load(source if isinstance(source, str) else Path(source), choices)
    index = list(getattr(source, "index", ())) if is_frame(source) else []
    if index and isinstance(index[0], str) and index == list(source.columns):
        return Reading(matrix_given(source, choices), GIVEN)
    return Reading(cities_given(source, choices), GIVEN)


def read_matrix(distances: Any, choices: Choices) -> Cities:
    if not isinstance(distances, str | os.PathLike):
        return matrix_given(distances, choices)
    own = replace(choices, coordinates=None, columns=None, z_column=None)
    own = replace(own, river=None, toll=None, detours=False)
    if (cities := read(distances, own).cities).matrix is None:
        raise InputError("this holds coordinates, not distances").within(distances)
    return cities
