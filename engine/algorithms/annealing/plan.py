"""A plan: a recipe with every "fitted" turned into a number for these cities."""

import math

from annealab.engine.algorithms.annealing.budget import CITIES_IN_CACHE, fitted_budget
from annealab.engine.algorithms.annealing.calibration import Calibration
from annealab.engine.algorithms.annealing.typed_cooling import formula_of, install, steps_to_cool
from annealab.engine.algorithms.protocol import new_plan
from annealab.engine.kernels.annealing.neighbourhoods import draw_ranges
from annealab.engine.kernels.run_state import RunState
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import STOP_SETTINGS, Recipe
from annealab.engine.recipes.records import MIXED, NEVER, Plan
from annealab.engine.recipes.rules.chain import CHAIN, CHAIN_LENGTH, CHAIN_UNIT
from annealab.engine.recipes.rules.cooling import COOLING
from annealab.engine.recipes.rules.first_temperature import FIRST
from annealab.engine.recipes.rules.moves import MOVE, NEIGHBOUR, SWAP_FOUR
from annealab.engine.recipes.rules.stopping import (
    ANNEALS,
    DESCENT,
    PROPOSALS,
    STOP_COLD,
    STOP_STEPS,
    TARGET,
    stop_rules_in,
)
from annealab.engine.recipes.settings import Number, Scales
from annealab.engine.support.text import InputError

SAFETY_MARGIN = 20  # times the usual budget, for recipes that should stop by themselves
TEMPERATURES = 500  # in a fitted schedule: enough that each fall is about 1%
SHORTEST_MEASURED_CHAIN = 100  # for its deviation to mean something
LARGEST_SURVEY_OF_DEALS = 1_000_000
MOST_SWEPT = 200_000  # cities; trying every reversal that could help takes time as n^1.5


def with_moves(plan: Plan, problem: Problem, recipe: Recipe) -> Plan:
    """Fill in all that is needed to make and judge proposals."""
    weights, ranges = recipe.moves, draw_ranges(problem.space)
    plan.move = MOVE.code(recipe.move) if len(weights) == 1 else MIXED
    plan.move_shares[:] = [weights.get(key, 0) / sum(weights.values()) for key in MOVE.mixable]
    plan.draw_ranges[:], plan.prelude_end = ranges, math.nan
    plan.in_turn = plan.move == NEIGHBOUR and len(problem.cities) > CITIES_IN_CACHE
    sizes = [
        math.prod(each) * (key in weights) for key, each in zip(MOVE.mixable, ranges, strict=True)
    ]
    plan.survey_samples = sizes[SWAP_FOUR] > LARGEST_SURVEY_OF_DEALS
    sizes[SWAP_FOUR] = min(sizes[SWAP_FOUR], LARGEST_SURVEY_OF_DEALS)
    plan.survey_sizes[:], plan.survey_size = sizes, sum(sizes)
    return plan


def endless_plan(plan: Plan) -> Plan:
    """The same proposals, with no rule or limit that could end a chain or a run."""
    endless = plan.copy()
    for setting in (*STOP_SETTINGS, ANNEALS, DESCENT, TARGET):
        endless[setting.key] = math.nan
    endless.chain, endless.chain_length = CHAIN.code("fixed"), NEVER
    return endless


def fitted_plan(problem: Problem, recipe: Recipe, start: RunState) -> tuple[Plan, Calibration]:
    plan, count = with_moves(new_plan(problem, recipe), problem, recipe), len(problem.cities)
    calibration = Calibration(problem, recipe, endless_plan(plan), start)
    if recipe[CHAIN_LENGTH]:
        length = plan.chain_length * count ** CHAIN_UNIT.code(recipe[CHAIN_UNIT])
        plan.chain_length = min(NEVER, max(1, round(length)))
    plan.history = len(start.own.history) or math.nan
    plan.surveys = any(rule.surveys for rule in stop_rules_in(recipe))

    if recipe[FIRST] != "given":
        plan.t0 = FIRST.chosen(recipe).function(calibration) / plan.k
    plan.town_share = calibration.towns.town_share
    if prelude := calibration.prelude:
        plan.heat_factor, plan.heat_step = prelude.factor, prelude.step
        plan.prelude_proposals, plan.prelude_end = prelude.proposals, prelude.end
    extra = prelude.proposals if prelude and prelude.extra else 0
    fit_schedule(plan, calibration, fit_budget(plan, recipe, count, extra))
    fit_chain_rule(plan, calibration)
    return plan, calibration


def fit_budget(plan: Plan, recipe: Recipe, count: int, extra: int) -> float:
    """Set the limit and the reserve. Returns the proposals that each anneal should take."""
    plan.proposals = budget = recipe[PROPOSALS] or fitted_budget(recipe, count) + extra
    if recipe[PROPOSALS] is None and stop_rules_in(recipe):
        plan.proposals = SAFETY_MARGIN * budget
    if recipe[DESCENT]:
        sweep = 40 * count if recipe.sign > 0 else 4 * count * count
        plan.descent_length = max(1, budget // 50)
        plan.reserve = plan.descent_length + min(budget // 10, sweep) * (count <= MOST_SWEPT)
    anneals = recipe[ANNEALS] or 10
    return max(1, (budget - plan.reserve - plan.prelude_proposals) / anneals)


def fit_schedule(plan: Plan, calibration: Calibration, share: float) -> None:
    """Fit what is blank among the chain's length and the cooling's speed, so that an anneal goes
    from t₀ to cold in its share of the budget."""
    recipe, cold = calibration.recipe, coldest(plan, calibration)
    cooling, stop_rules = COOLING.chosen(recipe), stop_rules_in(recipe)
    plan.cities, plan.cold = len(calibration.problem.cities), cold
    set_steps = steps_to_reach(cold, plan, recipe)
    steps = recipe[STOP_STEPS] or set_steps
    if recipe[CHAIN_LENGTH] is None:
        own = cooling.temperatures and cooling.temperatures(len(calibration.problem.cities))
        plan.chain_length = max(
            shortest_chain(recipe), math.ceil(share / (own or steps or TEMPERATURES))
        )
    elif plan.chain_length < shortest_chain(recipe):
        raise InputError(
            "σ is measured in each chain, so chains need at least {least} proposals, "
            "not {length:.0f}",
            least=SHORTEST_MEASURED_CHAIN,
            length=plan.chain_length,
        )

    steps = steps or math.ceil(share / plan.chain_length)
    fit_cooling(plan, recipe, plan.t0, cold, max(1, steps - 1))
    plan.steps = steps
    if formula := formula_of(recipe):
        install(formula, plan)
    if not stop_rules and (recipe[ANNEALS] != 1 or set_steps):
        plan.stop_steps = steps  # nothing else would end an anneal when it has cooled

    whole = plan.prelude_proposals + steps * plan.chain_length * (recipe[ANNEALS] or math.inf)
    plan.expected = int(min(plan.proposals, whole + plan.reserve))
    plan.needed = (
        whole + plan.reserve if recipe[ANNEALS] and CHAIN.chosen(recipe).shortest is None else 0
    )
    plan.predictable = (
        bool(recipe[STOP_STEPS] or set_steps or not stop_rules)
        and CHAIN.chosen(recipe).shortest is None
        and all(rule.scheduled for rule in stop_rules)
    )


def refit_cooling(
    plan: Plan, calibration: Calibration, temperature: float, proposals_left: int
) -> None:
    """Fit the cooling again in mid-anneal, so that it still reaches cold from here."""
    recipe = calibration.recipe
    if recipe[ANNEALS] == 1 and not recipe[STOP_STEPS]:
        falls = max(1, (proposals_left - plan.reserve) / plan.chain_length - 1)
        fit_cooling(plan, recipe, temperature, coldest(plan, calibration), falls)


def coldest(plan: Plan, calibration: Calibration) -> float:
    return calibration.recipe[STOP_COLD] or min(calibration.cold / plan.k, plan.t0 / 10)


def fit_cooling(plan: Plan, recipe: Recipe, hot: float, cold: float, falls: float) -> None:
    rule = COOLING.chosen(recipe)
    if rule.fit and recipe[speed := rule.uses[0]] is None:
        plan[speed.key] = rule.fit(hot, cold, falls)


def steps_to_reach(cold: float, plan: Plan, recipe: Recipe) -> int | None:
    """The temperatures from t₀ down to `cold`, where the recipe sets the speed of cooling."""
    rule = COOLING.chosen(recipe)
    if formula := formula_of(recipe):
        return steps_to_cool(formula, float(plan.t0), float(cold), float(plan.cities))
    if not rule.falls or recipe[speed := rule.uses[0]] is None:
        return None
    falls = rule.falls(float(plan.t0), float(cold), float(plan[speed.key]))
    return None if falls is None else int(min(NEVER, max(0, falls))) + 1


def shortest_chain(recipe: Recipe) -> int:
    measured = any(rule.measures_chains for rule in stop_rules_in(recipe))
    formula = formula_of(recipe)
    measured |= formula.mentions("sigma") if formula else COOLING.chosen(recipe).measures_chains
    return SHORTEST_MEASURED_CHAIN if measured else 1


def fit_chain_rule(plan: Plan, calibration: Calibration) -> None:
    recipe = calibration.recipe
    rule, least = CHAIN.chosen(recipe), shortest_chain(recipe)
    scales = Scales(max(least, plan.chain_length // 10), calibration.problem.spacing)
    fitted = {
        each.key: each.fitted for each in rule.uses if isinstance(each, Number) and each.fitted
    }
    for key, fit in fitted.items():
        if recipe[key] is None:
            plan[key] = fit(scales)
    if rule.shortest and rule.shortest(plan) < least:
        raise InputError(
            "σ is measured in each chain, so chains need at least {least} proposals: raise {key}",
            least=least,
            key=next(iter(fitted)),
        )
