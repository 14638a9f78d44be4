"""The built-in examples."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from annealab.engine.cities import generators
from annealab.engine.cities.cities import Cities, check_count
from annealab.engine.files.tables.choices import Choices
from annealab.engine.opening.preview import thinned
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.folders import ASSETS


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    help: str


SHIPPED = {
    example.name: example
    for example in (
        Example("europe", "Europe", "700 towns and cities, from Lisbon to Moscow"),
        Example("usa", "United States", "1,000 towns and cities of the contiguous states"),
        Example("china", "China", "The 31 provincial capitals of the mainland"),
        Example("capitals", "World capitals", "The capitals of countries and territories"),
        Example("world", "Largest cities", "The 10,000 largest cities on Earth"),
        Example("china34", "China 34", "The classic 34 cities of many courses"),
        Example("twenty", "Twenty", "A classic set of 20 lettered cities"),
        Example("ten", "Ten", "A classic set of 10 lettered cities"),
    )
}
GENERATED = {
    example.name: example
    for example in (
        Example("uniform", "Uniform", "Cities scattered evenly"),
        Example("clustered", "Clusters", "Towns with open country between them"),
        Example("circle", "Circle", "Cities on a circle, where the answer is plain to see"),
        Example("grid", "Grid", "A square lattice, full of ties"),
    )
}
USUAL_SIZE = 500
OPENING_EXAMPLE, LECTURE, COURSE = "europe", "lecture", "course"
SIZED = re.compile(rf"({'|'.join(GENERATED)})(?:[-:]?(\d{{1,12}}))?")


def is_example(source: str) -> bool:
    named = source in (*SHIPPED, LECTURE, COURSE) or SIZED.fullmatch(source) is not None
    return named and not Path(source).is_file()


def example_cities(name: str) -> Cities:
    if sized := SIZED.fullmatch(name):
        count = int(sized[2] or USUAL_SIZE)
        check_count(count)
        return Cities(GENERATED[sized[1]].title, getattr(generators, sized[1])(count))
    reading = read_cities(ASSETS / "examples" / f"{name}.csv", Choices(encoding="utf-8"))
    return replace(reading.cities, name=SHIPPED[name].title, notes=())


def thumbnails() -> dict[str, Cities]:
    return {name: thinned(example_cities(name)) for name in (*SHIPPED, *GENERATED)}
