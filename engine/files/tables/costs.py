"""What a matrix and a list of edges share: from cells to costs, and which roads are missing."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.files.tables.numbers import number_in, plain_numbers
from annealab.engine.files.tables.quantities import FIGURE, common_unit, quantity_in
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.support.arrays import LARGEST_NUMBER, Floats
from annealab.engine.support.text import InputError, Text, Tip, excerpt

COSTS = re.compile(r"cost|profit|price|weight|kosten|co[uû]t|成本|费用", re.I)
AS_THEY_STAND = "exact costs"  # in the corner of a matrix that Annealab saves
CELLS_AT_ONCE = 1_000


def costs_in(
    table: Table, cells: Sequence[str], decimal: str | None, fault: Callable[[int], InputError]
) -> tuple[Floats, str]:
    """The cells' values, all in one unit, and that unit. `fault` tells of a cell that has none."""
    sample = " | ".join(cells[:: len(cells) // 20_000 | 1])
    figures = [figure.rstrip(",.") for figure in re.findall(FIGURE, sample)]
    decimal = decimal or mark_beside_thousands(figures)
    if not decimal and table.separator == ";":
        check_points(figures)
    decimal = decimal or table.decimal_mark(figures)
    values, with_unit = np.empty(len(cells)), dict[str, list[int]]()
    for start in range(0, len(cells), CELLS_AT_ONCE):
        part = [cell or "inf" for cell in cells[start : start + CELLS_AT_ONCE]]
        numbers = plain_numbers(part, decimal)
        if numbers is not None and len(numbers) == len(part):
            values[start : start + len(part)] = np.where(np.isnan(numbers), np.inf, numbers)
            continue
        for place, cell in enumerate(part, start):
            if (found := quantity_in(cell, decimal)) is None:
                raise fault(place)
            values[place] = found.value
            if found.unit:
                with_unit.setdefault(found.unit, []).append(place)
    if (unusable := ~(np.abs(values) <= LARGEST_NUMBER) & (values != np.inf)).any():
        raise fault(int(unusable.argmax()))
    if not with_unit:
        return values, ""
    counts = Counter({unit: len(places) for unit, places in with_unit.items()})
    if (common := common_unit(counts)) is None:
        raise InputError("the distances mix units: {units}", units=", ".join(counts))
    for unit, factor in common[1].items():
        values[with_unit[unit]] *= factor
    return values, common[0]


def unusable_distance(table: Table, row: Row, cell: str, column: int) -> InputError:
    template = "“{cell}” in column {column} is not a usable distance"
    return table.error(row, template, cell=excerpt(cell), column=column + 1)


def mark_beside_thousands(figures: list[str]) -> str | None:
    """Among whole numbers such as 870, both 1,740 and 1.740 are thousands.

    So they are beside a bare 0, since whatever pads decimals to 1.740 would write 0.000.
    """
    whole = [
        int(figure) for figure in figures if figure.isdecimal() and 0 < len(figure.lstrip("0")) < 9
    ]
    marked = [figure for figure in figures if not figure.isdecimal()]
    large = whole and np.median(whole) >= 100 and max(whole) < 1000
    padded = not whole and "0" in figures and any(figure.endswith("0") for figure in marked)
    if marked and (large or padded):
        for grouping, decimal in (",.", ".,"):
            if all(re.fullmatch(rf"[1-9]\d?[{grouping}]\d{{3}}", figure) for figure in marked):
                return decimal
    return None


def check_points(figures: list[str]) -> None:
    """Where semicolons separate the cells, a point often marks thousands."""
    marked = [figure for figure in figures if not figure.isdecimal()]
    if marked and all(re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", figure) for figure in marked):
        error = Ambiguous("the point in “{cell}” could mark decimals or thousands", cell=marked[0])
        raise error.settled_by("--decimal point or --decimal comma")


def chosen_measure(names: Sequence[str], choices: Choices) -> tuple[int, tuple[Text, ...]]:
    """The place of the wanted one among several measures, with a note if that was left open."""
    listed = ", ".join(map(excerpt, names[:12]))
    if choices.measure is None:
        note = Text("Took “{measure}” for the distances.", measure=excerpt(names[0]))
        tip = Tip("--measure chooses among: {measures}.", measures=listed)
        return 0, (note, tip) * (len(names) > 1)
    folded = [name.casefold() for name in names]
    if choices.measure.casefold() not in folded:
        template = "there is no measure “{wanted}”; the measures are: {measures}"
        raise InputError(template, wanted=excerpt(choices.measure), measures=listed)
    return folded.index(choices.measure.casefold()), ()


def with_both_halves(matrix: Floats, blank: bool) -> Floats:
    """Mirror a triangle if the other is all zeros, or all infinite because it was left `blank`."""
    lower = np.tri(len(matrix), k=-1, dtype=bool)
    for half in (lower, lower.T):
        if (blank and np.isinf(matrix[half]).all()) or not matrix[half].any():
            return np.where(half, matrix.T, matrix)
    return matrix


def with_roads_missing(matrix: Floats, marker: str) -> Floats:
    """Turn the number that stands for a missing road into infinity."""
    if marker == "none":
        return matrix
    if np.isnan(value := number_in(marker, ".")):
        raise InputError("missing takes a number or none, not “{given}”", given=excerpt(marker))
    return np.where(matrix == value, np.inf, matrix)


def lone_minus_one(matrix: Floats) -> str:
    """The marker of missing roads, where numbers are otherwise taken as they stand."""
    return "-1" if np.unique(matrix[matrix < 0]).tolist() == [-1] else "none"


def marker_in(matrix: Floats, heading: str) -> str:
    """The number that stands for a missing road in a table, or "none".

    Negative numbers are plainly costs if they vary. One alone may be a marker or a slip.
    """
    if heading.partition(" (")[0] == AS_THEY_STAND:
        return "none"
    negative = np.unique(matrix[matrix < 0])
    if (marker := lone_minus_one(negative)) != "none":
        return marker
    if len(negative) == 1 and not COSTS.search(heading):
        error = Ambiguous("{value:g} could be a cost, or mark a missing road", value=negative[0])
        raise error.settled_by(f"--missing={negative[0]:g} or --missing none")
    if not len(negative) and has_odd_zeros(matrix):
        error = Ambiguous("the zeros could be missing roads, or roads that cost nothing")
        raise error.settled_by("--missing 0 or --missing none")
    return "none"


def has_odd_zeros(matrix: Floats) -> bool:
    """Two cities at one place are alike in all their distances. Other zeros are odd."""
    pairs = np.argwhere((matrix == 0) & ~np.eye(len(matrix), dtype=bool))
    if not len(pairs) or np.isinf(matrix).any() or not matrix.any():
        return False
    pairs = pairs[:: len(pairs) // 200 + 1]
    unlike = np.abs(matrix[pairs[:, 0]] - matrix[pairs[:, 1]]).mean(axis=1)
    return bool((unlike > 0.15 * matrix.mean()).mean() >= 0.5)


def note_on_missing(cities: Cities) -> tuple[Text, ...]:
    pairs = len(cities) * (len(cities) - 1) // (1 if cities.directed else 2)
    count = round(cities.missing_share * pairs)
    return (Text("Missing roads, which are never used: {count:,}.", count=count),) * bool(count)
