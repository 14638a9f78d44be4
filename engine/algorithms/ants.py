"""Stützle and Hoos's MAX–MIN ant system."""

from functools import partial
from typing import Any

import numpy as np

from annealab.engine.algorithms.ant_walk import next_walk
from annealab.engine.algorithms.protocol import (
    Advance,
    Algorithm,
    Plots,
    Segment,
    Series,
    algorithm,
)
from annealab.engine.algorithms.story import MarkedEdges
from annealab.engine.kernels.ants import AntPlan, AntState, Colony, forage
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.algorithms import AlgorithmOption, OwnPreset
from annealab.engine.recipes.settings import Number, count
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import InputError, phrase

CANDIDATES, MOST_CITIES = 16, 5_000
MOST_TOURS, MOST_LEGS = 100_000, 100_000_000  # in a fitted budget, which then takes some seconds
# The least pheromone is such that, once the trails have settled, this share of the ants follow them
# all the way.
FAITHFUL = 0.05
EVAPORATIONS = 0.8  # for each city: the fitted evaporation, times the rounds of the run

ANTS: Number[int] = count(
    key="ants", label="Ants", help="The ants in each round.", symbol="m", high=100_000, default=25
)
TRAIL_POWER: Number[float] = Number(
    key="trail_power",
    label="Weight of pheromone α",
    help="How strongly ants follow the pheromone τ.",
    symbol=r"\alpha",
    high=20,
    default=1.0,
)
DISTANCE_POWER: Number[float] = Number(
    key="distance_power",
    label="Weight of distance β",
    help="How strongly ants prefer near cities.",
    symbol=r"\beta",
    high=20,
    default=3.0,
)
EVAPORATION: Number[float | None] = Number(
    key="evaporation",
    label="Evaporation ρ",
    help="The share of the pheromone that is lost after each round.",
    symbol=r"\rho",
    high=1,
    strict=True,
    blank="fitted",
)


@algorithm
class Ants(Algorithm):
    option = AlgorithmOption(
        "ants",
        "MAX–MIN ant system",
        "Ants build tours, led by distance and by pheromone. The best of each round lays more "
        "pheromone, which stays between two limits. One ant's tour counts as one proposal.",
        r"p_{ij} \propto \tau_{ij}^{\alpha} \,/\, d_{ij}^{\beta}",
        (ANTS, TRAIL_POWER, DISTANCE_POWER, EVAPORATION),
        preset=OwnPreset("Ants", "Not annealing: ants that follow and lay pheromone", {}),
    )
    plots = Plots(
        top=Series("trails", "Trails", remark="edges with pheromone to spare"),
        energy=Series("mean_energy", "Mean energy", "mean"),
        rate=Series("acceptance_rate", "Near the best", remark="ants within 1%"),
    )
    plan_type, state_type = AntPlan, AntState
    writes_whole_tours = explains = True

    next_decision = staticmethod(next_walk)

    def usual_budget(self, recipe: Recipe, count: int) -> int:
        return min(MOST_TOURS, MOST_LEGS // count)

    def kernel(self, problem: Problem, recipe: Recipe) -> Advance:
        return partial(forage, problem.space)

    def own_arrays(self, recipe: Recipe, count: int) -> Colony:
        if count > MOST_CITIES:
            template = "ants can visit {most:,} cities at most, not {count:,}"
            raise InputError(template, most=MOST_CITIES, count=count)
        shape = count, max(1, min(CANDIDATES, count - 1))
        return Colony(
            candidates=np.zeros(shape, np.uint32),
            appeal=np.ones(shape),
            trail=np.ones(shape),
            weight=np.ones(shape),
            sums=np.zeros(shape[1]),
            free=np.zeros(count),
            row=np.zeros(count, np.uint32),
            place=np.zeros(count, np.uint32),
            leader=np.zeros(count, np.uint32),
        )

    def fit(self, plan: Any, problem: Problem, recipe: Recipe, arrays: RunState) -> None:
        colony, state = arrays.own, arrays.state[0]
        size, width = colony.candidates.shape
        colony.candidates[:], costs = candidates_of(problem, recipe.sign, width)
        colony.appeal[:] = colony.weight[:] = appeal_of(costs, problem) ** plan.distance_power
        rounds = plan.proposals / plan.ants
        plan.evaporation = recipe[EVAPORATION] or float(
            f"{np.clip(EVAPORATIONS * size / rounds, 0.03, 0.4):.2g}"
        )
        each_step = FAITHFUL ** (1 / size)
        plan.least_trail = min(0.25, (1 - each_step) / (each_step * max(1, width / 2 - 1)))
        state.mean_length, state.spread = state.length, 1

    def marked_edges(self, segment: Segment, arrays: RunState) -> MarkedEdges:
        colony, least = arrays.own, segment.plan.least_trail
        cities, slots = np.nonzero(colony.trail > 2 * least)
        edges = np.column_stack([cities, colony.candidates[cities, slots]])
        levels = colony.trail[cities, slots]
        order = np.argsort(levels, kind="stable")  # the strongest are drawn last
        names = phrase("little pheromone"), phrase("much")
        return MarkedEdges(segment.problem.file_number[edges[order]], levels[order], names)


def candidates_of(problem: Problem, sign: int, width: int) -> tuple[Indices, Floats]:
    """For each city, the best others to go on to, and their distances times the sign."""
    cities, matrix = problem.spatial_index.renumbered, problem.space.matrix
    everyone = np.arange(len(cities))
    found, costs = [], []
    for city in everyone.tolist():
        row = sign * (
            matrix[city] if len(matrix) else cities.for_sorting(cities.distances(city, everyone))
        )
        row[city] = np.inf
        within = np.flatnonzero(row <= np.partition(row, width - 1)[width - 1])
        found.append(within[np.argsort(row[within], kind="stable")[:width]])
        costs.append(row[found[-1]])
    return np.array(found), np.nan_to_num(costs, posinf=0)


def appeal_of(costs: Floats, problem: Problem) -> Floats:
    """η is 1/d, scaled so that each city's best is 1. Negative costs are first raised to zero, and
    cities at one place count as a little apart."""
    apart = np.maximum(costs - np.minimum(0, costs[:, :1]), problem.spacing / 100)
    apart += problem.spacing * (costs[:, :1] < 0)
    return apart[:, :1] / apart
