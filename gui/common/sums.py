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


def sum_of(decision: Decision) -> Sum:
    """It takes as many decimals as it needs for the rounded terms to give the rounded Δ."""
    if not math.isfinite(decision.rise):
        return Sum([], [], "", "∞")
    terms = decision.sign * np.append(decision.added_lengths, -decision.dropped_lengths)
    if decision.turned:  # legs that are now travelled the other way
        terms = np.append(terms, decision.rise - terms.sum())
    size = min(abs(decision.rise) * 10 or math.inf, np.abs(terms).max(initial=0)) or 1
    least = (
        0
        if (terms == terms.round()).all()
        else min(MOST_DECIMALS, max(0, 2 - math.floor(math.log10(size))))
    )
    tried = range(least, least + 3)
    agrees = (d for d in tried if round(terms.round(d).sum() - round(decision.rise, d), d + 1) == 0)
    decimals = next(agrees, least)
    texts, count = (
        [f"{abs(term):,.{decimals}f}" for term in terms.round(decimals)],
        len(decision.added),
    )
    if not 0 < len(terms) <= MOST_TERMS:
        return Sum([], [], "", f"{abs(decision.rise):,.{decimals}f}")
    line = " ".join(
        f"{'−' if term < 0 else '+'}\xa0{text}" for term, text in zip(terms, texts, strict=True)
    )
    rise = f"{abs(terms.round(decimals).sum()):,.{decimals}f}"
    return Sum(
        texts[:count], texts[count:][: len(decision.dropped)], line.removeprefix("+\xa0"), rise
    )
