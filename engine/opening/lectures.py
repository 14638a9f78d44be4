"""The lectures that ship: the guided tour of ten minutes, and the course for a whole class."""

from collections.abc import Callable

from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.course import genetics, heat, problem, recap, schedules, theory
from annealab.engine.opening.examples import COURSE, LECTURE, is_example


def guided_tour() -> Lecture:
    scenes = (
        *(problem.salesman, problem.move, problem.greed, problem.stuck_beside_better),
        *(heat.metal, heat.analogy, heat.landscape, heat.decision),
        *(heat.three_temperatures, heat.full_anneal),
        *(theory.freezing, recap.against_quench, recap.against_genetic, recap.luck),
        *(recap.summary, recap.world),
    )
    return Lecture(tuple(scene() for scene in scenes))


def course() -> Lecture:
    scenes = (
        *(problem.title, problem.salesman, problem.counting, problem.waiting, problem.move),
        *(problem.greed, problem.stuck_beside_better, problem.valley),
        *(heat.metal, heat.analogy, heat.landscape, heat.rule, heat.decision, heat.same_rise),
        *(heat.three_temperatures, heat.loop, heat.full_anneal),
        *(theory.law, theory.histogram, theory.freezing),
        *(theory.transition, theory.chain, theory.another_start, theory.conditions),
        *(schedules.first_temperature, schedules.three_starts),
        *(schedules.cooling, schedules.cooling_race),
        *(schedules.chain_length, schedules.short_and_long),
        *(schedules.stop_rules, schedules.stopping),
        *(schedules.kang, schedules.swaps, schedules.swaps_over_seeds),
        *(genetics.title, genetics.vocabulary, genetics.breeding),
        *(genetics.by_wheel, genetics.by_shares),
        *(recap.against_quench, recap.against_genetic, recap.luck),
        *(genetics.edge_assembly, genetics.agreement, recap.summary, recap.world),
    )
    return Lecture(tuple(scene() for scene in scenes))


LECTURES: dict[str, Callable[[], Lecture]] = {LECTURE: guided_tour, COURSE: course}


def is_shipped(source: object) -> bool:
    return isinstance(source, str) and source in LECTURES and is_example(source)
