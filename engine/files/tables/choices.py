"""What a user can say about how a file is to be read. Whatever is left unsaid is worked out."""

from dataclasses import dataclass

from annealab.engine.support.text import InputError

MEANINGS = ("x,y", "lon,lat", "lat,lon")
CONTENTS = ("points", "matrix", "edges", "names")
DIRECTIONS = ("one-way", "both-ways")
LEFT_OUT = -1  # in place of a town
DECIMALS = {"point": ".", "comma": ",", ".": ".", ",": ",", None: None}


@dataclass(frozen=True)
class Choices:
    coordinates: str | None = None  # one of MEANINGS
    columns: tuple[int, int] | None = None  # of the coordinates, from 0
    name_column: int | None = None  # -1 for none
    decimal: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    points: int | None = None  # to make of a picture
    invert: bool = False  # put them where the picture is light
    table: str | None = None  # one of CONTENTS
    z_column: int | None = None  # -1 for none
    header: bool | None = None  # whether a first row of numbers only heads the others
    measure: str | None = None  # a heading, where there are several kinds of distance
    missing: str | None = None  # the number that stands for a missing road, or "none"
    roads: str | None = None  # one of DIRECTIONS, for a list of edges
    detours: bool = False  # legs may go by way of other cities
    river: tuple[float, ...] | None = None  # x, y, x, y, … of a line on the map
    toll: float | None = None  # for each crossing of it
    towns: tuple[tuple[str, int], ...] = ()  # entries of a list, each with the town that is meant


class Ambiguous(InputError):
    """The file can be read in more than one way, and Choices would settle it."""

    def settled_by(self, option: str) -> "Ambiguous":
        self.option = option
        return self
