"""A plan: a recipe with every "fitted" turned into a number for these cities."""

import math

import numpy as np

from engine.budget import CITIES_IN_CACHE, usual_budget
from engine.kernels.moves import draw_ranges
from engine.kernels.state import NEVER
from engine.problem import Problem
from engine.recipe import SETTINGS, Recipe
from engine.rules.chain import CHAIN_UNIT
from engine.rules.first_temperature import FIRST
from engine.rules.moves import MOVE, NEIGHBOUR, SWAP_FOUR
from engine.settings import Choice, City, CityList, Record
from engine.text import InputError
from engine.trial import Trial

SAFETY_MARGIN = 20  # times the usual budget, for recipes that should stop by themselves
TEMPERATURES = 500
SHORTEST_MEASURED_CHAIN = 100
LARGEST_SURVEY_OF_DEALS = 1_000_000
MOST_SWEPT = 200_000  # cities; trying every reversal that could help takes time as n^1.5

PLAN = np.dtype(
    [
        *(
            (key, "i8" if isinstance(setting, Choice) else "f8")  # a blank is NaN
            for key, setting in SETTINGS.items()
            if not isinstance(setting, City | CityList)
        ),
        ("sign", "f8"),  # of a longer tour's rise
        ("tie", "f8"),
        ("huge", "f8"),  # after a change beyond this, the length is added up afresh
        ("draw_cities", "i8"),
        ("draw_others", "i8"),
        ("draw_forms", "i8"),
        ("in_turn", "i8"),  # whether cities are drawn in spatial order, not at random
        ("town_share", "f8"),  # of the draws, that are moves between towns
        ("surveys", "i8"),
        ("survey_size", "i8"),
        ("survey_samples", "i8"),
        ("reserve", "i8"),  # proposals kept for the closing descent
        ("descent_length", "i8"),
        ("prelude_proposals", "i8"),
        ("prelude_floor", "f8"),
        ("expected", "i8"),  # proposals in the whole run
        ("predictable", "i8"),  # whether that is known, not guessed
    ],
    align=True,
)


def new_record(kind: np.dtype) -> Record:
    return np.zeros(1, kind).view(np.recarray)


def bare_plan(problem: Problem, recipe: Recipe) -> Record:
    """Enough to make and judge proposals, with no rule or limit that could end a chain or a run."""
    plan = new_record(PLAN)[0]
    for key, setting in SETTINGS.items():
        if not isinstance(setting, Choice | City | CityList):
            plan[key] = math.nan
    plan.move, plan.k, plan.p0 = MOVE.code(recipe.move), recipe["k"], recipe["p0"]
    plan.chain_length, plan.prelude_floor = NEVER, math.nan
    plan.sign = recipe.sign
    plan.tie = problem.cities.rounding_error
    ordinary = problem.without_huge_entries
    plan.huge = len(problem.cities) * ordinary.space.matrix.max() if ordinary else math.inf
    ranges = draw_ranges(plan.move, problem.space)
    plan.draw_cities, plan.draw_others, plan.draw_forms = ranges
    plan.in_turn = plan.move == NEIGHBOUR and len(problem.cities) > CITIES_IN_CACHE
    plan.survey_samples = plan.move == SWAP_FOUR and math.prod(ranges) > LARGEST_SURVEY_OF_DEALS
    plan.survey_size = LARGEST_SURVEY_OF_DEALS if plan.survey_samples else math.prod(ranges)
    return plan


def fitted_plan(trial: Trial) -> Record:
    recipe, count = trial.recipe, len(trial.problem.cities)
    plan = bare_plan(trial.problem, recipe)
    for key, setting in SETTINGS.items():
        if isinstance(setting, Choice):
            plan[key] = plan.move if setting is MOVE else setting.code(recipe[key])
        elif not isinstance(setting, City | CityList) and recipe[key] is not None:
            plan[key] = recipe[key]
    if recipe.genetic:
        plan.expected = plan.proposals = recipe["proposals"] or usual_budget(recipe, count)
        plan.predictable, plan.t0 = True, 0
        return plan
    if recipe["chain_length"]:
        length = plan.chain_length * count ** CHAIN_UNIT.code(recipe["chain_unit"])
        plan.chain_length = min(NEVER, max(1, round(length)))
    plan.surveys = bool(recipe["stop_trapped"] or recipe["stop_gap"])

    if recipe["first"] != "given":
        plan.t0 = FIRST.options[recipe["first"]].function(trial) / plan.k
    plan.town_share = trial.towns.town_share
    if prelude := trial.prelude:
        plan.heat_factor, plan.heat_step = prelude.factor, prelude.step
        plan.prelude_proposals, plan.prelude_floor = prelude.proposals, prelude.floor
    fit_schedule(plan, trial, fit_budget(plan, recipe, count))
    fit_chain_rules(plan, trial)
    return plan


def fit_budget(plan: Record, recipe: Recipe, count: int) -> float:
    """Set the limit and the reserve. Returns the proposals that each anneal should take."""
    budget = recipe["proposals"] or usual_budget(recipe, count)
    plan.proposals = budget
    if recipe["proposals"] is None and recipe.stops_by_itself:
        plan.proposals = SAFETY_MARGIN * budget
    if recipe["descent"]:
        sweep = 40 * count if recipe["goal"] == "shortest" else 4 * count * count
        plan.descent_length = max(1, budget // 50)
        plan.reserve = plan.descent_length + min(budget // 10, sweep) * (count <= MOST_SWEPT)
    anneals = recipe["anneals"] or 10
    return max(1, (budget - plan.reserve - plan.prelude_proposals) / anneals)


def fit_schedule(plan: Record, trial: Trial, share: float) -> None:
    """Fit what is blank among the chain's length and the cooling's speed, so that an anneal goes
    from t₀ to cold in its share of the budget."""
    recipe = trial.recipe
    cold = coldest(plan, trial)
    set_steps = steps_to_reach(cold, plan, recipe)
    steps = recipe["stop_steps"] or set_steps
    if recipe["chain_length"] is None:
        plan.chain_length = math.ceil(share / (steps or TEMPERATURES))
        if recipe["cooling"] == "aarts":  # its steps shrink as σ grows, which is as √n
            plan.chain_length = math.ceil(share / (70 * math.sqrt(len(trial.problem.cities))))
        if needs_statistics(recipe):
            plan.chain_length = max(SHORTEST_MEASURED_CHAIN, plan.chain_length)
    elif needs_statistics(recipe) and plan.chain_length < SHORTEST_MEASURED_CHAIN:
        raise InputError(
            "cooling=aarts and stop_error measure each chain, so chains need at least {least} "
            "proposals, not {length:.0f}",
            least=SHORTEST_MEASURED_CHAIN,
            length=plan.chain_length,
        )

    steps = steps or math.ceil(share / plan.chain_length)
    fit_cooling(plan, recipe, plan.t0, cold, max(1, steps - 1))
    if not recipe.stops_by_itself and (recipe["anneals"] != 1 or set_steps):
        plan.stop_steps = steps  # nothing else would end an anneal when it has cooled

    scheduled = recipe["stop_steps"] or set_steps or not recipe.stops_by_itself
    whole = plan.prelude_proposals + steps * plan.chain_length * (recipe["anneals"] or math.inf)
    plan.expected = min(plan.proposals, whole + plan.reserve)
    adaptive = ("stop_unchanged", "stop_trapped", "stop_gap", "stop_error")
    plan.predictable = (
        bool(scheduled) and recipe["chain"] == "fixed" and not any(recipe[key] for key in adaptive)
    )


def refit_cooling(plan: Record, trial: Trial, temperature: float, proposals_left: int) -> None:
    """For a plan that takes over in mid-anneal: what is fitted must reach cold from here."""
    recipe = trial.recipe
    if recipe["anneals"] == 1 and not recipe["stop_steps"]:
        falls = max(1, (proposals_left - plan.reserve) / plan.chain_length - 1)
        fit_cooling(plan, recipe, temperature, coldest(plan, trial), falls)


def coldest(plan: Record, trial: Trial) -> float:
    return trial.recipe["stop_cold"] or min(trial.cold / plan.k, plan.t0 / 10)


def fit_cooling(plan: Record, recipe: Recipe, hot: float, cold: float, falls: float) -> None:
    if recipe["alpha"] is None:
        plan.alpha = min(1, cold / hot) ** (1 / falls) if hot else 0.5
    if recipe["decrement"] is None:
        plan.decrement = max(0, hot - cold) / falls


def steps_to_reach(cold: float, plan: Record, recipe: Recipe) -> int | None:
    """The temperatures from t₀ down to `cold`, where the recipe sets the speed of cooling."""
    if recipe["cooling"] == "geometric" and recipe["alpha"] and plan.t0 > 0:
        steps = math.log(cold / plan.t0) / math.log(plan.alpha)
    elif recipe["cooling"] == "linear" and recipe["decrement"]:
        steps = float(plan.t0 - cold) / float(plan.decrement)
    else:
        return None
    return int(min(NEVER, max(0, steps))) + 1


def needs_statistics(recipe: Recipe) -> bool:
    return recipe["cooling"] == "aarts" or bool(recipe["stop_error"])


def fit_chain_rules(plan: Record, trial: Trial) -> None:
    recipe = trial.recipe
    least = SHORTEST_MEASURED_CHAIN if needs_statistics(recipe) else 1
    tenth = max(least, plan.chain_length // 10)
    fitted = {
        "chain_accepted": tenth,
        "chain_minimum": tenth,
        "generation": tenth,
        "steady_within": 0.1 * trial.problem.spacing,
    }
    for key, value in fitted.items():
        if recipe[key] is None:
            plan[key] = value
        elif key != "steady_within" and recipe.in_use(key):
            shortest = recipe[key] * (2 if key == "generation" else 1)
            if shortest < least:
                raise InputError(
                    "cooling=aarts and stop_error measure each chain, so chains need at least "
                    "{least} proposals: raise {key}",
                    least=least,
                    key=key,
                )
