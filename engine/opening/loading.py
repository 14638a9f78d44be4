"""What a FILE on the command line can stand for."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from annealab.engine.cities.cities import QUICKLY_PREPARED
from annealab.engine.cities.tolls import with_river
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.columns import as_degrees
from annealab.engine.opening.examples import GENERATED, SHIPPED, example_cities, is_example
from annealab.engine.opening.lectures import LECTURES, is_shipped
from annealab.engine.opening.reading import Reading, Source, as_chosen, lecture_reading, read_cities
from annealab.engine.opening.summary import joined, unit_of
from annealab.engine.preparation.spatial_index import complete_index
from annealab.engine.support.tasks import Progress
from annealab.engine.support.text import InputError, Text


def load(
    source: str | Source, choices: Choices = Choices(), progress: Progress = lambda _: None
) -> Reading:
    """A file, or failing that an example such as `china34` or `uniform-1000`."""
    return with_chosen_river(file_or_example(source, choices, progress), choices)


def with_chosen_river(reading: Reading, choices: Choices) -> Reading:
    if choices.river is None and choices.toll is None:
        return reading
    if choices.river is None or choices.toll is None or len(choices.river) % 2:
        raise InputError("a river needs both its points, as x,y,x,y, and a toll")
    if reading.lecture:
        raise InputError("a scene has its own cities, so no river can be added here")
    cities = with_river(reading.cities, np.reshape(choices.river, (-1, 2)), choices.toll)
    return replace(reading, cities=cities, plain=False)


def file_or_example(source: str | Source, choices: Choices, progress: Progress) -> Reading:
    if not isinstance(source, str):
        return read_cities(source, choices, progress)
    if is_shipped(source):
        return lecture_reading(LECTURES[source]())
    if is_example(source):
        cities = as_chosen(example_cities(source), choices.coordinates)
        return Reading(cities, joined(Text("built-in example"), unit_of(cities)))
    if re.fullmatch(r"[\w-]{1,100}", source) and not Path(source).exists():
        names = ", ".join([*SHIPPED, *(f"{name}-N" for name in GENERATED), *LECTURES])
        template = "{source}: there is no such file or example. The examples are: {names}"
        raise InputError(template, source=source, names=names)
    return read_cities(Path(source), choices, progress)


def load_prepared(source: str | Source, choices: Choices, progress: Progress) -> Reading:
    """Load cities with their spatial index, so that a large set does not hold up the worker."""
    reading = load(source, choices, progress)
    if (
        reading.choices.coordinates == "x,y"
        and not choices.coordinates
        and reading.cities.z is None
    ):
        reading = replace(reading, degrees=as_degrees(reading.cities.points))
    if len(reading.cities) <= QUICKLY_PREPARED:
        return reading

    return replace(reading, spatial_index=complete_index(reading.cities))
