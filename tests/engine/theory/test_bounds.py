import pytest
from oracles import ROUTES, all_tours, length, planar, scattered

from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.optima import known_length
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.loading import load
from annealab.engine.opening.reading import read_cities
from annealab.engine.preparation.problem import Problem
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.text import InputError
from annealab.engine.theory import bounds, proof


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("metric", [Metric.EUCLIDEAN, Metric.GEO, Metric.EXPLICIT])
@pytest.mark.slow
def test_against_brute_force(route, sign, metric):
    for count in (3, 4, 7):
        cities = scattered(count, metric, seed=count)
        recipe = Recipe(goal="shortest" if sign > 0 else "longest", **ROUTES[route])
        best = sign * min(
            sign * length(cities, tour, route == "closed")
            for tour in all_tours(count, **ROUTES[route])
        )
        known = bounds.certify(cities, recipe)
        assert (known.label, known.length) == ("optimum", pytest.approx(best))
        if count > 3:
            assert (
                0
                <= sign
                * (best - bounds.held_karp(Problem(cities, recipe), sign, best * (1 + sign / 50)))
                + 1e-9
                < 0.1 * best
            )


@pytest.mark.parametrize(("goal", "answer"), [("shortest", 16384.8385), ("longest", 77774.9909)])
@pytest.mark.parametrize("scale", [1, 1e-9])
def test_the_optimum_of_china34_is_proved_at_any_scale(goal, answer, scale):
    cities = planar(example_cities("china34").points * scale)
    assert bounds.certify(cities, Recipe(goal=goal)).length / scale == pytest.approx(
        answer, abs=1e-4
    )


def test_a_proof_that_runs_out_of_time_gives_a_bound_and_says_so(monkeypatch):
    monkeypatch.setattr(proof, "PROOF_SECONDS", 0)
    known = bounds.certify(example_cities("china34"), Recipe())
    assert known.label == "lower bound" and 16_000 < known.length <= 16384.83855


def test_too_many_cities_are_refused():
    with pytest.raises(InputError, match="5,000"):
        bounds.certify(scattered(5001), Recipe())


@pytest.mark.parametrize("name", ["att48", "berlin52", "brazil58", "st70"])
@pytest.mark.slow
def test_published_optima_are_proved(name, data):
    cities = read_cities(data / "tsplib" / f"{name}.tsp").cities
    known = bounds.certify(cities, Recipe())
    assert known.proved and known.length == known_length(cities, Recipe().problem).length


@pytest.mark.slow
def test_no_bound_exceeds_a_published_optimum(data, monkeypatch):
    monkeypatch.setattr(bounds, "MOST_ROUNDS", 400)
    shares = []
    for path in (data / "tsplib").glob("*.tsp"):
        if path.stat().st_size < 8_000 and path.stem != "linhp318":
            cities = read_cities(path).cities
            optimum = known_length(cities, Recipe().problem).length
            shares.append(bounds.held_karp(Problem(cities, Recipe()), 1, 1.02 * optimum) / optimum)
    assert len(shares) > 40 and max(shares) <= 1 and sorted(shares)[len(shares) // 2] > 0.985


@pytest.mark.parametrize("name", ["tsplib/eil51.tsp", "tsplib/gr48.tsp", "atsp/ftv44.atsp"])
@pytest.mark.slow
def test_the_proof_finds_the_published_optimum_from_a_poor_tour(data, name):
    best = {"eil51": 426, "gr48": 5046, "ftv44": 1613}[(data / name).stem]
    problem = Problem(load(data / name).cities, Recipe())
    assert [proof.proved_optimum(problem, 1, reached) for reached in (best + 1, 2 * best)] == [
        best
    ] * 2
