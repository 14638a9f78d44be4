"""A choice whose options can also be mixed, with weights, as in `3*reverse+swap`."""

import re
from dataclasses import dataclass

from annealab.engine.recipes.records import MIXABLE
from annealab.engine.recipes.settings import Choice, Option, Values
from annealab.engine.support.text import InputError, Text, phrase

TERM = re.compile(r"\s*(?:([\d.]+(?:e-?\d+)?)\s*[*×]?\s*)?([a-z-]+)\s*")
MIXTURE = Option(
    "mixture",
    phrase("A mixture"),
    phrase("Each proposal is of one move, drawn by these weights."),
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Mixture(Choice[Option]):
    @property
    def mixable(self) -> list[str]:
        return list(self.options)[:MIXABLE]

    @property
    def accepts(self) -> Text:
        return Text("{one}, or a mixture such as 3*reverse+swap", one=super().accepts)

    def weights(self, written: str) -> dict[str, float]:
        """Those above 0, in the order of the options, so that equal mixtures are equal recipes."""
        found = dict.fromkeys(self.options, 0.0)
        for term in written.split("+"):
            if len(term) > 60 or not (match := TERM.fullmatch(term)) or match[2] not in found:
                raise ValueError
            found[match[2]] += float(match[1] or 1)
        if not 0 < sum(found.values()) < 1e15:
            raise ValueError
        return {key: weight for key, weight in found.items() if weight}

    def read(self, written: str) -> str:
        if written in self.options:
            return written
        if len(weights := self.weights(written)) == 1:
            return next(iter(weights))
        if alone := weights.keys() - self.mixable:
            raise InputError("{key} cannot be part of a mixture", key=min(alone))
        return "+".join(f"{weight:.15g}*" * (weight != 1) + key for key, weight in weights.items())

    def chosen(self, recipe: Values) -> Option:
        return self.options.get(recipe[self], MIXTURE)
