"""The tables that people bring: matrices, lists of edges and of names, in their many forms."""

import csv
import gzip
import io
import json
import math
import pickle
import zipfile
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from hypothesis import given, strategies
from oracles import length
from scipy.io import savemat

import annealab
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.files import saving
from annealab.engine.files.tables.choices import LEFT_OUT, Ambiguous, Choices
from annealab.engine.files.tables.quantities import quantity_in
from annealab.engine.opening.loading import load_prepared
from annealab.engine.opening.reading import Pasted, read_cities
from annealab.engine.support.text import InputError

SAMPLES = Path(__file__).parents[2] / "samples"
EXPECTED = list(
    csv.DictReader(
        (SAMPLES / "everyday/expected.tsv").read_text("utf-8").splitlines(), delimiter="\t"
    )
)
NAMES = ["Ash", "Birch", "Cedar", "Dale", "Elm"]
FIVE = [
    [0, 51, 32, 43, 64],
    [51, 0, 45, 36, 27],
    [32, 45, 0, 58, 39],
    [43, 36, 58, 0, 70],
    [64, 27, 39, 70, 0],
]
ONE_WAY = [[d + 3 * (i < j) for j, d in enumerate(row)] for i, row in enumerate(FIVE)]
PAIRS = list(combinations(range(5), 2))


def read(text, **choices):
    return read_cities(Pasted(text), Choices(**choices)).cities


def said(cities):
    return " ".join(str(note) for note in cities.notes if "laid out" not in str(note))


def grid(matrix=FIVE, top=None, side=None, corner="", between=",", cell=str, diagonal=None):
    rows = [
        [diagonal if i == j and diagonal is not None else cell(d) for j, d in enumerate(row)]
        for i, row in enumerate(matrix)
    ]
    rows = [[str(label), *row] for label, row in zip(side, rows, strict=True)] if side else rows
    head = [[corner] * bool(side and corner is not None) + list(map(str, top))] if top else []
    return "\n".join(between.join(row) for row in head + rows) + "\n"


def edges(template, head="", pairs=PAIRS, matrix=FIVE):
    return head + "".join(
        template.format(a=NAMES[i], b=NAMES[j], i=i, j=j, p=i + 1, q=j + 1, d=matrix[i][j]) + "\n"
        for i, j in pairs
    )


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_each_everyday_file(row):
    path = SAMPLES / "everyday" / row["file"]
    if row["outcome"] in ("query", "refuse"):
        with pytest.raises(
            InputError, match="High Street" if row["outcome"] == "refuse" else None
        ) as raised:
            read_cities(path)
        assert raised.value.option.startswith("--") == (row["outcome"] == "query")
        return
    cities = read_cities(path).cities
    assert len(cities) == int(row["n"])
    assert row["kind"] in ("", cities.kind) and row["first_label"] in ("", cities.label(0))
    assert said(cities) or row["outcome"] == "read"
    if row["length"]:
        best = min(length(cities, tour) for tour in permutations(range(len(cities))))
        assert best == pytest.approx(
            float(row["length"]), rel=0.01 if "1%" in row["remark"] else 1e-4
        )


NUMBERS, CODES = [1, 2, 3, 4, 5], [10115, 20095, 50667, 80331, 70173]
MATRICES = {
    **{f"corner {c!r}, diagonal {d!r}": dict(top=NUMBERS, side=NUMBERS, corner=c, diagonal=d)
       for c in ("X", "-", "city", "", "0", "from/to", None) for d in ("0", "-", "X", "", "9999")},
    **{f"codes {c!r}": dict(top=CODES, side=CODES, corner=c, diagonal=c or "0") for c in ("", "-", "0")},
    "from zero": dict(top=range(5), side=range(5), corner="X"),
    **{f"bare, diagonal {d!r}": dict(diagonal=d) for d in ("M", "inf", "-1", "1e9", "∞", "x", "-", "", "NaN")},
    "only on top": dict(top=NAMES, diagonal="999"),
    "only at the side": dict(side=NAMES, diagonal="999"),
    "shortened on top": dict(top=["Ash", "Birch", "Ced.", "Dale", "E."], side=NAMES),
    "capitals on top": dict(top=[name.upper() for name in NAMES], side=NAMES),
    "labels with points": dict(top=[f"{n}.0" for n in NUMBERS], side=NUMBERS, corner="X"),
    "a depot": dict(top=["Depot", 1, 2, 3, 4], side=["Depot", 1, 2, 3, 4]),
    "footnotes": dict(top=NAMES, side=NAMES, cell="{} km (9 mi)".format, between="\t"),
    "two label columns": dict(side=[f"{n},{n} Road" for n in NAMES]),
    "ids and names": dict(top=NUMBERS, side=[f"{i},{n}" for i, n in enumerate(NAMES, 1)], corner="id,name"),
    "spaces": dict(top=NAMES, side=NAMES, corner=None, between=" "),
    "units": dict(top=NAMES, side=NAMES, cell="{} km".format, between="\t"),
    "clock": dict(top=NAMES, side=NAMES, cell=lambda d: f"{d // 60}:{d % 60:02}", between=";"),
    "bare clock": dict(cell=lambda d: f"{d // 60:02}:{d % 60:02}:00", between=" "),
    "words": dict(side=NAMES, cell=lambda d: f"{d} mins" if d < 60 else f"1 hour {d - 60} mins"),
    "decimal comma": dict(top=NAMES, side=NAMES, cell="{},0 km".format, between=";"),
}  # fmt: skip


@pytest.mark.parametrize("matrix", [FIVE, ONE_WAY], ids=["symmetric", "one-way"])
@pytest.mark.parametrize("form", MATRICES)
def test_a_matrix_in_any_form(form, matrix):
    assert read(grid(matrix, **MATRICES[form])).matrix.tolist() == matrix


def test_totals_other_orders_and_triangles():
    summed = [[*row, sum(row)] for row in FIVE]
    totals = grid([*summed, np.sum(summed, axis=0)], [*NAMES, "Total"], [*NAMES, "Total"])
    turned = grid([row[::-1] for row in FIVE], NAMES[::-1], NAMES)
    atlas = ",Ash,Birch,Cedar,Dale\n" + "".join(
        f"{NAMES[i]},{','.join(map(str, FIVE[i][:i]))}\n" for i in range(1, 5)
    )
    for text in (totals, turned, atlas, grid(np.tril(FIVE), NAMES, NAMES), grid(np.triu(FIVE))):
        assert read(text).matrix.tolist() == FIVE
    assert "Total" in said(read(totals)) and read(atlas).names == tuple(NAMES)


@pytest.mark.parametrize("marker", ["", "inf", "-1", "-", "–", "NA", "Infinity", "x"])
@pytest.mark.parametrize("labels", [None, NAMES])
def test_missing_roads(marker, labels):
    gone = {43, 70}
    cities = read(grid(FIVE, labels, labels, cell=lambda d: marker if d in gone else str(d)))
    assert cities.matrix.tolist() == [[math.inf if d in gone else d for d in row] for row in FIVE]
    assert "never used: 2" in said(cities)


def test_zeros_and_negative_numbers():
    zeros = grid(cell=lambda d: "0" if d == 43 else str(d))
    assert [read(zeros, missing=m).matrix[0, 3] for m in ("0", "none")] == [math.inf, 0]
    twins = np.array(FIVE)[np.ix_(*[[0, 1, 2, 3, 4, 4]] * 2)]
    assert read(grid(twins)).matrix[4, 5] == 0
    assert read(grid(cell=lambda d: str(d and d - 50))).matrix[0, 2] == -18
    with pytest.raises(Ambiguous, match="-999 could be a cost"):
        read(grid(cell=lambda d: "-999" if d == 43 else str(d)))


EDGE_LISTS = {
    "named": edges("{a},{b},{d}"),
    "spaces": edges("{a} {b} {d}"),
    "numbers": edges("{p} {q} {d}"),
    "counted": edges("{i} {j} {d}", "5\n10\n"),
    "indexed": edges("{i}{j},{a},{b},{d}", ",source,target,weight\n"),
    "measure first": edges("{d};{a};{b}", "km;Von;Nach\n"),
    "other headings": edges("{a},{b},{d}", "Road distances\ncity1,city2,km\n") + "Source: an atlas\n",
    "with the diagonal": edges("{i},{j},{d}", "i,j,c\n", np.ndindex(5, 5)),
    "durations": edges("{a}\t{b}\t0 h {d} min"),
    "spaced durations": edges("{a} {b} 0 h {d} min"),
    "dashes": edges("{a} - {b}: {d} km", "Our roads\n"),
    "networkx": edges("{i} {j} {{'weight': {d}}}"),
    "DIMACS": edges("a {p} {q} {d}", "c five\np sp 5 10\n"),
    "floats": edges("{p}.0,{q},{d}", "city1,city2,distance\n"),
    "speed first": edges("{a},{b},9{i},{d}", "from,to,speed_km_h,distance\n"),
    "units beside": edges("{a},{b},{d},km").replace("27,km", "27000,m"),
    "adjacency": repr({a: [(b, d) for b, d in zip(NAMES, row, strict=True) if d] for a, row in zip(NAMES, FIVE, strict=True)}),
    "capitals": edges("{a},{b},{d}").replace("Cedar,Elm", "CEDAR.,ｅｌｍ"),
    "tuples": "roads = [\n" + edges("  ('{a}', '{b}', {d}),") + "]",
    "tuple keys": "d = {\n" + edges("  ('{a}', '{b}'): {d},") + "}",
    "dictionaries": "graph = " + repr({a: {b: d for b, d in zip(NAMES, row, strict=True) if d} for a, row in zip(NAMES, FIVE, strict=True)}),
    "records": json.dumps([{"from": NAMES[i], "to": NAMES[j], "km": FIVE[i][j]} for i, j in PAIRS]),
    "graph": json.dumps({"nodes": [{"id": n} for n in NAMES], "links": [{"source": NAMES[i], "target": NAMES[j], "weight": FIVE[i][j]} for i, j in PAIRS]}),
    "program": f"def model():\n    data = {{}}\n    data['names'] = {NAMES}\n    data['distance_matrix'] = np.array({FIVE}, dtype=int)\n    data['depot'] = 0\n",
    "program's dictionary": f"data = {{'distance_matrix': {FIVE}, 'num_vehicles': 1, 'depot': 0}}",
    "java": "int[][] d = new int[][] " + str(FIVE).replace("[", "{").replace("]", "}") + ";",
    "matlab": "% distances\nD = [" + "; ...\n".join(" ".join(map(str, row)) for row in FIVE) + "];",
    "json": json.dumps({"cities": NAMES, "matrix": FIVE}),
    "google": json.dumps({"origin_addresses": NAMES, "destination_addresses": NAMES, "rows": [{"elements": [{"distance": {"value": d}, "duration": {"value": 2 * d}} for d in row]} for row in FIVE]}),
}  # fmt: skip


@pytest.mark.parametrize("form", EDGE_LISTS)
def test_edges_and_programs_in_any_form(form):
    cities = read(EDGE_LISTS[form])
    assert cities.matrix.tolist() == FIVE
    assert cities.names == tuple(NAMES) * ("Ash" in EDGE_LISTS[form])


def test_measures_and_directions():
    both = edges("{p},{q},{d},{d}0", "from,to,km,minutes\n", permutations(range(5), 2), ONE_WAY)
    first, second = read(both), read(both, measure="Minutes")
    assert (first.matrix.tolist(), first.unit, second.unit) == (ONE_WAY, "km", "min")
    assert np.array_equal(second.matrix, 10 * first.matrix) and "--measure" in said(first)
    ring = edges("{a},{b},{d}", pairs=[(i, (i + 1) % 5) for i in range(5)])
    assert (read(ring).matrix[1, 0], read(ring, roads="one-way").matrix[1, 0]) == (51, math.inf)
    with pytest.raises(Ambiguous, match="one direction only"):
        read(ring + "Birch,Ash,9\n")
    marked = read("from,to,km,oneway\nAsh,Birch,1,yes\nBirch,Cedar,2,no\nCedar,Ash,3,\n")
    assert marked.matrix.tolist() == [[0, 1, 3], [math.inf, 0, 2], [3, 2, 0]]


@pytest.mark.parametrize(
    ("cell", "value", "unit"),
    [("1:47", 107, "min"), ("1h47", 107, "min"), ("1h 47m", 107, "min"), ("PT1H47M", 107, "min"),
     ("1小时47分钟", 107, "min"), ("1 day, 2:00:30", 1560.5, "min"), ("1.5 h", 1.5, "h"), ("1,234.5 km", 1234.5, "km"),
     ("€12", 12, "€"), ("2 Std. 5 Min.", 125, "min")],
)  # fmt: skip
def test_quantities(cell, value, unit):
    assert quantity_in(cell) == (value, unit)


@pytest.mark.parametrize(
    "text",
    ["Ash\n29\tBirch\n58\t77\tCedar\n57\t42\t56\tDale", "Ash,29,58,57\nBirch,77,42\nCedar,56\nDale",
     "      Ash Birch Cedar\nBirch  29\nCedar  58    77\nDale   57    42    56",
     "     Ash Birch Cedar Dale\nAsh    0  29  58  57\nBirch      0  77  42\nCedar          0  56\nDale               0",
     ",Ash,Birch,Cedar,Dale,Demand\nAsh,0,29,58,57,1\nBirch,29,0,77,42,2\nCedar,58,77,0,56,3\nDale,57,42,56,0,4"],
)  # fmt: skip
def test_triangles_from_atlases_and_programs(text):
    cities = read(text)
    assert cities.names == tuple(NAMES[:4])
    assert cities.matrix.tolist() == [
        [0, 29, 58, 57],
        [29, 0, 77, 42],
        [58, 77, 0, 56],
        [57, 42, 56, 0],
    ]


def test_thousands_and_a_triangle_of_infinities():
    for text in (
        ";A;B;C\nA;0;870;1.740\nB;870;0;2.310\nC;1.740;2.310;0",
        "0 870 1,740\n870 0 2,310\n1,740 2,310 0",
    ):
        assert read(text).matrix[0].tolist() == [0, 870, 1740]
    assert read("0\t2.900\t5.812\n2.900\t0\t7.700\n5.812\t7.700\t0").matrix[0, 1] == 2900
    assert read(grid(np.where(np.tri(5, k=-1), np.inf, FIVE))).matrix[1, 0] == math.inf


@pytest.mark.parametrize(
    ("text", "first"),
    [("City\tState\tPopulation\nBerlin\tBerlin\t3677472\nHamburg\tHamburg\t1906411\nMunich\tBavaria\t1487708", (13, 53)),
     ("City,2010,2020\nChicago,2695598,2746388\nHouston,2099451,2304580\nPhoenix,1445632,1608139", (-88, 42)),
     ("city,st\nPortland,ME\nSeattle,WA\nBoise,ID", (-70, 44)), ("London, Ontario\nParis\nBerlin", (-81, 43)),
     ("Perth, WA\nSydney\nMelbourne", (116, -32)), ("Granada\nSevilla\nMadrid", (-4, 37)), ("France, Paris\nSpain, Madrid[a]\nItaly, Rome", (2, 49)), ("Halle\nBerlin\nHamburg", (12, 51)), ("Paris Texas\nRome\nOslo", (-96, 34)),
     ("北京,北京,116.41,39.90\n上海,上海,121.47,31.23\n广东,广州,113.26,23.13", (116, 40))],
)  # fmt: skip
def test_towns_beside_their_regions_and_other_facts(text, first):
    cities = read(text)
    assert (len(cities), cities.kind, where(cities, 0)) == (3, "geographic", first)


def test_well_known_text():
    flat = read("MULTIPOINT ((10 40), (40 30), (20 20))")
    assert (flat.kind, flat.points.tolist()) == ("planar", [[10, 40], [40, 30], [20, 20]])
    assert [
        read(f"POINT {kind} (0 0 0)\nPOINT {kind} (3 4 12)").length(np.arange(2)) for kind in "ZM"
    ] == [26, 10]


def test_mixed_units_are_converted():
    cities = read(grid(cell=lambda d: f"{d}0 m" if d < 40 else f"{d / 100} km"))
    assert cities.unit == "km" and cities.matrix == pytest.approx(np.array(FIVE) / 100)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (grid(FIVE[:4], NAMES, NAMES[:4]), "“Elm” is a column of the matrix, but not a row"),
        (grid(FIVE, NAMES, NAMES).replace("58,0", "5o,0"), "line 5: “5o” in column 4"),
        (grid(FIVE, NAMES, NAMES).replace("58,0", "#REF!,0"), "#REF!"),
        (
            grid(FIVE, between=" ").replace("58 39", "39"),
            "line 3: the distance in column 5 is missing",
        ),
        (grid(cell=lambda d: f"{d} km" if d < 40 else f"{d} min"), "mix units"),
        ("X,Y,Z\n2.35,48.85,35\n4.83,45.76,173\n6.86,45.92,1035", "elevation beside degrees"),
        ("0,1,2,3,4\n1,0,3,5,4\n2,3,0,4,5\n3,5,4,0,3\n4,4,5,3,0", "labels, or one more city"),
        (grid(diagonal="999").replace("999", "n/a", 1), "labels, or one more city"),
        (edges("{a};{b};{d}.000"), "“51.000” could mark decimals or thousands"),
        (edges("{a},{b}", "from,to\n"), "no column gives their distances"),
        (edges("{a} {b} {d}") + "New Elm Ash 5\n", "line 11: .* has 4 cells"),
        (edges("{a},{b},{d}") + ",Ash,5\n", "line 11: one of the two cities"),
        ('WKT\n"LINESTRING (1 2, 3 4)"\n', "not a single point"),
        ("Paris\nBerlin\nXyzzyville\nRome, Japan\n", "not found: “Xyzzyville”, “Rome, Japan”"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("ending", [".csv", ".tsp"])
@given(seed=strategies.integers(0, 999), count=strategies.integers(2, 7))
def test_any_matrix_reads_back_as_it_was_saved(tmp_path_factory, ending, seed, count):
    rng, path = np.random.default_rng(seed), tmp_path_factory.getbasetemp() / f"saved{ending}"
    matrix = rng.choice([-1, 0, 1, 2, 2.5, np.inf][rng.integers(3) :], (count, count))
    cities = matrix_cities("", matrix if seed % 2 else np.minimum(matrix, matrix.T))
    saving.save_cities(path, cities)
    assert np.array_equal(read_cities(path).cities.matrix, cities.matrix)


def test_three_dimensions_but_no_elevation():
    solid = "1 0 0 0\n2 3 4 12\n3 9 9 1\n4 5 5 7\n5 1 8 2\n"
    assert read("id x y z\n" + solid).distances(0, np.array(1)) == 13
    assert read(solid, columns=(1, 2), z_column=3).distances(0, np.array(1)) == 13
    assert read("id x y z\n" + solid, columns=(1, 2)).distances(0, np.array(1)) == 5
    assert read("id lon lat z\n" + solid).z is None


def test_a_floor_plan_is_a_question_and_bare_degrees_are_offered(write):
    with pytest.raises(Ambiguous, match="in the sea"):
        read_cities(SAMPLES / "warehouse.txt")
    texts = ("48.85 2.35\n52.52 13.4\n40.42 -3.7\n41.9 12.5\n", "0.1 0.2\n0.5 0.9\n0.7 0.3\n")
    offers = [load_prepared(write(text), Choices(), print).degrees for text in texts]
    assert offers == ["lat,lon", None]


@pytest.mark.parametrize(("header", "count"), [(True, 4), (False, 5)])
def test_a_canvas_size_is_settled_by_header(header, count):
    cities = read_cities(
        SAMPLES / "everyday/canvas_size_first_close.txt", Choices(header=header)
    ).cities
    assert (len(cities), cities.notes) == (count, ())


def where(cities, city):
    return tuple(cities.points[city].round())


@pytest.mark.parametrize(
    "text",
    ["Paris, Köln, Wien, Sankt Gallen", "1. PARIS\n2. Koeln\n3. Vienna\n4. St. Gallen\n5. Paris", "巴黎\n科隆\n维也纳\nSt Gallen",
     "Paris → Cologne → Vienna → St. Gallen", "['Paris', 'Köln', 'Vienna', 'Saint Gallen']", '{"towns": ["Paris", "Köln", "Wien", "St. Gallen"]}',
     "Paris, France\nCologne (Germany)\nVienna\nSt. Gallen, CH", "Land;Stadt\nFrankreich;Paris\nDE;Köln\nÖsterreich;Wien\n;St. Gallen"],
)  # fmt: skip
def test_names_in_any_form(text):
    cities = read(text)
    assert [where(cities, city) for city in range(len(cities))] == [
        (2, 49),
        (7, 51),
        (16, 48),
        (9, 47),
    ]


def test_namesakes_follow_the_other_places_the_country_and_the_user():
    texas = read("Paris\nDallas\nHouston\nAustin")
    assert where(texas, 0) == (-96, 34) and "Paris, Texas" in said(texas)
    assert where(read("London\nParis\nNew York\nChicago\nLos Angeles"), 0) == (0, 52)
    assert where(read("Portland, ME\nSeattle\nEugene"), 0) == (-70, 44)
    assert read("Paris\nXyzzy\nRome", towns=(("Xyzzy", LEFT_OUT),)).names == ("Paris", "Rome")


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("Frankfurt, Brandenburg", (15, 52)),
        ("Frankfurt, Hessen", (9, 50)),
        ("Taizhou, Zhejiang", (121, 29)),
        ("Taizhou, Jiangsu", (120, 32)),
        ("Yulin, 陕西", (110, 38)),
        ("Aurangabad, Bihar", (84, 25)),
        ("Armenia, CO", (-76, 5)),
        ("Shanghai, CN", (121, 31)),
        ("Perth, WA", (116, -32)),
    ],
)
def test_a_province_settles_namesakes(written, place):
    cities = read(f"{written}\nTokyo\nCairo")
    assert where(cities, 0) == place and (written == "Perth, WA" or "same name" not in said(cities))


def test_a_town_is_not_taken_from_another_province():
    with pytest.raises(InputError, match="not found: “Windsor, Nova Scotia”"):
        read("Windsor, Nova Scotia\nHalifax\nMoncton")


def test_a_matrix_of_towns_is_drawn_on_the_map_only_if_its_distances_agree(tmp_path):
    towns = ["Paris", "Berlin", "Madrid", "Rome"]
    roads = [
        [0, 1054, 1270, 1420],
        [1054, 0, 2320, 1500],
        [1270, 2320, 0, 1950],
        [1420, 1500, 1950, 0],
    ]
    cities = read("Distances in km\n" + grid(roads, towns, towns))
    assert (cities.kind, cities.in_degrees, cities.unit, where(cities, 1)) == (
        "matrix",
        True,
        "km",
        (13, 53),
    )
    for name in ("saved.csv", "saved.tsp"):
        saving.save_cities(tmp_path / name, cities)
        again = read_cities(tmp_path / name).cities
        assert (again.in_degrees, again.unit, where(again, 1), again.matrix.tolist()) == (
            True,
            "km",
            (13, 53),
            roads,
        )
    towns = ["Paris", "Versailles", "Sydney", "Parramatta"]
    assert read(grid(roads, towns, towns)).laid_out


def saved(save, *arguments):
    save(file := io.BytesIO(), *arguments)
    return file.getvalue()


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "1,2")
    return file.getvalue()


def test_arrays(write):
    assert (
        read_cities(write(saved(np.save, np.array(ONE_WAY, "f4")))).cities.matrix.tolist()
        == ONE_WAY
    )
    damaged = bytearray(saved(savemat, {"c": np.ones((4, 2))}))
    damaged[0xB0] = 0xE5  # the type of its numbers
    with pytest.raises(InputError, match="damaged"):
        read_cities(write(bytes(damaged)))
    columns = saved(savemat, {"x": [1, 2, 3.5], "y": [4, 5, 7], "n": 3, "title": "three"})
    assert read_cities(write(columns)).cities.points.tolist() == [[1, 4], [2, 5], [3.5, 7]]
    assert read_cities(write(saved(np.save, np.arange(12).reshape(2, 6)))).cities.points[
        1
    ].tolist() == [1, 7]


@pytest.mark.parametrize(
    ("data", "name"),
    [(saved(np.save, np.array([{}])), "pickled"), (pickle.dumps([1]), "pickle"), (b"%PDF-1.7 1 2", "PDF"),
     (gzip.compress(b"1,2", mtime=0), "gzip"), (saved(np.save, np.ones((9, 2)))[:-9], "damaged")],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_other_formats_are_refused_by_name(write, data, name):
    with pytest.raises(InputError, match=name):
        read_cities(write(data))


@pytest.mark.parametrize(
    ("member", "name"), [("word/document.xml", "Word"), ("a.shp", "Shapefile"), ("a.csv", "ZIP")]
)
def test_other_archives_are_refused_by_name(write, member, name):
    with pytest.raises(InputError, match=f"not read: {name}"):
        read_cities(write(zipped(member)))


def test_a_workbook_of_names_with_a_far_formatted_cell(write):
    book = openpyxl.Workbook()
    for name in ("Paris", "Rome", "Oslo"):
        book.active.append([name])
    book.active["XFD1000000"].font = openpyxl.styles.Font(bold=True)
    assert read_cities(write(saved(book.save))).cities.names == ("Paris", "Rome", "Oslo")


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp1252", "Orléans Nîmes Besançon Créteil"), ("cp1252", "Málaga Córdoba León Logroño"), ("gb18030", "北京 上海 乌鲁木齐 𠮷林"),
     ("utf-16", "北京 Köln Москва Łódź"), ("cp1251", "Москва Казань Самара Воронеж")],
)  # fmt: skip
def test_names_among_many_figures_keep_their_letters(write, encoding, names):
    rows = "".join(
        f"{name};{1000 + i}.25;{3000 - i * i}.75\r\n" for i, name in enumerate(names.split() * 5)
    )
    reading = read_cities(write(f"name;x;y\r\n{rows}".encode(encoding)))
    assert reading.cities.names[:4] == tuple(names.split())
    assert str(reading.summary).startswith("table in ")


def test_commands_say_how_they_read_and_offer_detours(command, write):
    star = write("from,to,minutes\nAsh,Birch,10\nAsh,Cedar,20\nAsh,Dale,40\n")
    for name in ("solve", "bound"):
        status, _, errors = command(name, star)
        assert (
            status
            and "read 4 cities: table, a list of roads, in minutes" in errors
            and "--detours" in errors
        )
    assert command("solve", star, "--detours", "--proposals", "999", "--json")[1]["length"] == 140
    facts = [
        command("info", SAMPLES / "everyday" / name, "--json")[1]
        for name in ("asym.csv", "diag_M.csv")
    ]
    assert [each["symmetric"] for each in facts] == [False, True]


def test_the_library_takes_the_same_kinds():
    import pandas as pd

    best = min(length(matrix_cities("", ONE_WAY), tour) for tour in permutations(range(5)))
    assert annealab.solve(distances=ONE_WAY, proposals=9_999).length == best
    frame = pd.read_csv(io.StringIO(edges("{a},{b},{d}", "from,to,km\n")))
    assert annealab.load(frame).matrix.tolist() == FIVE
    assert where(annealab.load(["Paris", "Rome", "Oslo"]), 2) == (11, 60)
    star = {"A": {"B": 1, "C": 2, "D": 4}}
    with pytest.raises(annealab.InputError, match="detours=True"):
        annealab.solve(distances=star)
    assert annealab.solve(distances=star, detours=True, proposals=999).length == 14
