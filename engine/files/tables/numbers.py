"""Numbers as people write them: decimal commas, grouped thousands, degrees and minutes."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from annealab.engine.support.arrays import Floats

EITHER = ".,"  # a file in which both marks stand for decimals
SIGN = r"[-+−–]?"
PLAIN = re.compile(SIGN + r"(\d+([.,]\d+|\.)?|[.,]\d+)([eE][-+]?\d+)?")
GROUPED = re.compile(
    SIGN + r"[1-9]\d{0,2}(?P<mark>[,.'’ \u00a0\u202f])\d{3}((?P=mark)\d{3})*([.,]\d+)?"
)
PART = r"\d{1,3}(?:[.,]\d+)?"
ANGLE = re.compile(
    rf"(?P<before>[-+−NSEW]?) ?(?P<degrees>{PART}) ?(?P<sign>[°º]?) ?"
    rf"(?:(?P<minutes>{PART}) ?['′’] ?(?:(?P<seconds>{PART}) ?(?:[\"″”]|'')?)?)?"
    r" ?(?P<after>[NSEW]?)"
)
NOT_A_NUMBER = re.compile(r"[-+]?(nan|inf|infinity|∞)|#?n/?a|null|none|#\w+[!?]|[-–—?]*", re.I)


def angle_in(cell: str) -> re.Match[str] | None:
    """A compass letter alone is not enough: N12 and 3E are labels."""
    angle = ANGLE.fullmatch(cell)
    if angle is None or angle["sign"]:
        return angle
    lettered = angle["after"] or angle["before"].isalpha()
    return angle if lettered and not angle["degrees"].isdigit() else None


def compass_letter(cell: str) -> str:
    angle = angle_in(cell)
    return (angle["after"] or angle["before"].strip("-+−")) if angle else ""


def narrow(cell: str) -> str:
    return cell if cell.isascii() else cell.replace("．", ".").replace("－", "-")


def is_number(cell: str) -> bool:
    cell = narrow(cell)
    return bool(PLAIN.fullmatch(cell) or GROUPED.fullmatch(cell) or angle_in(cell))


def is_missing(cell: str) -> bool:
    """Whether the cell is empty, or holds one of the usual stand-ins for a number."""
    return NOT_A_NUMBER.fullmatch(cell) is not None


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that the cells give away, or None if "1,234" could be read either way."""
    undecided = False
    for cell in cells:
        grouped = GROUPED.fullmatch(cell)
        marks = re.sub("[^.,]", "", cell)
        if not marks or not is_number(cell):
            continue
        if not grouped or marks[-1] != grouped["mark"]:
            return marks[-1]
        if len(marks) > 1:
            return "," if marks[-1] == "." else "."
        undecided |= marks == ","
    return None if undecided else "."


def has_decimal_point(cell: str) -> bool:
    return "." in cell and bool(PLAIN.fullmatch(cell)) and not GROUPED.fullmatch(cell)


def number_in(cell: str, decimal: str) -> float:
    """NaN if the cell does not hold a number."""
    cell = narrow(cell)
    grouped = GROUPED.fullmatch(cell)
    if grouped and (
        grouped["mark"] not in decimal or (decimal == EITHER and not PLAIN.fullmatch(cell))
    ):
        cell = cell.replace(grouped["mark"], "")
    if PLAIN.fullmatch(cell):
        return float(cell.replace(",", ".").replace("−", "-").replace("–", "-"))
    angle = angle_in(cell)
    if not angle:
        return np.nan
    parts = [
        float((angle[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    ]
    negative = set(angle["before"] + angle["after"]) & set("-−SW")
    return (parts[0] + parts[1] / 60 + parts[2] / 3600) * (-1 if negative else 1)


def plain_numbers(cells: Sequence[str], decimal: str) -> Floats | None:
    """The quick way, for cells that all hold nothing but a number."""
    text = "\n".join(cells)
    if "_" in text or ("." in text and decimal == ","):
        return None
    try:
        return np.array(text.replace(decimal, ".").split("\n") if decimal == "," else cells, float)
    except ValueError:
        return None
