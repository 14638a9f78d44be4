"""TSPLIB problems and tours."""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from annealab.engine.cities.cities import MOST_CITIES, MOST_MATRIX_CITIES, Cities, check_count
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import SOLID, Metric
from annealab.engine.cities.units import UNITS
from annealab.engine.files.tables.costs import lone_minus_one, note_on_missing, with_roads_missing
from annealab.engine.support.arrays import LARGEST_NUMBER, Floats
from annealab.engine.support.disk import lines_of
from annealab.engine.support.text import InputError, Text, at_line, excerpt, phrase

SIGNATURE = re.compile(
    r"(?:^|[\r\n])[ \t]*(?:(?:NODE_COORD|EDGE_WEIGHT|EDGE_DATA|TOUR)_SECTION|EDGE_WEIGHT_TYPE)",
    re.I,
)
KEYWORD = re.compile(r"([A-Za-z][A-Za-z0-9_]*)\s*(:?)\s*(.*)")
METRICS = (
    "EUC_2D",
    "CEIL_2D",
    "ATT",
    "GEO",
    "MAN_2D",
    "MAX_2D",
    "EUC_3D",
    "MAN_3D",
    "MAX_3D",
    "EXPLICIT",
)
HEADINGS = ("NAME", "TYPE", "COMMENT", "DIMENSION", "EDGE_WEIGHT_TYPE", "EDGE_WEIGHT_FORMAT")
OTHER_PROBLEMS = {
    "SOP": phrase("a sequential ordering problem"),
    "HCP": phrase("a Hamiltonian cycle problem"),
}
# Which triangle each layout fills row by row, and whether it holds the diagonal.
# In a symmetric matrix, the columns of one triangle are the rows of the other.
TRIANGLES = {
    "UPPER_ROW": (np.triu_indices, 1),
    "LOWER_COL": (np.triu_indices, 1),
    "UPPER_DIAG_ROW": (np.triu_indices, 0),
    "LOWER_DIAG_COL": (np.triu_indices, 0),
    "LOWER_ROW": (np.tril_indices, -1),
    "UPPER_COL": (np.tril_indices, -1),
    "LOWER_DIAG_ROW": (np.tril_indices, 0),
    "UPPER_DIAG_COL": (np.tril_indices, 0),
}

# What stands in for our unrounded metrics in a TSPLIB file, and the comment that restores them.
UNROUNDED = {
    Metric.EUCLIDEAN: (Metric.EUC_2D, "Annealab measures these distances without rounding"),
    Metric.EUCLIDEAN_3D: (Metric.EUC_3D, "Annealab measures these distances without rounding"),
    Metric.GREAT_CIRCLE: (Metric.GEO, "Annealab measures these distances along great circles"),
}

IDS = "Annealab's ids:"  # begins a comment, since a matrix has no place for ids
NAME = "Annealab's name:"  # begins one comment for each city, in their order
NO_ROAD, UNIT = "Annealab's missing road:", "Annealab's unit:"
IN_DEGREES = "Annealab draws these cities at their longitudes and latitudes"
Line = tuple[int, str]


class IsTour(InputError):
    """Raised for a file that holds no cities, but perhaps a tour of those that are open."""


@dataclass
class TsplibFile:
    keywords: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[Line]] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)

    def word(self, keyword: str) -> str:
        """The first word of a value: real files put remarks after it."""
        return [*self.keywords.get(keyword, "").upper().split(), ""][0]

    def remarks(self, beginning: str) -> list[str]:
        """The rest of each of Annealab's own comments that begin so."""
        own = (each for each in self.comments if each.startswith(beginning))
        return [each.removeprefix(beginning).strip() for each in own]

    def names(self, count: int) -> tuple[str, ...]:
        """They are left out if someone has added or deleted a city since they were written."""
        names = tuple(self.remarks(NAME))
        return names * (len(names) == count)

    def dimension(self) -> int | None:
        written = self.word("DIMENSION")
        if written and not re.fullmatch(r"\d{1,15}", written):
            raise InputError("DIMENSION is “{written}”, not a count", written=excerpt(written))
        return int(written) if written else None


def is_tsplib(text: str) -> bool:
    return SIGNATURE.search(text[:100_000]) is not None


def parse(text: str) -> TsplibFile:
    document = TsplibFile()
    if stated := re.search(r"DIMENSION\s*:?\s*([1-9]\d{0,14})\s", text[:10_000]):
        check_count(
            int(stated[1]),
            MOST_MATRIX_CITIES if "EXPLICIT" in text[:10_000].split() else MOST_CITIES,
        )
    section: list[Line] = []
    for number, raw in enumerate(lines_of(text), 1):
        line = raw.strip().strip("\x1a")
        if not line or line[0] in "#%":
            continue
        match = None if line[0].isdigit() else KEYWORD.match(line)
        key = match[1].upper() if match else ""
        if match and key.endswith("_SECTION"):
            section = document.sections.setdefault(key, [])
            section.extend([(number, match[3])] if match[3] else [])
        elif match and (match[2] or key in HEADINGS):
            document.keywords.setdefault(key, match[3])
            document.comments += [match[3]] * (key == "COMMENT")
        elif key == "EOF":
            section = document.sections.setdefault("EOF", [])
        else:
            section.append((number, line))
    for number, line in document.sections.get("EOF", []):
        if line[0].isdigit():
            raise at_line(number, "there is more data after EOF")
    return document


def read_problem(text: str, name: str, missing: str | None = None) -> Cities:
    document = parse(text)
    name = document.keywords.get("NAME", "").removesuffix(".tsp").removesuffix(".atsp") or name
    notes = check_kind(document)
    metric = metric_of(document)
    unit = next((unit for unit in document.remarks(UNIT) if unit in UNITS), "")
    if metric == Metric.EXPLICIT:
        cities = explicit_cities(document, name, missing)
        return replace(
            cities, notes=notes + cities.notes, unit=unit, names=document.names(len(cities))
        )
    nodes = read_nodes(document, "NODE_COORD_SECTION", 3 if metric in SOLID else 2)
    points, z = nodes[:, 1:3], nodes[:, 3].copy() if metric in SOLID else None
    if metric == Metric.GEO:  # latitude first, written as degrees.minutes
        degrees = np.trunc(points)
        points = (degrees + (points - degrees) * 5 / 3)[:, ::-1]
    stated = (metric, document.keywords.get("COMMENT"))
    metric = next((own for own, stand_in in UNROUNDED.items() if stand_in == stated), metric)
    names = document.names(len(points))
    return Cities(
        name, points.copy(), metric, names, notes=notes, ids=ids_from(nodes[:, 0]), z=z, unit=unit
    )


def explicit_cities(document: TsplibFile, name: str, missing: str | None) -> Cities:
    """TSPLIB's numbers are costs as they stand, zeros too, except that a lone −1 is no road."""
    matrix, ids = read_matrix(document), tuple(" ".join(document.remarks(IDS)).split())
    np.fill_diagonal(matrix, 0)
    marker = missing or [*document.remarks(NO_ROAD), lone_minus_one(matrix)][0]
    matrix = with_roads_missing(matrix, marker)
    cities = matrix_cities(
        name, matrix, display_points(document), ids=ids * (len(ids) == len(matrix))
    )
    return replace(
        cities,
        notes=note_on_missing(cities) + cities.notes,
        in_degrees=IN_DEGREES in document.comments
        and not cities.laid_out
        and np.abs(cities.points).max() <= 360,
    )


def ids_from(numbers: Floats) -> tuple[str, ...]:
    counting = np.array_equal(numbers, np.arange(1, len(numbers) + 1))
    return () if counting else tuple(f"{number:.15g}" for number in numbers.tolist())


def display_points(document: TsplibFile) -> Floats | None:
    for section in ("DISPLAY_DATA_SECTION", "NODE_COORD_SECTION"):
        if section in document.sections:
            nodes = read_nodes(document, section)
            return nodes[np.argsort(nodes[:, 0]), 1:]
    return None


def check_kind(document: TsplibFile) -> tuple[Text, ...]:
    kind = document.word("TYPE") or ("TOUR" if "TOUR_SECTION" in document.sections else "TSP")
    if "FIXED_EDGES_SECTION" in document.sections:
        raise InputError("fixed edges (FIXED_EDGES_SECTION) are not supported")
    if kind in ("CVRP", "VRP"):
        return (Text("This is a vehicle routing problem: its demands and depots are ignored."),)
    if kind == "TOUR":
        raise IsTour("TYPE TOUR is a tour, with no cities of its own")
    if kind not in ("TSP", "STSP", "ATSP"):
        raise InputError(
            "TYPE {kind} is {meaning}; only the TSP and the ATSP can be annealed",
            kind=excerpt(kind),
            meaning=Text(OTHER_PROBLEMS.get(kind, phrase("another kind of problem"))),
        )
    return ()


def metric_of(document: TsplibFile) -> Metric:
    written = document.word("EDGE_WEIGHT_TYPE")
    if not written:
        return Metric.EXPLICIT if "EDGE_WEIGHT_SECTION" in document.sections else Metric.EUCLIDEAN
    if written not in METRICS:
        raise InputError(
            "EDGE_WEIGHT_TYPE {written} is not supported; these are: {metrics}",
            written=excerpt(written),
            metrics=", ".join(METRICS),
        )
    return Metric[written]


def numbers_in(lines: list[Line]) -> Floats:
    """Read a section's numbers at once. If that fails, go word by word to name the bad one."""
    try:
        numbers = np.concatenate([np.zeros(0), *map(block_of_numbers, blocks(lines))])
        if np.abs(numbers).max(initial=0) <= LARGEST_NUMBER:
            return numbers
    except ValueError:
        pass
    return np.array([finite(word, number) for number, line in lines for word in line.split()])


def blocks(lines: list[Line]) -> list[list[Line]]:
    return [lines[start : start + 200] for start in range(0, len(lines), 200)]


def block_of_numbers(lines: list[Line]) -> Floats:
    return np.array(" ".join(line for _, line in lines).split(), float)


def finite(word: str, line_number: int) -> float:
    try:
        if abs(float(word)) <= LARGEST_NUMBER:
            return float(word)
    except ValueError:
        pass
    raise at_line(line_number, "“{word}” is not a usable number", word=excerpt(word))


def section_of(document: TsplibFile, name: str) -> list[Line]:
    if name not in document.sections:
        raise InputError("there is no {section}", section=name)
    return document.sections[name]


def read_nodes(document: TsplibFile, section: str, axes: int = 2) -> Floats:
    lines, dimension = section_of(document, section), document.dimension()
    check_count(len(lines))
    for number, line in lines:
        if len(line.split()) != axes + 1:
            template = "expected an id and two coordinates, not “{line}”"
            if axes == 3:
                template = "expected an id and three coordinates, not “{line}”"
            raise at_line(number, template, line=excerpt(line))
    if dimension is not None and dimension != len(lines):
        raise InputError(
            "DIMENSION is {dimension}, but {section} lists {count} cities",
            dimension=dimension,
            section=section,
            count=len(lines),
        )
    table = numbers_in(lines).reshape(-1, axes + 1)
    by_id = np.argsort(table[:, 0], kind="stable")
    repeats = by_id[1:][np.diff(table[by_id, 0]) == 0]
    if len(repeats):
        raise at_line(lines[repeats[0]][0], "id {id:.12g} is used twice", id=table[repeats[0], 0])
    return table


def read_matrix(document: TsplibFile) -> Floats:
    count, layout = document.dimension(), document.word("EDGE_WEIGHT_FORMAT")
    if count is None:
        raise InputError("a matrix needs a DIMENSION")
    check_count(count, MOST_MATRIX_CITIES)
    if layout != "FULL_MATRIX" and layout not in TRIANGLES:
        raise InputError(
            "EDGE_WEIGHT_FORMAT is “{layout}”; a matrix needs one of {layouts}",
            layout=excerpt(layout),
            layouts=", ".join(["FULL_MATRIX", *TRIANGLES]),
        )
    numbers = numbers_in(section_of(document, "EDGE_WEIGHT_SECTION"))
    triangle = TRIANGLES[layout][0](count, TRIANGLES[layout][1]) if layout in TRIANGLES else None
    expected = count * count if triangle is None else len(triangle[0])
    if len(numbers) != expected:
        raise InputError(
            "EDGE_WEIGHT_SECTION has {found:,} numbers; {expected:,} expected for {layout} "
            "with DIMENSION {count}",
            found=len(numbers),
            expected=expected,
            layout=layout,
            count=count,
        )
    if triangle is None:
        return numbers.reshape(count, count)
    matrix = np.zeros((count, count))
    matrix[triangle] = matrix[triangle[::-1]] = numbers
    return matrix
