"""Cooling rules: the temperature of the next chain."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from annealab.engine.recipes.formula.program import evaluate
from annealab.engine.recipes.formula.setting import Expression
from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.rules.chain import deviation
from annealab.engine.recipes.rules.first_temperature import T0
from annealab.engine.recipes.settings import Choice, Number, Option


@dataclass(frozen=True)
class CoolingRule(Option):
    """A rule with a speed says how to fit it. The speed is the first parameter that it uses."""

    fit: Callable[[float, float, float], float] | None = None  # from hot to cold in so many falls
    falls: Callable[[float, float, float], float | None] | None = None  # the same, given the speed
    temperatures: Callable[[int], float] | None = None  # to expect for n cities, if it sets them
    measures_chains: bool = False  # then it needs long chains, and cannot be worked out ahead


COOLING = Choice(
    kind=CoolingRule, key="cooling", label="Cooling", help="How t falls.", default="geometric"
)

ALPHA: Number[float | None] = Number(
    key="alpha",
    label="Factor α",
    help="What is left of the temperature after each chain.",
    symbol=r"\alpha",
    high=1,
    strict=True,
    blank="fitted",
)
DECREMENT: Number[float | None] = Number(
    key="decrement",
    label="Step Δt",
    help="What the temperature loses after each chain.",
    symbol=r"\Delta t",
    strict=True,
    blank="fitted",
)
DELTA: Number[float] = Number(
    key="delta",
    label="Distance δ",
    help="How far one chain's distribution may lie from the last one's. Smaller cools more slowly.",
    symbol=r"\delta",
    strict=True,
    default=0.1,
)
FORMULA = Expression(key="formula", label="Formula", help="The next temperature.", default="0.99*t")


@COOLING.rule(
    "geometric",
    "Geometric",
    r"t \leftarrow \alpha\,t",
    ALPHA,
    fit=lambda hot, cold, falls: min(1, cold / hot) ** (1 / falls) if hot else 0.5,
    falls=lambda hot, cold, alpha: math.log(cold / hot) / math.log(alpha) if hot else None,
)
def geometric(plan: Plan, state: State) -> float:
    """The usual choice. It spends equal time on each scale of distance."""
    return plan.alpha * state.temperature


@COOLING.rule(
    "linear",
    "Linear",
    r"t \leftarrow \max(0,\; t - \Delta t)",
    DECREMENT,
    fit=lambda hot, cold, falls: max(0, hot - cold) / falls,
    falls=lambda hot, cold, decrement: (hot - cold) / decrement,
)
def linear(plan: Plan, state: State) -> float:
    """Equal steps down to zero. It stays hot for long and hurries through the freezing."""
    return max(0.0, state.temperature - plan.decrement)


@COOLING.rule(
    "aarts",
    "Aarts and van Laarhoven",
    r"t \leftarrow \frac{t}{1 + t\,\ln(1+\delta) / (3\sigma)}",
    DELTA,
    temperatures=lambda count: 70 * math.sqrt(count),  # its steps shrink as σ grows, which is as √n
    measures_chains=True,
)
def aarts(plan: Plan, state: State) -> float:
    """Cools slowly while the length varies widely. σ is its standard deviation in the last
    chain; if that is 0, t falls by a tenth."""
    t, sigma = state.temperature, deviation(state)
    if sigma == 0:
        return 0.9 * t
    return t / (1 + t * math.log1p(plan.delta) / (3 * sigma))


@COOLING.rule(
    "logarithmic", "Logarithmic", r"t = \frac{t_0}{1 + \ln(1 + \mathrm{step})}", shows=(T0,)
)
def logarithmic(plan: Plan, state: State) -> float:
    """The shape for which annealing provably converges, and far too slow to finish."""
    return plan.t0 / (1 + math.log1p(state.step))


@COOLING.rule("constant", "Constant", r"t = t_0", shows=(T0,))
def constant(plan: Plan, state: State) -> float:
    """No cooling: watch one temperature, or set it by hand."""
    return state.temperature


@COOLING.rule("formula", "Your own formula", "", FORMULA, shows=(T0,))
def formula(plan: Plan, state: State) -> float:
    """Type the next temperature. Here step counts the temperatures done, steps those planned, and n
    the cities; sigma and acceptance are measured in the last chain."""
    slots = state.slots
    slots[0], slots[1], slots[2] = state.temperature, plan.t0, state.step
    slots[3], slots[4], slots[5] = plan.steps, plan.cities, math.sqrt(state.spread)
    slots[6] = state.chain_accepted / max(1, state.chain_proposals)
    return evaluate(plan.program, plan.program_rows, slots)
