"""What the engine reports to views. Plain, frozen data: importing it does not import numba."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.cities import Cities, Floats, Indices
from engine.recipe import Recipe

Edges = Indices  # a row of two cities for each


class Curves(NamedTuple):
    """One value for each sample so far. The last is the present moment."""

    proposals: Floats
    temperature: Floats
    energy: Floats
    best_energy: Floats
    acceptance_rate: Floats
    uphill_rate: Floats
    mean_energy: Floats  # of the genetic algorithm's population; NaN when annealing
    diversity: Floats  # the share of its edges that the best tour lacks


class Chains(NamedTuple):
    """At each sample, the last chain that had been finished."""

    proposals: Floats
    temperature: Floats
    mean: Floats
    variance: Floats


@dataclass(frozen=True, eq=False)
class Snapshot:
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
    span: tuple[float, float]  # the proposals over which the cities lie as they do now

    @property
    def closed(self) -> bool:
        return self.recipe["route"] == "closed"


@dataclass(frozen=True, eq=False)
class Decision:
    """One proposal and its verdict."""

    number: int
    dropped: Edges
    added: Edges
    rise: float
    kt: float
    probability: float
    chance: float
    accepted: bool


EDGES, RISE, CURVE, CHANCE, VERDICT = BEATS = range(5)  # in which a decision is told
