"""Boltzmann's law, exactly, for sets small enough to list every tour."""

from dataclasses import dataclass
from itertools import chain, pairwise, permutations
from math import factorial

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.ends import ends_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.acceptance import K
from annealab.engine.support.arrays import Floats

MOST_ENUMERATED = 10


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The length of every tour."""

    lengths: Floats
    sign: int = 1

    def law(self, kt: float) -> Floats:
        energies = self.sign * self.lengths
        weights = np.exp((energies.min() - energies) / kt)
        return weights / weights.sum()

    def moments(self, kt: float) -> tuple[float, float]:
        """⟨f⟩ and Var(f)."""
        law = self.law(kt)
        mean = float(law @ self.lengths)
        return mean, float(law @ (self.lengths - mean) ** 2)


def spectrum_of(cities: Cities, recipe: Recipe) -> Spectrum:
    count, closed = len(cities), recipe.closed
    first, last = (0, None) if closed else ends_of(recipe, cities)
    head, tail = ([] if end is None else [end] for end in (first, last))
    free = [city for city in range(count) if city not in head + tail]
    listed = np.fromiter(chain.from_iterable(permutations(free)), np.int8)
    orders = listed.reshape(factorial(len(free)), len(free))
    reversible = (closed or not head + tail) and not cities.directed
    if len(free) > 1 and reversible:  # these read the same backwards
        orders = orders[orders[:, 0] < orders[:, -1]]
    stops = [*head, *orders.T, *tail, *head * closed]
    table = cities.distances(*np.indices((count, count)))
    legs = (table[a, b] for a, b in pairwise(stops))
    lengths = sum(legs, np.zeros(len(orders)))
    return Spectrum(lengths[np.isfinite(lengths)], recipe.sign)


def exact_curves(cities: Cities, recipe: Recipe, temperatures: Floats) -> Floats:
    """Rows of temperatures, ⟨f⟩ and heat capacity."""
    spectrum = spectrum_of(cities, recipe)
    means, variances = np.transpose([spectrum.moments(recipe[K] * t) for t in temperatures])
    return np.array([temperatures, means, variances / (recipe[K] * temperatures**2)])


def total_variation(one: Floats, other: Floats) -> float:
    return float(np.abs(one - other).sum() / 2)
