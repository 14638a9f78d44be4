"""A method never changes the problem, and no setting or file is passed over in silence."""

import csv
import json
from dataclasses import replace

import numpy as np
import pytest
from oracles import all_tours, length

from annealab.engine.cities.optima import known_length
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.reading import read_cities
from annealab.engine.recipes.preset_files import write_preset
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.support.folders import ROOT

OPEN_ROUTE = ROOT / "tests/samples/open_route.scene"
TEN = example_cities("ten")
SEVEN = replace(TEN, points=TEN.points[:7].copy(), names=TEN.names[:7])
QUICK = ("--proposals", 30_000)
PLACES = "name,x,y\nGraz,0,0\nVienna,30,40\nLinz,30,0\nWels,0,40\nlinz,15,-9\nWels,9,50\n"


@pytest.fixture(params=[{"route": "open", "first_city": 3, "last_city": 5}, {"goal": "longest"}])
def scene(request, tmp_path):
    """Its file, and its optimum by brute force."""
    problem = dict(request.param)
    save_lecture(tmp_path / "a.scene", Lecture((RunScene(SEVEN, Recipe(**problem)),), single=True))
    best = max if problem.pop("goal", None) else min
    return tmp_path / "a.scene", pytest.approx(
        best(length(SEVEN, tour, not problem) for tour in all_tours(7, **problem))
    )


@pytest.mark.slow
def test_every_command_keeps_a_scenes_problem(scene, command, tmp_path):
    path, optimum = scene
    write_preset(tmp_path / "mine.json", TEXTBOOK)
    for preset in ("textbook", "genetic", tmp_path / "mine.json"):
        assert command("solve", path, "--preset", preset, *QUICK, "--json")[1]["length"] == optimum
    assert command("bound", path, "--json")[1]["length"] == optimum

    out = command(
        "compare",
        path,
        "--preset",
        "textbook",
        "--runs",
        2,
        *QUICK,
        "--bound",
        "--out",
        tmp_path / "r",
    )[1]
    row = next(csv.DictReader((tmp_path / "r/runs.csv").read_text().splitlines()))
    again = command(
        "solve", tmp_path / "r/compared-cities.csv", "--preset", row["preset"], *QUICK, "--json"
    )[1]
    assert float(row["length"]) == again["length"] == optimum and "0.00%" in out


def test_a_released_scene_of_an_open_route(command):
    bound, solved = (
        command(*words, OPEN_ROUTE, "--json")[1]
        for words in (["bound"], ["solve", "--preset", "large-step"])
    )
    assert solved["tour"][0] == 0 and bound["length"] == pytest.approx(solved["length"])
    assert solved["length"] == pytest.approx(
        length(example_cities("twenty"), solved["tour"], closed=False)
    )
    assert "optimum" not in command("info", OPEN_ROUTE)[1]
    assert command("bound", OPEN_ROUTE, "--set", "route=closed", "--json")[1][
        "length"
    ] == pytest.approx(24.522234)


@pytest.mark.parametrize("suffix", [".tour", ".csv", ".tsp"])
def test_an_open_route_reads_back_as_one(suffix, command, tmp_path):
    path = tmp_path / f"route{suffix}"
    solved = command("solve", OPEN_ROUTE, *QUICK, "--out", path, "--json")[1]
    _, facts, notes = command(
        "info", path if suffix == ".tsp" else "twenty", "--tour", path, "--json"
    )
    assert facts["tour_length"] == pytest.approx(solved["length"]) and "open route" in notes
    assert "was an open route" in command("solve", "twenty", *QUICK, "--start-tour", path)[2]


def test_a_preset_file_brings_the_rule_of_each_parameter(command, write):
    def preset(**settings):
        return write(
            json.dumps({"format": "annealab-preset", "version": 1, "settings": settings}), "p.json"
        )

    assert recipe_of(str(preset(t0=50))) == Recipe(first="given", t0=50)
    status, _, message = command("solve", "ten", "--preset", preset(t0=50, first="fitted"))
    assert status == 2 and "t0 is used only with first=given" in message


@pytest.mark.parametrize(
    "settings",
    [
        ["route=closed", "first_city=2"],
        ["route=closed", "first_city=VIENNA"],
        ["first_city=Vienna", "last_city=Vienna"],
    ],
)
def test_a_round_trip_is_reported_from_its_home(settings, command, write):
    words = [word for setting in settings for word in ("--set", setting)]
    plain, result = (
        command("solve", write(PLACES), *QUICK, *more, "--json")[1] for more in ([], words)
    )
    assert result["labels"][0] == "Vienna" and result["accepted"] == plain["accepted"]
    assert result["length"] == pytest.approx(plain["length"])


def test_a_first_city_alone_opens_the_route_and_a_home_survives_a_spec():
    home = recipe_of("textbook:route=closed:first_city=Linz")
    assert recipe_of(spec_of(home)) == home and recipe_of("auto:first_city=2")["route"] == "open"
    assert (
        known_length(TEN, Recipe(first_city=3).problem)
        == known_length(TEN, Recipe().problem)
        is not None
    )


@pytest.mark.parametrize(
    ("city", "outcome"),
    [
        ("linz", "linz Graz"),
        ("Wels", "so are cities 4, 6"),
        ("raz", "did you mean “Graz”?"),
        ("Rome", "no city is so named"),
        ("7", "last city is number 6"),
        ("0", "cannot be"),
    ],
)
def test_a_first_city_must_be_one_city(city, outcome, command, write):
    _, out, message = command(
        "solve", write(PLACES), *QUICK, "--set", "route=closed", "--set", f"first_city={city}"
    )
    assert outcome in out + message


def test_an_instance_is_known_by_all_of_its_data(data):
    gr17, a280 = (read_cities(data / "tsplib" / name).cities for name in ("gr17.tsp", "a280.tsp"))
    matrix = gr17.matrix.copy()
    matrix[2, 9] = matrix[9, 2] = 1  # not an edge of the file's own order
    assert known_length(gr17, Recipe().problem).length == 2085 and not known_length(
        replace(gr17, matrix=matrix), Recipe()
    )
    assert not known_length(
        replace(a280, points=a280.points + np.array([0.1, 0]) * (np.arange(280) == 5)[:, None]),
        Recipe(),
    )


def test_a_change_that_leaves_the_length_in_file_order_is_noticed():
    a, b, c = TEN.points[3:6]
    along = (c - a) / np.linalg.norm(c - a)
    points = TEN.points.copy()
    points[4] = (
        a + 2 * ((b - a) @ along) * along - (b - a)
    )  # mirrored in the line of its neighbours
    mirrored = replace(TEN, points=points)
    assert length(mirrored, range(10)) == pytest.approx(length(TEN, range(10)))
    assert known_length(TEN, Recipe().problem) and not known_length(mirrored, Recipe().problem)
