import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_tours, edges, finished, length, scattered

from annealab.engine.algorithms.annealing.typed_cooling import temperatures_by
from annealab.engine.recipes.formula.parsing import FormulaError, parsed
from annealab.engine.recipes.implied import with_settings
from annealab.engine.recipes.preset_files import read_preset, write_preset
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.recipes.rules.cooling import FORMULA
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import curves_of
from annealab.engine.support.text import InputError
from annealab.engine.support.typesetting import drawing_of

CITIES = scattered(50)


def textbook(**changes):
    return with_settings(TEXTBOOK, {"proposals": 60_000} | changes)


@pytest.mark.parametrize(
    ("text", "value"),
    [  # with t = t0 = 8, step = 1, steps = 20, n = 50, σ = 3 and an acceptance of 0.25
        ("T = 0.5T", 4),
        ("t <- t₀ × (1 − step/steps)**2", 7.22),
        ("t/(1+t*math.log(1.1)/(3σ))", 8 / (1 + 8 * math.log(1.1) / 9)),
        ("20 - 2 - 3 - -2^2", 19),
        ("2^3^2 / 4 / 2", 64),
        ("2^-1 + 1e-1 + .4", 1),
        ("max(t, n) + min(1, acceptance) + pow(2, 3) + 7 % 4 + mod(9, 5)", 65.25),
        ("sqrt(abs(-16)) + exp(ln(2)) + log2(t) + log10(100) + floor(e) + ceil(pi)", 17),
        ("sin(1) + 2*cos(1) + 3*tan(1) + 4*tanh(1) + 5*cosh(1)", 17.356080547),
        ("t - 100", 0),
        ("t", 8),
    ],
)
def test_a_formula_is_read_as_on_paper_and_can_be_typeset(text, value):
    formula = FORMULA.checked(text)
    assert temperatures_by(parsed(formula), 8, 20, 50, 2, (3, 0.25))[1] == pytest.approx(value)
    assert drawing_of(FORMULA.latex(formula))


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("0▸,97*t", "decimals take a point"),
        ("t0/(1+▸k)", "is “step” meant"),
        ("t0/(1+step▸", "“)” is missing"),
        ("t/▸*2", "a number or a name is missing"),
        ("1/2▸t", "such as * is missing"),
        ("max(t▸)", "“,” is missing"),
        ("▸__import__('os')", "unknown"),
        ("t▸.real", "out of place"),
        ("t*▸1e999", "too large"),
        ("(" * 20 + "▸(t" + ")" * 21, "nested"),
        ("▸", "missing"),
    ],
)
def test_an_error_points_at_its_place(marked, cause):
    with pytest.raises(FormulaError) as caught:
        FORMULA.checked(marked.replace("▸", ""))
    assert caught.value.place == marked.index("▸") and marked in str(caught.value)
    assert cause in str(caught.value)


@pytest.mark.parametrize("text", ["t+" * 10**6 + "t", "1+" * 60 + "t"], ids=["long", "busy"])
def test_a_formula_has_a_size_limit(text):
    with pytest.raises(InputError, match="at most"):
        FORMULA.checked(text)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"t+-*/^(),.e1 σ√%=²٣", "max(", "ln", "step", "0"]), max_size=12))
def test_any_text_is_a_formula_or_an_error(parts):
    try:
        formula = FORMULA.checked("".join(parts))
    except FormulaError:
        return
    assert FORMULA.checked(formula) == formula and FORMULA.latex(formula)
    assert not temperatures_by(parsed(formula), 8, 20, 50, 3)[1] < 0


@pytest.mark.parametrize(
    ("formula", "rule"),
    [
        ("0.97*t", {"alpha": 0.97}),
        ("t - 0.5", {"decrement": 0.5}),
        ("t0/(1+ln(1+step))", {"cooling": "logarithmic"}),
        ("t/(1+t*ln(1.1)/(3*sigma))", {"cooling": "aarts", "chain_length": 500}),
    ],
)
def test_a_formula_gives_the_run_of_the_rule_that_it_spells_out(formula, rule):
    shared = {key: value for key, value in rule.items() if key == "chain_length"}
    typed, built_in = (
        finished(CITIES, textbook(**each)) for each in ({"formula": formula, **shared}, rule)
    )
    assert typed.best_tour().tolist() == built_in.best_tour().tolist()
    assert curves_of(typed).temperature == pytest.approx(curves_of(built_in).temperature)


def test_a_formula_sees_the_steps_the_cities_and_the_acceptance():
    run = Run(CITIES, textbook(formula="steps + 1000*n + acceptance", chain_length=200), 1)
    run.advance(200)
    assert run.state.temperature == 300 + 50_000 + run.state.accepted / 200


def test_a_formula_without_a_value_is_refused_or_ends_the_run():
    with pytest.raises(InputError, match="at step = 1"):
        Run(CITIES, textbook(formula="t0/ln(step)"), 1)
    assert finished(CITIES, textbook(formula="sqrt(acceptance - 0.3)")).stop.key == "formula"


def test_own_rules_are_saved(tmp_path):
    recipe = textbook(formula="T0 / max(1, step)", move="swap + 3 reverse", acceptance="late")
    write_preset(tmp_path / "own.json", recipe)
    assert read_preset(tmp_path / "own.json") == recipe == recipe_of(spec_of(recipe))
    assert (recipe["move"], recipe["cooling"]) == ("3*reverse+swap", "formula")


@pytest.mark.parametrize(
    "move",
    ["reverse+", "-1*swap+shift", "0*swap", "swap+large-step", "swap+fitted", "1.2.3*swap+shift"],
)
def test_a_wrong_mixture_is_refused(move):
    with pytest.raises(InputError):
        textbook(move=move)


def test_a_mixture_keeps_to_its_weights_and_counts_each_move():
    run = finished(scattered(12), textbook(move="3*reverse+swap", t0=30, cooling="constant"))
    proposed, accepted = run.state.tallies.reshape(2, 5)
    assert proposed / 60_000 == pytest.approx([0.75, 0, 0, 0.25, 0], abs=0.006)
    assert accepted.sum() == run.state.accepted and accepted[0] / 3 > accepted[3] > 0
    assert {"reverse_rate", "swap_rate"} == {
        name for name in curves_of(run).as_columns() if name[:-5] in ("reverse", "swap", "shift")
    }


def test_a_mixed_quench_ends_where_none_of_its_moves_helps():
    def quenched(move, **start):
        return finished(CITIES, recipe_of("quench").changed(move=move, **start))

    tour = (both := quenched("swap+shift")).best_tour() + 1
    for move in ("swap", "shift"):
        assert quenched(move, start="given", tour=tour.tolist()).state.accepted == 0
    assert both.stop.key == "trapped"


@pytest.mark.parametrize("changes", [{"acceptance": "barker"}, {"move": "reverse+2*swap+shift"}])
def test_boltzmanns_law_holds(changes):
    cities = scattered(6)
    lengths = {edges(tour): length(cities, tour) for tour in all_tours(6)}
    run, seen = Run(cities, textbook(t0=60, cooling="constant", proposals=10**7, **changes), 1), []
    for _ in range(6000):
        run.advance(60)
        seen.append(run.state.length)
    values = np.array(list(lengths.values()))
    law = np.exp(-values / 60)
    assert np.mean(seen) == pytest.approx(
        law @ values / law.sum(), abs=4 * np.std(seen) / 6000**0.5
    )


@pytest.mark.parametrize("goal", ["shortest", "longest"])
@pytest.mark.parametrize("rule", ["barker", "threshold", "record", "late"])
def test_each_rule_decides_by_its_own_test_and_step_shows_that(rule, goal):
    history = {"history": 7} if rule == "late" else {}
    run = Run(
        CITIES, textbook(acceptance=rule, goal=goal, t0=20, k=2, cooling="constant", **history), 1
    )
    sign, lengths, uphill = run.recipe.sign, [run.length(run.tour())] * 7, set()
    for _ in range(300):
        decision, now = run.next_decision(), sign * lengths[-1]
        best, rise = min(sign * each for each in lengths), decision.rise
        passes = {
            "barker": decision.chance < 1 / (1 + math.exp(rise / 40)),
            "threshold": rise <= 40,
            "record": now + rise <= max(now, best + 40),
            "late": now + rise <= max(now, sign * lengths[-7]),
        }[rule]
        run.advance(1)
        lengths.append(run.length(run.tour()))
        assert decision.accepted == passes == (lengths[-1] != lengths[-2])
        assert decision.is_left_to_chance == (rule == "barker") != bool(decision.reasons)
        uphill |= {passes} if rise > 0 else set()
    assert uphill == {True, False}


@pytest.mark.parametrize("formula", ["t0/(step-1)", "t0-1/(step-1)", "ln(step-1)"])
def test_an_infinity_of_either_sign_is_refused(formula):
    with pytest.raises(InputError, match="no finite temperature at step = 1"):
        Run(scattered(9), recipe_of(f"textbook:formula={formula}"), 1)
