"""An honest gap for any cities: the proved optimum of a small set, or else a bound."""

import math

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import MOST_BOUNDED, KnownLength
from annealab.engine.kernels.geometry.one_tree import one_tree
from annealab.engine.kernels.geometry.space import NO_CITY, Space
from annealab.engine.preparation.problem import Problem
from annealab.engine.preparation.reduced_costs import ReducedCosts
from annealab.engine.recipes.presets import LARGE_STEP, for_problem_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.solving import solve
from annealab.engine.support.arrays import Floats
from annealab.engine.support.tasks import Progress
from annealab.engine.support.text import InputError
from annealab.engine.theory.proof import proved_optimum

MOST_PROVED = 120
FEWEST_ROUNDS, MOST_ROUNDS, EDGES_LOOKED_AT = 250, 3_000, 1e9


def certify(cities: Cities, recipe: Recipe, progress: Progress = lambda _: None) -> KnownLength:
    """For the recipe's goal and route."""
    if len(cities) > MOST_BOUNDED:
        raise InputError("a bound can be found for up to {most:,} cities", most=MOST_BOUNDED)
    quick = for_problem_of(recipe, Recipe(proposals=3_000 * len(cities)))
    run, result = solve(cities, quick, seed=0)
    problem, sign = run.segment.problem, int(run.plan.sign)
    if sign > 0 and len(cities) <= MOST_PROVED:  # a tighter start makes the proof much quicker
        _, result = solve(cities, for_problem_of(recipe, LARGE_STEP.changed(proposals=2_000)), 0)
    optimum = result.length if not problem.can_change else None
    if optimum is None and len(cities) <= MOST_PROVED:
        optimum = proved_optimum(problem, sign, result.length)
    if optimum is not None:
        return KnownLength(optimum, "optimum", computed=True)
    bound = held_karp(problem, sign, result.length, progress)
    return KnownLength(bound, "lower bound" if sign > 0 else "upper bound", computed=True)


def held_karp(
    problem: Problem, sign: int, reached: float, progress: Progress = lambda _: None
) -> float:
    """A bound that no tour can beat."""
    if problem.cities.directed:
        best = directed_bound(problem, sign, sign * reached, progress)
    else:
        best = best_one_tree(problem.space, problem.size, sign, sign * reached, progress)
    best -= 1e-11 * abs(best)  # more than the rounding in its sums
    matrix = problem.space.matrix
    whole = problem.cities.rounding_error == 0 or (matrix.size and not (matrix % 1).any())
    return float(sign * (math.ceil(best) if whole else best))


def directed_bound(problem: Problem, sign: int, reached: float, progress: Progress) -> float:
    """A tour is no shorter than if each leg were taken in its cheaper direction.

    That is said of the distances, which suits nearly symmetric ones, and of the reduced costs.
    """
    costs = sign * problem.space.matrix
    reduced = ReducedCosts(costs, problem.pins)
    assigned = float(reduced.potential.sum())
    closed = problem.space._replace(gap=NO_CITY, first_city=NO_CITY, last_city=NO_CITY)

    def cheaper_way(space: Space, matrix: Floats, base: float, done: float) -> float:
        space = space._replace(matrix=np.ascontiguousarray(np.minimum(matrix, matrix.T)))
        return base + best_one_tree(
            space, problem.size, 1, reached - base, lambda share: progress(done + share / 2)
        )

    return max(
        cheaper_way(problem.space, costs, 0, 0), cheaper_way(closed, reduced.costs, assigned, 0.5)
    )


def best_one_tree(space: Space, size: int, sign: int, reached: float, progress: Progress) -> float:
    """Raise the penalties of cities with too many edges. Every tour stays a 1-tree."""
    penalties, degrees, reach, push = np.zeros((4, size))
    links = np.zeros((2, size), np.uint32)
    rounds = int(np.clip(2 * EDGES_LOOKED_AT / size**2, FEWEST_ROUNDS, MOST_ROUNDS))
    best = -math.inf
    for done in range(rounds):
        value = one_tree(space, float(sign), penalties, degrees, reach, links) - 2 * penalties.sum()
        rounding = 1e-12 * np.abs(penalties).sum()  # large penalties bring large errors
        best = max(best, value - rounding)
        if (degrees == 2).all():
            break
        push = 0.5 * (degrees - 2) + 0.5 * push  # smoothing keeps it from zigzagging
        boldness = 1.5 * 0.003 ** (done / rounds)
        penalties += boldness * abs(reached - best) / max(1, push @ push) * push
        if done % 10 == 0:
            progress(done / rounds)
    return best
