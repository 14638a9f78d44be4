import numpy as np
import pytest
from oracles import ROUTES, all_tours, finished, length, scattered

from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import Hold
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.theory.boltzmann import exact_curves, spectrum_of
from annealab.engine.theory.freezing import freezing_of
from annealab.engine.theory.landscape import PLACES, Landscape
from annealab.engine.theory.sampler import Sampler, sampled_lengths

SEVEN = scattered(7)
LENGTHS = np.sort([length(SEVEN, tour) for tour in all_tours(7)])  # all 360 differ


def law(t):
    weights = np.exp((LENGTHS[0] - LENGTHS) / t)
    return weights / weights.sum()


def distance_from_the_law(t, move, rule=None):
    """`rule` is the k and the t at which the kernel really judges."""
    k, judged_at = rule or (1, t)
    run = Run(SEVEN, Recipe(move=move, k=k), 3, edge_history=False)
    run.intervene(Hold(judged_at))
    run.advance(10_000)
    seen = np.concatenate([sampled_lengths(run, 2000, apart=6) for _ in range(600)])
    tours = np.searchsorted((LENGTHS[1:] + LENGTHS[:-1]) / 2, seen)
    assert np.abs(LENGTHS[tours] - seen).max() < 1e-6
    return np.abs(np.bincount(tours, minlength=360) / len(seen) - law(t)).sum() / 2


@pytest.mark.parametrize("t", [45, 120, 600])
@pytest.mark.parametrize("move", ["reverse", "shift", "swap", "swap-four"])
@pytest.mark.slow
def test_each_symmetric_move_samples_the_exact_distribution(move, t):
    assert distance_from_the_law(t, move) < 0.01


@pytest.mark.parametrize(
    ("move", "rule"), [("reverse", (1.1, 120)), ("reverse", (1, 0)), ("neighbour", None)]
)
@pytest.mark.slow
def test_the_same_test_fails_for_a_wrong_rule_or_an_unsymmetric_move(move, rule):
    assert distance_from_the_law(120, move, rule) > 0.02


@pytest.mark.parametrize("route", ROUTES)
def test_the_spectrum_lists_every_tour_once(route):
    expected = sorted(
        length(SEVEN, tour, route == "closed") for tour in all_tours(7, **ROUTES[route])
    )
    assert np.sort(spectrum_of(SEVEN, Recipe(**ROUTES[route])).lengths) == pytest.approx(expected)


def test_heat_capacity_is_the_slope_of_mean_energy():
    _, means, capacities = exact_curves(SEVEN, Recipe(k=2), np.array([29.999, 30, 30.001]))
    assert means[1] == pytest.approx(law(60) @ LENGTHS)
    assert capacities[1] == pytest.approx((means[2] - means[0]) / 0.002, rel=1e-5)


@pytest.mark.slow
def test_the_sampler_goes_from_uniform_to_the_optimum():
    sampler = Sampler(SEVEN, "reverse", 1)
    for warmth in (1, 0.5, 0):
        sampler.set_warmth(warmth)
        for _ in range(200):
            sampler.tick(0, 1)
        tally = sampler.frame()
        assert tally.distance < 0.015 and tally.seen.sum() == pytest.approx(1)
        assert (np.abs(tally.exact - tally.uniform).sum() < 0.03) == (warmth == 1)
    assert tally.optimum_share > 0.99


@pytest.mark.parametrize("chain_length", [None, 1])
def test_a_runs_freezing_curves_follow_the_exact_ones(chain_length):
    recipe = TEXTBOOK.changed(chain_length=chain_length)
    measured = freezing_of(snapshot_of(finished(SEVEN, recipe)))
    _, means, capacities = exact_curves(SEVEN, recipe, measured.temperature)
    assert len(means) > 20 and measured.energy == pytest.approx(means, rel=0.05)
    assert np.median(measured.capacity / capacities) == pytest.approx(1, abs=0.15)


def test_descent_sticks_and_walkers_follow_the_law_with_half_at_the_ends():
    landscape = Landscape()
    for _ in range(PLACES):
        landscape.descend()
    heights = landscape.heights
    assert heights[landscape.descender] == heights[: PLACES // 2].min() > heights.min()
    landscape.walk(0.5, 4000)
    seen = np.mean([landscape.walk(0.5, 11) or landscape.seen() for _ in range(200)], axis=0)
    expected = np.exp(-heights / 0.5) * [1, *[2] * (PLACES - 2), 1]
    assert landscape.law(0.5) == pytest.approx(expected / expected.sum())
    assert seen == pytest.approx(expected / expected.sum(), rel=0.15)
