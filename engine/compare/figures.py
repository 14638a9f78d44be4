"""Figures for a printed report. They are black and grey, and tell recipes apart by pattern."""

import textwrap
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.cities.units import unit_in_brackets
from annealab.engine.compare.experiment import schedules_cut_short
from annealab.engine.compare.plot_data import (
    LEAST_GAP,
    common_heading,
    curves_shown,
    gaps_of,
    scatter_offsets,
    settled_span,
    shades_of,
)
from annealab.engine.compare.statistics import Report
from annealab.engine.compare.tables import Grid, gap_words, settings_grid, title_of
from annealab.engine.support.text import Translate

DASHES = ("-", "--", ":", "-.")
SUFFIXES = ("svg", "pdf", "png")
MOST_CURVES = 10
MARKERS = "os^Dv"


def figure_names(ending: str, gridded: bool) -> list[str]:
    kinds = ["lengths", "progress", "gaps", *["grid"] * gridded]
    return [f"{kind}{'-' * bool(ending)}{ending}.{suffix}" for kind in kinds for suffix in SUFFIXES]


def figure_files(
    report: Report, known: KnownLength | None, ending: str, tr: Translate
) -> Iterator[tuple[str, bytes]]:
    from annealab.engine.support.print_figure import print_figure  # matplotlib is slow to import

    batch, grid = report.batch, settings_grid(report, known)
    labels = "".join(summary.label for summary in report.summaries.values())
    title, unit = title_of(batch.cities, batch.method).render(tr), unit_of(batch.cities)
    facts, keyed = (report, known, tr, unit), 0.1 * min(MOST_CURVES, len(report.summaries))
    drawings = [
        (max(3.6, 1 + 0.3 * len(report.summaries)), lambda axes: draw_boxes(axes, *facts)),
        (3.6 + keyed, lambda axes: draw_progress(axes, *facts)),
        (3.6 + keyed, lambda axes: draw_progress(axes, *facts, as_gap=True)),
        *(
            [(max(3, 1.4 + 0.3 * len(grid.rows)), lambda axes: draw_grid(axes, grid, tr))]
            if grid
            else []
        ),
    ]
    warnings = [textwrap.fill(each.render(tr), 80) for each in schedules_cut_short(batch)]
    names = iter(figure_names(ending, bool(grid)))
    for height, draw in drawings:
        with print_figure((6.4, height), title + labels) as figure:
            figure.suptitle("\n".join([title, *warnings]), **({"size": 9} if warnings else {}))
            draw(figure.add_subplot())
        yield from ((next(names), figure.as_bytes(suffix)) for suffix in SUFFIXES)


def unit_of(cities: Cities) -> str:
    return unit_in_brackets(cities.length_unit)


def draw_boxes(
    axes: Any, report: Report, known: KnownLength | None, tr: Translate, unit: str
) -> None:
    summaries = list(report.summaries.values())
    axes.boxplot(
        [summary.lengths for summary in summaries],
        tick_labels=[textwrap.fill(summary.label[:80], 40) for summary in summaries],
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
    axes: Any,
    report: Report,
    known: KnownLength | None,
    tr: Translate,
    unit: str,
    as_gap: bool = False,
) -> None:
    shown, reference = curves_shown(report, MOST_CURVES), report.reference(known)
    for place, (summary, dash, marker) in enumerate(zip(shown, cycle(DASHES), cycle(MARKERS))):
        low, median, high = 100 * gaps_of(summary.bands, reference) if as_gap else summary.bands
        axes.fill_between(report.marks, low, high, color="black", alpha=0.12, linewidth=0)
        marks = {
            "marker": marker,
            "markevery": (5 + 7 * place % 30, 30),
            "markerfacecolor": "white",
        }
        line = {"color": "black", "linestyle": dash, "linewidth": 1.1, "markersize": 4}
        axes.plot(report.marks, median, label=summary.label[:80], **line, **marks)
    if as_gap:
        axes.set(yscale="log", ylabel=tr("Gap to the {what}").format(what=tr(reference.label)))
        axes.yaxis.set_major_formatter("{x:,.10g}%")
        low, high = axes.get_ylim()
        axes.set_ylim(10 ** np.floor(np.log10(max(low, 100 * LEAST_GAP))) / 1.1, high)
        axes.yaxis.set_minor_formatter("")
    else:
        if known:
            axes.axhline(known.length, color="0.55", linewidth=0.8, label=tr(known.label))
        low, high = settled_span(shown, known)
        margin = 0.05 * (high - low) or 1
        axes.set(
            ylim=(low - margin, high + margin),
            ylabel=tr("Best length: median and quartiles") + unit,
        )
        axes.yaxis.set_major_formatter("{x:,.10g}")
    axes.set(xlim=(0, report.marks[-1]), xlabel=tr("proposals"))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.locator_params("x", nbins=5)
    title = (
        tr("The best {count}").format(count=len(shown))
        if len(shown) < len(report.summaries)
        else None
    )
    columns = 2 if max(len(each.label) for each in shown) < 36 else 1
    looks = {"frameon": False, "loc": "outside lower center", "handlelength": 4}
    axes.figure.legend(*axes.get_legend_handles_labels(), ncols=columns, title=title, **looks)


def draw_grid(axes: Any, grid: Grid, tr: Translate) -> None:
    shades = shades_of(grid.gaps)
    axes.pcolormesh(shades, cmap="Greys", vmin=-0.05, vmax=1.25, edgecolors="white", linewidth=2)
    for row, column in grid.cells:
        style = {
            "color": "white" if shades[row, column] > 0.6 else "black",
            "weight": "bold" if (row, column) in grid.level else "normal",
            "size": min(9, 80 / len(grid.columns)),
        }
        axes.text(
            column + 0.5,
            row + 0.5,
            gap_words(grid.gaps[row, column]),
            ha="center",
            va="center",
            **style,
        )
    name, values = common_heading(grid.columns)
    axes.set_xticks(
        np.arange(len(values)) + 0.5,
        [textwrap.fill(each, max(6, 60 // len(values))) for each in values],
    )
    axes.set_yticks(
        np.arange(len(grid.rows)) + 0.5, [textwrap.fill(each[:80], 36) for each in grid.rows]
    )
    note = tr("{title}; bold if it cannot be told from the best").format(
        title=grid.title.render(tr)
    )
    axes.set_title(note, size=9)
    axes.set_xlabel(name)
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
