"""Cooling rules: the temperature of the next chain."""

import math

from engine.rules.chain import deviation
from engine.rules.first_temperature import T0
from engine.settings import Choice, Number, Record

COOLING = Choice(key="cooling", label="Cooling", help="How t falls.", default="geometric")

ALPHA = Number(
    key="alpha",
    label="Factor α",
    help="What is left of the temperature after each chain.",
    symbol=r"\alpha",
    high=1,
    strict=True,
    blank="fitted",
)
DECREMENT = Number(
    key="decrement",
    label="Step Δt",
    help="What the temperature loses after each chain.",
    symbol=r"\Delta t",
    strict=True,
    blank="fitted",
)
DELTA = Number(
    key="delta",
    label="Distance δ",
    help="How far one chain's distribution may lie from the last one's. Smaller cools more slowly.",
    symbol=r"\delta",
    strict=True,
    default=0.1,
)


@COOLING.rule("geometric", "Geometric", r"t \leftarrow \alpha\,t", ALPHA)
def geometric(plan: Record, state: Record) -> float:
    """The usual choice. It spends equal time on each scale of distance."""
    return plan.alpha * state.temperature


@COOLING.rule("linear", "Linear", r"t \leftarrow \max(0,\; t - \Delta t)", DECREMENT)
def linear(plan: Record, state: Record) -> float:
    """Equal steps down to zero. It stays hot for long and hurries through the freezing."""
    return max(0.0, state.temperature - plan.decrement)


@COOLING.rule(
    "aarts",
    "Aarts and van Laarhoven",
    r"t \leftarrow \frac{t}{1 + t\,\ln(1+\delta) / (3\sigma)}",
    DELTA,
)
def aarts(plan: Record, state: Record) -> float:
    """Cools slowly while the length varies widely. σ is its standard deviation in the last
    chain; if that is 0, t falls by a tenth."""
    t, sigma = state.temperature, deviation(state)
    if sigma == 0:
        return 0.9 * t
    return t / (1 + t * math.log1p(plan.delta) / (3 * sigma))


@COOLING.rule(
    "logarithmic", "Logarithmic", r"t = \frac{t_0}{1 + \ln(1 + \mathrm{step})}", shows=(T0,)
)
def logarithmic(plan: Record, state: Record) -> float:
    """The shape for which annealing provably converges, and far too slow to finish."""
    return plan.t0 / (1 + math.log1p(state.step))


@COOLING.rule("constant", "Constant", r"t = t_0", shows=(T0,))
def constant(plan: Record, state: Record) -> float:
    """No cooling: watch one temperature, or set it by hand."""
    return state.temperature
