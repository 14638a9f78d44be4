"""Figures for a printed report. They are black and grey, and tell recipes apart by pattern."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.cities.units import unit_in_brackets
from annealab.engine.compare.statistics import Report
from annealab.engine.support.text import Translate, in_brief

DASHES = ("-", "--", ":", "-.")
MARKERS = "os^Dv"
SETTLED = 0.05  # of the proposals; before this, a random start would dwarf all that follows


def figure_files(
    report: Report, known: KnownLength | None, tr: Translate
) -> Iterator[tuple[str, bytes]]:

    from annealab.engine.support.print_figure import print_figure  # matplotlib is slow to import

    labels = "".join(summary.label for summary in report.summaries.values())
    title, unit = title_of(report.batch.cities, tr), unit_of(report.batch.cities)
    for name, draw in (("lengths", draw_boxes), ("progress", draw_progress)):
        with print_figure((6, 3.6), title + labels) as figure:
            draw(figure.add_subplot(title=title), report, known, tr, unit)
        for suffix in ("svg", "pdf", "png"):
            yield f"{name}.{suffix}", figure.as_bytes(suffix)


def title_of(cities: Cities, tr: Translate = str) -> str:
    return tr("{name}, {count:,} cities").format(name=in_brief(cities.name, 60), count=len(cities))


def unit_of(cities: Cities) -> str:
    return unit_in_brackets(cities.length_unit)


def scatter_offsets(count: int) -> Any:
    """Offsets for a box plot's dots. They are evenly spread, and stay put as more arrive."""
    return (np.arange(count) * 0.618034 + 0.5) % 1 * 0.4 - 0.2


def draw_boxes(
    axes: Any, report: Report, known: KnownLength | None, tr: Translate, unit: str
) -> None:
    summaries = list(report.summaries.values())
    axes.boxplot(
        [summary.lengths for summary in summaries],
        tick_labels=[summary.label[:48] for summary in summaries],
        orientation="horizontal",
        widths=0.6,
        showfliers=False,
        medianprops={"color": "black", "linewidth": 2},
    )
    for place, summary in enumerate(summaries, 1):
        lengths = [outcome.length for outcome in summary.outcomes]
        axes.plot(lengths, place + scatter_offsets(len(lengths)), "o", color="0.4", markersize=2.5)
    if known:
        axes.axvline(known.length, color="0.3", linestyle=":", linewidth=1, label=tr(known.label))
        axes.figure.legend(frameon=False, loc="outside lower right")
    axes.invert_yaxis()
    axes.locator_params("x", nbins=6)
    axes.set_xlabel(tr("Best length of each run") + unit)
    axes.xaxis.set_major_formatter("{x:,.10g}")


def draw_progress(
    axes: Any, report: Report, known: KnownLength | None, tr: Translate, unit: str
) -> None:
    patterns = zip(cycle(DASHES), cycle(MARKERS))
    for place, (summary, (dash, marker)) in enumerate(
        zip(report.summaries.values(), patterns, strict=False)
    ):
        low, median, high = summary.bands
        axes.fill_between(report.marks, low, high, color="black", alpha=0.12, linewidth=0)
        marks = {
            "marker": marker,
            "markevery": (5 + 7 * place % 30, 30),
            "markerfacecolor": "white",
        }
        axes.plot(
            report.marks,
            median,
            color="black",
            linestyle=dash,
            linewidth=1.1,
            markersize=4,
            label=summary.label[:48],
            **marks,
        )
    if known:
        axes.axhline(known.length, color="0.55", linewidth=0.8, label=tr(known.label))
    low, high = settled_span(report, known)
    margin = 0.05 * (high - low) or 1
    axes.set(xlim=(0, report.marks[-1]), ylim=(low - margin, high + margin), xlabel=tr("proposals"))
    axes.set_ylabel(tr("Median and quartiles of the best length") + unit)
    axes.yaxis.set_major_formatter("{x:,.10g}")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.locator_params("x", nbins=5)
    axes.legend(frameon=False)


def settled_span(report: Report, known: KnownLength | None) -> tuple[float, float]:
    later = [
        s.bands[:, int(SETTLED * len(report.marks)) :].ravel() for s in report.summaries.values()
    ]
    values = np.concatenate([*later, [known.length] if known else []])
    return float(values.min()), float(values.max())
