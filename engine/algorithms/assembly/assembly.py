"""Edge assembly: briefly annealed tours, bred by Nagata and Kobayashi's crossover."""

from typing import Any

import numpy as np

from annealab.engine.algorithms.assembly.breeder import Breeder
from annealab.engine.algorithms.assembly.next_tour import next_tour
from annealab.engine.algorithms.protocol import (
    Advance,
    Algorithm,
    Plots,
    Segment,
    Series,
    algorithm,
)
from annealab.engine.algorithms.starting import check_population
from annealab.engine.algorithms.story import MarkedEdges
from annealab.engine.kernels.assembly.edge_counts import SLOTS
from annealab.engine.kernels.assembly.generations import GROWTH
from annealab.engine.kernels.assembly.population import (
    MOST_CUTS,
    AssemblyPlan,
    AssemblyState,
    Job,
    Population,
)
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER, record_type
from annealab.engine.recipes.rules.algorithms import AlgorithmOption, OwnPreset
from annealab.engine.recipes.rules.stopping import NO_MOVE, PROPOSALS, RUNNING, TARGET
from annealab.engine.recipes.settings import Number, Value, count
from annealab.engine.support.text import InputError, phrase

MOST_CITIES, MOST_GENES = 200_000, 20_000_000  # the second is for the cities of all tours together
USUAL_GENES, LARGEST = 6_000_000, 300  # for fitted populations
MOST_POPULATIONS, PATIENCE = 8, 2
HOPELESS = 3  # spacings

TOURS: Number[int | None] = count(
    key="tours",
    label="Tours",
    help="The size of the first population. Each later one is half as large again, up to 300.",
    symbol="N",
    low=2,
    high=10_000,
    blank="fitted",
)
CHILDREN: Number[int] = count(
    key="children",
    label="Children of a pair",
    help="The best of them may take the place of the first parent.",
    high=1_000,
    default=30,
)
POPULATIONS: Number[int | None] = count(
    key="populations",
    label="Populations",
    help="How many are bred, one after another. If it is fitted, the run ends when two in a row "
    "find nothing better.",
    blank="fitted",
)


@algorithm
class EdgeAssembly(Algorithm):
    option = AlgorithmOption(
        "edge-assembly",
        "Edge assembly",
        "Briefly annealed tours breed by swapping cycles of edges. Of a pair's children, the one "
        "that saves most length L for the entropy H that it costs counts as one proposal.",
        r"\max\, \frac{\Delta L}{\Delta H}, \quad H = -\sum_e p_e \ln p_e",
        (TOURS, CHILDREN, POPULATIONS),
        preset=OwnPreset(
            "Edge assembly",
            "The optimum soonest: annealed tours breed until they agree",
            {"start": "greedy"},
        ),
        near_moves=lambda recipe: "edge-assembly",
    )
    plots = Plots(
        top=Series("diversity", "Diversity", remark="edges in which two tours differ"),
        energy=Series("mean_energy", "Mean energy", "mean"),
        rate=Series("acceptance_rate", "Replaced", remark="parents, by their child"),
    )
    plan_type, state_type = AssemblyPlan, AssemblyState
    writes_whole_tours = explains = adapts = True

    next_decision = staticmethod(next_tour)

    @property
    def kernel_samples(self) -> dict[str, dict[str, Value]]:
        return {self.option.key: {"tours": 2}}

    def usual_budget(self, recipe: Recipe, count: int) -> int:
        """What three populations take, roughly, at one proposal a tour in each generation."""
        generations = 5 + count**0.55
        return round(generations * sum(sizes_for(recipe, count)[: recipe[POPULATIONS] or 3]))

    def kernel(self, problem: Problem, recipe: Recipe) -> Advance:
        return Breeder(problem)

    def own_arrays(self, recipe: Recipe, count: int) -> Population:
        if count > MOST_CITIES:
            template = "edge assembly can visit {most:,} cities at most, not {count:,}"
            raise InputError(template, most=MOST_CITIES, count=count)
        tours, size = max(sizes_for(recipe, count)), count + (not recipe.closed)
        check_population(tours, count, MOST_GENES)
        return Population(
            rows=np.zeros((2 * tours, size), np.uint32),
            row_of=np.zeros(tours, np.uint32),
            lengths=np.zeros(tours),
            jobs=np.zeros(tours, record_type(Job)),
            changes=np.zeros((tours, 2, min(size, MOST_CUTS), 3), np.int32),
            keys=np.full((size, SLOTS), -1, np.int32),
            counts=np.zeros((size, SLOTS), np.int32),
            entropy=np.zeros(tours + 1),
        )

    def fit(self, plan: Any, problem: Problem, recipe: Recipe, arrays: RunState) -> None:
        count, state = len(problem.cities), arrays.state[0]
        sizes = sizes_for(recipe, count)
        plan.tours, plan.populations = sizes[0], recipe[POPULATIONS] or len(sizes)
        plan.patience = NEVER if recipe[POPULATIONS] or recipe[TARGET] is not None else PATIENCE
        plan.proposals, plan.predictable = recipe[PROPOSALS] or NEVER // 2, False
        plan.expected = min(plan.proposals, self.usual_budget(recipe, count))
        # A careless tour would take missing roads, so founders are melted from one that takes none.
        plan.from_start = problem.cities.missing_share > 0
        plan.warmth = problem.spacing * (1 + 9 * plan.from_start)
        plan.hopeless = HOPELESS * problem.spacing
        state.populations = state.fruitless = state.jobs = state.admitted = state.members = 0
        state.mean_length, state.spread = state.length, 0

    def take_over(
        self, old: Segment, problem: Problem, recipe: Recipe, arrays: RunState
    ) -> Segment:
        """The best tour stays, and a first population is founded again."""
        segment, state = self.begin(problem, recipe, arrays), arrays.state[0]
        state.limit = state.proposals + segment.plan.proposals
        state.stop = RUNNING if problem.can_change else NO_MOVE
        return segment

    def planned_temperatures(self, segment: Segment, arrays: RunState, end: int) -> None:
        return None

    def marked_edges(self, segment: Segment, arrays: RunState) -> MarkedEdges | None:
        population, problem, members = arrays.own, segment.problem, arrays.state[0].members
        if not members:
            return None
        held = np.flatnonzero(population.counts.ravel() > 0)
        counts = population.counts.take(held).astype(np.uint16)
        order = np.argsort(counts, kind="stable")  # the commonest are drawn last
        held, counts = held[order], counts[order]
        edges = np.column_stack([held // SLOTS, population.keys.take(held) // 2])
        real = problem.are_legs(edges)
        return MarkedEdges(
            problem.file_number.take(edges.compress(real, axis=0)),
            counts[real] / members,
            (phrase("in few tours"), phrase("in all")),
        )


def sizes_for(recipe: Recipe, count: int) -> list[int]:
    """Of the first populations. A large set needs larger ones, and has time for fewer."""
    largest = min(LARGEST, USUAL_GENES // count)
    first = recipe[TOURS] or min(largest, round(56 * max(1, count / 1_500) ** 0.5))
    populations = min(MOST_POPULATIONS, recipe[POPULATIONS] or max(1, 45_000 // count))
    return [min(max(first, largest), int(first * GROWTH**each)) for each in range(populations)]
