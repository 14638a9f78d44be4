"""The genetic algorithm's settings. `kernels/breeding.py` carries its operators out."""

from engine.settings import Choice, Number, Option, count

POPULATION = count(
    key="population",
    label="Population",
    help="The tours in each generation.",
    symbol="N",
    low=2,
    high=2000,
    default=200,
)

SELECTION = Choice(
    key="selection",
    label="Selection",
    help="How parents are chosen: by roulette wheel, with p = F/ΣF, or ⌊N·p⌋ copies of each and "
    "the rest by largest remainder.",
    default="deterministic",
)
ROULETTE = SELECTION.add(Option("roulette", "Roulette wheel"))
SELECTION.add(Option("deterministic", "Deterministic"))

CROSSOVER = Choice(
    key="crossover", label="Crossover", help="How two parents make a child.", default="one-point"
)
ONE_POINT = CROSSOVER.add(Option("one-point", "One-point"))
ORDER_BASED = CROSSOVER.add(Option("order", "Order-based"))
CROSSOVER.add(Option("mapped", "Partially mapped"))
CROSSOVER_RATE = Number(
    key="crossover_rate",
    label="Crossover rate",
    help="The share of children that have two parents.",
    symbol="p_c",
    high=1,
    default=0.8,
)

MUTATION = Choice(
    key="mutation", label="Mutation", help="The change that a child may suffer.", default="reverse"
)
REVERSING = MUTATION.add(Option("reverse", "Reverse"))
SWAPPING = MUTATION.add(Option("swap", "Swap"))
MUTATION.add(Option("shift", "Shift"))
MUTATION_RATE = Number(
    key="mutation_rate",
    label="Mutation rate",
    help="The share of children that are mutated.",
    symbol="p_m",
    high=1,
    default=0.6,
)

ALGORITHM = Choice(key="algorithm", label="Algorithm", help="The kind of search.", default="anneal")
ALGORITHM.add(
    Option("anneal", "Simulated annealing", "One tour changes, and climbs less as it cools.")
)
ALGORITHM.add(
    Option(
        "genetic",
        "Genetic algorithm",
        "A population of tours breeds. Fitness F is rescaled in each generation, the best tour "
        "always survives, and one child counts as one proposal.",
        r"p_i = \frac{F_i}{\sum F}, \quad F_i \approx \max(0, \langle f\rangle - f_i)",
        (POPULATION, SELECTION, CROSSOVER, CROSSOVER_RATE, MUTATION, MUTATION_RATE),
    )
)
