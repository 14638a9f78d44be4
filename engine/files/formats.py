"""How a file format is declared. Each module of `read/` and `write/` declares its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.route import Route
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.table import Table
from annealab.engine.runs.snapshot import Curves

Content = TypeVar("Content")
TextReader = Callable[[str], Table]
BinaryReader = Callable[[bytes, Choices], Table]
KINDS = ("planar", "geographic", "matrix")  # of cities

TEXT_READERS: dict[Callable[[str], bool], TextReader] = {}
BINARY_READERS: dict[Callable[[bytes], bool], BinaryReader] = {}


def reads_text(fits: Callable[[str], bool]) -> Callable[[TextReader], TextReader]:
    """Declare a function that makes a table of any text that `fits`."""
    return lambda read: TEXT_READERS.setdefault(fits, read)


def reads_bytes(fits: Callable[[bytes], bool]) -> Callable[[BinaryReader], BinaryReader]:
    """Declare a function that makes a table of any bytes that `fit`."""
    return lambda read: BINARY_READERS.setdefault(fits, read)


@dataclass(frozen=True)
class Format(Generic[Content]):
    label: str
    text: Callable[[Content], str]
    kinds: tuple[str, ...]  # of cities that it can hold

    def holds(self, cities: Cities) -> bool:
        return cities.kind in self.kinds or (cities.on_the_globe and "geographic" in self.kinds)


class Formats(dict[str, Format[Content]]):
    """The ways to write one kind of thing, by the ending of the file's name."""

    def writer(
        self, ending: str, label: str, kinds: tuple[str, ...] = KINDS
    ) -> Callable[[Callable[[Content], str]], Callable[[Content], str]]:
        return lambda text: self.setdefault(ending, Format(label, text, kinds)).text


ROUTE_FORMATS, CITY_FORMATS, TRACE_FORMATS = Formats[Route](), Formats[Cities](), Formats[Curves]()
