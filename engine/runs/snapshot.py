"""What the engine reports to views. It is plain, frozen data."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from annealab.engine.algorithms.birth import Members
from annealab.engine.algorithms.protocol import Algorithm, algorithm_of
from annealab.engine.algorithms.story import MarkedEdges
from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import MIXABLE
from annealab.engine.recipes.rules.moves import MOVE
from annealab.engine.support.arrays import Edges, Floats, Indices


class Curves(NamedTuple):
    """One value for each sample so far. The last is the present moment."""

    proposals: Floats
    temperature: Floats
    energy: Floats
    best_energy: Floats
    acceptance_rate: Floats
    uphill_rate: Floats
    mean_energy: Floats  # of a population. A curve that the algorithm does not plot is NaN.
    diversity: Floats  # the share of its edges that the best tour lacks
    blocked: Floats  # the share of recent moves at which a better one was tabu
    trails: Floats  # the share of candidate edges with over twice the least pheromone
    # The acceptance of each move of a mixture, in the order of their codes
    reverse_rate: Floats
    neighbour_rate: Floats
    shift_rate: Floats
    swap_rate: Floats
    swap_four_rate: Floats

    def as_columns(self) -> dict[str, Floats]:
        """Those that the algorithm has, with one row for each moment."""
        last = np.append(np.diff(self.proposals) > 0, True)
        curves = self._asdict().items()
        return {name: values[last] for name, values in curves if not np.isnan(values).all()}


class Chains(NamedTuple):
    """At each sample, the last chain that had been finished."""

    proposals: Floats
    temperature: Floats
    mean: Floats
    variance: Floats
    climbed: Floats  # the sum of all rises accepted by then
    energy: Floats  # at the sample itself


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One moment of a run, with the cities numbered as in their file."""

    cities: Cities
    recipe: Recipe
    proposals: int
    temperature: float | None
    energy: float
    best_energy: float
    acceptance_rate: float  # of the latest proposals; NaN before the first
    uphill_rate: float
    tour: Indices
    best_tour: Indices
    shares: Floats  # for each leg of the tour, the share of recent samples that hold it
    dropped: Edges  # in recent samples but not in the tour
    dropped_ages: Floats  # from 0, just now, towards 1
    curves: Curves
    chains: Chains
    members: Members | None  # of a population
    marked: MarkedEdges | None
    span: tuple[float, float]  # the proposals over which the cities lie as they do now

    @property
    def algorithm(self) -> Algorithm:
        return algorithm_of(self.recipe)

    @property
    def mixed_moves(self) -> dict[str, Floats]:
        """The acceptance of each move, if they are mixed."""
        rates, moves = zip(MOVE.mixable, self.curves[-MIXABLE:], strict=True), self.recipe.moves
        return {key: rate for key, rate in rates if key in moves and len(moves) > 1}

    @property
    def closed(self) -> bool:
        return self.recipe.closed
