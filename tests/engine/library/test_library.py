import csv
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from oracles import all_tours

import annealab
from annealab.engine.support.folders import ROOT

NAN = float("nan")
CORNERS = [(0, 0), (30, 40), (30, 0), (0, 40)]
X, Y = zip(*CORNERS, strict=True)
NAMES = ["Ash", "Birch", "Cedar", "Damson"]
COMPASS = ["North", "East", "South", "West"]
MATRIX = [[0, 50, 30, 40], [50, 0, 40, 30], [30, 40, 0, 50], [40, 30, 50, 0]]
QUICK = {"proposals": 2_000}


def test_solve_is_the_command(command, tmp_path):
    asked = ("--preset", "textbook", "--seed", 3, "--set", "cooling=linear", "--proposals", 5_000)
    files = ("--trace", tmp_path / "trace.csv", "--out", tmp_path / "a.gpx")
    _, printed, _ = command("solve", "china", *asked, *files, "--json")
    result = annealab.solve("china", preset="textbook", seed=3, cooling="linear", proposals=5_000)
    for key in ("length", "labels", "seed", "proposals", "accepted", "stop"):
        assert getattr(result, key) == printed[key]
    result.save(tmp_path / "b.gpx")
    assert (tmp_path / "a.gpx").read_bytes() == (tmp_path / "b.gpx").read_bytes()
    saved = pd.read_csv(tmp_path / "trace.csv")
    pd.testing.assert_frame_equal(pd.DataFrame(result.trace), saved, check_dtype=False)


@pytest.mark.parametrize(
    ("cities", "labels"),
    [
        (CORNERS, "1234"),
        (np.array(CORNERS, np.int16), "1234"),
        (np.array([X, Y], np.float32).T, "1234"),
        (lambda: zip(X, Y, strict=True), "1234"),
        (pd.DataFrame(CORNERS), "1234"),
        (pd.DataFrame(CORNERS, index=NAMES), NAMES),
        (pd.DataFrame({"y": Y, "demand": [5, 6, 7, NAN], "x": X}), "1234"),
        (pd.DataFrame({"x": X, "y": Y}, index=[7, 9, 8, 5]), "7985"),
        (pd.DataFrame({"x": X, "y": Y}, index=NAMES), NAMES),
        (pd.DataFrame({"city": NAMES, "x": X, "y": Y}, index=[7, 9, 8, 5]), NAMES),
        (pd.DataFrame(MATRIX, NAMES, NAMES), NAMES),
        (dict(zip(NAMES, np.array(CORNERS), strict=True)), NAMES),
        (dict(enumerate(CORNERS, 5)), "5678"),
        (dict(zip("XYAB", CORNERS, strict=True)), "XYAB"),
        (dict(zip(COMPASS, CORNERS, strict=True)), COMPASS),
        (pd.Series(CORNERS, NAMES), NAMES),
        (dict(zip(NAMES, CORNERS, strict=True)).items(), NAMES),
        (dict(zip(NAMES, CORNERS, strict=True)).values(), "1234"),
        ({n: {"x": x, "y": y} for n, x, y in zip(NAMES, X, Y, strict=True)}, NAMES),
        (pd.DataFrame({"a": X, "b": Y}, index=[7, 3, 9, 2]), "7392"),
        (pd.DataFrame(zip(NAMES, X, Y, strict=True)), NAMES),
        (pd.DataFrame(zip(NAMES, X, Y, strict=True)).to_numpy(), NAMES),
        (pd.DataFrame(CORNERS, columns=["1", "2"]), "1234"),
        ([("name", "x", "y"), *zip(NAMES, X, Y, strict=True)], NAMES),
        ({"name": NAMES, "x": X, "y": Y}, NAMES),
        ({"x": np.array(X), "y": pd.Series(Y)}, "1234"),
        (list(zip(NAMES, X, Y, strict=True)), NAMES),
        ([{"name": n, "x": x, "y": y} for n, x, y in zip(NAMES, X, Y, strict=True)], NAMES),
    ],
)
def test_each_form_of_cities_gives_the_rectangle(cities, labels):
    result = annealab.solve(cities() if callable(cities) else cities, **QUICK)
    assert (result.length, result.tour.tolist()) == (140, [0, 2, 1, 3])
    assert result.labels == [labels[city] for city in (0, 2, 1, 3)]


def test_degrees_are_known_by_their_headings_or_by_the_keyword():
    frame = pd.DataFrame({"lat": [0.0, 0.0], "lon": [0.0, 90.0]})
    half_the_equator = pytest.approx(np.pi * 6371, rel=1e-3)
    assert annealab.solve(frame).length == half_the_equator
    assert annealab.solve(frame.to_numpy(), coordinates="lat,lon").length == half_the_equator


@pytest.mark.parametrize("seed", range(5))
def test_any_costs_against_brute_force_and_points_are_only_drawn(seed):
    rng = np.random.default_rng(seed)
    costs, points = rng.integers(1, 99, (7, 7)), rng.random((7, 2))
    costs = (costs + costs.T).astype(float)
    np.fill_diagonal(costs, np.inf)
    best = min(costs[list(tour), np.roll(tour, 1)].sum() for tour in all_tours(7))
    for drawn in ({}, {"points": points}, {"cities": points}):
        result = annealab.solve(distances=costs, **drawn, **QUICK)
        assert result.length == best and (result.cities.points == points).all() == bool(drawn)


def test_the_callers_arrays_are_copied_and_left_alone():
    points, costs, start = (
        np.array(CORNERS, float),
        np.array(MATRIX, float) + np.eye(4),
        np.arange(4),
    )
    results = annealab.solve(points, start_tour=start), annealab.solve(points, distances=costs)
    assert (points == CORNERS).all() and costs.trace() == 4 and start.tolist() == [0, 1, 2, 3]
    points[:] = costs[:] = 0
    assert [each.cities.measure(each.tour) for each in results] == [140, 140]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "give cities"),
        ({"cities": []}, "no cities"),
        ({"cities": {}}, "no cities"),
        ({"cities": np.zeros((0, 2))}, "no cities"),
        ({"cities": pd.DataFrame(columns=["x", "y"])}, "no cities"),
        ({"cities": [(0, 0), (1, NAN), (2, 2)]}, r"points\[1\]\[1\] is nan"),
        ({"cities": [(0, 0), (1, None), (2, 2)]}, r"points\[1\]\[1\] is nan"),
        ({"cities": np.ma.masked_equal(CORNERS, 30)}, r"points\[1\]\[0\] is nan"),
        ({"cities": [(0, 0), (np.inf, 1)]}, "is inf"),
        ({"cities": [(0, 0), (1,), (2, 2)]}, "rows of equal length"),
        ({"cities": np.array([[1j, 2], [3, 4]])}, "must be numbers"),
        ({"cities": [1, 2, 3]}, "n×2"),
        ({"cities": 7}, "n×2"),
        ({"cities": object()}, "must be numbers"),
        ({"cities": MATRIX}, "distances="),
        ({"cities": pd.DataFrame({"x": [*X, NAN], "y": [*Y, NAN]})}, "row 4|4 of the 5"),
        ({"cities": pd.DataFrame({"x": [NAN, *X], "y": [3, *Y]})}, "row 0|4 of the 5"),
        ({"cities": {"x": [*X, NAN], "y": [*Y, NAN]}}, "row 4|4 of the 5"),
        ({"cities": {"x": X, "y": Y[:3]}}, "equal length"),
        ({"cities": {"a": (0, 0), "b": (1, 1), "c": (2, 0), "d": (NAN, NAN)}}, "is nan"),
        ({"cities": {"a": (0, 0), "b": (1, 1), "c": (2, 0), "d": (5,)}}, "equal length"),
        ({"cities": [("a", 0, 0), ("b", 1, 1), ("c", 2, 0), ("d", NAN, 1)]}, "row 3"),
        ({"cities": {"Oslo": (59.9, 10.7), "Rome": (41.9, 12.5)}}, 'coordinates="lat,lon"'),
        ({"cities": {"a": (0, 0), "b": None}}, "“b” has no coordinates"),
        ({"cities": pd.DataFrame({"px": [1, 5, 3, 8], "py": Y, "load": X})}, r"columns=\(A, B\)"),
        ({"cities": pd.DataFrame({"x": X}, index=[7, 3, 9, 20])}, "two coordinates"),
        ({"cities": pd.DataFrame({"lon": X, "lat": Y}), "coordinates": "lat,lon"}, "headings say"),
        (
            {
                "points": pd.DataFrame(CORNERS, NAMES[::-1]),
                "distances": pd.DataFrame(MATRIX, NAMES, NAMES),
            },
            "point 0 is “Damson”",
        ),
        ({"distances": pd.DataFrame(MATRIX, [0, 2, 1, 3], list("0123"))}, "same order"),
        ({"cities": "no-such-file.csv"}, "no-such-file"),
        ({"distances": [[0, 1], [NAN, 0]]}, r"distances\[1\]\[0\] is nan"),
        ({"distances": [[0, np.inf], [np.inf, 0]]}, "no tour exists"),
        ({"distances": [[0, 1, 2], [1, 0, 3]]}, "n×n"),
        ({"distances": pd.DataFrame(MATRIX, NAMES, NAMES[::-1])}, "same order"),
        ({"distances": MATRIX, "points": CORNERS[:3]}, "3 points"),
        ({"cities": CORNERS, "colling": "linear"}, "did you mean “cooling”"),
        ({"cities": CORNERS, "alpha": 1.5}, "between 0 and 1"),
        ({"cities": CORNERS, "proposals": True}, "proposals cannot be"),
        ({"cities": CORNERS, "preset": "textbok"}, "textbook"),
        ({"cities": CORNERS, "preset": 3}, "a preset is a name"),
        ({"cities": CORNERS, "seed": -1}, "seed cannot be -1"),
        ({"cities": CORNERS, "seed": 1.5}, "seed cannot be 1.5"),
        ({"cities": CORNERS, "coordinates": "polar"}, "coordinates cannot be"),
        ({"cities": CORNERS, "start_tour": [1, 2, 3, 4]}, "never visits city 0"),
    ],
)
def test_bad_input_is_an_input_error_that_names_the_cause(given, message):
    with pytest.raises(annealab.InputError, match=message):
        annealab.solve(**given)


def test_reading_options_are_those_of_the_command_line(write):
    path = write("1;2,5;9;0\n2;5,5;9;4\n")
    cities = annealab.load(path, columns=(2, 4), decimal="comma")
    assert cities.points.tolist() == [[2.5, 0], [5.5, 4]] and cities.measure([0, 1]) == 10
    with pytest.raises(annealab.InputError, match="no reading option “seed”"):
        annealab.load(path, seed=3)


def test_a_scene_brings_its_problem_and_a_result_starts_the_next_run():
    rough = annealab.solve(ROOT / "tests/samples/open_route.scene", "quench", **QUICK)
    again = annealab.solve(rough.cities, "quench", route="open", start_tour=rough.tour, **QUICK)
    assert not rough.closed and again.trace["energy"][0] == pytest.approx(rough.length)


def test_threads_give_what_one_thread_gives():
    def lengths(seed):
        points = np.random.default_rng(seed % 5).random((40, 2))
        return annealab.solve(
            points, ("auto", "textbook", "genetic")[seed % 3], seed, **QUICK
        ).length

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lengths, range(60))) == list(map(lengths, range(60)))


def test_a_result_can_be_sent_to_another_process():
    result = annealab.solve("ten", **QUICK)
    assert pickle.loads(pickle.dumps(result)).labels == result.labels


@pytest.mark.parametrize("route", ["closed", "open"])
def test_the_plot_is_the_route(route):
    result = annealab.solve(CORNERS, route=route, **QUICK)
    ax = Figure().add_subplot()
    for figure in (result.plot(), result.plot(ax)):
        legs = np.diff(figure.axes[0].lines[0].get_xydata(), axis=0)
        assert np.nansum(np.hypot(*legs.T)) == result.length == (140 if result.closed else 100)
    assert result.plot_trace().axes[1].lines[1].get_ydata()[-1] == result.length


def test_names_stay_text_in_pictures_and_tables(tmp_path):
    names = ["<b>bold</b>", r"$\broken{$", "北京", "a & b"]
    result = annealab.solve(dict(zip(names, CORNERS, strict=True)), **QUICK)
    result.save(tmp_path / "route.svg")
    html = result._repr_mimebundle_()["text/html"]
    assert "<b>" not in html and "&lt;b&gt;bold" in html and "<span>$</span>" in html


@pytest.mark.slow
def test_compare_gives_the_rows_of_its_report_and_each_is_a_solve(tmp_path):
    presets = {"Slow": "textbook", "Swap": "textbook:move=swap"}
    runs = annealab.compare("ten", presets, runs=3, seed=5, sweep={"alpha": (0.5, 0.9)}, **QUICK)
    frame = pd.DataFrame(runs)
    assert frame.groupby("label")["seed"].agg(list).tolist() == [[5, 6, 7]] * 4
    for row in runs:
        assert (
            annealab.solve("ten", row["preset"], row["seed"], **QUICK).accepted == row["accepted"]
        )
    runs.write(tmp_path / "report")
    saved = csv.DictReader((tmp_path / "report/runs.csv").read_text().splitlines())
    assert list(saved) == [{key: str(value) for key, value in row.items()} for row in runs]
    assert len(runs.verdicts) == 6 and "Swap, Factor α = 0.9" in repr(runs)


@pytest.mark.parametrize(
    "given",
    [
        *({"presets": []}, {"runs": 0}, {"jobs": 0}, {"sweep": {"alpha": []}}, {"sweep": "alpha"}),
        {"sweep": {"proposals": [100, 1000]}, "proposals": 500},
        {"presets": ["textbook:alpha=0.5", "textbook:alpha=0.99"], "alpha": 0.9},
    ],
)
def test_compare_refuses_nothing_to_do_and_labels_that_would_be_false(given):
    with pytest.raises(annealab.InputError):
        annealab.compare("ten", **given)


def test_columns_starts_and_distances_can_be_given_by_name():
    frame = pd.DataFrame({"load": [5, 1, 2, 9], "px": X, "py": Y}, NAMES)
    cities = annealab.load(frame, columns=("px", "py"))
    result = annealab.solve(cities, "quench", start_tour=NAMES, **QUICK)
    assert (result.trace["energy"][0], result.length, cities.names) == (180, 140, tuple(NAMES))
    costs = pd.DataFrame(MATRIX, NAMES, NAMES).to_dict()
    assert annealab.solve(cities, distances=costs, **QUICK).labels == result.labels


@pytest.mark.parametrize("tour", [[], [0, 1, 2], [1, 2, 3, 4], [0, 0, 1, 2], NAMES])
def test_only_a_tour_is_measured(tour):
    with pytest.raises(annealab.InputError):
        annealab.load(CORNERS).measure(tour)


def test_a_dictionary_of_roads_is_read_like_a_list_of_them_in_any_order():
    roads = {"A": {"B": 1, "C": 1}, "B": {"C": 9, "D": 1}, "C": {"D": 1}, "D": {"A": 9}}
    for each in (roads, dict(reversed(roads.items()))):
        assert annealab.solve(distances=each).length == 4
    assert annealab.solve(distances=roads, roads="one-way").length == 20


def test_detours_with_a_river_are_refused_alike_by_a_call_and_a_command(write, command):
    path = write("x,y\n0,0\n1,5\n3,2\n4,4\n")
    with pytest.raises(annealab.InputError, match="detours cannot"):
        annealab.load(path, detours=True, river=[(2, -1), (2, 9)], toll=5)
    assert (
        "detours cannot" in command("info", path, "--detours", "--river=2,-1,2,9", "--toll", 5)[2]
    )
