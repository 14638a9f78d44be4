"""Silent experiments on the cities, from which a recipe's temperatures are fitted."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from annealab.engine.algorithms.annealing.budget import CITIES_IN_CACHE, fitted_budget
from annealab.engine.algorithms.annealing.choice_of_kernel import kernel_for
from annealab.engine.kernels.annealing.schedule import begin_chain
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.preparation.towns import Level, TownSchedule, schedule_for
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import ANNEALING, NEVER, PRELUDE, Plan
from annealab.engine.recipes.rules.acceptance import ACCEPTANCE
from annealab.engine.recipes.rules.first_temperature import P0, RandomWalk
from annealab.engine.recipes.rules.goal_and_route import GOAL
from annealab.engine.recipes.rules.stopping import PROPOSALS, SECONDS, TARGET
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError

# Temperatures, as multiples of the spacing. docs/performance.md shows the gap at half and at twice.
MELTING = 1.5
LARGE_STEP_MELTING = 2.5
FROZEN = 0.06
COOL, WARMING = 0.12, 0.035  # large steps in a hurry: the start, and the rise for each step a city
WARMING_STEPS = 12  # for each city
MOST_CITIES_MELTED = 20_000  # beyond this, the budget is too small to recover from a full melt
# Sizes of the experiments. They are not tuned: they keep each one brief beside the run.
RANDOM_TOURS = 100
MOST_LEGS_MEASURED = 2_000_000
WALK_STEPS = 2_000
MOST_HEATING_CHAINS = 1_000
PRELUDE_CHAINS = 100


class Prelude(NamedTuple):
    """Short chains that lead up or down to t₀, before the schedule begins."""

    start: float
    factor: float
    step: float
    chain: int
    proposals: int
    end: float = math.nan  # the temperature past which it ends, unless it ends by its acceptance
    extra: bool = False  # whether it comes on top of the budget


class Calibration:
    """Measures the cities, and tries moves on copies of the start, to find fitting temperatures.

    `plan` has to hold no more than the move, the goal and k. Temperatures here are k·t.
    """

    def __init__(self, problem: Problem, recipe: Recipe, plan: Plan, start: RunState) -> None:
        self.problem, self.recipe, self.plan, self.start = problem, recipe, plan, start
        self.ordinary = problem.ordinary or problem
        self.prelude: Prelude | None = None

    @property
    def warmth(self) -> float:
        return ACCEPTANCE.chosen(self.recipe).warmth or 1

    @property
    def hot(self) -> float:
        return self.warmth * self.melting

    @cached_property
    def melting(self) -> float:
        """The factors gave the least final gap on the instances that docs/performance.md marks."""
        spacing = self.problem.spacing
        if self.recipe[GOAL] == "longest":
            return self.random_walk.mean_rise or spacing
        if self.recipe.move == "large-step":
            # A large set has too few steps a city to make good its climbs.
            return spacing * max(
                0.5, LARGE_STEP_MELTING * min(1, CITIES_IN_CACHE / len(self.problem.cities))
            )
        if "neighbour" in self.recipe.moves:
            # A very large set has too few proposals a city to recover from a full melt.
            share = min(1, max(0.23, (MOST_CITIES_MELTED / len(self.problem.cities)) ** 1.5))
            gaps = 0 if self.town_levels else self.problem.gaps
            return share * max(MELTING * spacing, 0.7 * gaps)
        # Uniform moves make edges of any length, so they melt at a scale between the two.
        return max(MELTING * spacing, math.sqrt(spacing * self.ordinary.mean_distance))

    @cached_property
    def cold(self) -> float:
        if self.recipe[GOAL] == "longest":  # long tours differ only in the second order
            return self.hot / (300 * len(self.problem.cities))
        return self.warmth * FROZEN * self.problem.spacing

    def random_lengths(self) -> Floats:
        rng, count = self.rng(), len(self.problem.cities)
        tours = max(10, min(RANDOM_TOURS, MOST_LEGS_MEASURED // count))
        pinned = (self.problem.pinned(rng.permutation(count)) for _ in range(tours))
        return np.array([self.ordinary.length(tour) for tour in pinned])

    @cached_property
    def random_walk(self) -> RandomWalk:
        """Every proposal accepted, from a random tour; from the start tour for neighbour moves,
        whose changes are small only while the tour's edges are short."""
        arrays = self.start.copy()
        if self.recipe.symmetric:
            shuffled = self.problem.pinned(self.rng().permutation(len(self.problem.cities)))
            arrays = arrays._replace(tour=self.problem.for_kernels(shuffled))
        state = arrays.state[0]
        if self.ordinary is not self.problem:
            state.length = self.ordinary.length(self.problem.from_kernels(arrays.tour))
        before = state.length
        begin_chain(state, ANNEALING, math.inf, NEVER)
        plan = self.plan.copy()
        plan.acceptance = ACCEPTANCE.code("metropolis")  # the others refuse some even then
        kernel_for(self.ordinary, self.recipe)(plan, arrays, WALK_STEPS, NEVER)
        descended = state.climbed - self.plan.sign * (state.length - before)
        return RandomWalk(WALK_STEPS, int(state.uphill), float(state.climbed), float(descended))

    def heat_up(self, factor: float, step: float) -> float:
        """Rehearse the heating that the run will then repeat, to learn where and when it ends."""
        arrays, chain = self.start.copy(), min(2000, max(200, 2 * len(self.problem.cities)))
        state, start = arrays.state[0], self.cold / self.plan.k
        self.plan.heat_factor, self.plan.heat_step = factor, step
        begin_chain(state, PRELUDE, start, chain)
        for _ in range(MOST_HEATING_CHAINS):
            kernel_for(self.problem, self.recipe)(
                self.plan, arrays, int(state.proposals) + chain, NEVER
            )
            if state.phase != PRELUDE or not self.problem.can_change:
                self.prelude = Prelude(start, factor, step, chain, int(state.proposals))
                return float(state.temperature * self.plan.k)
        raise InputError(
            "{chains:,} steps of heating do not reach an acceptance of {p0:g}: "
            "heat faster or lower p0",
            chains=MOST_HEATING_CHAINS,
            p0=self.recipe[P0],
        )

    @property
    def town_levels(self) -> list[Level]:
        """The towns that the recipe's moves can use. Only neighbour moves go between towns."""
        return self.problem.spatial_index.town_levels if self.recipe.move == "neighbour" else []

    @cached_property
    def towns(self) -> TownSchedule:
        levels = self.town_levels
        return schedule_for(levels, len(self.problem.cities), self.hot if levels else 1)

    def plan_prelude(self) -> None:
        hurried = self.recipe[TARGET] is not None or self.recipe[SECONDS]
        if self.recipe.move != "large-step":
            self.order_towns()
        elif hurried and self.recipe[PROPOSALS] is None:
            self.warm_slowly()

    def warm_slowly(self) -> None:
        """Large steps find a good tour soonest while they are cool, and the best only when hot."""
        count, unit = len(self.problem.cities), self.warmth * self.problem.spacing / self.plan.k
        steps = min(WARMING_STEPS * count, fitted_budget(self.recipe, count))
        chain = math.ceil(steps / PRELUDE_CHAINS)
        start, step = COOL * unit, WARMING * unit * chain / count
        end = start + step * (PRELUDE_CHAINS - 0.5)
        self.prelude = Prelude(start, 1, step, chain, chain * PRELUDE_CHAINS, end, extra=True)

    def order_towns(self) -> None:
        """Plan a prelude that anneals the order of the towns, if t₀ is too cold to change it."""
        start, floor, share, _ = self.towns
        budget = self.recipe[PROPOSALS] or fitted_budget(self.recipe, len(self.problem.cities))
        if chain := int(budget * share / PRELUDE_CHAINS):
            factor, k = (floor / start) ** (1 / (PRELUDE_CHAINS - 0.5)), self.plan.k
            self.prelude = Prelude(start / k, factor, 0, chain, chain * PRELUDE_CHAINS, floor / k)

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(int(self.start.state[0].random_state))
