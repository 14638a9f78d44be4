"""Takes a run of edge assembly forward, on as many threads as it may use."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from annealab.engine.algorithms.protocol import new_plan
from annealab.engine.algorithms.starting import new_run_state
from annealab.engine.kernels.assembly.founding import make_founders
from annealab.engine.kernels.assembly.generations import admit_tours
from annealab.engine.kernels.assembly.mating import mate_pairs
from annealab.engine.kernels.assembly.population import FOUNDING
from annealab.engine.kernels.assembly.ports import Workspace, new_workspace
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.tour.tour import new_tour, with_direction
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.arrays import Indices
from annealab.engine.support.threads import thread_count, together

# Or all populations could lack the same edge of the optimum. It costs too much for the first ones.
FIRST_WITH_MORE_CANDIDATES = 3


class Tools(NamedTuple):
    """What one thread works with."""

    workspace: Workspace
    scratch: RunState  # in which it anneals founders


class Breeder:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.rules = new_plan(problem, Recipe(move="large-step"))
        self.spare: list[Tools] = []

    def __call__(self, plan: Any, run: RunState, until: int, effort: int) -> bool:
        state = run.state[0]
        self.rules["t0"] = plan["warmth"]
        while not admit_tours(plan, run, until):
            if (left := effort - int(state["effort"])) <= 0:
                return False
            first, end, threads = int(state["admitted"]), int(state["jobs"]), thread_count()
            if state["stage"] == FOUNDING:  # a founder need not wait for the others
                end = min(end, first + max(threads, until - int(state["proposals"])))
            threads, tickets = min(threads, end - first), np.array([first], np.int64)
            work = partial(self.work, plan, run, state, tickets, end, left // threads + 1)
            state["effort"] += together(work, threads)
        return True

    def work(
        self, plan: Any, run: RunState, state: Any, tickets: Indices, end: int, effort: int
    ) -> int:
        try:
            tools = self.spare.pop()
        except IndexError:
            tools = self.new_tools()
        space, batch = (
            self.problem.space,
            (plan, state, run.own, tools.workspace, tickets, end, effort),
        )
        if state["stage"] == FOUNDING:
            wider = state["populations"] >= FIRST_WITH_MORE_CANDIDATES
            near = self.problem.wider_candidates if wider else self.problem.candidates
            spent = make_founders(space, near, self.rules, tools.scratch, run.best.order, *batch)
        else:
            spent = mate_pairs(space, *batch)
        self.spare.append(tools)
        return spent

    def new_tools(self) -> Tools:
        problem = self.problem
        scratch = new_run_state(
            problem, Recipe(move="large-step"), np.arange(len(problem.cities)), 0, False
        )
        tour = new_tour(np.arange(problem.size), plain=True)
        tour = with_direction(tour) if problem.cities.directed else tour
        return Tools(new_workspace(problem.size), scratch._replace(tour=tour, best=tour))
