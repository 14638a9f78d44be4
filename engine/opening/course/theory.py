"""Why it works: Boltzmann's law, the heat capacity and the Markov chain."""

from annealab.engine.lecture.kinds.boltzmann_scene import BoltzmannScene
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.markov_scene import MarkovScene
from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.opening.course.places import europe, example
from annealab.engine.recipes.presets import TEXTBOOK

CHAIN_TEMPERATURE = 1_000


def law() -> Scene:
    return TextScene(
        europe(20),
        title="Why it works: Boltzmann's law",
        caption="Stay at one temperature for long enough. The share of the time spent on a tour "
        "$s$ is then\n\n"
        "$$\\pi(s) = \\frac{e^{-f(s)/t}}{Z}$$\n\n"
        "where $Z$ makes the shares add up to 1.\n\n"
        "+ A shorter tour is always likelier than a longer one.\n"
        "+ As $t \\to \\infty$, all tours become alike.\n"
        "+ As $t \\to 0$, only the shortest remain.",
        notes="The algorithm never needs Z, since the ratio of two shares is exp(−Δ/t). That "
        "ratio is exactly Metropolis's probability.",
    )


def histogram() -> Scene:
    return BoltzmannScene(
        example("ten"),
        TEXTBOOK,
        temperature=20,
        title="The law, checked",
        caption="With {cities} cities we can list all {tours} tours, and work the law out "
        "exactly. That is the line.",
        stops=(
            StopPoint(
                "end",
                0,
                3,
                "The bars count a real run. On this tiny map $t$ = {temperature} is very hot, so "
                "all tours are about equally likely. Most are long.",
                "nearly uniform",
            ),
            StopPoint(
                "temperature",
                0.25,
                4,
                "With each further bit of cooling, tours below the mean $\\langle f \\rangle$ "
                "gain and those above it lose. So the mean falls.",
            ),
            StopPoint(
                "temperature",
                0.015,
                4,
                "Cold: the shortest tour alone gets {share} of the time.",
                "nearly all optimal",
            ),
        ),
        notes="The hump is not at the shortest tour, although that is always the likeliest single "
        "tour: there are just far more long ones. Cooling tilts the balance. The derivative "
        "of a tour's share by t has the sign of f − ⟨f⟩.",
    )


def freezing() -> Scene:
    return FreezingScene(
        europe(60),
        TEXTBOOK.changed(first="given", t0=4_000, proposals=20_000_000),
        position=1_000_000,
        layers=(),
        title="Where it freezes",
        caption="The **heat capacity** says how much length each degree of cooling takes off. "
        "Here is one whole run, from hot to cold.",
        stops=(
            StopPoint(
                "temperature",
                250,
                4,
                "It is highest around $t$ = {temperature}, where the tour takes its shape. This "
                "is no time to hurry.",
                "on the peak",
            ),
            StopPoint(
                "temperature",
                30,
                4,
                "By $t$ = {temperature} it has died away, and further cooling gains little.",
                "past the peak",
            ),
        ),
        notes="The heat capacity is the slope of the mean length against t itself, which the log "
        "scale distorts. It equals the variance of the length divided by t². The thin bars "
        "are its errors: the broad hump is real, and the small bumps on it are noise.",
    )


def transition() -> Scene:
    return TextScene(
        europe(20),
        title="Annealing is a Markov chain",
        caption="The next tour depends only on the present one. The chance of a step from tour "
        "$i$ to tour $j$ is\n\n"
        "$$P_{ij} = G_{ij} \\cdot A_{ij}$$\n\n"
        "+ $G_{ij}$: the chance that $j$ is **generated** from $i$.\n"
        "+ $A_{ij}$: the chance that it is **accepted**, by Metropolis's rule.\n"
        "+ What is refused stays at $i$.",
        notes="The formula holds where j differs from i, and the diagonal takes what is left of "
        "each row. With five cities each tour has five neighbours, so G is 1/5 or 0.",
    )


def chain() -> Scene:
    return MarkovScene(
        europe(20),
        temperature=CHAIN_TEMPERATURE,
        title="Probability flows",
        caption="Here are all 12 tours of five cities, from the shortest on. A line joins two "
        "that differ by one reversal. We start on the longest.",
        stops=(
            StopPoint(
                seconds=2.4,
                caption="Orange is the chance of being on each tour. Every step spreads it along "
                "the lines, and more readily downhill.",
            ),
            StopPoint(
                "end",
                0,
                9.6,
                "After {steps} steps the bars have met the lines: Boltzmann's law. The flows now "
                "cancel, so it is **stationary**.",
                "settled",
            ),
        ),
        notes="This is an exact calculation, and not one run. In the matrix, a stronger green is "
        "a likelier step. Below the diagonal are the steps downhill, which all have 1/5. "
        "Above it the steps uphill are fainter, and the diagonal holds the refusals.",
    )


def another_start() -> Scene:
    return MarkovScene(
        europe(20),
        temperature=CHAIN_TEMPERATURE,
        start=5,
        title="The start is forgotten",
        caption="Now start from tour 6.",
        stops=(
            StopPoint(
                "end",
                0,
                9.6,
                "It ends on the same law. So, given enough time, it does not matter where "
                "annealing begins.",
                "settled",
            ),
            StopPoint(
                "temperature",
                CHAIN_TEMPERATURE / 5,
                8,
                "Cool it, and probability flows on towards the new law. The shortest tour now has "
                "{share}.",
            ),
        ),
        notes="Annealing is this picture again and again: settle, cool a little, and settle "
        "again. Each chain starts near its goal, because the last law was nearly the same.",
    )


def conditions() -> Scene:
    return TextScene(
        europe(20),
        title="What the move must offer",
        caption="- **Connected:** some moves lead from any tour to any other.\n\n"
        "+ **Mutual:** a move is proposed as often as its way back, $G_{ij} = G_{ji}$.\n\n"
        "---\n\n"
        "Then each flow cancels its opposite, and the law is stationary:\n\n"
        "$$\\pi_i P_{ij} = \\pi_j P_{ji}$$",
        notes="This is called detailed balance. To check it, let j be the longer tour: the left "
        "side has the factor exp(−Δ/t) from acceptance, and the right side has it from the "
        "law. Without connection, the start would decide which tours can be reached at all.",
    )
