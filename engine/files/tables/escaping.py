"""Keeping users' names as text in the files that hold them."""

import re

RISKY = "=+-@#%/'"  # how formulas and comments begin, and the escape itself


def one_line(name: str) -> str:
    """Without line ends, and without the control characters that XML forbids."""
    return re.sub("[\x00-\x1f\x7f\x85\ud800-\udfff\ufffe\uffff]+", " ", name).strip()


def as_text(name: str) -> str:
    """For a CSV cell. A spreadsheet would run =1+1, but shows '=1+1 as text."""
    name = one_line(name)
    return f"'{name}" if name and name[0] in RISKY else name


def from_text(cell: str) -> str:
    return cell[1:] if len(cell) > 1 and cell[0] == "'" and cell[1] in RISKY else cell
