"""A formula's tree as LaTeX. Nothing that was typed is copied into it but digits."""

from annealab.engine.recipes.formula.parsing import Node

SYMBOLS = {"t": "t", "t0": "t_0", "n": "n", "sigma": r"\sigma", "pi": r"\pi", "e": "e"}
FORMS = {
    "/": r"\frac{{{0}}}{{{1}}}",
    "sqrt": r"\sqrt{{{0}}}",
    "abs": r"\left|{0}\right|",
    "floor": r"\lfloor {0}\rfloor",
    "ceil": r"\lceil {0}\rceil",
    "log2": r"\log_2\left({0}\right)",
    "log10": r"\log_{{10}}\left({0}\right)",
}
SUMS = ("+", "-", "negate")


def latex_of(node: Node) -> str:
    if not node.operands:
        if node.name in SYMBOLS or node.value is None:
            return SYMBOLS.get(node.name, rf"\mathrm{{{node.name}}}")
        digits, _, power = node.name.partition("e")
        return digits + (rf" \times 10^{{{int(power)}}}" if power else "")
    first, last = node.operands[0], node.operands[-1]
    match node.name:
        case "+":
            return f"{latex_of(first)} + {bracketed(last, 'negate')}"
        case "-":
            return f"{latex_of(first)} - {bracketed(last, *SUMS)}"
        case "negate":
            return f"-{bracketed(first, *SUMS)}"
        case "*":
            return rf"{bracketed(first, '+', '-')} \cdot {bracketed(last, *SUMS)}"
        case "^":
            scientific = [first.name] * (first.value is not None and "e" in first.name[1:])
            return f"{{{bracketed(first, *SUMS, '*', '/', '^', *scientific)}}}^{{{latex_of(last)}}}"
    operands = [latex_of(operand) for operand in node.operands]
    if node.name in FORMS:
        return FORMS[node.name].format(*operands)
    return rf"\mathrm{{{node.name}}}\left({', '.join(operands)}\right)"


def bracketed(node: Node, *looser: str) -> str:
    return rf"\left({latex_of(node)}\right)" if node.name in looser else latex_of(node)
