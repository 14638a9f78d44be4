"""Simulated annealing: one tour changes, and climbs less as it cools."""

import numpy as np

from annealab.engine.algorithms.annealing import budget, diagnosis, microscope, steering
from annealab.engine.algorithms.annealing.choice_of_kernel import kernel_for
from annealab.engine.algorithms.protocol import Algorithm, Plots, Series, algorithm
from annealab.engine.kernels.annealing.deep_descent import DEEPEST, QUEUE, AnnealingArrays
from annealab.engine.kernels.run_state import RunState
from annealab.engine.recipes.recipe import STOP_SETTINGS, Recipe
from annealab.engine.recipes.records import ANNEALING, HELD, Plan, State
from annealab.engine.recipes.rules.acceptance import ACCEPTANCE, K
from annealab.engine.recipes.rules.algorithms import AlgorithmOption
from annealab.engine.recipes.rules.chain import CHAIN
from annealab.engine.recipes.rules.cooling import COOLING
from annealab.engine.recipes.rules.first_temperature import FIRST
from annealab.engine.recipes.rules.moves import MOVE
from annealab.engine.recipes.rules.stopping import ANNEALS, DESCENT
from annealab.engine.recipes.settings import Value


@algorithm
class Annealing(Algorithm):
    option = AlgorithmOption(
        "anneal",
        "Simulated annealing",
        "One tour changes, and climbs less as it cools.",
        takes=(MOVE, ACCEPTANCE, K, FIRST, COOLING, CHAIN, *STOP_SETTINGS, ANNEALS, DESCENT),
    )
    plots = Plots(
        top=Series("temperature", "Temperature"),
        energy=Series("energy", "Energy", "current"),
        rate=Series("acceptance_rate", "Accepted", "all", "uphill {share}"),
        second_rate=Series("uphill_rate", "", "uphill"),
    )
    state_type, plan_type = State, Plan
    has_temperature = adapts = explains = True

    usual_budget = staticmethod(budget.fitted_budget)
    kernel = staticmethod(kernel_for)
    begin = staticmethod(steering.begin)
    interrupt = staticmethod(steering.interrupt)
    hold = staticmethod(steering.hold)
    release = staticmethod(steering.release)
    reheat = staticmethod(steering.reheat)
    take_over = staticmethod(steering.take_over)
    next_decision = staticmethod(microscope.next_decision)
    stuck_among = staticmethod(microscope.stuck_among)
    planned_temperatures = staticmethod(microscope.planned_temperatures)
    diagnose = staticmethod(diagnosis.diagnose)

    @property
    def kernel_samples(self) -> dict[str, dict[str, Value]]:
        return {"anneal": {}, "large-step": {"move": "large-step"}}

    def kernel_name(self, recipe: Recipe) -> str:
        return "large-step" if recipe.move == "large-step" else "anneal"

    def own_arrays(self, recipe: Recipe, count: int) -> AnnealingArrays:
        history = np.zeros(budget.history_length(recipe, count))
        return AnnealingArrays(
            np.zeros(QUEUE, np.uint32), np.zeros(4 * DEEPEST, np.uint32), history
        )

    def is_held(self, arrays: RunState) -> bool:
        return bool(arrays.state[0].phase == HELD)

    def is_closing(self, arrays: RunState) -> bool:
        return bool(ANNEALING < arrays.state[0].phase < HELD)

    def temperatures_visited(self, arrays: RunState) -> int:
        state = arrays.state[0]
        return int(state.temperatures + (state.temperature_used | (state.chain_proposals > 0)))
