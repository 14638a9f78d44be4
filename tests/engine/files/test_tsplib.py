import csv

import numpy as np
import pytest

from annealab.engine.cities.optima import known_length
from annealab.engine.files.read.tours import read_tour
from annealab.engine.opening.reading import read_cities
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.text import InputError

SQUARE = np.array([[0, 2, 9, 4], [2, 0, 3, 8], [9, 3, 0, 5], [4, 8, 5, 0]])


def problem(points, metric="EUC_2D"):
    nodes = "".join(f"{id} {x} {y}\n" for id, (x, y) in enumerate(points, 1))
    return f"NAME: t\nTYPE: TSP\nDIMENSION: {len(points)}\nEDGE_WEIGHT_TYPE: {metric}\nNODE_COORD_SECTION\n{nodes}EOF\n"


def matrix(numbers, layout="FULL_MATRIX", count=4):
    head = f"DIMENSION: {count}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {layout}\n"
    return f"{head}EDGE_WEIGHT_SECTION\n{numbers}\n"


CLEAN = problem([(0, 0), (3, 0), (3, 4), (0, 4)])


@pytest.mark.parametrize(
    ("metric", "far", "distance"),
    [
        ("EUC_2D", (2.5, 0), 3),
        ("CEIL_2D", (2.1, 0), 3),
        ("ATT", (10, 0), 4),
        ("MAN_2D", (1.25, -1.25), 3),
        ("MAX_2D", (1, -2.5), 3),
        ("GEO", (0, 0.55), 103),
        ("GEO", (0, -0.30), 56),
        ("GEO", (0, 0.75), 140),
    ],
)
def test_metrics(metric, far, distance, write):
    assert (
        read_cities(write(problem([(0, 0), far], metric))).cities.length(np.arange(2))
        == 2 * distance
    )


@pytest.mark.parametrize(
    ("layout", "numbers"),
    [
        ("FULL_MATRIX", "0 2 9 4 2 0 3 8\n9 3 0 5 4 8 5 0"),
        ("UPPER_ROW", "2 9 4 3 8 5"),
        ("LOWER_ROW", "2 9 3 4 8 5"),
        ("UPPER_COL", "2 9 3 4 8 5"),
        ("LOWER_COL", "2 9 4 3 8 5"),
        ("UPPER_DIAG_ROW", "0 2 9 4 0 3 8 0 5 0"),
        ("LOWER_DIAG_ROW", "0 2 0 9 3 0 4 8 5 0"),
        ("UPPER_DIAG_COL", "0 2 0 9 3 0 4 8 5 0"),
        ("LOWER_DIAG_COL", "0 2 9 4 0 3 8 0 5 0"),
    ],
)
def test_matrix_layouts(layout, numbers, write):
    cities = read_cities(write(matrix(numbers, layout))).cities
    assert np.array_equal(cities.matrix, SQUARE) and "multidimensional" in str(cities.notes[0])


def test_a_matrix_of_plane_distances_is_laid_out_true(write):
    points = np.random.default_rng(0).random((250, 2)) @ [1, 1j]
    apart = np.abs(points[:, None] - points)
    shown = read_cities(
        write(matrix(" ".join(map(str, apart.ravel())), count=250))
    ).cities.points @ [1, 1j]
    assert np.abs(np.abs(shown[:, None] - shown) - apart).max() < 1e-9


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(": ", " : "),
        CLEAN.replace("SECTION", "SECTION :"),
        CLEAN.replace("DIMENSION: 4\n", "").replace("EOF", "DIMENSION: 4"),
        CLEAN.replace("TYPE: TSP", "COMMENT: a\nCOMMENT: b\nAUTHOR: c\nTYPE: TSP (a remark)"),
        CLEAN.replace("EOF\n", ""),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("3 3 4", "  3\t3.0e+00 4E0  "),
        CLEAN.lower(),
        "\ufeff" + CLEAN,
        CLEAN.encode("utf-16"),
    ],
)
def test_files_as_they_are_really_written(text, write):
    cities = read_cities(write(text)).cities
    assert (cities.points.tolist(), cities.metric.name) == (
        [[0, 0], [3, 0], [3, 4], [0, 4]],
        "EUC_2D",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("EUC_2D", "XRAY1"), "XRAY1 is not supported"),
        (CLEAN.replace("EUC_2D", "EUC_3D"), "an id and three coordinates"),
        (CLEAN.replace("EOF", "FIXED_EDGES_SECTION\n1 2\n-1"), "fixed edges"),
        (CLEAN.replace("DIMENSION: 4", "DIMENSION: 5"), "DIMENSION is 5, but .* lists 4"),
        (CLEAN.replace("DIMENSION: 4", "DIMENSION: four"), "not a count"),
        (CLEAN.replace("3 3 4", "3 nan 4"), "line 8: “nan”"),
        (CLEAN.replace("3 3 4", "3 1e999 4"), "line 8"),
        (CLEAN.replace("3 3 4", "3 3"), "line 8: expected an id and two"),
        (CLEAN.replace("3 3 4", "2 3 4"), "line 8: id 2 is used twice"),
        (CLEAN + "5 1 1\n", "line 11: .*after EOF"),
        (matrix("0 1 2 1 0 3 2 3", count=3), "8 numbers; 9 expected"),
        (matrix("0", count=10**9), "limit of 5,000"),
    ],
)
def test_refusals_name_the_file_and_the_cause(text, message, write):
    with pytest.raises(InputError, match=f"cities.txt: .*{message}"):
        read_cities(write(text))


def test_a_vehicle_problem_gives_its_coordinates_with_a_note(write):
    cities = read_cities(
        write(CLEAN.replace("TSP", "CVRP").replace("EOF", "DEMAND_SECTION\n1 0\n2 5"))
    ).cities
    assert len(cities) == 4 and "vehicle" in str(cities.notes[0])


@pytest.mark.parametrize(
    "text", ["TYPE: TOUR\nTOUR_SECTION\n1 3\n2 4 -1\n1 2 3 4 -1\nEOF", "1\n3\n2\n4\n", "0 2 1 3 0"]
)
def test_tours(text, write):
    assert read_tour(write(text, "a.tour"), read_cities(write(CLEAN)).cities).tour.tolist() == [
        0,
        2,
        1,
        3,
    ]


def test_a_tour_refers_to_ids_and_not_to_lines(write):
    cities = read_cities(write(CLEAN.replace("1 0 0", "9 0 0"))).cities
    assert read_tour(write("2 9 3 4", "a.tour"), cities).tour.tolist() == [1, 0, 2, 3]


@pytest.mark.parametrize(
    ("text", "message"), [("1 2 3", "3 cities"), ("1 2 2 4", "city 3"), ("1 2 3 7", "no city 7")]
)
def test_bad_tours(text, message, write):
    with pytest.raises(InputError, match=message):
        read_tour(write(text, "a.tour"), read_cities(write(CLEAN)).cities)


def test_every_public_instance_and_optimal_tour(data):
    published = {
        r["name"]: r
        for r in csv.DictReader((data / "optima.tsv").read_text().splitlines(), delimiter="\t")
    }
    paths = [
        p
        for folder in ("tsplib", "waterloo")
        for p in (data / folder).glob("*.tsp")
        if p.stem != "linhp318"
    ]
    tours = 0
    for path in paths:
        cities, row = read_cities(path).cities, published[path.stem]
        assert cities.length(np.arange(len(cities))) == int(row["file_order_length"]), path
        known = known_length(cities, Recipe().problem)
        assert (known.length, known.proved) == (int(row["best"]), row["proved"] == "yes")
        if path.with_suffix(".opt.tour").exists():
            assert read_tour(path.with_suffix(".opt.tour"), cities).length == known.length, path
            tours += 1
    assert len(paths) > 100 and tours > 30


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tsplib/linhp318.tsp", "fixed edges"),
        ("other/ESC07.sop", "SOP"),
        ("other/alb1000.hcp", "HCP"),
    ],
)
def test_other_public_problems_are_refused_by_name(name, cause, data):
    with pytest.raises(InputError, match=cause):
        read_cities(data / name)


def test_a_name_alone_does_not_make_a_known_instance(write):
    impostor = problem([(x, x * x) for x in range(52)]).replace("NAME: t", "NAME: berlin52")
    assert known_length(read_cities(write(impostor)).cities, Recipe()) is None
