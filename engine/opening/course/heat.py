"""From metal to Metropolis's rule, and the whole algorithm."""

from annealab.engine.compare.contenders import Contender
from annealab.engine.lecture.kinds.crystal_scene import CrystalScene
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.lecture.kinds.loop_scene import LoopScene
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.word_scenes import QuestionScene, TextScene
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.opening.course.places import europe, example
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.theory.crystal import FROZEN


def metal() -> Scene:
    return CrystalScene(
        europe(20),
        seed=1,
        title="An idea from metalwork",
        caption="In hot metal, atoms wander.\n\n"
        "Their energy would be lowest in a perfect crystal. Orange ones are out of place.",
        stops=(
            StopPoint(
                "jump",
                FROZEN,
                1.5,
                "Cool it suddenly, a **quench**, and each atom settles where it happens to be.\n\n"
                "{defects} are stuck out of place: a local optimum, as after descent.",
            ),
            StopPoint("jump", 4, 1.5, "Melt it again, and this time cool it slowly."),
            StopPoint(
                "temperature",
                FROZEN,
                10,
                "Slow cooling gave the atoms time to climb out of bad places. Still out of place: "
                "{defects}.\n\n"
                "Smiths call this **annealing**.",
            ),
        ),
        notes="An atom is blue when its six neighbours make a regular hexagon. The grey ones are "
        "the mould. A quench is descent: every step lowers the energy, and the defects "
        "stay. Slow cooling leaves time to undo them.",
    )


def analogy() -> Scene:
    return TextScene(
        europe(20),
        title="The same idea, for tours",
        caption="| in metal | in our problem |\n"
        "|---|---|\n"
        "| a state of the atoms | a tour |\n"
        "| its energy | its length $f$ |\n"
        "| a thermal jiggle | a **proposal**: a random move |\n"
        "| the crystal, or ground state | the shortest tour |\n"
        "| temperature | a number $t$: how readily we go uphill |",
        notes="Nothing in the right column is special to tours. Any problem with solutions, a "
        "cost and a small move will do. The temperature is only a control that we set, and "
        "it has the same unit as the cost.",
    )


def landscape() -> Scene:
    return LandscapeScene(
        europe(20),
        temperature=0.01,
        hidden=("odds",),
        title="Heat crosses ridges",
        caption="Think of length as height. The **temperature** $t$ says how readily these "
        "walkers climb.",
        stops=(
            StopPoint(
                seconds=3, caption="Cold, they stay in the first valley, like greedy descent."
            ),
            StopPoint(
                "temperature", 0.4, 4, "Warmed, they sometimes climb, and so cross the ridge."
            ),
            StopPoint(
                "temperature",
                0.04,
                8,
                "Cooled slowly, {share} of them settle in the deepest valley.",
            ),
        ),
        notes="No walker knows where the deep valley is. It is only harder to leave than the "
        "shallow one, so as it cools, more come in than go out. Some are still left behind: "
        "annealing promises nothing in a finite time.",
    )


def rule() -> Scene:
    return TextScene(
        europe(20),
        title="Metropolis's rule",
        caption="Propose a random move. It would change the length by $\\Delta$.\n\n"
        "+ If $\\Delta \\le 0$, accept it.\n"
        "+ If $\\Delta > 0$, accept it with probability $P = e^{-\\Delta/t}$.\n"
        "+ To decide, draw a random $r$ from 0 to 1, and accept if $r < P$.\n"
        "+ To seek a maximum, turn the sign of $\\Delta$.",
        notes="Small rises pass more often than large ones, and all pass more often when it is "
        "hot. Physics writes kt for t, with Boltzmann's constant k. We are free to choose "
        "our units, so k is 1.",
    )


def decision() -> Scene:
    return RunScene(
        europe(20),
        TEXTBOOK.changed(proposals=20_000),
        seed=36,
        position=7_757,
        layout="words",
        title="Two decisions",
        caption="A shorter tour is always accepted.\n\n"
        "A longer one passes with probability $P = e^{-\\Delta/t}$.\n\n"
        "New edges glow, and lasting ones turn to ice.",
        stops=(
            StopPoint("uphill", 0, 0, "This move is uphill, so chance decides.", "passes"),
            StopPoint("refusal", 0, 0, "Another move is uphill too.", "fails"),
        ),
        notes="Go slowly here: these five steps are the whole method. Before the random number "
        "shows, ask the class to bet. On the curve, the dot is P and the orange line is r, "
        "and the move passes if the dot lies above the line. Most proposals end like the "
        "second.",
    )


def same_rise() -> Scene:
    return QuestionScene(
        europe(20),
        title="The same rise",
        caption="A move adds $\\Delta = 100$.\nHow likely is it when hot? When cold?",
        stops=(
            StopPoint(
                seconds=0,
                caption="| $t$ | 1,000 | 100 | 10 |\n"
                "|---|--:|--:|--:|\n"
                "| $e^{-\\Delta/t}$ | 90% | 37% | 0.005% |",
            ),
        ),
        notes="Only the ratio of Δ to t matters. So t is the size of rise that passes about one "
        "time in three, and a good temperature depends on the scale of the map.",
    )


def three_temperatures() -> Scene:
    held = {"Hot": 2000, "Warm": 40, "Cold": 0}
    return RaceScene(
        europe(60),
        contenders=tuple(
            Contender(name, f"textbook:cooling=constant:t0={t}") for name, t in held.items()
        ),
        budget=3_000_000,
        layout="map",
        layers=(),
        title="Hot, warm and cold",
        caption="The same cities and the same start, at three fixed temperatures.",
        stops=(
            StopPoint(
                "proposal",
                2_900_000,
                7,
                "Hot accepts too much, and stays tangled. Cold is stuck at once. Warm gets "
                "further than either, but slowly.",
                "second wins",
            ),
        ),
        notes="Hot explores but keeps nothing, and cold keeps everything but cannot explore. We "
        "do not know the best temperature beforehand, and large features need more heat "
        "than small ones. So we pass through them all.",
    )


def loop() -> Scene:
    return LoopScene(
        europe(20),
        title="The whole algorithm",
        caption="Two loops. The tour is $s$, and $r$ is a new random number each time.",
        stops=(
            StopPoint(
                "proposal",
                3,
                16,
                "The inner loop made $L = 3$ proposals at one temperature: a **chain**. Then the "
                "outer loop cooled, with $\\alpha = 0.95$.",
            ),
            StopPoint(
                seconds=7,
                caption="After {proposals} proposals it is cold, and the tour is {length} long.",
            ),
        ),
        notes="Read each line aloud as it lights up, and press P to pause. Real chains are "
        "thousands of proposals long. Four choices are left open: the first temperature, "
        "the cooling, the chain's length and when to stop. We come back to each.",
    )


def full_anneal() -> Scene:
    return RunScene(
        example("europe"),
        position=30_000,
        layers=(),
        title="A full anneal",
        caption="So begin hot, and cool slowly. Here are {cities} cities.",
        stops=(
            StopPoint(
                "temperature",
                60,
                4,
                "Molten: {accepted} of proposals are accepted, and few edges last.",
                "molten",
            ),
            StopPoint(
                "temperature",
                14,
                6,
                "Freezing: only {accepted} pass. Most edges have set, and the rest still flicker.",
                "setting",
            ),
            StopPoint(seconds=4, caption="Frozen: {best}, after {proposals} proposals."),
        ),
        notes="Follow the three plots: the temperature falls, the length follows it, and ever "
        "fewer proposals pass. With so many cities, this run proposes only moves between "
        "near ones. For a surprise, press L at the end and R to reheat.",
    )
