"""A close look at an anneal: its next decision, its neighbours and its plan. It works on copies."""

import math
from dataclasses import replace
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from annealab.engine.algorithms.annealing.typed_cooling import MEASURED, formula_of, temperatures_by
from annealab.engine.algorithms.change import change_between
from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.kernels.annealing.metropolis import acceptance_probability
from annealab.engine.kernels.annealing.survey import begin_survey
from annealab.engine.kernels.run_state import RunState
from annealab.engine.recipes.records import ANNEALING, HELD, NEVER, SURVEYING, Plan, State
from annealab.engine.recipes.rules.acceptance import ACCEPTANCE
from annealab.engine.recipes.rules.cooling import COOLING
from annealab.engine.recipes.rules.stopping import DESCENT, RUNNING
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import Text, format_number

SURVEY_EFFORT = 60_000_000  # a few hundredths of a second
MOST_STEPS_WORKED_OUT = 2_000
CURVE_POINTS = 80


class Survey(NamedTuple):
    improvable: bool
    stuck_among: int | None  # how many moves there are, if all were tried and none improves


def next_decision(segment: Segment, arrays: RunState) -> Decision | None:
    """The run's real next proposal, found by making it in a copy. None if there is no more."""
    state, real, molten = arrays.state[0], arrays.copy(), arrays.copy()
    segment.advance(segment.plan, real, int(state.proposals) + 1, NEVER)
    if (after := real.state[0]).proposals == state.proposals:
        return None
    # The same proposal at an infinite temperature shows the tour that it would make.
    plan = segment.plan.copy()
    plan.descent, plan.anneals, plan.reserve, plan.forbidden = False, 1, 0, math.inf
    plan.acceptance = ACCEPTANCE.code("metropolis")
    molten.state[0].temperature, molten.state[0].next_sample = math.inf, NEVER
    segment.advance(plan, molten, int(after.proposals), NEVER)

    rise, kt = float(after.rise), float(plan.k * state.temperature)
    rise = math.inf if rise > segment.plan.forbidden else rise
    rule, accepted = ACCEPTANCE.chosen(segment.recipe), bool(after.accepted > state.accepted)
    allowed = rule.allowance(plan, state) if rule.allowance and kt and rise < math.inf else None
    shown = rise if rise < math.inf else 0
    high = max(4 * kt, 1.15 * shown) if allowed is None else max(1.5 * allowed, 1.15 * abs(shown))
    high = high or abs(shown) or 1
    falls = np.linspace(min(-0.25 * high, 1.15 * shown), -1e-9 * high, CURVE_POINTS // 4)
    corner = [] if allowed is None else [allowed, allowed + 1e-9 * high]
    rises = sorted([*falls, *high * np.linspace(0, 1, CURVE_POINTS) ** 2, *corner])
    records = plain(segment.plan), plain(state)
    odds = [acceptance_probability(*records, each) for each in rises]
    return replace(
        change_between(arrays.tour, molten.tour, segment, int(after.proposals), rise),
        k=float(plan.k),
        kt=kt,
        probability=float(acceptance_probability(segment.plan, state, rise)),
        chance=float(after.chance),
        accepted=accepted,
        formula=rule.written if allowed is None else "",
        odds=np.array([rises, odds]),
        reasons=() if allowed is None else reasons_for(rule.test, allowed, accepted, plan, state),
    )


def plain(record: Any) -> Any:
    """Its fields as ordinary attributes, which Python reads thirty times as fast."""
    return SimpleNamespace(**{name: record[name] for name in record.dtype.names})


def reasons_for(
    test: str, allowed: float, accepted: bool, plan: Plan, state: State
) -> tuple[Text, ...]:
    figures = {
        "kt": plan.k * state.temperature,
        "best": state.best_length,
        "earlier": state.earlier_length,
        "history": plan.history,
    }
    most = format_number(allowed if allowed > 2 * plan.tie else 0, 5)
    template = "Accepted, since Δ ≤ {most}." if accepted else "Rejected, since Δ > {most}."
    return (
        Text(
            test,
            **{
                key: format_number(value, 5 if key == "kt" else 6) for key, value in figures.items()
            },
        ),
        Text("So Δ may be {most} at most.", most=most),
        Text(template, most=most),
    )


def survey(segment: Segment, arrays: RunState) -> Survey:
    """Try the moves that the tour allows, for as long as a frame can spare."""
    if segment.recipe.move == "large-step":
        return Survey(False, None)
    arrays, plan = arrays.copy(), segment.plan
    state = arrays.state[0]
    state.phase, state.stop, state.limit, state.effort = SURVEYING, RUNNING, NEVER, 0
    begin_survey(plan, state)
    segment.advance(plan, arrays, int(state.proposals), SURVEY_EFFORT)
    complete = state.survey_left == 0 and not plan.survey_samples
    stuck = complete and state.least_rise > 0
    return Survey(bool(state.least_rise < 0), int(state.neighbours) if stuck else None)


def stuck_among(segment: Segment, arrays: RunState) -> int | None:
    state = arrays.state[0]
    closing = segment.recipe[DESCENT] and state.phase != HELD
    return None if state.temperature > 0 or closing else survey(segment, arrays).stuck_among


def planned_temperatures(segment: Segment, arrays: RunState, end: int) -> Floats | None:
    plan, state, rule = segment.plan, arrays.state.copy()[0], COOLING.chosen(segment.recipe)
    steps = math.ceil((end - plan.reserve - state.proposals) / plan.chain_length)
    foreseeable = plan.predictable and plan.anneals == 1 and not rule.measures_chains
    if not (foreseeable and state.phase == ANNEALING and 0 < steps <= MOST_STEPS_WORKED_OUT):
        return None
    if formula := formula_of(segment.recipe):
        if formula.mentions(*MEASURED) or state.step or state.temperature != plan.t0:
            return None
        temperatures = list(temperatures_by(formula, plan.t0, plan.steps, plan.cities, steps))
    else:
        temperatures = []
        for _ in range(steps):
            temperatures.append(state.temperature)
            state.step += 1
            state.temperature = rule.function(plan, state)
    starts = state.proposals + plan.chain_length * np.arange(steps + 1)
    corners = np.minimum(end - plan.reserve, np.repeat(starts, 2)[1:-1])
    return np.array([corners, np.repeat(temperatures, 2)])
