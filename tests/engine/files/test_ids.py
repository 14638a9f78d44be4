"""A file's own ids are the cities' labels: on screen, in text and in every saved file."""

import csv
import json

import numpy as np
import pytest

from annealab.engine.cities import editing
from annealab.engine.cities.route import Route
from annealab.engine.files.read.tours import read_tour
from annealab.engine.files.saving import save_cities, save_route
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.text import InputError

POINTS = ["0,0", "30,40", "30,0", "0,40"]
MATRIX = ["0,50,30,40", "50,0,40,30", "30,40,0,50", "40,30,50,0"]
POSTCODES = ["01067", "20095", "50667", "80331"]
TOUR = np.array([0, 2, 1, 3])


def table(header, ids, rows=POINTS):
    return "\n".join([header, *(f"{id},{row}" for id, row in zip(ids, rows, strict=True))])


def geojson(ids):
    places = [json.loads(f"[{point}]") for point in POINTS]
    features = [
        {"id": id, "geometry": {"type": "Point", "coordinates": place}}
        for id, place in zip(ids, places, strict=True)
    ]
    return json.dumps({"features": features})


FILES = {
    "from zero": (table("id,x,y", "0123"), list("0123")),
    "no header": (table("", "0123"), list("0123")),
    "shuffled": (table("id,x,y", "3142"), list("3142")),
    "pandas": (table(",x,y", "0123"), list("0123")),
    "postcodes": (table("plz,x,y", POSTCODES), POSTCODES),
    "last column": ("x,y,CityID\n0,0,7\n30,40,9\n30,0,8\n0,40,5", list("7985")),
    "matrix": (table("," + ",".join(POSTCODES), POSTCODES, MATRIX), POSTCODES),
    "matrix from zero": (table(",0,1,2,3", "0123", MATRIX), list("0123")),
    "tsplib": ("NODE_COORD_SECTION\n" + table("", "7985").replace(",", " "), list("7985")),
    "json": (
        json.dumps([{"id": id, "x": x, "y": x * x} for x, id in enumerate([7, 9, 8, 5])]),
        list("7985"),
    ),
    "geojson": (geojson([7, 9, 8, 5]), list("7985")),
}
each_file = pytest.mark.parametrize(("text", "ids"), FILES.values(), ids=FILES)


def labels(cities):
    return cities.labels(np.arange(len(cities)))


@each_file
def test_commands_print_the_ids(text, ids, write, command):
    result = command("solve", write(text), "--proposals", 2000, "--json")[1]
    assert result["labels"] == [ids[city] for city in result["tour"]]
    assert " ".join(result["labels"]) in command("solve", write(text), "--proposals", 2000)[1]
    assert command("info", write(text), "--json")[1]["first"]["label"] == ids[0]


@each_file
@pytest.mark.parametrize("suffix", [".csv", ".tsp"])
def test_saved_cities_keep_them_and_match_the_saved_tour(text, ids, suffix, write, tmp_path):
    cities = read_cities(write(text)).cities
    save_cities(tmp_path / f"a{suffix}", cities)
    save_route(tmp_path / "a.tour", Route(cities, TOUR))
    again = read_cities(tmp_path / f"a{suffix}").cities
    assert list(map(int, labels(again))) == list(map(int, ids))
    assert read_tour(tmp_path / "a.tour", again).tour.tolist() == TOUR.tolist()
    assert (tmp_path / "a.tour").read_text().split()[-6:-2] == [ids[city] for city in TOUR]


@each_file
def test_edits_renumber_no_city(text, ids, write):
    cities = editing.removed(read_cities(write(text)).cities, 1)
    assert labels(cities) == [ids[0], *ids[2:]]
    if cities.matrix is None:
        more = labels(editing.added(cities, np.ones((2, 2))))
        assert more[:3] == labels(cities) and len(set(more)) == 5


def test_cities_that_go_by_their_row_keep_that_number_through_edits_and_saving(write, tmp_path):
    cities = editing.renamed(
        editing.removed(read_cities(write("\n".join(POINTS))).cities, 0), 1, "Home"
    )
    save_cities(tmp_path / "a.csv", cities)
    again = read_cities(tmp_path / "a.csv").cities
    assert labels(cities) == labels(again) == ["2", "Home", "4"] and again.id_of(1) == "3"


@pytest.mark.parametrize("suffix", [".csv", ".geojson"])
def test_ids_beside_names_are_saved_too(suffix, write, tmp_path):
    rows = [
        f"{name},{point}" for name, point in zip(["Ash", "Elm", "Fir", "Oak"], POINTS, strict=True)
    ]
    cities = read_cities(write(table("id,name,lon,lat", POSTCODES, rows))).cities
    save_route(tmp_path / f"a{suffix}", Route(cities, TOUR))
    again = read_cities(tmp_path / f"a{suffix}").cities
    assert list(zip(again.ids, again.names, strict=True)) == [
        (POSTCODES[c], cities.names[c]) for c in TOUR
    ]


def test_a_column_of_amounts_is_not_taken_for_ids(write):
    assert labels(read_cities(write(table("demand,x,y", "5575"))).cities) == list("1234")


@pytest.mark.parametrize("ids", ["0123", "1324"])
def test_a_tour_that_was_saved_by_row_numbers_still_means_those_rows(ids, write):
    cities = read_cities(write(table("id,x,y", ids))).cities
    old = write(
        "NAME : a.tour\nCOMMENT : Length 140\nTYPE : TOUR\nDIMENSION : 4\nTOUR_SECTION\n1\n3\n2\n4\n-1\nEOF\n",
        "a.tour",
    )
    assert read_tour(old, cities).tour.tolist() == TOUR.tolist()


def test_a_routes_table_names_each_stop_by_its_id(write, tmp_path):
    save_route(tmp_path / "a.csv", Route(read_cities(write(FILES["matrix"][0])).cities, TOUR))
    rows = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert [row["name"] for row in rows] == [POSTCODES[city] for city in TOUR]


def test_a_column_of_kinds_does_not_stand_in_for_the_ids(write):
    rows = [f"{kind},{point}" for kind, point in zip(["depot", *["shop"] * 3], POINTS, strict=True)]
    cities = read_cities(write(table("id,type,x,y", "7985", rows))).cities
    assert cities.labels(TOUR) == list("7895")


def test_a_blank_id_and_a_new_city_take_no_other_citys_id(write):
    cities = read_cities(write(table("id,x,y", ["10", "", "2", "40"]))).cities
    assert cities.ids == ("10", "41", "2", "40")
    for before in (cities, read_cities(write("\n".join(POINTS))).cities):
        after = editing.added(editing.removed(editing.removed(before, 3), 1), np.ones((1, 2)))
        assert after.label(2) not in before.labels(TOUR)


def test_a_route_follows_its_ids_when_the_cities_have_been_sorted(write, tmp_path):
    cities = read_cities(write(table("id,x,y", "3142"))).cities
    save_route(tmp_path / "route.csv", Route(cities, TOUR))
    rows = [POINTS[place] for place in (1, 3, 0, 2)]
    again = read_cities(write(table("id,x,y", "1234", rows))).cities
    assert again.labels(read_tour(tmp_path / "route.csv", again).tour) == cities.labels(TOUR)


@pytest.mark.parametrize(
    ("city", "home", "note"),
    [("2", "1", "write #2"), ("#2", "2", ""), ("#0", "0", ""), ("4", "3", "")],
)
def test_a_number_is_a_position_and_a_hash_marks_an_id(city, home, note, write, command):
    asked = ("--set", "route=closed", "--set", f"first_city={city}", "--proposals", 99, "--json")
    _, result, notes = command("solve", write(table("id,x,y", "0123")), *asked)
    assert result["labels"][0] == home and note in notes and ("position" in notes) == bool(note)


def test_a_gap_in_a_matrix_of_postcodes_is_named_as_one(write):
    rows = [*MATRIX[:3], "40,?,50,0"]
    with pytest.raises(InputError, match=r"“\?” in column 3 is not a usable distance"):
        read_cities(write(table("," + ",".join(POSTCODES), POSTCODES, rows)))
