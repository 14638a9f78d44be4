"""Stop rules, which end an anneal, and limits, which end the whole run.

A rule that is off has NaN in the plan, and no comparison with NaN holds.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.rules.chain import deviation
from annealab.engine.recipes.settings import (
    Function,
    Number,
    Setting,
    Switch,
    Value,
    Values,
    count,
    purpose,
)


@dataclass(frozen=True)
class Stop:
    """A reason for which a run ends. A stop rule also has a function, and a setting."""

    key: str
    reason: str
    setting: Setting[Value] | None = None
    function: Any = None
    scheduled: bool = False  # whether the moment at which it fires is known beforehand
    surveys: bool = False  # whether it needs every move of the tour to be tried
    measures_chains: bool = False


STOPS: list[Stop] = []  # a stop's code is its place here
RUNNING = -1


def stop(key: str, reason: str, *rule: Any, **traits: Any) -> int:
    STOPS.append(Stop(key, reason, *rule, **traits))
    return len(STOPS) - 1


def rule(
    key: str, reason: str, kind: Callable[..., Setting[Value]], **declaration: Any
) -> Callable[[Function], Function]:
    """Declare a function as a stop rule, with the setting `stop_<key>` that turns it on."""
    traits = {
        name: declaration.pop(name, False) for name in ("scheduled", "surveys", "measures_chains")
    }

    def declare(function: Function) -> Function:
        setting = kind(key=f"stop_{key}", help=purpose(function), **declaration)
        stop(key, reason, setting, function, **traits)
        return function

    return declare


threshold = partial(Number, strict=True, blank="off")
how_many = partial(count, blank="off")


@rule(
    "cold",
    "the temperature fell below its floor",
    threshold,
    label="Temperature below",
    scheduled=True,
    formula=r"t < \varepsilon",
    symbol=r"\varepsilon",
)
def cold(plan: Plan, state: State) -> bool:
    """Stops at a set temperature, which has to suit the scale of the cities."""
    return state.next_temperature < plan.stop_cold


@rule(
    "steps",
    "the last temperature was done",
    how_many,
    label="Temperatures done",
    scheduled=True,
    formula=r"\mathrm{step} = K",
    symbol="K",
)
def steps(plan: Plan, state: State) -> bool:
    """Stops after a set number of temperatures."""
    return state.step >= plan.stop_steps


@rule(
    "unchanged",
    "the length stopped changing",
    how_many,
    label="Unchanged for",
    formula=r"f_{i} = f_{i-1} = \dots = f_{i-m}",
    symbol="m",
)
def unchanged(plan: Plan, state: State) -> bool:
    """Stops when no proposal has changed the length for so many temperatures in a row."""
    return state.quiet_chains >= plan.stop_unchanged


@rule(
    "trapped",
    "the tour is a local optimum, and too cold to climb out",
    partial(threshold, high=1),
    label="Escape less likely than",
    surveys=True,
    formula=r"\exp\left(-\frac{f_1 - f_0}{k\,t}\right) < p",
    symbol="p",
)
def trapped(plan: Plan, state: State) -> bool:
    """Stops at a local optimum f₀ from which even the smallest rise, to f₁, is this unlikely."""
    return state.least_rise > -plan.k * state.temperature * math.log(plan.stop_trapped)


@rule(
    "gap",
    "the temperature is too low to reach the next best neighbour",
    Switch,
    label="Colder than the gap",
    surveys=True,
    formula=r"k\,t < \frac{f_1 - f_0}{\ln N}",
)
def gap(plan: Plan, state: State) -> bool:
    """Stops at a local optimum f₀ when t is too low to reach f₁, the best of its N neighbours."""
    reach = plan.k * state.temperature * math.log(max(1, state.neighbours))
    return plan.stop_gap == 1 and state.least_rise > reach


@rule(
    "error",
    "the estimated relative error became small enough",
    threshold,
    label="Relative error below",
    measures_chains=True,
    formula=r"\frac{\langle f^2\rangle - \langle f\rangle^2}{k\,t\,\langle f\rangle_{t_0}}"
    r" < \varepsilon",
    symbol=r"\varepsilon",
)
def error(plan: Plan, state: State) -> bool:
    """Stops when further cooling promises little. The ratio is small when hot too, so it counts
    only once fewer than 20% of proposals are accepted."""
    if not (plan.stop_error > 0 and state.chain_accepted < 0.2 * state.chain_proposals):
        return False
    sigma = deviation(state)
    allowed = plan.stop_error * plan.k * state.temperature * state.first_mean
    return sigma == 0 or sigma * sigma < allowed


STOP_RULES = tuple(STOPS)
STOP_COLD = cast(Number[float | None], STOP_RULES[0].setting)
STOP_STEPS = cast(Number[int | None], STOP_RULES[1].setting)


def stop_rules_in(recipe: Values) -> list[Stop]:
    return [rule for rule in STOP_RULES if rule.setting and recipe[rule.setting]]


ANNEALS: Number[int | None] = count(
    key="anneals",
    label="Anneals",
    help="After a stop rule fires, reheat to t₀ and go on from the current tour, keeping the best, "
    "until this many anneals are done.",
    default=1,
    blank="unlimited",
)
DESCENT = Switch(
    key="descent",
    label="Closing descent",
    help="Go back to the best tour and descend at t = 0 until no reversal improves it.",
    default=True,
)
PROPOSALS: Number[int | None] = count(
    key="proposals",
    label="Proposals",
    help="The budget. A fitted schedule stretches over it.",
    blank="fitted",
)
TARGET: Number[float | None] = Number(
    key="target", label="Target length", help="Stop at this length.", blank="off", low=-1e100
)
SECONDS: Number[float | None] = threshold(
    key="seconds", label="Seconds", help="Stop after this much running time. Pauses do not count."
)

OUT_OF_PROPOSALS = stop("proposals", "the budget of proposals was used up")
ON_TARGET = stop("target", "the target length was reached")
OUT_OF_TIME = stop("seconds", "the time was up")
INTERRUPTED = stop("interrupted", "it was interrupted")
DESCENDED = stop("descended", "the schedule ended, and then no reversal could improve the tour")
NO_MOVE = stop("no-move", "no move can change this tour")
NO_TEMPERATURE = stop("formula", "the formula gave no finite temperature")
LAST_GENERATION = stop("generations", "the last generation was done")
NOTHING_BETTER = stop("agreed", "two populations in a row found nothing better")
LAST_POPULATION = stop("populations", "the last population was done")
