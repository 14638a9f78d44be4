"""What every algorithm declares. Nothing outside its own module asks which one is running."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np

from annealab.engine.algorithms.advice import Advice
from annealab.engine.algorithms.birth import Birth, Members
from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.story import MarkedEdges, Story
from annealab.engine.cities.matrices import penalty_for
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe, add_algorithm, settings_for
from annealab.engine.recipes.records import NEVER, BasePlan, BaseState, new_records, record_type
from annealab.engine.recipes.rules.algorithms import ALGORITHM, AlgorithmOption
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.recipes.settings import Choice, Number, Switch, Value
from annealab.engine.support.arrays import Floats

# Takes a run on to a proposal, or to its end. False if a limit of effort was reached first.
Advance = Callable[[Any, RunState, int, int], bool]
Explanation = Decision | Birth | Story


class Series(NamedTuple):
    """One plot: a curve of `Curves`, and its words, which the window translates."""

    curve: str
    title: str
    label: str = ""  # beside the curve
    remark: str = ""  # beside the large number


class Plots(NamedTuple):
    top: Series
    energy: Series
    rate: Series
    second_rate: Series | None = None


@dataclass(frozen=True, eq=False)
class Segment:
    """What stays fixed in a run until an intervention changes the cities or the recipe."""

    problem: Problem
    recipe: Recipe
    plan: Any  # a record of the algorithm's `plan_type`

    @cached_property
    def advance(self) -> Advance:
        return algorithm_of(self.recipe).kernel(self.problem, self.recipe)

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The value of each numeric setting, with the fitted ones filled in."""
        settings = settings_for(self.recipe[ALGORITHM]).items()
        numbers = {key: float(self.plan[key]) for key, each in settings if isinstance(each, Number)}
        return {key: number for key, number in numbers.items() if not math.isnan(number)}


class Algorithm(Protocol):
    """A way of searching. It must give its option, plots, budget and kernel; the rest is optional.

    It keeps nothing itself: all that changes is in the `RunState`, so a run can be copied, rewound
    and replayed.
    """

    option: AlgorithmOption  # its name and its settings
    plots: Plots
    state_type: type[BaseState] = BaseState
    plan_type: type[BasePlan] = BasePlan
    writes_whole_tours: bool = False  # then its tour is a plain array at any size
    has_temperature: bool = False  # then it can be held, released and reheated
    adapts: bool = False  # then it can take over other cities or settings in mid-run
    explains: bool = False  # then Step can show its next decision
    counts_steps: bool = False  # then a decision may take many proposals, and ends with `end_step`

    def usual_budget(self, recipe: Recipe, count: int) -> int:
        """The proposals for so many cities, where the recipe does not say."""

    def kernel(self, problem: Problem, recipe: Recipe) -> Advance: ...

    @property
    def kernel_samples(self) -> Mapping[str, Mapping[str, Value]]:
        """For each of its kernels, by name, some settings that make a run use it."""
        return {self.option.key: {}}

    def kernel_name(self, recipe: Recipe) -> str:
        return self.option.key

    def own_arrays(self, recipe: Recipe, count: int) -> tuple[Any, ...]:
        return ()

    def begin(self, problem: Problem, recipe: Recipe, arrays: RunState) -> Segment:
        """Make the plan, and ready the state, which stands at the start tour."""
        plan = new_plan(problem, recipe)
        budget = recipe[PROPOSALS] or self.usual_budget(recipe, len(problem.cities))
        plan.proposals, plan.expected, plan.predictable = budget, budget, True
        self.fit(plan, problem, recipe, arrays)
        return Segment(problem, recipe, plan)

    def fit(self, plan: Any, problem: Problem, recipe: Recipe, arrays: RunState) -> None:
        """Fill in the plan's blanks, and any of its own arrays that depend on the cities."""
        return

    # Interventions

    def interrupt(self, arrays: RunState) -> None:
        """Called before each intervention, to forget work done ahead of the next proposal."""
        return

    def is_held(self, arrays: RunState) -> bool:
        return False

    def hold(self, arrays: RunState, temperature: float) -> None:
        raise NotImplementedError

    def release(self, segment: Segment, arrays: RunState) -> None:
        raise NotImplementedError

    def reheat(self, segment: Segment, arrays: RunState) -> Segment:
        raise NotImplementedError

    def is_closing(self, arrays: RunState) -> bool:
        """Whether an edit should go into the best tour, and not into the current one."""
        return False

    def take_over(
        self, old: Segment, problem: Problem, recipe: Recipe, arrays: RunState
    ) -> Segment:
        raise NotImplementedError

    # Looking at a run, which leaves it as it is

    def next_decision(self, segment: Segment, arrays: RunState) -> Explanation | None:
        return None

    def members(self, segment: Segment, arrays: RunState) -> Members | None:
        """Tours of its population, if it has one."""
        return None

    def marked_edges(self, segment: Segment, arrays: RunState) -> MarkedEdges | None:
        return None

    def stuck_among(self, segment: Segment, arrays: RunState) -> int | None:
        """How many moves there are, if the tour is stuck because none of them improves it."""
        return None

    def planned_temperatures(self, segment: Segment, arrays: RunState, end: int) -> Floats | None:
        """Rows of proposals and temperatures. None if they are known only by running ahead."""
        return np.zeros((2, 0))

    def temperatures_visited(self, arrays: RunState) -> int:
        return 0

    def diagnose(self, segment: Segment, arrays: RunState) -> tuple[Advice, ...]:
        """Advice on a run that has ended by itself."""
        return ()


ALGORITHMS: dict[str, Algorithm] = {}
Declared = TypeVar("Declared", bound=Callable[[], Algorithm])


def algorithm(kind: Declared) -> Declared:
    """Declare a class as one more algorithm."""
    declared = kind()
    ALGORITHMS[declared.option.key] = declared
    add_algorithm(declared.option)
    return kind


def algorithm_of(recipe: Recipe) -> Algorithm:
    return ALGORITHMS[recipe[ALGORITHM]]


def usual_budget(recipe: Recipe, count: int) -> int:
    return algorithm_of(recipe).usual_budget(recipe, count)


@cache
def record_types(key: str) -> tuple[np.dtype, np.dtype]:
    """The numpy types of an algorithm's plan and of its state."""
    declared = ALGORITHMS[key]
    return record_type(declared.plan_type, settings_for(key).values()), record_type(
        declared.state_type
    )


def new_plan(problem: Problem, recipe: Recipe) -> Any:
    """A plan with every setting as the recipe gives it, and nothing fitted yet."""
    plan = new_records(record_types(recipe[ALGORITHM])[0])[0]
    for key, setting in settings_for(recipe[ALGORITHM]).items():
        if isinstance(setting, Choice) and recipe[setting] in setting.options:
            plan[key] = setting.code(recipe[setting])
        elif isinstance(setting, Number | Switch) and setting is not PROPOSALS:
            plan[key] = math.nan if recipe[key] is None else recipe[key]
    cities, ordinary = problem.cities, problem.ordinary
    plan.sign, plan.tie, plan.directed = recipe.sign, cities.rounding_error, cities.directed
    plan.huge = len(cities) * ordinary.space.matrix.max() if ordinary else math.inf
    plan.forbidden = math.inf
    if cities.matrix is not None and cities.missing_share:
        plan.forbidden = penalty_for(cities.matrix) / 2
    return plan


def after_step(segment: Segment, arrays: RunState) -> RunState:
    """A copy of a run that counts steps, at the end of the one that it is making."""
    ahead = arrays.copy()
    ahead.state[0].last_step = ahead.state[0].steps + 1
    segment.advance(segment.plan, ahead, NEVER, NEVER)
    ahead.state[0].last_step = 0
    return ahead
