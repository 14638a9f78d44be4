"""Formulas as SVG."""

import re
from functools import lru_cache
from typing import NamedTuple

SIZE = 17
INK = "#010203"  # stands for the colour of the words around it
LONGEST, LARGEST = 600, 200 * SIZE  # letters, and pixels
# A macro can double its text at each step, and an array can repeat a column any number of times.
UNBOUNDED = re.compile(r"\\(re)?new|\\def|\\let|\\Declare|\\provide|\*\s*\{\s*\d{2}")


class Drawing(NamedTuple):
    """Its sizes are in units of the letters' size."""

    svg: str
    width: float
    ascent: float
    descent: float


@lru_cache(2048)
def drawing_of(latex: str, alone: bool = True) -> Drawing | None:
    """None if it is not a formula that can be drawn."""
    import ziamath

    if len(latex) > LONGEST or UNBOUNDED.search(latex):
        return None
    ziamath.config.svg2 = False  # plain paths, which every SVG reader draws
    try:
        formula = ziamath.Latex(latex, size=SIZE, color=INK, inline=not alone)
        if not all(formula.font.glyphindex(letter) for letter in latex if letter > "~"):
            return None
        drawn = formula.svgxml()
        _, top, width, height = map(float, drawn.attrib["viewBox"].split())
        svg = formula.svg()
    except Exception:  # its parser has no error of its own, and fails in many ways
        return None
    fits = 0 < width < LARGEST and 0 < height < LARGEST
    return Drawing(svg, width / SIZE, -top / SIZE, (height + top) / SIZE) if fits else None


def typeset(formulas: list[str]) -> dict[str, str]:
    return {latex: drawing.svg for latex in formulas if (drawing := drawing_of(latex))}
