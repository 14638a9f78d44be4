"""The genetic algorithm."""

from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.word_scenes import TextScene, TitleScene
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.opening.course.places import europe, example
from annealab.engine.recipes.presets import PRESETS

ASSEMBLY = PRESETS["edge-assembly"].recipe.changed(populations=1)
TWELVE = PRESETS["genetic"].recipe.changed(population=12, proposals=1_100)


def title() -> Scene:
    return TitleScene(
        europe(20),
        title="Genetic algorithms",
        caption="Many tours at once, and the fit ones breed",
        notes="Annealing borrowed from physics, and this method borrows from biology. Ask what "
        "two good tours could teach each other.",
    )


def vocabulary() -> Scene:
    return TextScene(
        europe(20),
        title="Words from biology",
        caption="| in nature | in our problem |\n"
        "|---|---|\n"
        "| an individual | a tour |\n"
        "| its chromosome | its cities, written in order |\n"
        "| a gene | one city in that list |\n"
        "| the population | all the tours that we keep |\n"
        "| fitness $F$ | how far below the mean length a tour is |",
        notes="Fitness must grow as the tour gets shorter. Many books take 1/f, but then similar "
        "tours have nearly equal fitness, and selection loses its pull. Tours above the "
        "mean keep a tiny fitness here.",
    )


def breeding() -> Scene:
    return TextScene(
        europe(20),
        title="One generation",
        caption="- **Selection:** a tour becomes a parent with probability $p_i = F_i / \\sum "
        "F$.\n\n"
        "+ **Crossover:** two parents make a child, with some of each.\n"
        "+ **Mutation:** sometimes the child gets a random move.\n"
        "+ The children replace their parents. Only the best tour always survives.",
        notes="Selection plays the part of cooling, and mutation that of heat. Crossover is the "
        "new idea. It needs care with tours: simply joining two halves would visit some "
        "cities twice and others never.",
    )


def by_wheel() -> Scene:
    return RunScene(
        example("ten"),
        TWELVE.changed(selection="roulette"),
        seed=36,
        position=6,
        layout="words",
        hidden=("readouts",),
        keeps_cities=True,
        title="A child is born",
        caption="The first **population** is twelve random tours.\n\n"
        "They have made six children. Let us watch the seventh.",
        stops=(
            StopPoint(
                "next",
                0,
                0,
                "Selection by **roulette wheel**, and crossover at one point.",
                "crossed and mutated",
            ),
        ),
        notes="The rows of letters are the chromosomes. At the cut, let the class write down the "
        "child: copy the first parent up to the cut, and then take the missing cities in "
        "the order in which the second parent has them. Green edges are in neither parent.",
    )


def by_shares() -> Scene:
    return RunScene(
        example("ten"),
        TWELVE,
        seed=544,
        position=6,
        layout="words",
        hidden=("readouts",),
        keeps_cities=True,
        title="Generation after generation",
        caption="The wheel can miss a good tour by bad luck.\n\n"
        "**Deterministic** selection of $N$ parents gives each tour the whole part of $N "
        "p_i$ copies, and the spare places to the largest remainders.",
        stops=(
            StopPoint("next", 0, 0, "The same steps, with deterministic selection."),
            StopPoint(
                seconds=8,
                caption="After {proposals} children, the best tour is {best} long.\n\n"
                "The tours have grown alike, so crossover has little left to mix.",
            ),
        ),
        notes="On ten cities it has found the optimum by then, but on more it often has not. "
        "Losing variety too soon is this method's local optimum, and is called premature "
        "convergence. A larger population or more mutation puts it off.",
    )


def edge_assembly() -> Scene:
    return RunScene(
        europe(150),
        ASSEMBLY.changed(tours=8),
        seed=38,
        position=8,
        layout="words",
        layers=(),
        hidden=("readouts",),
        keeps_cities=True,
        title="A crossover made for tours",
        caption="Here are eight good tours at once. They share many edges.\n\n"
        "**Edge assembly** hands on edges, and not places in a list.",
        stops=(StopPoint("next", 0, 0, "Both parents have been annealed briefly."),),
        notes="Where two tours differ, their edges always form such cycles. Swapping a cycle "
        "leaves every city with two edges, but it may cut the tour into loops. The few edges "
        "that join them are all the mutation that this method has.",
    )


def agreement() -> Scene:
    return RunScene(
        example("europe"),
        ASSEMBLY.changed(tours=60),
        seed=3,
        position=60,
        layout="map",
        layers=(),
        keeps_cities=True,
        title="Sixty tours come to agree",
        caption="Here are sixty annealed tours at once. They still dispute the hot edges.",
        stops=(
            StopPoint(
                seconds=14,
                caption="All sixty have become one tour of {best}. Annealing and breeding "
                "work best together.",
            ),
        ),
        notes="Selection prefers children that keep rare edges alive, so agreement comes slowly, "
        "like slow cooling. This is Nagata and Kobayashi's method. It often finds the very "
        "optimum of thousands of cities.",
    )
