import csv
import json
import os
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from oracles import RECTANGLE, length, planar, scattered

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.route import Route
from annealab.engine.cities.tolls import with_river
from annealab.engine.files.read.tours import read_tour
from annealab.engine.files.saving import save_cities, save_route
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.text import InputError

AWKWARD = ("=1+1", "<b>x</b> & 'y'", '@北京, "a"', "-2", "# 5", "'=quoted", "Total")
TOUR = np.array([0, 3, 1, 5, 2, 4, 6])


def named(metric):
    return replace(scattered(7, metric), names=AWKWARD)


@pytest.mark.parametrize("metric", Metric)
@pytest.mark.parametrize("suffix", [".csv", ".tsp"])
def test_cities_read_back_with_the_same_lengths(metric, suffix, tmp_path):
    cities, path = named(metric), tmp_path / f"cities{suffix}"
    save_cities(path, cities)
    again = read_cities(path).cities
    assert again.metric == metric and length(again, TOUR) == pytest.approx(
        length(cities, TOUR), rel=1e-12
    )
    assert again.names == AWKWARD and again.length_unit == cities.length_unit


@pytest.mark.parametrize(
    "cities",
    [
        replace(scattered(60, Metric.GREAT_CIRCLE), names=("Springfield", "Salem", "x") * 20),
        replace(scattered(4), names=("x", "y", "Ash", "ash")),
        scattered(8, Metric.EUCLIDEAN_3D),
        pytest.param(scattered(1001), marks=pytest.mark.slow),
    ],
    ids=["namesakes", "axes", "solid", "wide"],
)
def test_a_matrix_with_places_reads_back_whole(cities, tmp_path):
    cities = with_river(cities, cities.points[:2] * 0.9, 500)
    save_cities(tmp_path / "a.csv", cities)
    again = read_cities(tmp_path / "a.csv").cities
    assert np.array_equal(again.matrix, cities.matrix) and again.names == cities.names
    assert np.array_equal(again.points, cities.points)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("x,y\n0,0\n1,5\n3,2\n", True),
        ("id,x,y\n1,0,0\n2,1,5\n3,3,2\n", True),
        (",A,B,C\nA,0,1,2\nB,1,0,2\nC,2,2,0\n", True),
        ("x,y,demand\n0,0,7\n1,5,8\n4,2,9\n", False),
        ("# surveyed in May\nx,y\n0,0\n1,5\n3,2\n", False),
        (",A,B,C,Population\nA,0,1,2,900\nB,1,0,2,800\nC,2,2,0,700\n", False),
    ],
)
def test_cities_may_be_saved_over_their_file_only_if_it_holds_nothing_else(text, plain, write):
    assert read_cities(write(text)).plain == plain


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_a_private_file_stays_private(write):
    (path := write("", "a.csv")).chmod(0o600)
    save_cities(path, planar(RECTANGLE))
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize(
    ("metric", "suffix"),
    [
        *((metric, ".csv") for metric in Metric if metric != Metric.EXPLICIT),
        *((Metric.GREAT_CIRCLE, s) for s in (".gpx", ".geojson")),
    ],
)
def test_a_route_reads_back_in_order_with_the_same_length(metric, suffix, closed, tmp_path):
    cities, path = named(metric), tmp_path / f"route{suffix}"
    save_route(path, Route(cities, TOUR, closed))
    again = read_cities(path).cities
    assert again.names == tuple(AWKWARD[city] for city in TOUR)
    assert length(again, range(7), closed) == pytest.approx(length(cities, TOUR, closed), rel=1e-12)


@pytest.mark.parametrize("suffix", [".tour", ".csv"])
@pytest.mark.parametrize("metric", [Metric.EUC_2D, Metric.EXPLICIT])
def test_a_saved_route_loads_as_a_tour_of_its_cities(suffix, metric, tmp_path):
    save_route(tmp_path / f"a{suffix}", Route(named(metric), TOUR))
    assert read_tour(tmp_path / f"a{suffix}", named(metric)).tour.tolist() == TOUR.tolist()


def test_a_route_table_has_legs_and_running_distances(tmp_path):
    save_route(tmp_path / "a.csv", Route(planar(RECTANGLE), np.arange(4)))
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert [(float(r["leg"]), float(r["running distance"])) for r in rows] == [
        (3, 3),
        (4, 7),
        (3, 10),
        (4, 14),
    ]
    assert [float(row["on arrival"]) for row in rows] == [0, 3, 7, 10]


def test_names_stay_text(tmp_path):
    route = Route(named(Metric.GREAT_CIRCLE), np.arange(7))
    save_route(tmp_path / "a.csv", route)
    cells = [
        row["name"]
        for row in csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    ]
    assert cells[0] == "'=1+1" and not any(cell[0] in "=+-@" for cell in cells)
    save_route(tmp_path / "a.gpx", route)
    assert [
        name.text for name in ElementTree.parse(tmp_path / "a.gpx").findall("{*}wpt/{*}name")
    ] == list(AWKWARD)


def test_geojson_lines_are_cut_at_the_date_line(tmp_path):
    cities = Cities("t", np.array([[170.0, 0], [-170, 10]]), Metric.GREAT_CIRCLE)
    save_route(tmp_path / "a.geojson", Route(cities, np.arange(2), closed=False))
    line = json.loads((tmp_path / "a.geojson").read_text())["features"][-1]["geometry"][
        "coordinates"
    ]
    assert line == [[[170, 0], [180, 5]], [[-180, 5], [-170, 10]]]


def test_a_failed_write_leaves_the_old_file_whole(write, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = write("precious", "a.csv")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match=r"a\.csv: No space left"):
        save_cities(path, planar(RECTANGLE))
    assert path.read_text() == "precious" and list(path.parent.iterdir()) == [path]


def test_planar_cities_cannot_be_saved_as_gpx(tmp_path):
    with pytest.raises(InputError, match="longitudes and latitudes"):
        save_route(tmp_path / "a.gpx", Route(planar(RECTANGLE), np.arange(4)))
