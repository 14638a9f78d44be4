"""The lecture that ships with Annealab. A test checks each claim against the run that it shows."""

from dataclasses import replace

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.contenders import STOCK, Contender
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.scene import Lecture, StopPoint
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.presets import PRESETS, TEXTBOOK
from annealab.engine.recipes.recipe import Recipe


def largest(cities: Cities, count: int) -> Cities:
    return replace(cities, points=cities.points[:count].copy(), names=cities.names[:count])


def held_at(label: str, temperature: float) -> Contender:
    return Contender(label, f"textbook:cooling=constant:t0={temperature}")


def guided_tour() -> Lecture:
    europe, world = example_cities("europe"), example_cities("world")
    few, some, many = (largest(europe, count) for count in (20, 60, 200))
    scenes = (
        RunScene(
            some,
            TEXTBOOK.changed(proposals=2_000_000),
            layout="words",
            title="The travelling salesman",
            caption="Visit {cities} cities, come home, and travel as little as you can.\n\n"
            "A tour drawn at random is {length} long.\n\n"
            "There are (n − 1)!/2 tours: {tours}. No computer could try them all.",
            stops=(
                StopPoint(
                    seconds=6,
                    caption="Simulated annealing tried only {proposals} small changes.\n\n"
                    "Its tour is {best} long.\n\nHow did it know where to look?",
                ),
            ),
        ),
        RunScene(
            many,
            Recipe(proposals=2_000_000),
            position=60_000,
            layers=(),
            layout="words",
            title="An idea from metalwork",
            caption="In hot metal, atoms wander freely.\n\n"
            "Cooled slowly, they settle into a crystal, a state of very low energy.\n\n"
            "Smiths call this annealing.",
            stops=(
                StopPoint(
                    seconds=8,
                    caption="### the atoms' places\n→ a tour\n\n"
                    "### energy\n→ its length\n\n"
                    "### a thermal jiggle\n→ a small random change\n\n"
                    "### temperature\n→ how readily a longer tour is accepted\n\n"
                    "### the crystal\n→ a very short tour",
                ),
            ),
        ),
        RunScene(
            some,
            PRESETS["quench"].recipe,
            layout="map",
            title="Greed gets stuck",
            caption="First the obvious way: reverse a random stretch of the tour, "
            "and keep the change only if the tour gets shorter.",
            stops=(
                StopPoint(
                    seconds=7,
                    caption="Stuck at {best}: none of the {neighbours} possible reversals helps. "
                    "Yet shorter tours exist. This is a local optimum.",
                ),
            ),
        ),
        LandscapeScene(
            few,
            temperature=0.01,
            title="The landscape",
            caption="Think of tours as places, and of length as height. "
            "Many walkers set out on the first slope.",
            stops=(
                StopPoint(
                    seconds=4,
                    caption="When it is cold they can hardly climb, so they stay in the first "
                    "valley, like greedy descent.",
                ),
                StopPoint(
                    "temperature", 0.4, 5, "Warmed, they sometimes climb, and so cross the ridge."
                ),
                StopPoint(
                    "temperature",
                    0.04,
                    8,
                    "Cooled slowly, {share} of them settle in the deepest valley. "
                    "Greedy descent never moved again.",
                ),
            ),
        ),
        RunScene(
            few,
            TEXTBOOK.changed(proposals=20_000),
            position=7_000,
            layout="words",
            title="One decision",
            caption="Metropolis's rule judges each proposal by Δ, its change of length.\n\n"
            "A shorter tour is always accepted.\n\n"
            "A longer one is accepted with probability exp(−Δ/t), where t is the temperature.",
            stops=(
                StopPoint(
                    "uphill",
                    seconds=0,
                    caption="This proposal makes the tour longer. Chance will decide.",
                ),
            ),
        ),
        RaceScene(
            some,
            layout="map",
            contenders=(held_at("Hot", 2000), held_at("Warm", 100), held_at("Cold", 0)),
            budget=400_000,
            layers=(),
            title="Hot, warm and cold",
            caption="The same cities and the same start, at three fixed temperatures. "
            "New edges glow, and lasting ones turn to ice.",
            stops=(
                StopPoint(
                    "proposal",
                    300_000,
                    9,
                    "Hot stays tangled. Cold freezes at once. "
                    "Warm has found the outline, and is still trying out the details.",
                ),
            ),
        ),
        RunScene(
            europe,
            position=30_000,
            title="A full anneal",
            caption="So begin hot, and cool slowly. Here are {cities} cities.",
            stops=(
                StopPoint(
                    "temperature",
                    60,
                    5,
                    "Molten: {accepted} of proposals are accepted, and few edges last.",
                ),
                StopPoint(
                    "temperature",
                    14,
                    8,
                    "Freezing: only {accepted} pass. Most edges have set, "
                    "and the rest still flicker.",
                ),
                StopPoint(seconds=5, caption="Frozen: {best}, after {proposals} proposals."),
            ),
        ),
        FreezingScene(
            europe,
            position=4_500_000,
            title="Where it froze",
            caption="Back to t = {temperature} in the same run. The heat capacity is high here: "
            "each degree of cooling takes much off the length. This is no time to hurry.",
            stops=(
                StopPoint(
                    "temperature",
                    6,
                    7,
                    "By t = {temperature} the heat capacity has died away, and most edges "
                    "no longer change.",
                ),
            ),
        ),
        RaceScene(
            many,
            contenders=(STOCK["Quench"], STOCK["Slow cooling"]),
            budget=10_000_000,
            layers=(),
            title="Quench, or cool slowly?",
            caption="One is plunged to t = 0, and the other is cooled slowly.",
            stops=(
                StopPoint(
                    "proposal",
                    1_500_000,
                    3,
                    "The quench is far ahead, but it is already stuck.",
                ),
                StopPoint(seconds=8, caption="{verdict} Patience usually pays."),
            ),
        ),
        RaceScene(
            some,
            contenders=(Contender("Annealing", "textbook"), STOCK["Genetic"]),
            budget=100_000,
            seed=2,
            layers=(),
            title="Against the genetic algorithm",
            caption="The rival breeds a whole population of tours. "
            "Each side may try {budget} tours.",
            stops=(StopPoint(seconds=10, caption="{verdict} Was that luck?"),),
        ),
        SeedsScene(
            some,
            contenders=(Contender("Annealing", "textbook"), STOCK["Genetic"], STOCK["Quench"]),
            budget=100_000,
            runs=30,
            position=1,
            title="Was it luck?",
            caption="One run proves little. So try each method on {runs} seeds.",
            stops=(StopPoint(seconds=5, caption="{verdict}"),),
        ),
        RunScene(
            world,
            Recipe(proposals=40_000_000),
            position=1_000_000,
            layout="map",
            layers=(),
            title="The whole world",
            caption="{cities} cities, and {tours} tours. The rule is the same.",
            stops=(
                StopPoint(
                    seconds=20,
                    caption="{best}, found by small random changes and a slowly falling "
                    "temperature.",
                ),
            ),
        ),
    )
    return Lecture(scenes)
