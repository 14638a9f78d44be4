"""Formulas as SVG. It is slow to import and to run, so windows call it in a child process."""

SIZE = 17


def typeset(formulas: list[str], colour: str) -> dict[str, str]:
    import ziamath

    ziamath.config.svg2 = False  # plain paths, which every SVG reader draws
    return {latex: ziamath.Latex(latex, size=SIZE, color=colour).svg() for latex in formulas}
