import numpy as np
import pytest
from oracles import finished, scattered

from annealab.engine.cities import editing
from annealab.engine.recipes.implied import with_settings
from annealab.engine.recipes.specs import recipe_of
from annealab.engine.runs.interventions import ChangeCities, TimedIntervention
from annealab.engine.runs.run import Run

CITIES = scattered(120)


@pytest.mark.parametrize(
    ("spec", "key"),
    [
        ("textbook:t0=1e12", "t0"),
        ("textbook:t0=1e5:cooling=linear", "t0"),
        ("textbook:t0=5000:decrement=20", "t0"),
        ("textbook:first=range:cooling=logarithmic", "cooling"),
        ("textbook:t0=0.05", "t0"),
        ("textbook:t0=0.05:cooling=constant", "t0"),
        ("textbook:t0=0.05:alpha=0.9:chain_length=20000", "t0"),
        ("textbook:stop_cold=25", "stop_cold"),
        ("textbook:alpha=0.9999:chain_length=1000", "alpha"),
        ("textbook:alpha=0.99:stop_steps=20", "alpha"),
        ("textbook:decrement=0.001:chain_length=1000", "decrement"),
        ("textbook:cooling=constant", "cooling"),
        ("textbook:formula=t0/ln(3+step/500)", "cooling"),
        ("textbook:alpha=0.8:chain_length=100", "alpha"),
        ("textbook:decrement=5:chain_length=100", "chain_length"),
        ("textbook:cooling=linear:proposals=3000", "proposals"),
        ("textbook:proposals=3000", "proposals"),
        ("textbook:acceptance=late:history=20000", "history"),
        ("textbook:acceptance=threshold:t0=1e9", "t0"),
        ("swap-once", "alpha"),
    ],
)
def test_obeying_the_advice_improves_the_run(spec, key):
    def mean_length(recipe):
        return np.mean([finished(CITIES, recipe, seed).state.best_length for seed in range(1, 9)])

    recipe = recipe_of(spec)
    recipe = recipe.changed(proposals=recipe["proposals"] or 300_000)
    (advice,) = finished(CITIES, recipe).diagnosis()
    assert f"{key}={advice.changes[key]}" in str(advice)
    assert mean_length(with_settings(recipe, advice.changes)) < 0.995 * mean_length(recipe)


def test_a_formula_that_fails_is_named_although_a_descent_follows():
    (advice,) = finished(CITIES, recipe_of("auto:formula=t*0/floor(acceptance)")).diagnosis()
    assert "no finite temperature at step 1" in str(advice)


def test_the_schedule_is_not_blamed_for_an_intervention():
    recipe = recipe_of("textbook:proposals=300000")
    moved = editing.moved(CITIES, 0, CITIES.points[5] + 1)
    edit = TimedIntervention(290_000, ChangeCities.between(CITIES, moved))
    (run := Run(CITIES, recipe, 1, (edit,))).advance()
    assert run.stop and not run.diagnosis()
