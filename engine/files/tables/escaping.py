"""Keeping users' names as text in the files that hold them."""

import re

RISKY = "=+-@#%/'"  # how formulas and comments begin, and the escape itself
CELL_START = "(?:^|(?<=;))"  # in much of Europe, a spreadsheet splits a CSV at semicolons
RISKY_START = re.compile(f"{CELL_START}(?=[{re.escape(RISKY)}])")
ESCAPE = re.compile(f"{CELL_START}'(?=[{re.escape(RISKY)}])")


def one_line(name: str) -> str:
    """Without line ends, and without the control characters that XML forbids."""
    return re.sub("[\x00-\x1f\x7f\x85\ud800-\udfff\ufffe\uffff]+", " ", name).strip()


def as_text(name: str) -> str:
    """For a CSV cell. A spreadsheet would run =1+1, but shows '=1+1 as text."""
    return RISKY_START.sub("'", one_line(name))


def from_text(cell: str) -> str:
    return ESCAPE.sub("", cell) if "'" in cell else cell
