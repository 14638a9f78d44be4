"""A report's tables as Markdown and as LaTeX. Users' text stays text in both."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable
from itertools import product

from annealab.engine.compare.tables import Section
from annealab.engine.files.tables.escaping import one_line
from annealab.engine.support.text import Translate

LATEX = {
    **{letter: "\\" + letter for letter in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"},
    **{"…": r"\dots{}", "–": "--", "“": "``", "”": "''", '"': "''", "−": "$-$", "ο": "o"},
    **{"×": r"$\times$", "≈": r"$\approx$", "←": r"$\leftarrow$", "→": r"$\rightarrow$"},
    **{"≤": r"$\le$", "≥": r"$\ge$", "·": r"$\cdot$", "√": r"$\surd$", "∞": r"$\infty$"},
    **{"λ": r"$\lambda$", "Λ": r"$\Lambda$", "ς": r"$\varsigma$", "∆": r"$\Delta$"},
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)),  # LaTeX has no commands for these
}
ROWS_A_TABLE, COLUMNS_A_TABLE = 20, 5  # so that each fits on a page, beside its two first columns


def markdown(sections: Iterable[Section], tr: Translate) -> str:
    def plain(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", one_line(text))

    parts = []
    for title, sheet, remarks in sections:
        lines = [f"| {' | '.join(map(plain, row))} |" for row in sheet.cells(tr)]
        lines.insert(1, "|---|---|" + "--:|" * (len(sheet.headings) - 2))
        parts += [f"## {plain(title.render(tr))}", "\n".join(lines)]
        parts += [plain(" ".join(each.render(tr) for each in remarks))] * bool(remarks)
    return "\n\n".join(parts) + "\n"


def latex_letter(letter: str) -> str:
    if letter in LATEX or letter.isascii():
        return LATEX.get(letter, letter)
    kind, *codes = unicodedata.decomposition(letter).split() or [""]
    bare = chr(int(codes[0], 16)) if codes else ""
    if kind in ("<sub>", "<super>") and bare.isalnum() and bare.isascii():
        return f"${'_' if kind == '<sub>' else '^'}{bare}$"
    name = unicodedata.name(letter, "")
    if name.startswith("GREEK") and (base := unicodedata.normalize("NFKD", letter)[0]) != letter:
        return latex_letter(base)
    if match := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", name):
        return rf"$\{match[2].lower() if letter.islower() else match[2].title()}$"
    return letter


def latex_text(text: str) -> str:
    return "".join(map(latex_letter, one_line(text)))


def tabular(cells: list[list[str]]) -> str:
    """Words wrap in columns of a fixed width, and figures keep to the right."""
    figures = len(cells[0]) - 2
    words = r"@{}lp{0.34\linewidth}" if figures else r"@{}p{0.4\linewidth}p{0.55\linewidth}"
    ragged = 1 if figures else 0

    def line(row: list[str], heading: bool) -> str:
        texts = [latex_text(cell) for cell in row]
        for place in range(ragged, len(texts)):
            if place < 2:
                texts[place] = r"\raggedright " + texts[place]
            elif heading:
                wrapped = textwrap.wrap(row[place], 12, break_on_hyphens=False)
                texts[place] = (
                    r"\shortstack[r]{\rule{0pt}{2.4ex}"
                    + r"\\{}".join(map(latex_text, wrapped))
                    + "}"
                )
        return " & ".join(texts) + r" \tabularnewline"

    first, *rest = (line(row, not place) for place, row in enumerate(cells))
    begin = rf"\noindent\begin{{tabular}}{{{words}{'r' * figures}@{{}}}}"
    return "\n".join(
        [begin, r"\hline", first, r"\hline", *rest, r"\hline", r"\end{tabular}\par\medskip"]
    )


def latex(sections: Iterable[Section], tr: Translate) -> str:
    """To be \\input into a document. It needs no package."""
    parts = []
    for title, sheet, remarks in sections:
        headings, *rows = sheet.cells(tr)
        parts += [rf"\noindent\textbf{{{latex_text(title.render(tr))}}}\par\nopagebreak\smallskip"]
        parts += [r"{\footnotesize\setlength{\tabcolsep}{3pt}"]
        for left, top in product(
            range(2, max(3, len(headings)), COLUMNS_A_TABLE), range(0, len(rows), ROWS_A_TABLE)
        ):
            block = [headings, *rows[top : top + ROWS_A_TABLE]]
            parts.append(tabular([row[:2] + row[left : left + COLUMNS_A_TABLE] for row in block]))
        words = latex_text(" ".join(each.render(tr) for each in remarks))
        parts += ["}", rf"{{\raggedright {words}\par}}\medskip", ""]
    return "\n".join(parts)
