"""Chain rules: when enough proposals have been made at one temperature."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from annealab.engine.recipes.records import Plan, State
from annealab.engine.recipes.settings import Choice, Number, Option, count


@dataclass(frozen=True)
class ChainRule(Option):
    shortest: Callable[[Plan], float] | None = None  # the fewest proposals, if it can end a chain


CHAIN = Choice(
    kind=ChainRule, key="chain", label="Chain", help="How long t stays the same.", default="fixed"
)

CHAIN_LENGTH: Number[float | None] = Number(
    key="chain_length",
    label="Chain length",
    help="The proposals at each temperature, or the cap on them.",
    symbol="L",
    high=1e15,
    strict=True,
    blank="fitted",
)
CHAIN_UNIT = Choice(
    kind=Option,
    key="chain_unit",
    label="Counted in",
    help="The unit of the chain's length.",
    default="1",
)
CHAIN_UNIT.add(Option("1", "proposals"))  # each option's code is its power of n
CHAIN_UNIT.add(Option("n", "multiples of n"))
CHAIN_UNIT.add(Option("n2", "multiples of n²"))
CAP = (CHAIN_LENGTH, CHAIN_UNIT)

CHAIN_ACCEPTED: Number[int | None] = count(
    key="chain_accepted",
    label="Accepted proposals",
    help="How many accepted proposals end a chain.",
    symbol="A",
    blank="fitted",
    fitted=lambda scales: scales.short_chain,
)
CHAIN_RATIO: Number[float] = Number(
    key="chain_ratio",
    label="Ratio R",
    help="The share of accepted proposals that ends a chain.",
    symbol="R",
    high=1,
    strict=True,
    default=0.2,
)
CHAIN_MINIMUM: Number[int | None] = count(
    key="chain_minimum",
    label="Shortest chain",
    help="The proposals to make before the ratio counts.",
    symbol=r"L_{\min}",
    blank="fitted",
    fitted=lambda scales: scales.short_chain,
)
GENERATION: Number[int | None] = count(
    key="generation",
    label="Generation",
    help="The proposals in one block, over which the length is averaged.",
    symbol="G",
    blank="fitted",
    fitted=lambda scales: scales.short_chain,
)
STEADY_WITHIN: Number[float | None] = Number(
    key="steady_within",
    label="Threshold",
    help="The difference in mean length below which two generations count as alike.",
    symbol=r"\theta",
    strict=True,
    blank="fitted",
    fitted=lambda scales: 0.1 * scales.spacing,
)


@CHAIN.rule("fixed", "Fixed length", r"\mathrm{proposed} = L", *CAP)
def fixed(plan: Plan, state: State) -> bool:
    """The same number of proposals at every temperature."""
    return False  # the cap ends it


@CHAIN.rule(
    "accepted",
    "Until enough are accepted",
    r"\mathrm{accepted} = A",
    CHAIN_ACCEPTED,
    *CAP,
    shortest=lambda plan: plan.chain_accepted,
)
def enough_accepted(plan: Plan, state: State) -> bool:
    """Short chains while hot, when the tour changes readily, and long ones when cold."""
    return state.chain_accepted >= plan.chain_accepted


@CHAIN.rule(
    "ratio",
    "Until a ratio is accepted",
    r"\frac{\mathrm{accepted}}{\mathrm{proposed}} \ge R",
    CHAIN_RATIO,
    CHAIN_MINIMUM,
    *CAP,
    shortest=lambda plan: plan.chain_minimum,
)
def ratio_reached(plan: Plan, state: State) -> bool:
    """Leaves a temperature early if it accepts readily."""
    made = state.chain_proposals
    return made >= plan.chain_minimum and state.chain_accepted >= plan.chain_ratio * made


@CHAIN.rule(
    "steady",
    "Until the mean is steady",
    r"\left|\langle f\rangle_{g} - \langle f\rangle_{g-1}\right| < \theta",
    GENERATION,
    STEADY_WITHIN,
    *CAP,
    shortest=lambda plan: 2 * plan.generation,
)
def steady(plan: Plan, state: State) -> bool:
    """Waits for equilibrium: two successive generations with nearly the same mean length."""
    if state.chain_proposals % int(plan.generation):
        return False
    latest = (state.chain_sum - state.earlier_sum) / plan.generation
    before = state.generation_mean
    state.earlier_sum, state.generation_mean = state.chain_sum, latest
    return abs(latest - before) < plan.steady_within


# A chain's sums are of the length less its value at the chain's start, to keep its last digits.


def mean(state: State) -> float:
    return state.chain_origin + state.chain_sum / state.chain_proposals


def variance(state: State) -> float:
    drift = state.chain_sum / state.chain_proposals
    return max(0.0, state.chain_squares / state.chain_proposals - drift * drift)


def deviation(state: State) -> float:
    return math.sqrt(variance(state))
