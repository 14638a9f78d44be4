"""A study's tables, as cells of text for the window, the terminal and the report's files."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.experiment import schedules_cut_short
from annealab.engine.compare.paired_test import METHOD
from annealab.engine.compare.statistics import Report, Summary
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.support.arrays import Floats
from annealab.engine.support.terminal import aligned, printable
from annealab.engine.support.text import Text, Translate, format_number, in_brief, phrase

LEVEL = "≈"  # after the rank of one that cannot be told from the best
LEVEL_NOTE = phrase("≈ marks those that cannot be told from the best.")


class Grid(NamedTuple):
    """Mean gaps, for a heat map. Each cell is one contender on one set of cities."""

    title: Text
    rows: list[str]
    columns: list[str]
    gaps: Floats  # NaN where no run has finished
    cells: dict[tuple[int, int], tuple[int, int]]  # the places of a report and of a contender
    level: set[tuple[int, int]]  # the best, and those that cannot be told from it


class Sheet(NamedTuple):
    headings: list[Text]
    rows: list[list[str]]

    def without(self, *headings: str) -> "Sheet":
        kept = [place for place, each in enumerate(self.headings) if each.template not in headings]
        return Sheet(
            [self.headings[place] for place in kept],
            [[row[place] for place in kept] for row in self.rows],
        )

    def cells(self, tr: Translate = str) -> list[list[str]]:
        return [[heading.render(tr) for heading in self.headings], *self.rows]


def gap_words(gap: float) -> str:
    return f"{gap:.{2 if gap < 0.1 else 1 if gap < 1 else 0}%}" if gap < math.inf else "–"


def format_to_uncertainty(length: float, summary: Summary) -> str:
    """With the digits that two digits of the mean's uncertainty call for."""
    error = summary.interval[1] - summary.mean
    if not (error > 0 and summary.mean):
        return format_number(length)
    return format_number(
        length,
        min(
            6, max(2, 2 + math.floor(math.log10(abs(length) or 1)) - math.floor(math.log10(error)))
        ),
    )


def gap_heading(reference: KnownLength) -> Text:
    return Text("mean gap to {what}", what=Text(reference.label))


def ranking_sheet(report: Report, known: KnownLength | None) -> Sheet:
    reference, level = report.reference(known), report.level_with_the_best
    headings = [
        *map(Text, (phrase("rank"), phrase("recipe"), phrase("runs"), phrase("mean"))),
        gap_heading(reference),
        *map(Text, (phrase("best"), phrase("median"), phrase("deviation"))),
        *map(Text, (phrase("95% interval of the mean"), phrase("proposals"), phrase("seconds"))),
    ]
    rows = [
        [
            f"{rank} {LEVEL}" if each.label in level else str(rank),
            each.label,
            str(len(each.lengths)),
            format_to_uncertainty(each.mean, each),
            gap_words(abs(reference.gap(each.mean))),
            *(format_number(value) for value in (each.lengths[0], each.quartiles[1])),
            "–" if math.isnan(each.deviation) else format_number(each.deviation, 3),
            "–"
            if math.isnan(each.deviation)
            else " – ".join(format_to_uncertainty(end, each) for end in each.interval),
            f"{np.mean([outcome.proposals for outcome in each.outcomes]):,.0f}",
            format_number(float(np.mean([outcome.seconds for outcome in each.outcomes])), 2),
        ]
        for rank, each in zip(report.ranks, report.ranking, strict=True)
    ]
    return Sheet(headings, rows)


def values_sheet(report: Report) -> Sheet:
    rows = [[each.label, str(report.batch.fits[place])] for place, each in report.summaries.items()]
    return Sheet([Text("recipe"), Text("values in effect")], rows)


def grid_from(
    title: Text, entries: Iterable[tuple[str, str, int, Report, Summary, KnownLength]]
) -> Grid:
    """Each entry has the headings of its row and column, and its report's place."""
    listed = list(entries)
    rows, columns = (list(dict.fromkeys(str(entry[axis]) for entry in listed)) for axis in (0, 1))
    grid = Grid(title, rows, columns, np.full((len(rows), len(columns)), np.nan), {}, set())
    for row, column, place, report, summary, reference in listed:
        cell = rows.index(row), columns.index(column)
        grid.gaps[cell], grid.cells[cell] = abs(reference.gap(summary.mean)), (place, summary.place)
        if summary is report.ranking[0] or summary.label in report.level_with_the_best:
            grid.level.add(cell)
    return grid


def settings_grid(report: Report, known: KnownLength | None, place: int = 0) -> Grid | None:
    """None unless two or more settings were swept."""
    reference, contenders = report.reference(known), report.batch.contenders
    entries = [
        (*cell, place, report, summary, reference)
        for summary in report.summaries.values()
        if (cell := contenders[summary.place].cell)
    ]
    return grid_from(gap_heading(reference), entries) if entries else None


def instances_grid(study: Study, knowns: Knowns) -> Grid:
    """The recipes, from the least mean gap on, against the sets of cities."""
    references = [
        report.reference(known) for report, known in zip(study.reports, knowns, strict=True)
    ]
    entries = [
        (
            summary.label,
            in_brief(report.batch.cities.name),
            place,
            report,
            summary,
            references[place],
        )
        for place, report in enumerate(study.reports)
        for summary in report.summaries.values()
    ]
    unranked = grid_from(Text("mean gap"), entries)
    # A recipe must not seem worse because it alone has been run on a harder set.
    shared = unranked.gaps[:, np.isfinite(unranked.gaps).all(axis=0)]
    means = dict(zip(unranked.rows, shared.sum(axis=1).tolist(), strict=True))
    title = (
        gap_heading(references[0])
        if len({each.label for each in references}) == 1
        else unranked.title
    )
    return grid_from(
        title, sorted(entries, key=lambda entry: (means[entry[0]], entry[0], entry[2]))
    )


def gaps_sheet(study: Study, knowns: Knowns) -> Sheet:
    grid = instances_grid(study, knowns)
    headings = [
        Text(
            "{name}, to {what}",
            name=in_brief(report.batch.cities.name),
            what=Text(report.reference(known).label),
        )
        for report, known in zip(study.reports, knowns, strict=True)
    ]
    rows = [
        [str(rank), name, *map(gap_words, gaps), gap_words(float(np.mean(gaps)))]
        for rank, (name, gaps) in enumerate(zip(grid.rows, grid.gaps.tolist(), strict=True), 1)
    ]
    return Sheet([Text("rank"), Text("recipe"), *headings, Text("mean gap")], rows)


class Section(NamedTuple):
    title: Text
    sheet: Sheet
    remarks: Sequence[Text] = ()


def title_of(cities: Cities, method: str = "") -> Text:
    template = "{name}, {count:,} cities: {method}" if method else "{name}, {count:,} cities"
    return Text(template, name=in_brief(cities.name, 60), count=len(cities), method=method)


def sections_of(study: Study, knowns: Knowns) -> Iterator[Section]:
    """All that a report says in words and numbers."""
    for report, known in zip(study.reports, knowns, strict=True):
        remarks = report.conclusion + [Text(LEVEL_NOTE)] * bool(report.level_with_the_best)
        remarks += schedules_cut_short(report.batch)
        remarks += [Text(METHOD)] * bool(report.comparisons)
        title = title_of(report.batch.cities, report.batch.method)
        yield Section(title, ranking_sheet(report, known), remarks)
        yield Section(
            Text("The settings on {name}", name=in_brief(report.batch.cities.name, 60)),
            values_sheet(report),
        )
    if len(study.reports) > 1:
        conclusions = [
            Text("{place}: {cause}", place=in_brief(report.batch.cities.name, 60), cause=each)
            for report in study.reports
            for each in report.conclusion
        ]
        title = Text("Mean gaps on all sets of cities")
        yield Section(title, gaps_sheet(study, knowns), conclusions)


def plain_lines(sections: Iterable[Section]) -> Iterator[str]:
    for title, sheet, remarks in sections:
        yield from (printable(title), *aligned(sheet.cells()), *map(printable, remarks), "")
