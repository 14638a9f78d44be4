"""Cities: names, coordinates and the way distance is measured between them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID, uuid4

import numpy as np
from numpy.typing import ArrayLike

from annealab.engine.cities.matrices import ordinary
from annealab.engine.cities.metrics import FORMULAS, UNROUNDED_LINES, Metric, in_space
from annealab.engine.cities.river import River
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import InputError, Text

MOST_CITIES = 1_000_000
MOST_MATRIX_CITIES = 5_000
QUICKLY_PREPARED = 20_000  # cities, in a fifth of a second


@dataclass(frozen=True, eq=False)
class Cities:
    """Cities are numbered from 0 in file order. A tour is an array of those numbers."""

    name: str
    points: Floats  # x and y; longitude and latitude if geographic; only a picture for a matrix
    metric: Metric = Metric.EUCLIDEAN
    names: tuple[str, ...] = ()
    matrix: Floats | None = None  # from the row's city to the column's; a missing road is infinite
    laid_out: bool = False  # the points were worked out from the matrix
    notes: tuple[Text, ...] = ()
    ids: tuple[str, ...] = ()  # as the file numbers the cities, unless by 1, 2, 3, …
    keys: Indices | None = None  # who each city is, through edits that renumber them
    retired: int = 0  # the highest id that a deleted city had, which no new one may take
    z: Floats | None = None  # in three dimensions; the map looks down on them
    unit: str = ""  # of the distances, as the file gives it: a key of `units.UNITS`
    in_degrees: bool = False  # the points of a matrix are longitudes and latitudes
    roads: "Cities | None" = None  # as they were, if the distances now go by way of other cities
    river: River | None = None  # the matrix includes its tolls
    lineage: UUID = field(default_factory=uuid4)  # shared by cities and their edited versions

    def __post_init__(self) -> None:
        check_count(len(self.points))
        self.points.setflags(write=False)

    def __repr__(self) -> str:
        return f"<Cities {self.name!r}: {len(self):,}, {self.kind}>"

    def __getstate__(self) -> dict[str, object]:
        """A copy, since another thread may fill a cached property in while this one pickles."""
        return self.__dict__.copy()

    def __len__(self) -> int:
        return len(self.points)

    @property
    def kind(self) -> str:
        if self.metric == Metric.EXPLICIT:
            return "matrix"
        return "geographic" if self.metric in (Metric.GEO, Metric.GREAT_CIRCLE) else "planar"

    @property
    def on_the_globe(self) -> bool:
        return self.in_degrees or self.kind == "geographic"

    @property
    def length_unit(self) -> str:
        return "km" if self.kind == "geographic" else self.unit

    @cached_property
    def directed(self) -> bool:
        """Whether any distance depends on the direction."""
        return self.matrix is not None and not np.array_equal(self.matrix, self.matrix.T)

    @cached_property
    def missing_share(self) -> float:
        """The share of the roads from one city to another that are missing."""
        pairs = max(1, len(self) * (len(self) - 1))
        return 0.0 if self.matrix is None else int(np.isinf(self.matrix).sum()) / pairs

    @cached_property
    def has_own_ids(self) -> bool:
        """Whether the ids are not 1, 2, 3, …, as after a city without a name has been deleted."""
        gaps = self.keys is not None and not np.array_equal(self.keys, np.arange(len(self)))
        return bool(self.ids) or (gaps and not (self.names and all(self.names)))

    def id_of(self, city: int) -> str:
        if self.ids:
            return self.ids[city]
        return str((self.keys[city] if self.keys is not None and self.has_own_ids else city) + 1)

    def label(self, city: int) -> str:
        """What people call the city: its name, or else its id."""
        return (self.names and self.names[city]) or self.id_of(city)

    def labels(self, tour: Indices) -> list[str]:
        return [self.label(city) for city in tour.tolist()]

    @cached_property
    def checksum(self) -> str:
        """A hash of all that distances depend on.

        Degrees are rounded, since conversion is inexact.
        """
        numbers = self.points if self.matrix is None else self.matrix
        numbers = numbers if self.z is None else np.column_stack([numbers, self.z])
        numbers = numbers.round(9) if self.kind == "geographic" else numbers
        digest = hashlib.sha256(self.metric.name.encode())
        digest.update(np.ascontiguousarray(numbers + 0.0, "<f8").data)  # adding 0 turns −0 into 0
        return digest.hexdigest()[:16]

    @cached_property
    def ordinary_matrix(self) -> Floats | None:
        """The matrix to take scales from."""
        return None if self.matrix is None else ordinary(self.matrix)

    @cached_property
    def xyz(self) -> Floats:
        return in_space(self.points, self.metric, self.z)

    def distances(self, origins: Indices | int, destinations: Indices) -> Floats:
        if self.matrix is not None:
            return self.matrix[origins, destinations]
        apart = FORMULAS[self.metric](*(axis[origins] - axis[destinations] for axis in self.xyz))
        return np.where(origins == destinations, 0.0, apart)  # GEO puts a city 1 km from itself

    def legs(self, tour: Indices, closed: bool = True) -> Floats:
        legs = self.distances(tour, np.roll(tour, -1))
        return legs if closed else legs[:-1]

    def length(self, tour: Indices, closed: bool = True) -> float:
        return float(self.legs(tour, closed).sum())

    def measure(self, tour: ArrayLike, closed: bool = True) -> float:
        """The length of a tour from outside, which is checked first. It counts cities from 0."""
        order = np.asarray(tour).ravel()
        if order.size and order.dtype.kind not in "iuf":
            raise InputError("a tour is a list of positions from 0")
        check_tour(order, len(self), first=0)
        return self.length(order.astype(np.intp), closed)

    def for_sorting(self, distances: Floats) -> Floats:
        """Round great circles, so that those equal on paper are equal on every processor."""
        return distances.round(6) if self.metric == Metric.GREAT_CIRCLE else distances

    @cached_property
    def rounding_error(self) -> float:
        """How far a sum of a few distances can be off. A change within this is a tie."""
        if self.metric == Metric.GREAT_CIRCLE:
            return 1e-9
        if self.matrix is None or self.ordinary_matrix is None:
            largest = np.abs(self.xyz).max()
            return 32 * float(np.spacing(largest)) * (self.metric in UNROUNDED_LINES)
        largest = max(self.ordinary_matrix.max(), -self.matrix.min())
        terms = len(self) if self.directed else 1  # to reverse a stretch changes all its legs
        return 32 * terms * float(np.spacing(largest))


def unless_counting(ids: Sequence[str]) -> tuple[str, ...]:
    """The ids as `Cities` keeps them: none at all, if they are just 1, 2, 3, …."""
    counting = all(id == str(number) for number, id in enumerate(ids, 1))
    return () if counting else tuple(ids)


def check_count(count: int, most: int = MOST_CITIES) -> None:
    if count < 1:
        raise InputError("there are no cities")
    if count > most:
        raise InputError(
            "{count:,} cities are more than the limit of {most:,}", count=count, most=most
        )


def check_tour(tour: Indices | Floats, count: int, first: int = 1) -> None:
    """Refuse a tour that does not visit each city once. A message counts them from `first`."""
    if len(tour) != count:
        raise InputError(
            "the tour has {visited:,} cities, but there are {count:,}",
            visited=len(tour),
            count=count,
        )
    missed = np.flatnonzero(~np.isin(np.arange(count), tour))
    if len(missed):
        raise InputError("the tour never visits city {city}", city=missed[0] + first)
