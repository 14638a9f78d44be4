"""Which method to use when."""

from annealab.engine.compare.contenders import Contender
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.opening.course.places import europe, example, in_whole_kilometres
from annealab.engine.recipes.recipe import Recipe

ANNEALING = Contender("Annealing", "textbook")
QUENCH, GENETIC = Contender("Quench", "quench"), Contender("Genetic", "genetic")


def against_quench() -> Scene:
    return RaceScene(
        europe(200),
        contenders=(QUENCH, ANNEALING),
        budget=10_000_000,
        layers=(),
        title="Quench, or cool slowly?",
        caption="One is plunged to $t = 0$, and the other is cooled slowly.",
        stops=(
            StopPoint(
                "proposal",
                1_500_000,
                3,
                "The quench is far ahead, but it is already stuck.",
                "first leads, stuck",
            ),
            StopPoint(
                "end", 0, 6, "{verdict} The bright edges are where patience paid.", "second wins"
            ),
        ),
        notes="Ask for a vote at the first stop. If time is very short, descent is the better "
        "method. Annealing turns more time into a better tour, which descent cannot do.",
    )


def against_genetic() -> Scene:
    return RaceScene(
        in_whole_kilometres(europe(60)),
        contenders=(ANNEALING, GENETIC),
        budget=100_000,
        seed=2,
        layers=(),
        title="Against the genetic algorithm",
        caption="The rival breeds a whole population of tours. Each side may try {budget} tours.",
        stops=(StopPoint(seconds=7, caption="{verdict} Was that luck?"),),
        notes="Counting tours is kind to the genetic algorithm: it must add up a whole child, "
        "while annealing adds four numbers. Its curve is its best tour so far, and so never "
        "rises.",
    )


def luck() -> Scene:
    return SeedsScene(
        in_whole_kilometres(europe(60)),
        contenders=(ANNEALING, GENETIC, QUENCH),
        budget=100_000,
        runs=30,
        position=1,
        title="Was it luck?",
        caption="One run proves little. So try each method {runs} times, with other random "
        "numbers. A dot is one run.",
        stops=(StopPoint(seconds=4, caption="{first_pair}"),),
        notes="The clouds overlap, so a single race can go either way. The verdict holds for "
        "these cities, this budget and this simple crossover. With a crossover that is "
        "built for tours, genetic algorithms are among the best methods known.",
    )


def summary() -> Scene:
    return TextScene(
        europe(20),
        title="What to take home",
        caption="- **Descent** is quick, but stops in the first local optimum.\n\n"
        "+ **Annealing** also climbs, with probability $e^{-\\Delta/t}$, and cools "
        "slowly. It needs only a cost and a small move.\n"
        "+ **Genetic algorithms** pay where good parts of two solutions can be joined.\n"
        "+ Judge any of them by many runs, and never by one.",
        notes="Ask each student for a problem of their own, such as a timetable or a seating "
        "plan. What is a solution, what is its cost, and what is a small move?",
    )


def world() -> Scene:
    return RunScene(
        example("world"),
        Recipe(proposals=40_000_000),
        position=1_000_000,
        layout="map",
        layers=(),
        keeps_cities=True,
        title="The whole world",
        caption="{cities} cities, and {tours} tours. The rule is the same.",
        stops=(
            StopPoint(
                seconds=16,
                caption="{best}, found by small random changes and a slowly falling temperature.",
            ),
        ),
        notes="Let it play without talking. Thinly settled regions freeze first, since their "
        "edges are long, and crowded ones last.",
    )
