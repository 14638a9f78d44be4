"""Exports from maps and spreadsheets, in which not all that is listed is a city."""

import io
import json

import numpy as np
import openpyxl
import pytest

from annealab.engine.cities.cities import Cities
from annealab.engine.files.saving import save_cities
from annealab.engine.opening.reading import read_cities


def collection(places, **more):
    features = [
        {"geometry": {"type": "Point", "coordinates": place}, "properties": properties}
        for place, properties in places
    ]
    return json.dumps({"type": "FeatureCollection", "features": features, **more})


def test_a_saved_place_at_0_0_is_left_out_aloud_and_a_real_one_stays(write):
    places = [
        ([10.5, 50.5], {"location": {"name": "Ash"}, "google_maps_url": "?"}),
        ([0, 0], {"google_maps_url": "?"}),
        ([0, 0], {"name": "Buoy"}),
    ]
    cities = read_cities(write(collection(places))).cities
    assert cities.names == ("Ash", "Buoy") and "no coordinates: 1" in str(cities.notes[0])


@pytest.mark.parametrize(
    ("system", "place", "kind", "point"),
    [
        ("urn:ogc:def:crs:OGC:1.3:CRS84", [10, 50], "geographic", [10, 50]),
        ("EPSG:4326", [10, 50], "geographic", [10, 50]),
        ("urn:ogc:def:crs:EPSG::27700", [10, 50], "planar", [10, 50]),
        ("EPSG:3857", [20037508.34, 20037508.34], "geographic", [180, 85.051129]),
    ],
)
def test_the_coordinate_system_is_obeyed(system, place, kind, point, write):
    crs = {"type": "name", "properties": {"name": system}}
    cities = read_cities(write(collection([(place, {}), ([1, 2], {})], crs=crs))).cities
    assert cities.kind == kind and cities.points[0].tolist() == pytest.approx(point)


def test_a_placemark_without_coordinates_is_named(write):
    parts = {"Ash": "<Point><coordinates>1,2</coordinates></Point>", "Elm": "<address>?</address>"}
    marks = "".join(
        f"<Placemark><name>{name}</name>{part}</Placemark>" for name, part in parts.items()
    )
    cities = read_cities(write(f"<kml>{marks}</kml>")).cities
    assert cities.names == ("Ash",) and "“Elm”" in str(cities.notes[0])


def test_a_visible_sheet_comes_before_a_hidden_one(write):
    book = openpyxl.Workbook()
    for sheet, x in ((book.active, 1), (book.create_sheet("stops"), 7)):
        for row in (["x", "y"], [x, 2], [3, 4]):
            sheet.append(row)
    book.active.sheet_state, book.active = "hidden", 1
    book.save(data := io.BytesIO())
    assert read_cities(write(data.getvalue())).cities.points[0, 0] == 7


def test_no_part_of_a_name_is_a_formula_where_semicolons_split_cells(tmp_path):
    names = ("x;=1+1", "a;'b;-c", "plain; text")
    save_cities(tmp_path / "a.csv", Cities("", np.eye(3, 2), names=names))
    parts = (tmp_path / "a.csv").read_text().split(";")
    assert not any(part[0] in "=+-@" for part in parts)
    assert read_cities(tmp_path / "a.csv").cities.names == names
