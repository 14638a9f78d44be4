"""Coordinates and distances as people type them, each against the same plain facts."""

from pathlib import Path

import pytest

from annealab.engine.opening.reading import Pasted, read_cities
from annealab.engine.support.text import InputError

PLACES = {
    "Paris": (48.85, 2.35),
    "New York": (40.71, -74.01),
    "Tokyo": (35.68, 139.69),
    "Lima": (-12.05, -77.04),
}
DISTANCES = [[0, 3, 4, 5, 9], [3, 0, 6, 7, 2], [4, 6, 0, 8, 1], [5, 7, 8, 0, 5], [9, 2, 1, 5, 0]]


def typed(heading, form):
    rows = (
        form.format(
            id=number,
            name=name,
            lat=lat,
            lon=lon,
            up=abs(lat),
            across=abs(lon),
            ns="NS"[lat < 0],
            ew="EW"[lon < 0],
        )
        for number, (name, (lat, lon)) in enumerate(PLACES.items(), 1)
    )
    return "\n".join(filter(None, [heading, *rows]))


def assert_are_the_places(cities):
    assert cities.kind == "geographic" and cities.names == tuple(PLACES) and not cities.notes
    assert cities.points.tolist() == [[lon, lat] for lat, lon in PLACES.values()]


@pytest.mark.parametrize(
    ("heading", "form"),
    [
        ("", "{name}: {lat}, {lon}"),
        ("", "{name} : {lat} , {lon}"),
        ("My trip: summer", "{name}:{lat},{lon}"),
        ("", "{name}：{lat}，{lon}"),
        ("", "{name}: {up}° {ns}, {across}° {ew}"),
        ("", "{name} {ns}{up} {ew}{across}"),
        ("", "{id}\t{name}\t{lat}, {lon}"),
        ("name,coordinates", '{name},"{lat},{lon}"'),
        ("name,proxy", '{name},"{lat},{lon}"'),
        ("name,WKT", "{name},POINT ({lon} {lat})"),
        ("城市,经纬度", '{name},"{lon},{lat}"'),
        ('name,"lat, lon"', '{name},"{lat}, {lon}"'),
        ("id;name;Longitude/Latitude;people", "{id};{name};{lon} {lat};{id}00"),
        ("name,lat,lon,hours", '{name},{lat},{lon},"9, 17"'),
    ],
)
def test_two_coordinates_may_share_a_cell_and_follow_a_colon(heading, form):
    assert_are_the_places(read_cities(Pasted(typed(heading, form))).cities)


def test_an_old_excel_workbook_opens():
    assert_are_the_places(read_cities(Path(__file__).with_name("places.xls")).cities)


@pytest.mark.parametrize("last", ["Rome: 41.9", "Rome: unknown", "Rome:"])
def test_half_a_pair_is_refused_with_its_line(last):
    with pytest.raises(InputError, match="line 5"):
        read_cities(Pasted(typed("", "{name}: {lat}, {lon}") + "\n" + last))


def test_a_pair_beside_other_numbers_is_asked_about():
    with pytest.raises(InputError, match="could all be coordinates"):
        read_cities(Pasted(typed("", "{id};{name};{lat}, {lon};{id}00")))


def test_times_of_day_are_not_labels():
    with pytest.raises(InputError, match="no rows with two coordinates"):
        read_cities(Pasted("8:51 2:21\n10:43 7:00\n5:41 13:41"))


@pytest.mark.parametrize("count_line", ["", "5\n"])
@pytest.mark.parametrize("diagonal", [0, 1])
@pytest.mark.parametrize("upper", [True, False])
def test_a_bare_triangle_is_a_matrix(upper, diagonal, count_line):
    rows = [
        row[at + 1 - diagonal :] if upper else row[: at + diagonal]
        for at, row in enumerate(DISTANCES)
    ]
    text = count_line + "\n".join(" ".join(map(str, row)) for row in rows)
    assert read_cities(Pasted(text)).cities.matrix.tolist() == DISTANCES
