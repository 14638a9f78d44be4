import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import (
    RECTANGLE,
    ROUTES,
    all_tours,
    finished,
    length,
    planar,
    reversal_gains,
    same_state,
    scattered,
)

from annealab.engine.cities import editing
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.kernels.jit import Kernel
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.presets import PRESETS, TEXTBOOK
from annealab.engine.recipes.recipe import SETTINGS, Recipe
from annealab.engine.recipes.rules.stopping import OUT_OF_TIME
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.runs.interventions import (
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Reheat,
    Release,
)
from annealab.engine.runs.result import result_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.text import InputError

QUICK = Recipe(proposals=100_000)


def best_length(run):
    return length(run.cities, run.best_tour(), run.recipe["route"] == "closed")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_chunking_and_effort_never_change_a_run(preset, seed):
    cities, recipe = (
        scattered(60, seed=seed),
        PRESETS[preset].recipe.changed(proposals=1_000 if preset == "large-step" else 60_000),
    )
    whole, pieces, rng = (
        finished(cities, recipe),
        Run(cities, recipe, 1),
        np.random.default_rng(seed),
    )
    while not pieces.stop:
        pieces.effort_a_second = 10 ** rng.uniform(5, 9)
        pieces.advance_to(pieces.proposals + int(10 ** rng.uniform(0, 3.5)), seconds=1e-9)
    assert same_state(whole, pieces)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("heat", [None, 0.0, 1.0])
@pytest.mark.parametrize(
    "points",
    [
        [(1, 1)] * 6,
        [divmod(city, 4) for city in range(16)] * 2,
        [(x, 0) for x in range(9)],
        RECTANGLE,
    ],
)
def test_every_proposal_costs_effort_so_that_a_kernel_always_comes_back(preset, heat, points):
    run = Run(
        planar(points), PRESETS[preset].recipe.changed(proposals=10**9), 1, edge_history=False
    )
    if heat is not None:
        run.intervene(Hold(heat))
    run.segment.advance(run.plan, run.arrays, 20_000, int(run.state.effort) + 10_000)
    assert run.proposals <= 1_000


def test_a_checkpoint_can_be_restored_again_and_again():
    run = Run(scattered(80), QUICK, 3)
    run.advance(12_345)
    checkpoint = run.checkpoint()
    for _ in range(2):
        run.advance()
        assert same_state(run, finished(scattered(80), QUICK, 3))
        run.restore(checkpoint)
        assert run.proposals == 12_345


def test_the_seed_matters_and_heat_does_not():
    cities = scattered(200)
    runs = [
        Run(cities, QUICK, seed, edge_history=heat)
        for seed, heat in ((1, True), (1, False), (2, True))
    ]
    for run in runs:
        run.advance()
    assert runs[0].tour().tolist() == runs[1].tour().tolist() != runs[2].tour().tolist()


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_recorded_interventions_replay_exactly(route, seed):
    rng, cities = np.random.default_rng(seed), scattered(4 + 3 * seed)
    recipe = Recipe(proposals=4_000, **ROUTES[route])
    run = Run(cities, recipe, seed)
    for _ in range(25):
        run.advance(int(rng.choice([0, 1, 300, 5_000])))
        now, city = run.cities, int(rng.integers(len(run.cities)))
        interventions = [
            *(
                Hold(rng.uniform(0, 50)),
                Hold(0.0),
                Release(),
                Release(),
                Reheat(),
                Halt(OUT_OF_TIME),
            ),
            ChangeRecipe(
                run.recipe.changed(move=rng.choice(["swap", "neighbour"]), cooling="linear")
            ),
            ChangeCities.between(now, editing.added(now, rng.uniform(0, 90, (2, 2)))),
            ChangeCities.between(now, editing.moved(now, city, rng.uniform(0, 90, 2))),
            ChangeCities.between(now, editing.removed(now, city) if len(now) > 1 else now),
        ]
        run.intervene(interventions[rng.integers(len(interventions))])
        assert sorted(run.tour()) == list(range(len(run.cities)))
        assert run.state.length == pytest.approx(length(run.cities, run.tour(), route == "closed"))
        assert run.state.best_length == pytest.approx(best_length(run))
    run.intervene(Release())
    run.advance()
    replay = Run(cities, recipe, seed, run.interventions)
    replay.advance()
    assert same_state(run, replay)


def test_a_held_temperature_stops_the_schedule_and_the_budget():
    run = Run(scattered(30), TEXTBOOK.changed(proposals=10_000, chain_length=100), 1)
    run.advance(5_000)
    scheduled = run.state.temperature
    run.intervene(Hold(7.0))
    run.advance(50_000)
    assert (run.stop, run.state.temperature) == (None, 7)
    run.intervene(Release())
    assert run.state.temperature == scheduled
    run.advance()
    assert run.proposals == 60_000


def test_a_reheat_keeps_the_tour_and_the_best():
    run = finished(scattered(50), QUICK)
    tour, best, made = run.tour().tolist(), best_length(run), run.proposals
    run.intervene(Reheat())
    assert (run.tour().tolist(), run.state.temperature) == (tour, run.plan.t0)
    run.advance()
    assert best_length(run) <= best and run.proposals > 1.9 * made and run.state.anneals == 2


def test_a_new_city_goes_in_at_its_cheapest_place_and_annealing_goes_on():
    cities = planar(RECTANGLE)
    run = Run(cities, Recipe(start="file", proposals=1000), 1)
    run.intervene(ChangeCities.between(cities, editing.added(cities, np.array([[3.0, 2.0]]))))
    assert run.tour().tolist() == [0, 1, 4, 2, 3] and run.stop is None and run.state.temperature > 0


@pytest.mark.parametrize("move", ["reverse", "neighbour", "swap-four"])
@pytest.mark.slow
def test_the_best_tour_is_the_best_ever_visited(move):
    cities = scattered(14)
    run = Run(cities, Recipe(move=move, first="given", t0=40, cooling="constant"), 2)
    best = length(cities, run.tour())
    for _ in range(5_000):
        run.advance(1)
        best = min(best, length(cities, run.tour()))
        assert best_length(run) == pytest.approx(best)
    assert run.state.accepted > 300  # enough to overflow the journal


@pytest.mark.parametrize(
    ("name", "goal", "answer"),
    [
        ("china34", "shortest", 16384.8385),
        ("china34", "longest", 77774.9909),
        ("ten", "shortest", 2.690671),
        ("twenty", "shortest", 24.522234),
    ],
)
@pytest.mark.slow
def test_auto_finds_the_known_answers(name, goal, answer):
    cities = example_cities(name)
    lengths = [best_length(finished(cities, Recipe(goal=goal), seed)) for seed in range(20)]
    assert sum(found == pytest.approx(answer, rel=3e-7) for found in lengths) >= 19


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("goal", ["shortest", "longest"])
@pytest.mark.parametrize("metric", [Metric.EUCLIDEAN, Metric.GEO, Metric.EXPLICIT])
@pytest.mark.slow
def test_auto_matches_brute_force(route, goal, metric):
    for count in (3, 4, 5, 7):
        cities = scattered(count, metric, seed=count)
        lengths = [
            length(cities, tour, route == "closed") for tour in all_tours(count, **ROUTES[route])
        ]
        run = finished(cities, QUICK.changed(goal=goal, **ROUTES[route]))
        assert best_length(run) == pytest.approx(
            min(lengths) if goal == "shortest" else max(lengths)
        )


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.slow
def test_auto_leaves_no_reversal_that_would_shorten_the_tour(metric):
    cities = scattered(150, metric)
    run = finished(cities, Recipe(proposals=150_000, first="given", t0=1e5, stop_cold=9e4))
    assert run.stop.key == "descended"
    assert max(reversal_gains(cities, run.best_tour())) < 1e-7


@pytest.mark.parametrize("preset", ["auto", "textbook", "aarts", "quench"])
def test_defaults_are_free_of_scale(preset):
    points, recipe = scattered(80).points, PRESETS[preset].recipe.changed(proposals=100_000)
    tours = [
        finished(planar(points * scale), recipe).best_tour().tolist()
        for scale in (1, 2.0**-20, 2.0**30)
    ]
    assert tours[0] == tours[1] == tours[2]


CIRCLE = [(np.cos(a), np.sin(a)) for a in np.random.default_rng(0).permutation(20) * np.pi / 10]


@pytest.mark.parametrize(
    ("points", "answer"),
    [
        (RECTANGLE, 14),
        (np.array(RECTANGLE) / 100, 0.14),
        ([*RECTANGLE, (0, 0)], 14),
        ([(1, 1)] * 5, 0),
        ([(x, 2 * x) for x in range(30)], 58 * 5**0.5),
        (RECTANGLE * 40, 14),
        *((np.array(CIRCLE) * scale, 6.2574 * scale) for scale in (1, 1e-3, 1e6)),
    ],
)
@pytest.mark.slow
def test_small_cases(points, answer):
    assert best_length(finished(planar(points), Recipe())) == pytest.approx(answer, rel=1e-5)


@pytest.mark.parametrize(
    ("points", "answer"), [([(5, 5)], 0), ([(0, 0), (3, 4)], 10), ([(0, 0), (3, 0), (0, 4)], 12)]
)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_tour_that_cannot_change_ends_at_once(points, answer, preset):
    result = result_of(finished(planar(points), PRESETS[preset].recipe), 0)
    assert (result.length, result.proposals, result.stop.key) == (answer, 0, "no-move")


def test_near_repeats_and_a_far_city_do_not_spoil_the_temperatures():
    places = scattered(60).points
    alone = best_length(finished(planar(places), Recipe(proposals=1e6)))
    jittered = np.repeat(places, 6, axis=0) + np.random.default_rng(0).normal(0, 1e-3, (360, 2))
    assert best_length(finished(planar(jittered), Recipe())) < 1.02 * alone
    runs = [Run(planar([*scattered(500).points, far]), Recipe(), 1) for far in ((0, 0), (1e6, 1e6))]
    assert runs[1].plan.t0 < 1.3 * runs[0].plan.t0


def test_a_new_name_changes_nothing_else():
    run, plain = Run(scattered(40), QUICK, 1), finished(scattered(40), QUICK)
    run.advance(20_000)
    run.intervene(ChangeCities.between(run.cities, editing.renamed(run.cities, 3, "Home")))
    run.advance()
    assert run.cities.label(3) == "Home" and same_state(run, plain)


def test_quench_stops_at_a_local_optimum_despite_ties():
    grid = planar([(1000 + x / 10, y / 10) for x in range(4) for y in range(4)])
    for cities in (grid, scattered(100)):
        run = finished(cities, PRESETS["quench"].recipe)
        assert run.stop.key == "trapped" and run.state.uphill_accepted == 0
        assert max(reversal_gains(cities, run.tour())) < 1e-9


def test_an_optimal_start_is_the_result():
    run = finished(
        planar(RECTANGLE), TEXTBOOK.changed(start="file", t0=99, first="given", proposals=50)
    )
    assert run.state.accepted > 0 and run.best_tour().tolist() == [0, 1, 2, 3]


def test_swap_once_makes_its_491_proposals():
    result = result_of(finished(example_cities("china34"), PRESETS["swap-once"].recipe), 0)
    assert (result.proposals, result.temperatures, result.stop.key) == (491, 491, "cold")


@pytest.mark.parametrize("budget", [1, 7, 1000, 123_457])
def test_a_fitted_schedule_stretches_over_the_budget(budget):
    run = finished(scattered(40), TEXTBOOK.changed(proposals=budget))
    assert run.proposals == budget
    assert budget == 1 or run.state.temperature < run.plan.t0 / 10
    assert 0.85 * budget <= finished(scattered(40), Recipe(proposals=budget)).proposals <= budget


def choice(key):
    return st.sampled_from([option for option in SETTINGS[key].options if option != "given"])


@given(
    count=st.sampled_from([1, 2, 3, 4, 5, 9, 2000]),
    metric=st.sampled_from([Metric.EUCLIDEAN, Metric.GEO]),
    route=st.sampled_from(list(ROUTES.values())),
    settings=st.fixed_dictionaries(
        {key: choice(key) for key in ("goal", "start", "move", "first", "cooling", "chain")},
        optional={
            "k": st.sampled_from([0.01, 5]),
            "p0": st.sampled_from([0.1, 0.95]),
            "alpha": st.just(0.5),
            "decrement": st.just(30),
            "chain_length": st.sampled_from([1, 200]),
            "stop_cold": st.just(1e-3),
            "stop_steps": st.just(3),
            "stop_unchanged": st.just(2),
            "stop_trapped": st.just(0.01),
            "stop_gap": st.just(True),
            "stop_error": st.just(1e-3),
            "anneals": st.sampled_from([3, None]),
            "descent": st.booleans(),
        },
    ),
)
@settings(max_examples=500)
@pytest.mark.slow
def test_every_combination_ends_or_is_refused(count, metric, route, settings):
    cities = scattered(count, metric)
    try:
        run = Run(cities, Recipe(proposals=3000, **route, **settings), 1)
    except InputError as error:
        reasons = (
            "moves join near",
            "p0 must",
            "measured in each chain",
            "last city is",
            "heating",
            "too many",
        )
        assert any(reason in str(error) for reason in reasons)
        return
    run.advance()
    tour = run.best_tour()
    assert run.stop and run.proposals <= 3000 and sorted(tour) == list(range(count))
    assert (run.stop.key == "no-move") == (len(all_tours(min(count, 4), **route)) == 1)
    assert np.isfinite(run.arrays.trace).all()
    assert run.state.best_length == pytest.approx(best_length(run))
    assert route.get("first_city") in (None, tour[0] + 1)
    assert route.get("last_city") in (None, tour[-1] + 1)


def test_no_cities_or_recipe_need_a_kernel_to_be_compiled_again():
    warm_up_for(preset.recipe for preset in PRESETS.values())
    sets = [
        scattered(9, metric)
        for metric in (Metric.EUCLIDEAN, Metric.GEO, Metric.EUC_3D, Metric.EXPLICIT)
    ]
    for cities in (*sets, matrix_cities("", sets[-1].matrix + np.tri(9))):
        for preset in ("auto", "large-step", "genetic", "edge-assembly"):
            for route in ROUTES.values():
                run = Run(cities, PRESETS[preset].recipe.changed(**route), 1)
                run.advance(50)
                run.restore(run.checkpoint())
                assert snapshot_of(run) and (run.next_decision() or preset == "genetic")
    modules = [
        module
        for name, module in sys.modules.items()
        if name.startswith("annealab.engine.kernels.")
    ]
    kernels = {
        f
        for module in modules
        for f in vars(module).values()
        if isinstance(f, Kernel) and f.compiled
    }
    twice = {
        "anneal",
        "anneal_by_large_steps",
        "best_tour",
        "make_founders",
        "search",
    }  # once more for directed tours
    versions = {kernel.__name__: len(kernel.compiled.signatures) for kernel in kernels}
    assert (
        len(kernels) > 10
        and [name for name, count in versions.items() if count > 1 + (name in twice)] == []
    )
