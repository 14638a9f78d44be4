"""Annealing at one temperature as a Markov chain, exactly: the twelve tours of five cities."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from annealab.engine.cities.chart import edges_of
from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.rules.acceptance import boltzmann_factor
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.theory.boltzmann import Spectrum, total_variation
from annealab.engine.theory.few_cities import few_of

CITIES, TOURS = 5, 12
FRAMES_A_STEP = 32


@dataclass(frozen=True, eq=False)
class ChainFrame:
    """Tours are numbered from the shortest to the longest."""

    cities: Cities
    tours: Indices
    temperature: float
    matrix: Floats  # from the tour of a row to that of a column
    law: Floats  # the stationary one
    steps: int  # made since the start
    before: Floats  # the probability of each tour after them
    under_way: float  # the share of the next step that is done

    @property
    def flows(self) -> Floats:
        """What the next step carries from one tour to another, less what it carries back."""
        carried = self.before[:, None] * self.matrix
        return carried - carried.T

    @property
    def shares(self) -> Floats:
        return self.before + self.under_way * self.flows.sum(axis=0)

    @property
    def distance(self) -> float:
        return total_variation(self.shares, self.law)


class MarkovChain:
    def __init__(self, cities: Cities, start: int = TOURS - 1) -> None:
        self.cities = cities = few_of(cities, CITIES)
        tours = np.array(
            [(0, *rest) for rest in permutations(range(1, CITIES)) if rest[0] < rest[-1]]
        )
        lengths = np.array([cities.length(tour) for tour in tours])
        order = np.argsort(lengths, kind="stable")
        self.tours, self.lengths = tours[order], lengths[order]
        edges = [set(map(frozenset, edges_of(tour, True).tolist())) for tour in self.tours]
        # A reversal changes two edges, and each is proposed as often as any other.
        neighbours = np.array([[len(one - other) == 2 for other in edges] for one in edges])
        self.generation = neighbours / neighbours.sum(axis=1, keepdims=True)
        self.spread = float(np.ptp(lengths)) or 1.0
        self.release(start)

    def release(self, start: int) -> None:
        self.start, self.shares, self.frames = start, np.eye(TOURS)[start], 0

    def matrix(self, temperature: float) -> Floats:
        """Generation times acceptance. What is refused stays where it is."""
        rises = self.lengths - self.lengths[:, None]
        moving = self.generation * boltzmann_factor(rises, temperature)
        return moving + np.diag(1 - moving.sum(axis=1))

    def advance(self, temperature: float) -> None:
        self.frames += 1
        if self.frames % FRAMES_A_STEP == 0:
            self.shares = self.shares @ self.matrix(temperature)

    def frame(self, temperature: float) -> ChainFrame:
        steps, frames = divmod(self.frames, FRAMES_A_STEP)
        law, matrix = Spectrum(self.lengths).law(temperature), self.matrix(temperature)
        return ChainFrame(
            self.cities,
            self.tours,
            temperature,
            matrix,
            law,
            steps,
            self.shares,
            frames / FRAMES_A_STEP,
        )
