"""Which columns of a table hold the coordinates and the names, and what the coordinates mean."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from annealab.engine.cities.land import share_on_land
from annealab.engine.files.tables.choices import Ambiguous
from annealab.engine.files.tables.header import Header
from annealab.engine.files.tables.numbers import compass_letter, is_missing, is_number
from annealab.engine.files.tables.table import Row, numbers_in, sample_of
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError

REVERSED = re.compile(r"[(\[°]\s*[SW]\s*[)\]]?$|(?i:\b(west|south)\b)|西经|南纬")
LABEL = re.compile(r"[A-Za-z]|[A-Z]{2}|[^\s\d]{0,12}[ _#-]?\d+[A-Za-z]?|\W*")


class Shape:
    """What the rows that look like cities have in common."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.count = len(rows)
        self.rows = [row for row in sample_of(rows) if row.numbers >= 2]
        widths = Counter(row.width for row in self.rows)
        self.width = max(widths, key=lambda width: (widths[width], width), default=0)
        self.numeric = [c for c in range(self.width) if self.share(c, is_number) > 0.5]
        self.wordy = [c for c in range(self.width) if self.share(c, is_word) > 0.5]

    def cells(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows if row.width == self.width]

    def share(self, column: int, test: Callable[[str], bool]) -> float:
        cells = self.cells(column)
        return sum(map(test, cells)) / len(cells)

    def is_distinct(self, column: int) -> bool:
        """Whether a column's cells nearly all differ. Two places may share a name."""
        cells = self.cells(column)
        return len(set(cells)) > 0.75 * len(cells)

    def counts_rows(self, column: int) -> bool:
        """Whether the column could be ids: whole numbers in even steps, or filling a range."""
        ids = numbers_in(self.cells(column), ".")
        if not (ids == np.floor(ids)).all() or len(set(ids)) < len(ids):
            return False
        return bool(len(set(np.diff(ids))) <= 1 or np.ptp(ids) < 2 * self.count)

    def begins_as_a_matrix(self) -> bool:
        """Three distances from the first of three cities can be 0, 1 and 2, just like ids."""
        corner = np.array([numbers_in(self.cells(column)[:3], ".") for column in self.numeric[:3]])
        square = corner.shape == (3, 3) and not corner.diagonal().any()
        return square and bool((corner == corner.T).all())

    def coordinate_columns(self, leading: bool = False) -> tuple[int, int]:
        """`leading` says that they come before any other numbers but ids."""
        columns = self.numeric
        if len(columns) > 2 and self.counts_rows(columns[0]) and not self.begins_as_a_matrix():
            columns = columns[1:]
        if len(columns) == 3 and len(self.rows) > 2 and len(set(self.cells(columns[2]))) == 1:
            columns = columns[:2]  # the same height throughout
        if len(columns) < 2:
            raise InputError("no rows with two coordinates were found")
        if len(columns) > 2 and not leading:
            raise unclear_columns(columns)
        return columns[0], columns[1]


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_missing(cell)


def unclear_columns(columns: list[int]) -> Ambiguous:
    listed = ", ".join(str(column + 1) for column in sorted(columns)[:12])
    error = Ambiguous("columns {columns} could all be coordinates", columns=listed)
    return error.settled_by("--columns A,B" + " or --columns A,B,C" * (len(columns) < 5))


def headed_columns(header: Header, shape: Shape, shift: int) -> tuple[int, int]:
    across, up = ([c + shift for c in columns] for columns in (header.across, header.up))
    across, up = ([c for c in columns if c in shape.numeric] or columns for columns in (across, up))
    if len(across) > 1 or len(up) > 1:
        raise unclear_columns(across + up)
    return across[0], up[0]


def meaning_of(points: Floats, names: Sequence[str], first_cells: tuple[str, str]) -> str:
    """Whether two columns without a header are x and y, or degrees in one order or the other."""
    letters = [compass_letter(cell) for cell in first_cells]
    if all(letters):
        return "lat,lon" if letters[0] in "NS" else "lon,lat"
    sampled = names[:: max(1, len(names) // 200)]
    places = 2 * sum(not LABEL.fullmatch(name) for name in sampled) > len(sampled)
    in_degrees = any("°" in cell for cell in first_cells)
    reach = np.abs(points).max(axis=0)
    fits = reach.max() <= 180 and reach.min() <= 90
    if not fits or not (in_degrees or (places and (points != np.floor(points)).any())):
        return "x,y"
    template = "these look like places on Earth, but either column could be the latitude"
    if reach.max() > 90:
        if in_degrees or share_on_land(points if reach[0] > 90 else points[:, ::-1]) >= 0.5:
            return "lon,lat" if reach[0] > 90 else "lat,lon"
        template = "these could be degrees, but then most of the places would lie in the sea"
    raise Ambiguous(template).settled_by(
        "--coordinates lat,lon, --coordinates lon,lat or --coordinates x,y"
    )


def as_degrees(points: Floats) -> str | None:
    """The order in which bare numbers would be places on land, if there is one."""
    orders = {"lat,lon": points[:, ::-1], "lon,lat": points}
    shares = {
        meaning: share_on_land(places)
        for meaning, places in orders.items()
        if (np.abs(places).max(axis=0) <= (180, 90)).all() and (places != np.floor(places)).any()
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= 0.75 else None


def in_hemispheres(
    points: Floats, body: list[Row], columns: tuple[int, int], header: Header | None
) -> tuple[Floats, str | None]:
    """Signed by N, S, E and W in the columns that follow, or by a heading such as "Lon (W)"."""
    firsts = [body[0].cell(column + 1) for column in columns]
    if sorted("NSEW".find(letter) // 2 if len(letter) == 1 else -1 for letter in firsts) == [0, 1]:
        letters = np.array([[row.cell(column + 1)[:1] for column in columns] for row in body])
        signed = np.where(np.isin(letters, ["S", "W"]), -np.abs(points), points)
        return signed, "lat,lon" if firsts[0] in "NS" else "lon,lat"
    for axis, column in enumerate(columns if header and header.geographic else ()):
        heading = header.row.cell(column) if header else ""
        if re.search(r"\brad(ians?)?\b", heading, re.I):
            points[:, axis] = np.degrees(points[:, axis])
        if REVERSED.search(heading) and (points[:, axis] >= 0).all():
            points[:, axis] *= -1
    return points, None
