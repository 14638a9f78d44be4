"""The kind of setting whose value is a formula."""

from dataclasses import dataclass

from annealab.engine.recipes.formula.latex import latex_of
from annealab.engine.recipes.formula.parsing import ASSIGNMENT, parsed
from annealab.engine.recipes.formula.program import VARIABLES
from annealab.engine.recipes.settings import Setting
from annealab.engine.support.text import Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Expression(Setting[str]):
    @property
    def accepts(self) -> Text:
        return Text("a formula over {names}, such as t0/(1+step)", names=", ".join(VARIABLES))

    def read(self, written: str) -> str:
        parsed(written)
        return " ".join(ASSIGNMENT.sub("", written).split())

    def latex(self, value: str) -> str:
        return rf"t \leftarrow {latex_of(parsed(value))}"
