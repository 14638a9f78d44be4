"""The lengths of a decision, written so that they add up to its Δ as they stand."""

import math
from typing import NamedTuple

import numpy as np

from annealab.engine.algorithms.decision import Decision

MOST_TERMS, MOST_DECIMALS = 8, 12


class Sum(NamedTuple):
    added: list[str]
    dropped: list[str]
    terms: str  # all of them, with their signs; empty if there are too many
    rise: str  # without its sign

    @property
    def dropped_terms(self) -> str:
        return " ".join(self.terms.split(" ")[len(self.added) :][: len(self.dropped)])


def sum_of(decision: Decision) -> Sum:
    """Terms are rounded down or up, the largest remainders up, so that they give the rounded Δ."""
    if not math.isfinite(decision.rise):
        return Sum([], [], "", "∞")
    terms = decision.sign * np.append(decision.added_lengths, -decision.dropped_lengths)
    if decision.turned:  # legs that are now travelled the other way
        terms = np.append(terms, decision.rise - terms.sum())
    size = min(abs(decision.rise) * 10 or math.inf, np.abs(terms).max(initial=0)) or 1
    whole = (terms == terms.round()).all()
    decimals = 0 if whole else min(MOST_DECIMALS, max(0, 2 - math.floor(math.log10(size))))
    units, remainders = np.divmod(terms * 10**decimals, 1)
    total = round(decision.rise * 10**decimals)
    units[np.argsort(-remainders)[: max(0, total - int(units.sum()))]] += 1
    rise, *texts = (f"{abs(each) / 10**decimals:,.{decimals}f}" for each in (total, *units))
    count = len(decision.added)
    if not 0 < len(terms) <= MOST_TERMS:
        return Sum([], [], "", rise)
    line = " ".join(
        f"{'−' if term < 0 else '+'}\xa0{text}" for term, text in zip(terms, texts, strict=True)
    )
    return Sum(
        texts[:count], texts[count:][: len(decision.dropped)], line.removeprefix("+\xa0"), rise
    )
