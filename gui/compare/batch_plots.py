"""The plots of a batch: the bands of its runs' progress, and their lengths as boxes."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import Outcome
from annealab.engine.compare.plot_data import (
    common_heading,
    curves_shown,
    scatter_offsets,
    settled_span,
)
from annealab.engine.compare.statistics import Report, Summary
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import SERIES, Look
from annealab.gui.common.words import tr
from annealab.gui.compare.length_plot import LengthPlot
from annealab.gui.plots.axes import Ticks
from annealab.gui.plots.items import Curve, Dots
from annealab.gui.plots.plot import NOTHING

REACH = 10  # pixels within which a click means a dot
LEAST_ROOM = 44  # pixels for a box's name


def colours_in(report: Report, chosen: Sequence[str] = ()) -> dict[int, str]:
    """By each contender's place. Beyond the best few, they are grey."""
    if 0 < len(chosen) <= len(SERIES):
        return dict(enumerate(chosen))
    shown = [each.place for each in report.ranking[: len(SERIES)]]
    if len(report.batch.contenders) <= len(SERIES):
        return {place: SERIES[place] for place in shown}
    return dict.fromkeys(report.summaries, "muted") | dict(zip(shown, SERIES, strict=False))


class BandPlot(LengthPlot):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Median and quartiles of the best length"))
        self.bands = [self.area(colour, 0.22) for colour in SERIES]
        self.medians = [self.curve(colour, 1.8) for colour in SERIES]
        self.captions = [self.caption(colour) for colour in SERIES]
        self.series = [self.bands, self.medians, self.captions]
        self.number_x_axis(tr("proposals"))
        self.restyle()

    def show_report(
        self, report: Report, known: KnownLength | None, colours: Sequence[str] = ()
    ) -> None:
        self.show_again = partial(self.show_report, report, known, colours)
        shown, self.reference = curves_shown(report, len(SERIES)), report.reference(known)
        self.recolour([colours_in(report, colours)[each.place] for each in shown])
        names = short_names([each.label for each in shown])
        self.span_to(float(report.marks[-1]), names)
        ends = [each.bands[:, [1 if self.as_gap else -1, -1]].ravel() for each in shown]
        self.fit(np.concatenate([settled_span(shown, None), *ends]), known)
        named = []
        for place, (band, median) in enumerate(zip(self.bands, self.medians, strict=True)):
            x, low, middle, high = (
                self.within(report.marks, *shown[place].bands)
                if place < len(shown)
                else [NOTHING] * 4
            )
            band.fill_between(x, low, high)
            median.setData(x, middle)
            named += [(names[place], x[-1], middle[-1])] if len(x) else []
        self.name_ends(self.captions, named)


def short_names(names: list[str]) -> list[str]:
    """In a grid, the values will do. Variants of one method need not repeat its name."""
    if all(name.count(" = ") > 1 for name in names):
        return [", ".join(part.rpartition(" = ")[2] for part in name.split(", ")) for name in names]
    parts = [name.partition(", ") for name in names]
    one_method = len({method for method, _, _ in parts}) == 1
    return [changes or method for method, _, changes in parts] if one_method else names


class BoxPlot(LengthPlot):
    picked = Signal(object)  # an Outcome

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Best length of each run"))
        self.boxes: list[Curve] = []
        self.runs: list[Dots] = []
        self.series = [self.boxes, self.runs]
        self.spots: list[tuple[float, Outcome]] = []
        self.number_x_axis(tr("click a dot to watch that run"))
        self.restyle()

    def show_report(
        self,
        report: Report,
        known: KnownLength | None,
        colours: Sequence[str] = (),
        only: int | None = None,
    ) -> None:
        self.show_again = partial(self.show_report, report, known, colours, only)
        summaries = [each for each in report.summaries.values() if only in (None, each.place)]
        while len(self.boxes) < len(summaries):
            self.boxes.append(self.curve("muted", 1.3))
            self.runs.append(self.dots("muted", 7, 0.8))
        self.recolour([colours_in(report, colours)[each.place] for each in summaries])
        self.reference, self.x_span = report.reference(known), None
        self.visible = self.zoomed[0] if self.zoomed else (0, self.end)
        self.set_x_span((-0.6, len(summaries) - 0.4), self.names_of(summaries))
        self.fit(np.concatenate([each.lengths for each in summaries]), known)
        self.spots = []
        for place, (box, dots) in enumerate(zip(self.boxes, self.runs, strict=True)):
            outcomes = summaries[place].outcomes if place < len(summaries) else []
            x = place + scatter_offsets(len(outcomes))
            dots.setData(x, self.heights([outcome.length for outcome in outcomes]))
            across, up = (
                outline(place, summaries[place].lengths, summaries[place].quartiles)
                if outcomes
                else (NOTHING,) * 2
            )
            box.setData(across, self.heights(up))
            self.spots += zip(x.tolist(), outcomes, strict=True)

    def names_of(self, summaries: list[Summary]) -> Ticks:
        room, metrics = self.width() // (len(summaries) + 1), QFontMetrics(self.look.letters())
        names, stride = [each.label for each in summaries], math.ceil(LEAST_ROOM / max(1, room))
        if max(map(metrics.horizontalAdvance, names)) > room:  # a sweep's values will do
            names = [
                metrics.elidedText(name, Qt.TextElideMode.ElideRight, room * stride)
                for name in common_heading(short_names(names))[1]
            ]
        return [(float(place), name) for place, name in enumerate(names)][::stride]

    def outcome_at(self, event: QMouseEvent) -> Outcome | None:
        def apart(spot: tuple[float, Outcome]) -> float:
            at = self.box.mapViewToScene(QPointF(spot[0], float(self.heights(spot[1].length))))
            return (at - self.mapToScene(event.position().toPoint())).manhattanLength()

        nearest = min(self.spots, key=apart, default=None)
        return nearest[1] if nearest and apart(nearest) < REACH else None

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if outcome := self.outcome_at(event):
            self.picked.emit(outcome)
        super().mousePressEvent(event)

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        outcome = self.outcome_at(event)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if outcome else Qt.CursorShape.ArrowCursor
        )
        words = tr("Seed {seed}: {length}")
        self.setToolTip(
            words.format(seed=outcome.seed, length=format_number(outcome.length)) if outcome else ""
        )


def outline(place: int, lengths: Floats, quartiles: Floats) -> Floats:
    """A box over the quartiles, and whiskers to the furthest runs within 1.5 boxes of it."""
    low, median, high = quartiles
    near = lengths[np.abs(lengths - (low + high) / 2) <= 2 * (high - low) + 1e-9 * high]
    left, right, gap = place - 0.3, place + 0.3, (np.nan, np.nan)
    box = [(left, low), (right, low), (right, high), (left, high), (left, low)]
    whiskers = [
        (place, near.min(initial=low)),
        (place, low),
        gap,
        (place, high),
        (place, near.max(initial=high)),
    ]
    return np.transpose([*box, gap, (left, median), (right, median), gap, *whiskers])
