import csv
import io
import json
import zipfile

import numpy as np
import openpyxl
import pytest
from PIL import Image, ImageDraw

from annealab.engine.files.read import workbook
from annealab.engine.files.tables import table
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.opening.preview import preview
from annealab.engine.opening.reading import Pasted, content_of, interpret, read_cities
from annealab.engine.support import disk
from annealab.engine.support.text import InputError

POINTS = [[0.5, 1], [3, 0], [3, -4.25], [7, 4]]
NAMES = ("A", "B", "C", "D")
TOWNS = [
    ("北京", 116.4, 39.9),
    ("上海", 121.5, 31.2),
    ("乌鲁木齐", 87.6, 43.8),
    ("哈尔滨", 126.6, 45.8),
]


def lines(template, head="", foot="", rows=None):
    rows = rows or [(name, x, y) for name, (x, y) in zip(NAMES, POINTS, strict=True)]
    body = (template.format(i=i, n=n, x=x, y=y) for i, (n, x, y) in enumerate(rows, 1))
    return head + "\n".join(body) + foot


def book(*sheets):
    made, saved = openpyxl.Workbook(), io.BytesIO()
    made.remove(made.active)
    for title, rows in sheets:
        sheet = made.create_sheet(title)
        for row in rows:
            sheet.append(row)
    made.save(saved)
    return saved.getvalue()


def open_document(rows):
    def cell(value):
        kind = (
            'office:value-type="string"'
            if isinstance(value, str)
            else f'office:value-type="float" office:value="{value}"'
        )
        return f"<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{body}</table:table></office:spreadsheet></office:body></office:document-content>',
        )
    return saved.getvalue()


ROWS = [[name, *point] for name, point in zip(NAMES, POINTS, strict=True)]
PLAIN = [
    lines("{x} {y}"),
    lines("{x},{y}", "x,y\n"),
    lines("{y},{x}", " Y , X \n"),
    lines("{i} {x} {y}", "NODE XCOORD YCOORD\n", "\nEOF\n"),
    lines("  {x}\t{y}\t", "4\t\r\n"),
    lines("{x} {y}", "# x y\n"),
    lines("{x} {y}", "# made in 2020\n% by hand\n\n"),
    lines("{x} {y}", "x (km) y (km)\n"),
    lines("{x};{y}").replace(".", ","),
    lines("{x} {y}").replace(".", ","),
    lines('"{x}","{y}"').replace(".", ","),
    lines("{x}, {y}").replace("-", "−"),
    lines("{i},{x},{y},{i}00", "id,x_km,y_km,demand\n"),
    lines("{i},{x},{y}", ",x,y\n"),
    lines("{i},{x},{y}", '"x","y"\n'),
    lines("{i} {x} {y} 9 8", "CUST NO. XCOORD. YCOORD. DEMAND READY TIME\n"),
    lines("{x} {y} 0"),
    lines("{x},{y},,", "My points,,,\n,,,\nx,y,,\n", "\n,,,\n"),
    lines("{x} {y}", "Four points in a plane\n"),
    lines("{x},{y}", "sep=,\nx,y\n").replace("\n", "\r"),
    str(POINTS),
    json.dumps(POINTS, indent=2),
    f"cities = np.array({[tuple(p) for p in POINTS]})  # four",
    str(POINTS)[1:-1],
    lines("({x}, {y})"),
    lines("{x},{y}", "# converted from lat, lon to km\n"),
    lines("{x} {y}", "Cities from North to East\n"),
    lines("{x},{y} # a remark", "x,y\n"),
    lines("{x};{y};", "x;y;\n", "\nPage 1;;"),
    lines("{x};{y}").replace("0.5", "0,500"),
    lines('{{"y": {y}, "x": {x}}}'),
    json.dumps({"type": "EUC_2D", "coordinates": POINTS}),
    json.dumps({"columns": ["y", "x"], "data": [p[::-1] for p in POINTS]}),
    f"x = {[p[0] for p in POINTS]}\ny = {[p[1] for p in POINTS]}",
    str([["", ""], *POINTS]),
    "C = [" + lines("{x} {y};") + "]",
    "[" + lines("{x} {y}") + "];",
    json.dumps({"x": [p[0] for p in POINTS], "y": [p[1] for p in POINTS]}),
    json.dumps({"title": "t", "cities": POINTS}),
    book(("S", POINTS)),
]
NAMED = [
    lines("{n},{x},{y}", "name,x,y\n"),
    lines("{n} {x} {y}", "4\n"),
    lines("{i} {n} {x} {y}"),
    lines("{x} {y} {n}"),
    lines("{n}|{x}|{y}"),
    lines('"{n}" {x} {y}'),
    lines("{i}9;{y};big;{n};{x}", "Population;Y-Coordinate [m];Kind;City Name;X-Coordinate [m]\n"),
    lines("{n},{x},{y}", "城市,横坐标,纵坐标\n").encode("gbk"),
    lines("{n}\t{x}\t{y}", "name\tx\ty\r\n").encode("utf-16"),
    lines("{n},{x},{y}", "\ufeffname,x,y\n", "\n\nSource: our own survey"),
    str({name: tuple(point) for name, point in zip(NAMES, POINTS, strict=True)}),
    str([tuple(row) for row in ROWS]),
    str([{"name": n, "y": y, "x": x} for n, x, y in ROWS]),
    "```json\n" + json.dumps([{"name": n, "y": y, "x": x} for n, x, y in ROWS]) + "\n```",
    lines("| {n} | {x} | {y} |", "| name | x | y |\n|---|---|---|\n"),
    lines('{n},"two\nlines",{x},{y}', "name,remark,x,y\n-,-,km,km\n"),
    lines("{n}，{x}，{y}").replace("0.5", "０．５"),
    json.dumps(dict(zip(NAMES, POINTS, strict=True))),
    json.dumps([{"id": 7, "name": n, "at": {"x": x, "y": y}} for n, x, y in ROWS]),
    book(
        ("Notes", [["Nothing here"]]),
        ("Data", [["Title"], [], [None, "name", "x", "y"], *([None, *r] for r in ROWS)]),
    ),
    open_document(ROWS),
]
FEATURES = [
    {"geometry": {"type": "Point", "coordinates": [x, y, 5]}, "properties": {"city": n}}
    for n, x, y in TOWNS
]
GEOGRAPHIC = [
    lines("{n}\t{x}\t{y}", rows=TOWNS),
    lines("{n} {y} {x}", rows=TOWNS),
    lines("{n},{x},{y}", "城市,经度,纬度\n", rows=TOWNS).encode("gbk"),
    lines("{n},{y},{x},{i},{i}", "# Name, Latitude (°N), Longitude (°E), x, rank\n", rows=TOWNS),
    lines("{n},{y}°N,{x}°E", rows=TOWNS),
    json.dumps([{"city": n, "lat": str(y), "lng": x, "rank": 1} for n, x, y in TOWNS]),
    json.dumps({"type": "FeatureCollection", "features": FEATURES}),
    lines(
        '<wpt lat="{y}" lon="{x}"><name>{n}</name></wpt>', "<gpx><name>t</name>", "</gpx>", TOWNS
    ),
    lines(
        '<trkpt lat="{y}" lon="{x}"><name>{n}</name></trkpt>',
        '<?xml version="1.0" encoding="GBK"?><gpx><trk>',
        "</trk></gpx>",
        TOWNS,
    ).encode("gbk"),
    lines(
        "<Placemark><Point><coordinates> {x},{y},0 </coordinates></Point><name>{n}</name></Placemark>",
        '<kml xmlns="k">',
        "</kml>",
        TOWNS,
    ),
]
MATRICES = [
    "0 2 9 4\n2 0 3 8\n9 3 0 5\n4 8 5 0",
    "4\n0 2 9 4\n2 0 3 8\n9 3 0 5\n4 8 5 0\nEOF",
    ",A,B,C,D\nA,0,2,9,4\nB,2,0,3,8\nC,9,3,0,5\nD,4,8,5,0",
    "Distances\nfrom;A;B;C;D\nA;;2;9;4,0\nB;2;;3;8\nC;9;3;;5\nD;4,0;8;5;",
    "A,B,C,D\n0,2,9,4\n2,0,3,8\n9,3,0,5\n4,8,5,0",
    "A - 2 9 4\nB 2 - 3 8\nC 9 3 - 5\nD 4 8 5 -",
    ",1,2,3,4\n1,0,2,9,4\n2,2,0,3,8\n3,9,3,0,5\n4,4,8,5,0",
    ",0,1,2,3\n0,0,2,9,4\n1,2,0,3,8\n2,9,3,0,5\n3,4,8,5,0",
    ",A,B,C,D\nA,,2,9,4\nB,2,999,3,8\nC,9,3,0,5\nD,4,8,5,0",
    ",A,B,C,D\nA,0,2,9,4\nB,2,0,3,8\nC,9,3,0,5\nD,4,8,5,0\nSource: an atlas,,,,",
    "0\n2 0\n9 3 0\n4 8 5 0",
    "[[0,2,9,4],[2,0,3,8],[9,3,0,5],[4,8,5,0]]",
    book(
        (
            "S",
            [
                [None, *NAMES],
                ["A", 0, 2, 9, 4],
                ["B", None, 0, 3, 8],
                ["C", None, None, 0, 5],
                ["D", None, None, None, 0],
            ],
        )
    ),
]


def numbered(cases):
    return pytest.mark.parametrize("content", cases, ids=range(len(cases)))


@numbered(PLAIN)
def test_points_however_they_are_written(content, write):
    cities = read_cities(write(content)).cities
    assert (cities.points.tolist(), cities.kind, cities.names, cities.notes) == (
        POINTS,
        "planar",
        (),
        (),
    )


@numbered(NAMED)
def test_named_points(content, write):
    cities = read_cities(write(content)).cities
    assert (cities.points.tolist(), cities.kind, cities.names) == (POINTS, "planar", NAMES)


@numbered(GEOGRAPHIC)
def test_places_on_earth(content, write):
    cities = read_cities(write(content)).cities
    assert cities.kind == "geographic"
    assert [
        (n, *point) for n, point in zip(cities.names, cities.points.tolist(), strict=True)
    ] == TOWNS


@numbered(MATRICES)
def test_matrices(content, write):
    cities = read_cities(write(content)).cities
    assert cities.matrix.tolist() == [[0, 2, 9, 4], [2, 0, 3, 8], [9, 3, 0, 5], [4, 8, 5, 0]]
    assert cities.names == (NAMES if isinstance(content, bytes) or "A" in content else ())


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("5 5", 0),
        ("0 0\n3 4", 10),
        ("0 0\n3 0\n0 4", 12),
        ("0 0 0\n1 0 4\n2 3 0", 12),
        ("0,0\n1,1\n2,0", 2 + 8**0.5),
        ("New York 0 0\nSalt Lake City 3 4", 10),
        ("Pier 39  0  0\nRoute 66 West  3  4", 10),
        ("#1,0,0\n#2,3,4", 10),
        ('x,y\n"1,000.5",0\n"1,003.5",4', 10),
        ("x;y\n1.000,5;0\n1.003,5;4", 10),
        ("Oslo 10 60\nRome 13 56", 10),
        ("C12 0.5 0.5\nC13 3.5 4.5", 10),
    ],
)
def test_small_tables(text, length):
    cities = read_cities(Pasted(text)).cities
    assert cities.kind == "planar" and cities.length(np.arange(len(cities))) == pytest.approx(
        length
    )


@pytest.mark.parametrize(
    ("text", "choices", "first"),
    [
        ("Oslo 59.9 10.7\nRome 41.9 12.5", Choices("lat,lon"), [10.7, 59.9]),
        ("Oslo 59.9 10.7\nRome 41.9 12.5", Choices("x,y"), [59.9, 10.7]),
        ("5 1.5 2.5\n3 7.5 1.5\n9.5 2 2", Choices(columns=(1, 2)), [1.5, 2.5]),
        ("1,234\t5,678\n2,345\t6,789", Choices(decimal=","), [1.234, 5.678]),
        ("1,234\t5,678\n2,345\t6,789", Choices(decimal="."), [1234, 5678]),
        ("lat,lon\n116.4,39.9\n121.5,31.2", Choices("lon,lat"), [116.4, 39.9]),
    ],
)
def test_what_is_ambiguous_is_asked_and_not_guessed(text, choices, first):
    with pytest.raises(Ambiguous):
        read_cities(Pasted(text))
    assert read_cities(Pasted(text), choices).cities.points[0].tolist() == first
    assert preview(Pasted(text), Choices()).count == len(text.splitlines()) - text.startswith("lat")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello\nworld", "no rows with two coordinates"),
        ("x,y\n", "no cities"),
        ("0,0\nNaN,1\n2,2\n3,3", "line 2: “NaN”"),
        ("inf,0\n1,1\n2,2\n3,3", "line 1: “inf”"),
        ("name,x,y\nA,0,0\nB,1,1\nC,,2", "line 4: a coordinate is empty"),
        ("name,x,y\nA,0,0\nB,1,1\nC,,", "line 4: a coordinate is empty"),
        ("A,,0\nB,1,1\nC,2,2\nD,3,3", "line 1: a coordinate is empty"),
        ("x,y\n0,0\n1,1\n7", "line 4"),
        (
            "name,lat,lon,land\nParis,48.8,2.3,FR\nLyon,45.7,4.8,FR\nNice,,,FR",
            "line 4: a coordinate is empty",
        ),
        ("name,lat,lon\nParis,,\nLyon,45.7,4.8\nNice,43.7,7.2", "line 2: a coordinate is empty"),
        ("name,lat,lon\nParis,unknown,unknown\nLyon,45.7,4.8", "line 2: “unknown”"),
        ("name,lat,lon\nParis,48 51 N,2 21 E\nLima,12 03 S,77 02 W", "line 2: “48 51 N”"),
        ("id,name,zip\n1,Paris,75001\n2,Lyon,69001", "“id” is not one"),
        ("0,1,2,A\n1,0,3,B\n2,3,0,C", "could all be coordinates"),
        ("1 10,20\n2 30,40\n3 50,10", "commas may separate x from y"),
        ("10 50 3\n20 30 5\n35 80 2\n47 10 9", "could all be coordinates"),
        ("x,y\n0,0\n1,5,2\n3,3", "line 3: .* has 3 cells"),
        ("x,y\n1,5,2,5\n3,5,4,5", "line 2: .* has 4 cells"),
        ("0 0\n1 1O\n2 2\n3 3", "line 2: “1O”"),
        ("[[0,0],[1,1],[2,", "never closed"),
        ('[{"x": 0, "y": 0}, {"x": 1, "y": null}, {"x": 2, "y": 2}]', "item 2"),
        ('{"a": 1,\n?}', "line 2: this is not valid JSON"),
        ('{"a":' * 100, "nesting"),
        ("<gpx>" + "<a>" * 100, "nesting"),
        ('<!DOCTYPE gpx [<!ENTITY a "b">]><gpx/>', "entity"),
        ('<gpx>\n<wpt lat="1"/></gpx>', "line 2"),
        (b"PK\x03\x04 broken", "damaged"),
        (bytes(range(256)) * 4, "not a text file"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_refusals(text, message, write):
    with pytest.raises(InputError, match=f"cities.txt: .*{message}"):
        read_cities(write(text))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (lines("{x} {y}", "2513\n"), "2513, but lists 4"),
        (lines("{n},{x},{y}", "", "\nLyon"), "line 5: “Lyon”"),
        (lines("{n},{x},{y}", "Paris,,\n"), "line 1: “Paris”"),
        (lines("{n},{x},{y}", "town,people,area\n"), "Took “people” and “area”"),
        (
            json.dumps({"nodes": POINTS, "edges": [[0, 1]] * 6}),
            "Read “nodes”, and left out “edges”",
        ),
        (lines("{x} {y}", "", "\n# 9 9"), "line 5: “9 9”"),
        (lines("{n},{x},{y}", "", "\nTotal,13.5,0.75"), "line 5"),
        (lines("{n},{x},{y}", "", "\nE,3,2\nFar,300,1"), "City Far"),
    ],
)
def test_nothing_doubtful_passes_in_silence(text, note):
    assert note in str(read_cities(Pasted(text), Choices("x,y")).cities.notes[0])


@pytest.mark.parametrize(
    "text",
    [
        "Lima 12.5 S 77.25 W\nRio 22.9 S 43.2 W",
        "Lima 12°30' S 77°15' W\nOslo 59°54' N 10°42' E",
        "City,Lat,NS,Lon,EW\nLima,12.5,S,77.25,W",
        "City,Latitude (S),Longitude (°W)\nLima,12.5,77.25",
        f"lat (rad),lon (rad)\n{np.radians(-12.5)},{np.radians(-77.25)}",
        '[{"name": "Lima", "latlng": [-12.5, -77.25], "people": 9, "area": 2}]',
        "GEOID,INTPTLAT,INTPTLONG\n7,-12.5,-77.25",
    ],
)
def test_south_and_west_are_negative(text):
    cities = read_cities(Pasted(text)).cities
    assert cities.kind == "geographic" and cities.points[0] == pytest.approx([-77.25, -12.5])


def test_names_that_could_be_mistaken(write):
    assert read_cities(Pasted(",Start,A,End\nStart,0,1,2\nA,1,0,3\nEnd,2,3,0")).cities.names == (
        "Start",
        "A",
        "End",
    )
    assert read_cities(Pasted("Paris: (48.8, 2.3)\nLos Angeles: (34.1, -118.2)")).cities.names == (
        "Paris",
        "Los Angeles",
    )
    mixed = read_cities(write(book(("S", [["A", "1,5", "2,5"], ["B", 3.125, 4.375]])))).cities
    assert mixed.points.tolist() == [[1.5, 2.5], [3.125, 4.375]]


def test_limits(write, monkeypatch):
    with pytest.raises(InputError, match="5,000 cities at most"):
        read_cities(write("1," * 6000))
    with pytest.raises(InputError, match="column XFD"):
        made, saved = openpyxl.Workbook(), io.BytesIO()
        made.active["A1"] = made.active["XFD1000000"] = 1
        made.save(saved)
        read_cities(write(saved.getvalue()))
    with pytest.raises(InputError, match="limit of 1,000,000 cities"):
        read_cities(write("1 1\n" * (table.MOST_ROWS + 1)))
    monkeypatch.setattr(workbook, "LARGEST_FILE", 6000)
    with pytest.raises(InputError, match="unpacked"):
        read_cities(write(book(("S", POINTS))))
    monkeypatch.setattr(disk, "LARGEST_FILE", 10)
    with pytest.raises(InputError, match="larger than the limit"):
        read_cities(write("1 1\n" * 3))


def test_a_sheet_and_an_encoding_can_be_chosen(write):
    two = write(book(("First", POINTS[:2]), ("Second", POINTS)))
    assert [len(read_cities(two, Choices(sheet=sheet)).cities) for sheet in (None, "Second")] == [
        2,
        4,
    ]
    assert read_cities(
        write("Iğdır 1 2".encode("cp1254")), Choices(encoding="cp1254")
    ).cities.names == ("Iğdır",)


@pytest.mark.slow
def test_mutated_files_give_cities_or_our_own_error():
    rng, outcomes = np.random.default_rng(0), {True: 0, False: 0}
    tsplib = "DIMENSION: 3\nEDGE_WEIGHT_TYPE: {}\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n{}_SECTION\n"
    seeds = [
        tsplib.format("GEO", "NODE_COORD") + "1 1 1\n2 2 2\n3 3 1",
        tsplib.format("EXPLICIT", "EDGE_WEIGHT") + "1 2 3",
    ]
    samples = [
        s.encode()
        for s in (*PLAIN, *NAMED, *GEOGRAPHIC, *MATRICES, *seeds * 4)
        if isinstance(s, str)
    ]
    bits = [
        b"",
        *(bytes([c]) for c in b"\n\t ,;.\"'[]{}()<>#-0e:"),
        b"nan",
        b"1e999",
        b"null",
        "²°".encode(),
    ]
    for _ in range(8000):
        data = samples[rng.integers(len(samples))]
        for _ in range(rng.integers(1, 4)):
            at, elsewhere = rng.integers(len(data) + 1, size=2)
            patch = bits[rng.integers(len(bits))] if rng.random() < 0.8 else data[elsewhere:][:12]
            data = data[:at] + patch + data[at + rng.choice([0, 1, 1, 5, 40]) :]
        choices = Choices(encoding="utf-8")
        try:
            cities = interpret("", content_of(data, choices), choices).cities
            assert np.isfinite(cities.length(np.arange(len(cities)))) or cities.missing_share, data
            assert len(cities.names) in (0, len(cities)), data
            outcomes[True] += 1
        except InputError:
            outcomes[False] += 1
        except Exception as error:
            raise AssertionError(data) from error
    assert min(outcomes.values()) > 1000


def test_files_from_the_wild(data):
    expected = list(
        csv.DictReader(
            (data / "wild" / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t"
        )
    )
    assert len(expected) > 20
    for row in expected:
        path, outcome = data / "wild" / row["file"], row["outcome"]
        try:
            cities = read_cities(path).cities
            assert "read" in outcome, path
        except Ambiguous:
            assert outcome.startswith("ask"), path
            cities = read_cities(path, Choices(outcome[4:])).cities
        except InputError:
            assert "refuse" in outcome, path
            continue
        assert (len(cities), cities.kind, [*cities.names, ""][0]) == (
            int(row["n"]),
            row["kind"],
            row["first_name"],
        )
        assert not row["x"] or cities.points[0].tolist() == [float(row["x"]), float(row["y"])]


def test_a_picture_becomes_points_where_it_is_dark(tmp_path):
    image = Image.new("RGBA", (200, 100), (0, 0, 0, 0))
    ImageDraw.Draw(image).rectangle((0, 0, 49, 49), "black")
    ImageDraw.Draw(image).rectangle((150, 50, 199, 99), (128, 128, 128))
    image.save(tmp_path / "picture.png")
    with pytest.raises(Ambiguous):
        read_cities(tmp_path / "picture.png")
    shares = []
    points = (
        read_cities(tmp_path / "picture.png", Choices(points=2000), shares.append).cities.points / 6
    )
    black, grey = (
        ((points[:, 0] < 52) & (points[:, 1] > 48)),
        ((points[:, 0] > 148) & (points[:, 1] < 52)),
    )
    assert (black | grey).all() and black.sum() / grey.sum() == pytest.approx(4, rel=0.1)
    assert shares == sorted(shares) and len(shares) > 5
    apart = np.abs((points[black] @ [1, 1j])[:, None] - points[black] @ [1, 1j])
    nearest = np.sort(apart)[:, 1]
    assert nearest.std() / nearest.mean() < 0.25  # random points would give 0.52
