"""Acceptance rules: the probability with which a proposal passes, at a temperature above 0."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.settings import Choice, Number, Option, count
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import phrase

Rises = TypeVar("Rises", float, Floats)


def never(plan: Plan, state: State, rise: float, chance: float) -> bool:
    return False


@dataclass(frozen=True)
class AcceptanceRule(Option):
    written: str = "P({rise}, {kt})"  # its formula in plain text, for telling one decision
    refuses_early: Callable[[Plan, State, float, float], bool] = never  # only to save time
    # A rule that leaves nothing to chance says how far Δ may rise, and why.
    allowance: Callable[[Plan, State], float] | None = None
    test: str = ""
    warmth: float = 1  # fitted temperatures are multiplied by this; 0 if it does not use them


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
    help="It turns a temperature into a length. At t = 0 only falls pass, whatever the rule.",
    symbol="k",
    default=1.0,
    low=1e-30,
    high=1e30,
)
HISTORY: Number[int | None] = count(
    key="history",
    label="History",
    help="How many proposals back late acceptance looks. A longer history cools more slowly.",
    symbol="h",
    high=1e6,
    blank="fitted",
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
    r"P = \exp\left(-\frac{\Delta}{k\,t}\right)",
    written="exp(−{rise} / {kt})",
    refuses_early=beyond_a_cubic,
)
def metropolis(plan: Plan, state: State, rise: float) -> float:
    """A fall always passes. A rise passes more often if it is small, or if the run is hot."""
    return boltzmann_factor(rise, plan.k * state.temperature)


@ACCEPTANCE.rule(
    "barker",
    "Barker",
    r"P = \frac{1}{1 + \exp(\Delta / k\,t)}",
    written="1 / (1 + exp({signed} / {kt}))",
)
def barker(plan: Plan, state: State, rise: float) -> float:
    """Even a fall may be refused, and a tie passes half the time. It obeys Boltzmann's law too."""
    return 1 / (1 + math.exp(min(700.0, rise / (plan.k * state.temperature))))


def threshold_allowance(plan: Plan, state: State) -> float:
    return plan.k * state.temperature


def record_allowance(plan: Plan, state: State) -> float:
    return max(0.0, plan.sign * (state.best_length - state.length) + plan.k * state.temperature)


def late_allowance(plan: Plan, state: State) -> float:
    return max(0.0, plan.sign * (state.earlier_length - state.length)) + plan.tie


@ACCEPTANCE.rule(
    "threshold",
    "Threshold accepting",
    r"\Delta \le k\,t",
    allowance=threshold_allowance,
    test=phrase("The threshold is {kt}."),
    warmth=2,
)
def threshold(plan: Plan, state: State, rise: float) -> float:
    """Dueck and Scheuer's rule: every rise up to a threshold passes, and the threshold cools."""
    return 1.0 if rise <= threshold_allowance(plan, state) else 0.0


@ACCEPTANCE.rule(
    "record",
    "Record-to-record",
    r"f' \le f_{\mathrm{best}} + k\,t",
    allowance=record_allowance,
    test=phrase("The record, {best}, may be missed by {kt}."),
    warmth=8,
)
def record(plan: Plan, state: State, rise: float) -> float:
    """Dueck's rule: a tour passes if it stays within a margin of the best so far. The margin cools,
    and a fall always passes."""
    return 1.0 if rise <= record_allowance(plan, state) else 0.0


@ACCEPTANCE.rule(
    "late",
    "Late acceptance",
    r"f' \le \max(f,\; f_{i-h})",
    HISTORY,
    allowance=late_allowance,
    test=phrase("{history} proposals ago, the length was {earlier}."),
    warmth=0,
)
def late(plan: Plan, state: State, rise: float) -> float:
    """Burke and Bykov's rule: a tour passes if it is no worse than the present one, or than that of
    h proposals ago. It takes no notice of the temperature, unless that is 0."""
    return 1.0 if rise <= late_allowance(plan, state) else 0.0
