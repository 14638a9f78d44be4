"""Glover's tabu search, over reversals."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from annealab.engine.algorithms.change import change_between
from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.protocol import (
    Advance,
    Algorithm,
    Plots,
    Segment,
    Series,
    after_step,
    algorithm,
)
from annealab.engine.algorithms.story import MarkedEdges
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tabu import TabuList, TabuPlan, TabuState, search
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.algorithms import AlgorithmOption, OwnPreset
from annealab.engine.recipes.rules.moves import REVERSE
from annealab.engine.recipes.settings import Choice, Number, Option, count
from annealab.engine.support.text import Text, format_number, phrase

MOST_NEAR_TRIALS, MOST_TRIALS = 2_000, 500_000  # before one move, unless the recipe says
PROPOSALS_A_CITY, LEAST_PROPOSALS, MOST_PROPOSALS = 100_000, 4_000_000, 500_000_000

TENURE: Number[int | None] = count(
    key="tenure",
    label="Tenure",
    help="For how many moves a dropped edge may not come back.",
    symbol="T",
    high=10_000,
    blank="fitted",
)
NEIGHBOURHOOD = Choice(
    kind=Option,
    key="neighbourhood",
    label="Neighbourhood",
    help="Which reversals are tried. For the longest tour, all are.",
    default="near",
)
NEIGHBOURHOOD.add(Option("near", "Near reversals", "Those that join a city to a near one."))
NEIGHBOURHOOD.add(Option("all", "All reversals", "The whole 2-opt neighbourhood."))
TRIALS: Number[int | None] = count(
    key="trials",
    label="Tried for each move",
    help="How many reversals are tried, in turn, before the best of them is made.",
    symbol="M",
    blank="fitted",
)


@algorithm
class Tabu(Algorithm):
    option = AlgorithmOption(
        "tabu",
        "Tabu search",
        "It makes the best reversal, even uphill. The dropped edges are then tabu for a while, "
        "unless they lead to a new best tour. Each reversal tried counts as one proposal.",
        uses=(TENURE, NEIGHBOURHOOD, TRIALS),
        preset=OwnPreset("Tabu search", "Not annealing: always the best move that is not tabu", {}),
    )
    plots = Plots(
        top=Series("blocked", "Blocked", remark="a better move was tabu"),
        energy=Series("energy", "Energy", "current"),
        rate=Series("uphill_rate", "Uphill", remark="of the moves made"),
    )
    plan_type, state_type = TabuPlan, TabuState
    explains = counts_steps = True

    def usual_budget(self, recipe: Recipe, count: int) -> int:
        return min(MOST_PROPOSALS, max(LEAST_PROPOSALS, PROPOSALS_A_CITY * count))

    def kernel(self, problem: Problem, recipe: Recipe) -> Advance:
        return partial(search, problem.space)

    def own_arrays(self, recipe: Recipe, count: int) -> TabuList:
        tenure = recipe[TENURE] or max(2, min(count // 3, 20 + count // 8, 500))
        return TabuList(np.zeros((tenure, 4), np.uint32))

    def fit(self, plan: Any, problem: Problem, recipe: Recipe, arrays: RunState) -> None:
        size, near = problem.size, problem.space.near.shape[1]
        plan.move, plan.tenure = REVERSE, len(arrays.own.edges)
        plan.near = recipe[NEIGHBOURHOOD] == "near" and recipe.sign > 0 and size > 2 * near
        plan.partners = 2 * near if plan.near else size
        every = size * (size - 2) if problem.cities.directed else size * (size - 3) // 2
        # Two of a city's near ones are beside it already, as a rule.
        usual = (
            min(2 * (near - 2) * size, MOST_NEAR_TRIALS) if plan.near else min(every, MOST_TRIALS)
        )
        plan.trials = recipe[TRIALS] or max(1, usual)
        arrays.state[0].chosen_rise = arrays.state[0].tabu_rise = math.inf

    def marked_edges(self, segment: Segment, arrays: RunState) -> MarkedEdges:
        tenure = len(arrays.own.edges)
        edges = arrays.own.edges.reshape(-1, 2)
        left = np.repeat((np.arange(tenure) - arrays.state[0].steps) % tenure + 1, 2) / tenure
        real = (edges[:, 0] != edges[:, 1]) & segment.problem.are_legs(edges)
        return MarkedEdges(segment.problem.file_number[edges[real]], left[real], (phrase("tabu"),))

    def next_decision(self, segment: Segment, arrays: RunState) -> Decision | None:
        ahead = after_step(segment, arrays)
        if (after := ahead.state[0]).steps == arrays.state[0].steps:
            return None
        rise = float(after.rise) if after.rise < math.inf else 0.0
        change = change_between(arrays.tour, ahead.tour, segment, int(after.proposals), rise)
        return replace(
            change, accepted=bool(after.rise < math.inf), reasons=reasons_for(segment.plan, after)
        )


def reasons_for(plan: TabuPlan, after: TabuState) -> tuple[Text, ...]:
    figures = {"trials": int(plan.trials), "tenure": int(plan.tenure)}
    if after.rise == math.inf:
        return (
            Text("None of the {trials:,} reversals tried is allowed.", **figures),
            Text("The oldest edges leave the tabu list."),
            Text("No move is made."),
        )
    template = "It is the best of the {trials:,} reversals tried."
    if after.aspired:
        template = "It is tabu, but allowed since it gives the best tour so far."
    elif after.forgone_rise < after.rise:
        template = "Of {trials:,} reversals, one with Δ = {forgone} was better, but it is tabu."
    return (
        Text(template, forgone=format_number(after.forgone_rise).replace("-", "−"), **figures),
        Text("The dropped edges may not come back for {tenure:,} moves.", **figures),
        Text("It is made, although it is uphill." if after.rise > 0 else "It is made."),
    )
