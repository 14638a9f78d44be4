"""Known shortest lengths, for showing the gap. The solver never reads them."""

import csv
import math
from dataclasses import dataclass
from functools import cache

from annealab.engine.cities.cities import Cities
from annealab.engine.support.folders import ASSETS
from annealab.engine.support.text import phrase

MOST_BOUNDED = 5_000  # cities for which a bound can be worked out


LABELS = (phrase("optimum"), phrase("best known"), phrase("lower bound"), phrase("upper bound"))

ProblemKey = tuple[object, ...]  # a goal, a route and any ends: a recipe's `problem`


@dataclass(frozen=True)
class KnownLength:
    length: float
    label: str  # one of LABELS
    computed: bool = False  # here, as opposed to published

    @property
    def proved(self) -> bool:
        return self.label == "optimum"

    @property
    def is_bound(self) -> bool:
        return self.label.endswith("bound")

    def gap(self, length: float) -> float:
        """How far a length lies above this one, as a fraction. Rounding in print counts as 0."""
        published_digits = 1e-11 if self.computed or float(self.length).is_integer() else 3e-7
        if math.isclose(length, self.length, rel_tol=published_digits):
            return 0.0
        return (
            (length / self.length - 1) * (-1 if self.length < 0 else 1) if self.length else math.inf
        )


class Optima:
    """Known lengths, each under the checksum of its cities and the problem that it answers."""

    def __init__(self) -> None:
        self.by_size: dict[int, dict[tuple[object, ...], KnownLength]] = {}

    def add(self, count: int, checksum: str, problem: ProblemKey, known: KnownLength) -> None:
        self.by_size.setdefault(count, {})[checksum, problem] = known

    def find(self, cities: Cities, problem: ProblemKey) -> KnownLength | None:
        """Look a length up. The size is tried first, since most sets then need no checksum."""
        alike = self.by_size.get(len(cities))
        return alike.get((cities.checksum, problem)) if alike else None


@cache
def published() -> Optima:
    optima = Optima()
    for row in csv.DictReader((ASSETS / "known-lengths.csv").read_text("utf-8").splitlines()):
        known = KnownLength(float(row["length"]), row["status"])
        optima.add(int(row["cities"]), row["checksum"], (row["goal"], "closed"), known)
    return optima


def known_length(
    cities: Cities, problem: ProblemKey, computed: Optima | None = None
) -> KnownLength | None:
    """What has been worked out for exactly these cities and this problem, or else published."""
    return (computed and computed.find(cities, problem)) or published().find(cities, problem)
