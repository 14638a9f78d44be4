"""What a report's figures and the window's plots both show, worked out once."""

from typing import Any

import numpy as np

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.statistics import Report, Summary
from annealab.engine.support.arrays import Floats

LEAST_GAP = 1e-4  # on a log scale, where it stands for all that are smaller
SETTLED = 0.05  # of the proposals; before this, a random start would dwarf all that follows


def scatter_offsets(count: int) -> Any:
    """Offsets for a box plot's dots. They are evenly spread, and stay put as more arrive."""
    return (np.arange(count) * 0.618034 + 0.5) % 1 * 0.4 - 0.2


def gaps_of(lengths: Floats, reference: KnownLength) -> Floats:
    return np.maximum(LEAST_GAP, np.abs(lengths - reference.length) / (abs(reference.length) or 1))


def curves_shown(report: Report, most: int) -> list[Summary]:
    """The best, in the batch's own order."""
    return sorted(report.ranking[:most], key=lambda summary: summary.place)


def shades_of(gaps: Floats) -> Floats:
    """From 0 for the least gap to 1 for the greatest, on a log scale."""
    logs = np.log(np.clip(gaps, LEAST_GAP, 1e6))
    return (logs - np.nanmin(logs)) / (np.nanmax(logs) - np.nanmin(logs) or 1)


def common_heading(headings: list[str]) -> tuple[str, list[str]]:
    """The setting that they all name, if there is one, and what is left of each."""
    names, _, values = zip(*(heading.rpartition(" = ") for heading in headings), strict=True)
    return (names[0], list(values)) if len(set(names)) == 1 else ("", headings)


def settled_span(shown: list[Summary], known: KnownLength | None) -> tuple[float, float]:
    later = [each.bands[:, int(SETTLED * each.bands.shape[1]) :].ravel() for each in shown]
    values = np.concatenate([*later, [known.length] if known else []])
    return float(values.min()), float(values.max())
