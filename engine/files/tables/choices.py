"""What a user can say about how a file is to be read. Whatever is left unsaid is worked out."""

from dataclasses import dataclass

from annealab.engine.support.text import InputError

MEANINGS = ("x,y", "lon,lat", "lat,lon")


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


class Ambiguous(InputError):
    """The file can be read in more than one way, and Choices would settle it."""

    option = ""  # how to settle it on the command line

    def settled_by(self, option: str) -> "Ambiguous":
        self.option = option
        return self
