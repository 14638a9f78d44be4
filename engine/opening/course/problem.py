"""The problem, a move, and why descent is not enough."""

from annealab.engine.compare.contenders import STOCK, Contender
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.word_scenes import QuestionScene, TextScene, TitleScene
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.opening.course.places import europe
from annealab.engine.recipes.presets import PRESETS, TEXTBOOK
from annealab.engine.runs.reached import END

BEFORE_HEAT = ("key", "odds")  # nothing shows a temperature until it has been introduced
QUENCH, GREEDY_SEED = PRESETS["quench"].recipe, 4


def title() -> Scene:
    return TitleScene(
        europe(20),
        title="Simulated annealing",
        caption="How chance and patience find a short tour",
        notes="The class takes about 50 minutes, and its last part is on genetic algorithms. "
        "Every picture is a real run or an exact calculation. On a slide of one run, L lets "
        "you take it over to answer a question.",
    )


def salesman() -> Scene:
    return RunScene(
        europe(20),
        TEXTBOOK.changed(proposals=100_000),
        layout="words",
        hidden=("tour", *BEFORE_HEAT),
        title="The travelling salesman",
        caption="Visit these {cities} cities, come home, and travel as little as you can.\n\n"
        "Which way would you go?",
        stops=(
            StopPoint(
                "proposal",
                0,
                0,
                "A **tour** is an order of the cities.\n\n"
                "We start from a random one, whose length $f$ is {length}.",
            ),
            StopPoint(
                seconds=4,
                caption="This one is {best} long. It is one of {tours} tours.\n\n"
                "How do you find it without trying them all?",
            ),
        ),
        notes="Let the class trace a tour in the air before you press. People do well on a small "
        "map, but cannot say how. We want a method that also works where there is no map to "
        "look at.",
    )


def counting() -> Scene:
    return TextScene(
        europe(20),
        title="Too many to try",
        caption="Of $n$ cities, fix the first and order the rest. Each tour then comes twice, "
        "once in each direction.\n\n"
        "$$\\frac{(n-1)!}{2}$$\n\n"
        "---\n\n"
        "| cities | tours |\n"
        "|--:|--:|\n"
        "| 5 | 12 |\n"
        "| 10 | 181,440 |\n"
        "| 20 | $6.1 \\times 10^{16}$ |",
        notes="There are n − 1 choices for the second city, n − 2 for the third, and so on. "
        "Halving assumes that a road is as long in one direction as in the other. Remember "
        "the 12: we will draw them all later.",
    )


def waiting() -> Scene:
    return QuestionScene(
        europe(20),
        title="How long would it take?",
        caption="A computer tries a billion tours a second.\nHow long does it need for 20 cities?",
        stops=(
            StopPoint(
                seconds=0, caption="About **two years**.\nFor 25 cities, about ten million years."
            ),
        ),
        notes="Take a few guesses first. Each further city multiplies the work, so a faster "
        "computer hardly helps. Exact solvers do far better than trying all tours, but they "
        "too have no guarantee of being quick.",
    )


def move() -> Scene:
    return RunScene(
        europe(20),
        QUENCH,
        seed=47,
        position=216,
        layout="words",
        hidden=("odds",),
        title="A small change",
        caption="Take any tour, and try to improve it a little.\n\n"
        "Our **move** picks a stretch of the tour, and travels it backwards. A move that "
        "shortens the tour goes **downhill**.",
        stops=(
            StopPoint(
                "downhill",
                0,
                0,
                "Only two edges change, so the change of length $\\Delta$ is a sum of four "
                "numbers.",
                "falls",
            ),
        ),
        notes="The blue stretch keeps all its edges, and only its direction turns. The dashed "
        "edges go, and the solid ones come. Let the class add up the four lengths. This is "
        "why a move costs the same few operations to judge, however many cities there are.",
    )


def greed() -> Scene:
    return RunScene(
        europe(60),
        QUENCH,
        GREEDY_SEED,
        layout="map",
        layers=(),
        hidden=BEFORE_HEAT,
        title="Greed gets stuck",
        caption="The obvious way: try random moves, and keep only those that go downhill. This is "
        "**descent**.",
        stops=(
            StopPoint(
                "end",
                0,
                6,
                "Stuck at {best}: none of the {neighbours} possible reversals helps. This is a "
                "**local optimum**.",
                "stuck",
            ),
        ),
        notes="Descent is quick, and it undoes every crossing. Ask whether anyone can see an "
        "improvement, and then whether that proves there is none.",
    )


def stuck_beside_better() -> Scene:
    return RaceScene(
        europe(60),
        seed=GREEDY_SEED,
        contenders=(Contender("Stuck", STOCK["Quench"].spec), Contender("Shorter", "textbook")),
        budget=2_000_000,
        position=END,
        layout="map",
        layers=(),
        title="Yet a shorter tour exists",
        caption="They differ in the bright edges. No single move towards the shorter tour helps: "
        "the way there first leads **uphill**, through longer tours.",
        claim="second wins",
        notes="Point at one region where the two differ. Several edges would have to change at "
        "once. So a method that never accepts a longer tour cannot get from the left to the "
        "right.",
    )


def valley() -> Scene:
    return LandscapeScene(
        europe(20),
        temperature=0.001,
        hidden=("readouts", "odds"),
        title="A landscape of tours",
        caption="Think of tours as places, of moves as steps, and of length as height. Each dot "
        "is a walker.",
        stops=(
            StopPoint(
                seconds=4,
                caption="Whoever only goes down stays in the first valley, however deep the next "
                "one is.",
            ),
        ),
        notes="The real landscape has a great many directions and valleys, and this sketch has "
        "one direction and two valleys. Ask what a walker would have to do to reach the "
        "deeper valley, and why always climbing is no answer either.",
    )
