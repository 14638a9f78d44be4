"""The words of a scene: Markdown, with formulas in dollars and figures in braces.

Raw HTML, links and images are switched off, so they stay as they were typed and nothing is fetched.
"""

import html
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

ALL = sys.maxsize  # as a number of presses
BRACED = re.compile(r"\{(\w+)\}")
MARKS = re.compile(r"[\\*_`$|~&#]|^[-+>:]")
TABLE_ROW, FORMULA = re.compile(r"^\|.*", re.M), re.compile(r"\$[^$\s]([^$]*[^$\s])?\$(?!\d)")
NUMBERED = re.compile(r"^(\d+)([.)])")
FORMULAS = ("math_inline", "math_inline_double", "math_block")
Formula = Callable[[str, bool], str]  # from LaTeX, and whether it stands alone, to HTML


def figure_rule(state: "StateInline", silent: bool) -> bool:
    """It never sees the inside of a formula, whose braces therefore stay LaTeX's own."""
    if match := BRACED.match(state.src, state.pos, state.posMax):
        if not silent:
            state.push("figure", "", 0).content = match[1]
        state.pos = match.end()
    return match is not None


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    made = MarkdownIt("js-default", {"maxNesting": 40})
    made.disable(["link", "image", "autolink", "reference", "lheading", "code"])
    # As in Pandoc, “$5 or $6” is money.
    rules = {"allow_labels": False, "allow_space": False, "allow_digits": False}
    made.use(dollarmath_plugin, double_inline=True, **rules)
    made.inline.ruler.push("figure", figure_rule)
    return made


def bars_in_formulas_kept(row: re.Match[str]) -> str:
    """A bar would end the table's cell."""
    return FORMULA.sub(lambda formula: re.sub(r"(?<!\\)\|", r"\\|", formula[0]), row[0])


@lru_cache(4096)
def tokens_of(text: str, one_line: bool) -> list[tuple[int, "Token"]]:
    """Each with the number of presses after which it appears."""
    if one_line:
        return [(0, token) for token in parser().parseInline(" ".join(text.split()))]
    found, presses, waits = [], 0, False
    for token in parser().parse(TABLE_ROW.sub(bars_in_formulas_kept, text)):
        waits |= token.type == "hr" or (token.type, token.markup) == ("list_item_open", "+")
        if waits and token.nesting >= 0 and token.type not in ("hr", "bullet_list_open"):
            presses, waits = presses + 1, False
        if token.type != "hr":
            found.append((presses, token))
    return found


def formula_in(token: "Token") -> tuple[str, bool]:
    return token.content.strip(), token.type != "math_inline"


def escaped(text: str) -> str:
    """Markdown that shows one line of plain text as it is. Figures are still filled in."""
    return NUMBERED.sub(r"\1\\\2", MARKS.sub(r"\\\g<0>", text))


@dataclass(frozen=True)
class Words:
    text: str = ""
    figures: tuple[tuple[str, str], ...] = ()  # the value of each name in braces
    presses: int = ALL  # how much has appeared
    one_line: bool = False  # a title, which has no paragraphs or lists

    @property
    def pauses(self) -> int:
        return max((presses for presses, _ in tokens_of(self.text, self.one_line)), default=0)

    @property
    def is_prose(self) -> bool:
        """Whether it has paragraphs only."""
        tokens = tokens_of(self.text, self.one_line)
        return all(token.type.startswith(("paragraph", "inline")) for _, token in tokens)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(each.content for each in self.parts() if each.type == "figure"))

    @property
    def formulas(self) -> list[tuple[str, bool]]:
        return [formula_in(each) for each in self.parts() if each.type in FORMULAS]

    def parts(self) -> Iterator["Token"]:
        return (each for _, token in self.tokens() for each in token.children or [token])

    def tokens(self) -> Iterator[tuple[int, "Token"]]:
        """Those that have appeared, and the ends of the lists that they leave open."""
        unseen = 0
        for presses, token in tokens_of(self.text, self.one_line):
            if presses <= self.presses or (token.nesting < 0 and not unseen):
                yield presses, token
            else:
                unseen += token.nesting

    def literal(self, token: "Token") -> str:
        if token.type == "figure":
            return dict(self.figures).get(token.content, f"{{{token.content}}}")
        if token.type in FORMULAS:
            return f"${token.content.strip()}$"
        return "\n" if token.type.endswith("break") else token.content

    def plain(self) -> str:
        """A line for each paragraph, item or row."""
        text = ""
        for _, token in self.tokens():
            if token.type == "list_item_open":
                text += f"{token.info}. " if token.info else "• "
            text += "".join(map(self.literal, token.children or [token]))
            if token.nesting < 0 or token.type == "math_block":
                text += "\t" if token.tag in ("td", "th") else "\n"
        return "\n".join(filter(None, map(str.strip, text.split("\n"))))

    def html(self, formula: Formula, classes: Mapping[str, str]) -> str:
        """A figure gets the class of its name, and what came earlier the class “past”."""

        def part(token: "Token") -> str:
            text = html.escape(self.literal(token))
            if token.type == "math_block":
                return f'<p align="center">{formula(*formula_in(token))}</p>'
            if token.type in FORMULAS:
                return formula(*formula_in(token))
            if token.type == "figure" and token.content in classes:
                return f'<span class="{classes[token.content]}">{text}</span>'
            if token.type in ("code_inline", "fence"):
                tag = "pre" if token.block else "code"
                return f"<{tag}>{text.rstrip()}</{tag}>"
            if token.nesting:
                return parser().renderer.renderToken([token], 0, parser().options, {})  # type: ignore[attr-defined]
            return "<br>" if token.type.endswith("break") else text

        def block(presses: int, token: "Token") -> str:
            made = "".join(map(part, token.children or [token]))
            past = token.type == "inline" and presses < self.presses <= self.pauses
            return f'<span class="past">{made}</span>' if past else made

        return "".join(block(*each) for each in self.tokens())
