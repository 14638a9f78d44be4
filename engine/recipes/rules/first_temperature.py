"""Ways to choose t₀. Each returns k·t₀, a length."""

import math
from functools import partial
from typing import NamedTuple, Protocol

import numpy as np

from annealab.engine.recipes.rules.acceptance import K
from annealab.engine.recipes.settings import Choice, Number, Option, Values
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError


class RandomWalk(NamedTuple):
    """Totals over a walk on which every proposal was accepted."""

    steps: int
    rises: int
    climbed: float
    descended: float

    @property
    def mean_rise(self) -> float:
        return self.climbed / max(1, self.rises)


class Measurements(Protocol):
    """What these rules can ask about the cities. Temperatures are k·t."""

    @property
    def recipe(self) -> Values: ...
    @property
    def hot(self) -> float: ...
    @property
    def cold(self) -> float: ...
    @property
    def random_walk(self) -> RandomWalk: ...
    def random_lengths(self) -> Floats: ...
    def heat_up(self, factor: float, step: float) -> float: ...
    def plan_prelude(self) -> None: ...


FIRST = Choice(
    kind=Option, key="first", label="First temperature", help="How t₀ is chosen.", default="fitted"
)

T0: Number[float] = Number(
    key="t0", label="t₀", help="The first temperature.", symbol="t_0", default=100.0
)
P0: Number[float] = Number(
    key="p0",
    label="Acceptance P₀",
    help="The share of proposals that should be accepted at the start.",
    symbol="P_0",
    high=1,
    strict=True,
    default=0.8,
)
HEAT_FACTOR: Number[float] = Number(
    key="heat_factor",
    label="Factor",
    help="What the temperature is multiplied by after each chain of heating.",
    symbol=r"\beta",
    low=1,
    high=1e6,
    strict=True,
    default=1.2,
)
HEAT_STEP: Number[float | None] = Number(
    key="heat_step",
    label="Step",
    help="What is added to the temperature after each chain of heating.",
    symbol="s",
    strict=True,
    blank="fitted",
)

measured = partial(FIRST.rule, shows=(T0,))
FROM_SPREAD = r"k\,t_0 = \frac{\Delta f}{\ln(1/P_0)}, \quad \Delta f = "


@measured("fitted", "Fitted to the cities", r"k\,t_0 \propto u")
def fitted(cities: Measurements) -> float:
    """Just hot enough to melt the tour, going by u, the mean distance from a city to its two
    nearest. For the longest tour it is the mean rise of a trial walk."""
    cities.plan_prelude()
    return cities.hot


@FIRST.rule("given", "A given number", "", T0)
def given(cities: Measurements) -> float:
    """A number of your own. It is a length, so it has to suit the scale of the cities."""
    return cities.recipe[K] * cities.recipe[T0]


@measured("range", "Range of random tours", FROM_SPREAD + r"f_{\max} - f_{\min}", P0)
def from_range(cities: Measurements) -> float:
    """Even the step from the best to the worst of some random tours is likely to be accepted."""
    return from_spread(cities, np.ptp(cities.random_lengths()))


@measured("pairs", "Pairs of random tours", FROM_SPREAD + r"\langle|f_i - f_j|\rangle", P0)
def from_pairs(cities: Measurements) -> float:
    """The typical difference between two random tours is likely to be accepted."""
    lengths = cities.random_lengths()
    differences = np.abs(np.subtract.outer(lengths, lengths))
    return from_spread(cities, differences.sum() / (len(lengths) * (len(lengths) - 1)))


@measured("walk", "Steps of a random walk", FROM_SPREAD + r"\langle|f_{i+1} - f_i|\rangle", P0)
def from_walk(cities: Measurements) -> float:
    """The typical change made by one move is likely to be accepted."""
    walk = cities.random_walk
    return from_spread(cities, (walk.climbed + walk.descended) / walk.steps)


def from_spread(cities: Measurements, spread: float) -> float:
    return float(spread / -math.log(cities.recipe[P0]))


@measured(
    "trial",
    "Falls and rises of a trial walk",
    r"k\,t_0 = \frac{\Delta f^{+}}{\ln\frac{m_2}{m_2 P_0 - m_1 (1 - P_0)}}",
    P0,
)
def from_falls_and_rises(cities: Measurements) -> float:
    """Aims at an acceptance of P₀, from m₁ falls, which always pass, and m₂ rises of mean Δf⁺."""
    walk, wanted = cities.random_walk, cities.recipe[P0]
    falls, rises = walk.steps - walk.rises, walk.rises
    if rises == 0:
        return 0.0  # all tours are alike
    passing = rises * wanted - falls * (1 - wanted)
    if passing <= 0:
        raise InputError(
            "p0 must be above {share:.3f}, the share of the trial walk's steps that are not rises",
            share=falls / walk.steps,
        )
    return walk.climbed / rises / math.log(rises / passing)


@measured("heat-factor", "Heat up by a factor", r"t \leftarrow \beta\,t", P0, HEAT_FACTOR)
def by_factor(cities: Measurements) -> float:
    """Starts cold and heats, in sight, until a share P₀ of proposals is accepted."""
    return cities.heat_up(cities.recipe[HEAT_FACTOR], 0.0)


@measured("heat-step", "Heat up by steps", r"t \leftarrow t + s", P0, HEAT_STEP)
def by_steps(cities: Measurements) -> float:
    """Starts cold and heats by equal steps until a share P₀ of proposals is accepted."""
    typical = cities.random_walk.mean_rise / -math.log(cities.recipe[P0]) or cities.cold
    return cities.heat_up(1.0, cities.recipe[HEAT_STEP] or typical / 50 / cities.recipe[K])
