"""Acceptance rules: the probability with which a proposal passes, at a temperature above 0."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.settings import Choice, Number, Option
from annealab.engine.support.arrays import Floats

Rises = TypeVar("Rises", float, Floats)


def never(plan: Plan, state: State, rise: float, chance: float) -> bool:
    return False


@dataclass(frozen=True)
class AcceptanceRule(Option):
    written: str = "P({rise}, {kt})"  # its formula in plain text, for telling one decision
    refuses_early: Callable[[Plan, State, float, float], bool] = never  # only to save time


ACCEPTANCE = Choice(
    kind=AcceptanceRule,
    key="acceptance",
    label="Acceptance",
    help="How a proposal is judged.",
    default="metropolis",
)
K: Number[float] = Number(
    key="k",
    label="Constant k",
    help="Metropolis's rule: a fall is always accepted, and a rise with this probability. "
    "At t = 0 only falls are accepted.",
    formula=r"P = \exp\left(-\frac{\Delta}{k\,t}\right)",
    symbol="k",
    default=1.0,
    low=1e-30,
    high=1e30,
)


def boltzmann_factor(rise: Rises, kt: float) -> Rises:
    """exp(−Δ/kt) for a rise, and 1 for a fall."""
    return np.exp(-np.maximum(0.0, rise) * (1 / kt))


def beyond_a_cubic(plan: Plan, state: State, rise: float, chance: float) -> bool:
    """exp(x) is at least this cubic, so most rejections need no exponential."""
    x = max(0.0, rise) * (1 / (plan.k * state.temperature))
    return chance * (1 + x * (1 + x * (0.5 + x * 0.16))) > 1


@ACCEPTANCE.rule(
    "metropolis",
    "Metropolis",
    K.formula,
    written="exp(−{rise} / {kt})",
    refuses_early=beyond_a_cubic,
)
def metropolis(plan: Plan, state: State, rise: float) -> float:
    """A fall always passes. A rise passes more often if it is small, or if the run is hot."""
    return boltzmann_factor(rise, plan.k * state.temperature)
