"""Start tours."""

from typing import Protocol

import numpy as np
from numpy.random import Generator

from annealab.engine.cities.cities import Cities, check_tour
from annealab.engine.recipes.settings import Choice, CityList, Option, Values
from annealab.engine.support.arrays import Indices


class Tours(Protocol):
    """What these rules can ask of a problem."""

    cities: Cities
    first: int | None

    def nearest_neighbour_tour(self, first: int) -> Indices: ...
    def greedy_tour(self) -> Indices: ...
    def curve_tour(self) -> Indices: ...


START = Choice(
    kind=Option, key="start", label="Start tour", help="The tour to begin with.", default="fitted"
)
TOUR = CityList(key="tour", label="Tour", help="The cities in order, counting from 1 in the file.")

MOST_CITIES_AT_RANDOM = 5_000


@START.rule("file", "File order")
def file_order(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """The cities as they are listed. Beware: some files list them in optimal order."""
    return np.arange(len(problem.cities))


@START.rule("random", "Random")
def random(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """A shuffle, which owes nothing to the file."""
    return rng.permutation(len(problem.cities))


@START.rule("nearest", "Nearest neighbour")
def nearest(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """From the first city, always go to the nearest one not yet visited."""
    return problem.nearest_neighbour_tour(problem.first or 0)


@START.rule("greedy", "Shortest edges")
def greedy(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """Always add the shortest edge that can still be part of a tour."""
    return problem.greedy_tour()


@START.rule("curve", "Space-filling curve")
def curve(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """The order in which Hilbert's curve passes the cities: quick at any size."""
    return problem.curve_tour()


@START.rule("given", "A given tour", "", TOUR)
def given(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """A tour that you supply."""
    tour = np.array(recipe[TOUR], int) - 1
    check_tour(tour, len(problem.cities))
    return tour


@START.rule("fitted", "Fitted to the size")
def fitted(problem: Tours, recipe: Values, rng: Generator) -> Indices:
    """Random up to 5,000 cities. Larger sets, slow to untangle, begin with the shortest edges."""
    rule = random if len(problem.cities) <= MOST_CITIES_AT_RANDOM else greedy
    return rule(problem, recipe, rng)
