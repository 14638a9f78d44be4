"""The genetic algorithm's settings, whose codes `breeding.py` carries out."""

from annealab.engine.recipes.settings import Choice, Number, Option, Switch, count

POPULATION: Number[int] = count(
    key="population",
    label="Population",
    help="The tours in each generation.",
    symbol="N",
    low=2,
    high=2000,
    default=200,
)

SELECTION = Choice(
    kind=Option,
    key="selection",
    label="Selection",
    help="How parents are chosen: by roulette wheel, with p = F/ΣF, or ⌊N·p⌋ copies of each and "
    "the rest by largest remainder.",
    default="deterministic",
)
ROULETTE = SELECTION.add(Option("roulette", "Roulette wheel"))
SELECTION.add(Option("deterministic", "Deterministic"))

CROSSOVER = Choice(
    kind=Option,
    key="crossover",
    label="Crossover",
    help="How two parents make a child.",
    default="one-point",
)
ONE_POINT = CROSSOVER.add(Option("one-point", "One-point"))
ORDER_BASED = CROSSOVER.add(Option("order", "Order-based"))
CROSSOVER.add(Option("mapped", "Partially mapped"))
CROSSOVER_RATE: Number[float] = Number(
    key="crossover_rate",
    label="Crossover rate",
    help="The share of children that have two parents.",
    symbol="p_c",
    high=1,
    default=0.8,
)

MUTATION = Choice(
    kind=Option,
    key="mutation",
    label="Mutation",
    help="The change that a child may suffer.",
    default="reverse",
)
REVERSING = MUTATION.add(Option("reverse", "Reverse"))
SWAPPING = MUTATION.add(Option("swap", "Swap"))
MUTATION.add(Option("shift", "Shift"))
MUTATION_RATE: Number[float] = Number(
    key="mutation_rate",
    label="Mutation rate",
    help="The share of children that are mutated.",
    symbol="p_m",
    high=1,
    default=0.6,
)
GENERATIONS: Number[int | None] = count(
    key="generations",
    label="Generations",
    help="Stop after this many generations. Unless the proposals are set too, this is the budget.",
    symbol="G",
    high=1e9,
    blank="off",
)
CHILD_DESCENT = Switch(
    key="child_descent",
    label="Descent for each child",
    help="Improve each child by near reversals until none helps. Each try is a proposal.",
)
