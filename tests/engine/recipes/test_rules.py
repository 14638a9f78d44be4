"""Each rule, in a real run, against a value worked out here."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from oracles import all_tours, distance, finished, length, planar, reversal_gains, scattered

from annealab.engine.cities.metrics import Metric
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.runs.run import Run
from annealab.engine.support.text import InputError

CITIES = scattered(12)
BASE = TEXTBOOK.changed(first="given", t0=100, alpha=0.5, chain_length=200, proposals=100_000)


def chains(recipe, cities=CITIES, most=60):
    """Of a run taken a proposal at a time: each chain's temperature, lengths and verdicts."""
    run, found = Run(cities, recipe, 1), []
    while not run.stop and len(found) <= most:
        if run.state.chain_proposals == 0:
            found.append({"t": float(run.state.temperature), "lengths": [], "accepted": []})
        accepted = run.state.accepted
        run.advance(1)
        found[-1]["lengths"].append(length(cities, run.tour()))
        found[-1]["accepted"].append(run.state.accepted > accepted)
        found[-1]["tour"] = run.tour()
    return run, found[:most]


def temperatures(**settings):
    return [chain["t"] for chain in chains(BASE.changed(**settings), most=5)[1]]


def test_geometric_cooling():
    assert temperatures() == [100, 50, 25, 12.5, 6.25]


def test_linear_cooling_never_goes_below_zero():
    assert temperatures(cooling="linear", decrement=40, stop_steps=5) == [100, 60, 20, 0, 0]


def test_logarithmic_cooling():
    assert temperatures(cooling="logarithmic") == pytest.approx(
        [100, 59.0616, 47.6505, 41.9060, 38.3224], rel=1e-5
    )


def test_constant_temperature():
    assert temperatures(cooling="constant") == [100] * 5


def test_aarts_cooling_follows_the_deviation_and_falls_a_tenth_when_frozen():
    found = chains(BASE.changed(cooling="aarts", delta=3, stop_steps=40))[1]
    sigmas = [np.std(chain["lengths"]) for chain in found]
    for (chain, following), sigma in zip(pairwise(found), sigmas, strict=False):
        t = chain["t"]
        expected = t / (1 + t * math.log(4) / (3 * sigma)) if sigma > 1e-9 else 0.9 * t
        assert following["t"] == pytest.approx(expected)
    assert min(sigmas[:-1]) < 1e-9 < max(sigmas)


@pytest.mark.parametrize(("unit", "proposals"), [("1", 3), ("n", 36), ("n2", 432)])
def test_fixed_chains(unit, proposals):
    found = chains(BASE.changed(chain_length=3, chain_unit=unit), most=3)[1]
    assert [len(chain["lengths"]) for chain in found] == [proposals] * 3


def check_chain_ends(settings, is_over):
    found = chains(BASE.changed(stop_steps=9, **settings))[1]
    for chain in found:
        first = next(made for made in range(1, 201) if made == 200 or is_over(chain, made))
        assert len(chain["lengths"]) == first
    return {len(chain["lengths"]) for chain in found}


def test_chains_until_enough_are_accepted():
    sizes = check_chain_ends(
        {"chain": "accepted", "chain_accepted": 9}, lambda c, made: sum(c["accepted"][:made]) >= 9
    )
    assert min(sizes) < 200 == max(sizes)


def test_chains_until_a_ratio_is_accepted():
    settings = {"chain": "ratio", "chain_ratio": 0.25, "chain_minimum": 12}
    sizes = check_chain_ends(
        settings, lambda c, made: made >= 12 and sum(c["accepted"][:made]) >= made / 4
    )
    assert (min(sizes), max(sizes)) == (12, 200)


def test_chains_until_the_mean_is_steady():
    def steady(chain, made):
        lengths = chain["lengths"][made - 20 : made]
        return (
            made >= 20 and made % 10 == 0 and abs(np.mean(lengths[:10]) - np.mean(lengths[10:])) < 2
        )

    assert (
        len(check_chain_ends({"chain": "steady", "generation": 10, "steady_within": 2}, steady)) > 1
    )


def check_stops(key, settings, fires):
    run, found = chains(BASE.changed(**{"alpha": 0.7, **settings}))
    assert run.stop.key == key and len(found) > 2
    assert [bool(fires(found, step)) for step in range(len(found))] == [False] * (
        len(found) - 1
    ) + [True]


def least_rise(chain):
    return min(-gain for gain in reversal_gains(CITIES, chain["tour"]))


def test_stop_when_cold():
    check_stops("cold", {"stop_cold": 20}, lambda found, step: 0.7 * found[step]["t"] < 20)


def test_stop_after_so_many_temperatures():
    check_stops("steps", {"stop_steps": 7}, lambda found, step: step == 6)


def test_stop_when_unchanged():
    def fires(found, step):
        return step >= 2 and not any(any(chain["accepted"]) for chain in found[step - 2 : step + 1])

    check_stops("unchanged", {"stop_unchanged": 3}, fires)


def test_stop_when_trapped():
    def fires(found, step):
        return (
            least_rise(found[step]) > 0
            and math.exp(-least_rise(found[step]) / (2 * found[step]["t"])) < 1e-3
        )

    check_stops("trapped", {"stop_trapped": 1e-3, "k": 2}, fires)


def test_stop_below_the_gap():
    neighbours = 12 * 9 // 2
    check_stops(
        "gap",
        {"stop_gap": True},
        lambda found, step: found[step]["t"] < least_rise(found[step]) / math.log(neighbours),
    )


def test_stop_on_relative_error_is_armed_only_when_acceptance_is_low():
    def small(found, step):
        return (
            np.var(found[step]["lengths"]) / (found[step]["t"] * np.mean(found[0]["lengths"]))
            < 0.02
        )

    settings = {"stop_error": 0.02, "t0": 1e5, "alpha": 0.5}
    check_stops(
        "error",
        settings,
        lambda found, step: small(found, step) and np.mean(found[step]["accepted"]) < 0.2,
    )
    assert small(chains(BASE.changed(**settings))[1], 0)


def test_reheating_returns_to_the_first_temperature():
    run, found = chains(BASE.changed(stop_steps=2, anneals=3))
    assert [chain["t"] for chain in found] == [100, 50] * 3 and run.state.anneals == 3


def test_the_target_stops_the_run_at_the_proposal_that_reaches_it():
    run, found = chains(BASE.changed(target=1100))
    lengths = [value for chain in found for value in chain["lengths"]]
    assert run.stop.key == "target" and lengths[-1] <= 1100 < min(lengths[:-1])


SIX = scattered(6)
LENGTHS = np.array([length(SIX, tour) for tour in all_tours(6)])
RISES = np.array([-gain for tour in all_tours(6) for gain in reversal_gains(SIX, tour)])
MEAN_RISE = RISES[RISES > 0].mean()


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("range", np.ptp(LENGTHS) / math.log(1 / 0.9)),
        ("pairs", np.mean([abs(a - b) for a, b in combinations(LENGTHS, 2)]) / math.log(1 / 0.9)),
        ("walk", np.abs(RISES).mean() / math.log(1 / 0.9)),
        ("trial", MEAN_RISE / math.log(1 / (0.9 - 0.1))),  # falls and rises are equally many
    ],
)
def test_first_temperatures_against_all_sixty_tours(method, expected):
    recipe = TEXTBOOK.changed(first=method, p0=0.9, k=2)
    found = [Run(SIX, recipe, seed).state.temperature for seed in range(10)]
    assert 2 * np.mean(found) == pytest.approx(expected, rel=0.06)


def test_a_trial_walk_refuses_an_acceptance_that_falls_alone_exceed():
    with pytest.raises(InputError, match=r"p0 must be above 0\.[45]"):
        Run(SIX, TEXTBOOK.changed(first="trial", p0=0.3), 1)


def test_the_fitted_temperature_follows_the_spacing():
    line = planar([(10 * x, 0) for x in range(50)])
    spacing = (48 * 10 + 2 * 15) / 50
    assert Run(line, TEXTBOOK.changed(move="neighbour"), 1).state.temperature == pytest.approx(
        1.5 * spacing
    )


@pytest.mark.parametrize(
    ("settings", "warmer"),
    [
        ({"first": "heat-factor", "heat_factor": 2}, lambda t: 2 * t),
        ({"first": "heat-step", "heat_step": 60}, lambda t: t + 60),
    ],
)
def test_heating_goes_on_until_enough_is_accepted(settings, warmer):
    run, found = chains(BASE.changed(p0=0.7, stop_steps=2, **settings))
    *heating, first, second = found
    assert [np.mean(chain["accepted"]) >= 0.7 for chain in heating] == [False] * (
        len(heating) - 1
    ) + [True]
    assert [b["t"] for _, b in pairwise(heating)] == pytest.approx(
        [warmer(a["t"]) for a in heating[:-1]]
    )
    assert heating[-1]["t"] == first["t"] == 2 * second["t"] == pytest.approx(run.plan.t0)


def start(cities, **settings):
    return Run(cities, TEXTBOOK.changed(route="open", first_city=1, **settings), 1).tour().tolist()


def test_file_and_given_starts():
    assert start(SIX, start="file") == [0, 1, 2, 3, 4, 5]
    assert start(SIX, start="given", tour="1,3,2,6,5,4") == [0, 2, 1, 5, 4, 3]
    with pytest.raises(InputError, match="never visits city 4"):
        start(SIX, start="given", tour="1,3,2,6,5,5")


@pytest.mark.parametrize("metric", ["EUCLIDEAN", "GREAT_CIRCLE", "EXPLICIT", "ATT"])
def test_the_nearest_neighbour_start(metric):
    cities = scattered(70, Metric[metric])
    tour = start(cities, start="nearest")
    for place, (here, there) in enumerate(pairwise(tour)):
        assert distance(cities, here, there) == min(
            distance(cities, here, other) for other in tour[place + 1 :]
        )


def test_the_curve_takes_unit_steps_through_a_grid():
    grid = planar([(x, y) for x in range(16) for y in range(16)])
    assert length(grid, start(grid, start="curve"), closed=False) == 255


def test_random_starts_reach_every_tour():
    tours = {tuple(Run(scattered(5), TEXTBOOK, seed).tour()) for seed in range(100)}
    assert len(tours) == 12


def test_a_limit_of_proposals_ends_a_schedule_that_never_would():
    run = finished(CITIES, BASE.changed(cooling="logarithmic", stop_cold=1e-9, proposals=5_000))
    assert (run.stop.key, run.proposals) == ("proposals", 5_000)
