"""The four choices of a schedule, and two worked examples."""

from annealab.engine.compare.contenders import STOCK, Contender
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.kinds.stop_rules_scene import StopRulesScene
from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.opening.course.places import europe, example
from annealab.engine.recipes.presets import PRESETS


def first_temperature() -> Scene:
    return TextScene(
        europe(20),
        title="Choice 1: the first temperature",
        caption="Ask that most moves pass at first, say $P_0 = 80\\%$.\n\n"
        "+ **By the spread** of some random tours' lengths: $t_0 = (f_{\\max} - "
        "f_{\\min}) / \\ln(1/P_0)$\n"
        "+ **By trial moves,** from their mean rise: $t_0 = \\bar{\\Delta} / "
        "\\ln(1/P_0)$\n"
        "+ **By heating:** start cold, and heat until that share passes.",
        notes="The first two solve exp(−Δ/t) = P₀ for t, each with its own idea of a typical Δ. "
        "The first is the most cautious, and so the hottest. All three free us from "
        "guessing the scale of the map.",
    )


def three_starts() -> Scene:
    starts = {"Too cold": 3, "Right": 2_500, "Too hot": 1_000_000}
    alike = "alpha=0.9:stop_steps=48:chain_length=250:chain_unit=n"
    return RaceScene(
        europe(60),
        contenders=tuple(Contender(name, f"textbook:t0={t}:{alike}") for name, t in starts.items()),
        budget=720_000,
        layers=("schedules",),
        title="Too cold, right and too hot",
        caption="Three first temperatures, with the same cooling and the same number of proposals.",
        stops=(
            StopPoint(
                "end",
                0,
                8,
                "Too cold is only a quench. Too hot spends its time on tangles, and has none left "
                "to freeze.",
                "second wins",
            ),
        ),
        notes="The two mistakes differ. A start that is too hot only wastes time, and a longer "
        "run would mend it. A start that is too cold is stuck for good. When in doubt, "
        "start hotter.",
    )


def cooling() -> Scene:
    return TextScene(
        europe(20),
        title="Choice 2: how to cool",
        caption="| rule | after each chain |\n"
        "|---|---|\n"
        "| geometric | $t \\leftarrow \\alpha t$ |\n"
        "| linear | $t \\leftarrow t - d$ |\n"
        "| by the spread $\\sigma$ of lengths | $t \\leftarrow t / (1 + t \\ln(1+\\delta) "
        "/ 3\\sigma)$ |\n"
        "| logarithmic, in step $k$ | $t = c / \\ln(k + 2)$ |\n\n"
        "---\n\n"
        "Here $\\alpha$, $d$, $\\delta$ and $c$ are ours to choose. With $c$ large "
        "enough, the last is proved to reach the optimum. But it can take longer than "
        "trying all tours.",
        notes="Geometric cooling, with α from 0.8 to 0.99, is the usual choice. The third rule is "
        "Aarts and van Laarhoven's: it takes small steps where the length varies widely. "
        "The logarithm needs the square of the steps so far to halve t once more.",
    )


def cooling_race() -> Scene:
    rules = {
        "Geometric": "geometric",
        "Linear": "linear",
        "By spread": "aarts:delta=1:stop_cold=10:chain_length=50:chain_unit=n",
        "Logarithmic": "logarithmic",
    }
    return RaceScene(
        europe(60),
        contenders=tuple(
            Contender(name, f"textbook:t0=1500:cooling={rule}") for name, rule in rules.items()
        ),
        budget=1_000_000,
        layers=("schedules",),
        title="Four schedules race",
        caption="All start equally hot, and may make {budget} proposals.",
        stops=(
            StopPoint(
                "end",
                0,
                8,
                "The one with the proof comes last: it is still hot when the time is up.",
                "last loses",
            ),
        ),
        notes="The left plot shows the schedules. Linear cooling stays hot for long, and then "
        "hurries through the freezing. The first three end close together, and one run "
        "cannot rank them.",
    )


def chain_length() -> Scene:
    return TextScene(
        europe(20),
        title="Choice 3: how long to stay",
        caption="A chain should last until it is near Boltzmann's law: in **equilibrium**.\n\n"
        "+ **Fixed:** $L$ proposals, such as $100n$.\n"
        "+ **By accepted moves:** until enough have passed.\n"
        "+ **By ratio:** leave early while many pass.\n"
        "+ **Until steady:** until the mean length stops changing.",
        notes="Hot chains settle quickly, since nearly every proposal moves them. Cold chains "
        "hardly move, so the last three rules spend more proposals there. Each needs a cap, "
        "or a frozen chain would never end.",
    )


def short_and_long() -> Scene:
    chains = {"Short chains": 1, "Long chains": 300}
    return RaceScene(
        europe(60),
        contenders=tuple(
            Contender(
                name, f"textbook:t0=600:alpha=0.9:stop_steps=35:chain_length={length}:chain_unit=n"
            )
            for name, length in chains.items()
        ),
        budget=630_000,
        layers=("equilibrium",),
        title="Short and long chains",
        caption="The same 35 temperatures, with $n$ proposals at each, or with $300n$.",
        stops=(
            StopPoint(
                "end",
                0,
                7,
                "Long chains stay near equilibrium. Short ones lag above it, and freeze the tour "
                "half made.",
                "second wins",
            ),
        ),
        notes="The plot shows the length against the temperature, which falls from left to right. "
        "The long chains stay near equilibrium, and the short ones lag above them. What "
        "counts is the number of proposals while the tour freezes, so a shorter chain needs "
        "an α nearer to 1.",
    )


def stop_rules() -> Scene:
    return TextScene(
        europe(20),
        title="Choice 4: when to stop",
        caption="| rule | stop when |\n"
        "|---|---|\n"
        "| cold enough | $t$ is below a floor |\n"
        "| temperatures done | a set number of chains is over |\n"
        "| no change | the length has stood still for some chains |\n"
        "| trapped | even the smallest rise is unlikely to pass |\n"
        "| colder than the gap | $t$ is small beside the step to the next best tour |\n"
        "| relative error | the length varies too little to promise more |",
        notes="The first two rules are simple, and their cost is known beforehand, but they must "
        "suit the cities. The other four adapt to the run. Trapped and the gap apply only "
        "at a local optimum, and need all its neighbours to be tried.",
    )


def stopping() -> Scene:
    return StopRulesScene(
        europe(60),
        patience=0.25,
        title="Six rules on one run",
        caption="One run, and six rules that could end it. Each bar grows until its rule fires.",
        stops=(
            StopPoint(
                "end",
                0,
                8,
                "Stopping early leaves a longer tour. Stopping late only costs time.",
                "early costs",
            ),
        ),
        notes="Each length is that of the best tour so far, which should always be kept. Two "
        "rules read only the schedule: a floor for t, and a number of temperatures. The "
        "others watch the run. No change: the length has stood still. Trapped: even the "
        "smallest rise is unlikely. The gap: t is too low to reach the next best neighbour. "
        "Relative error: the variance promises little more.",
    )


def kang() -> Scene:
    return RunScene(
        example("twenty"),
        PRESETS["kang"].recipe,
        keeps_cities=True,
        title="A worked example",
        caption="Kang Lishan's choices: $t_0 = 280$, $\\alpha = 0.92$, $L = 100n$, and stop after "
        "two chains without a change.",
        stops=(
            StopPoint(
                "temperature",
                3,
                4,
                "Nearly half the run has gone, and {accepted} of proposals still pass. For these "
                "cities, 280 was far too hot.",
            ),
            StopPoint(
                seconds=5,
                caption="It stops by itself at {best}, after {proposals} proposals. That is {gap} "
                "above the optimum.",
            ),
        ),
        notes="Have the class name the four choices in the caption. These numbers are often "
        "copied to other cities, where they may be far too cold instead. To repeat this "
        "run, open the example Twenty with the method Kang.",
    )


def swaps() -> Scene:
    return RaceScene(
        example("china34"),
        contenders=(
            STOCK["Reversal"],
            Contender("Swap, one anneal", "swap-once"),
            Contender("Swap, reheated", "swap-reheat"),
        ),
        budget=60_000,
        layers=(),
        keeps_cities=True,
        title="Another move: swap two cities",
        caption="On 34 Chinese cities, a popular program lets two cities trade places, once at "
        "each temperature. We run it with and without reheating.",
        stops=(
            StopPoint(
                "end",
                0,
                8,
                "Reheating gives swaps many tries, and helps. Reversals still end shortest.",
                "first wins",
            ),
        ),
        notes="The single run is over after fewer than 500 proposals. Each spike is a reheat. A "
        "swap changes four edges, and cannot undo a crossing in one step. A reversal "
        "changes two, and can.",
    )


def swaps_over_seeds() -> Scene:
    return SeedsScene(
        example("china34"),
        contenders=(STOCK["Reversal"], STOCK["Swap"]),
        budget=60_000,
        runs=30,
        position=1,
        keeps_cities=True,
        title="The move matters too",
        caption="To be fair, give both moves the same good schedule, and {runs} seeds each. A dot "
        "is one run.",
        stops=(StopPoint("end", 0, 4, "{first_pair}", "first beats second"),),
        notes="A seed fixes all the random numbers of a run. A box holds the middle half of the "
        "runs, and p is the chance of so clear a result if the two were equally good. A "
        "good move makes small changes of length, and so a smooth landscape.",
    )
