"""The plots of races and batches."""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import Outcome
from annealab.engine.compare.contenders import MOST_CONTENDERS
from annealab.engine.compare.figures import scatter_offsets, settled_span
from annealab.engine.compare.race import RaceFrame
from annealab.engine.compare.statistics import Report
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import SERIES, Look
from annealab.gui.common.words import tr
from annealab.gui.plots.axes import Span, extent, linear_ticks, steady, thinned
from annealab.gui.plots.items import Caption
from annealab.gui.plots.plot import NOTHING, Plot

COLOURS = [SERIES[place % len(SERIES)] for place in range(MOST_CONTENDERS)]
REACH = 10  # pixels within which a click means a dot


class LengthPlot(Plot):
    """Lengths up the side, with a line for a known length."""

    def recolour(self, colours: list[str]) -> None:
        """Each contender's curves, dots and name."""
        for items in self.series:
            for item, colour in zip(items, colours, strict=False):
                item.colour = colour
                item.restyle(self.look)

    def __init__(self, look: Look, name: str) -> None:
        self.named_ends: tuple[list[Caption], list[tuple[str, float, float]]] = ([], [])
        self.series: list[list[Any]] = []
        super().__init__(look, name)
        self.known, self.known_caption = (
            self.curve("optimum", 1, dashed=True),
            self.caption("optimum"),
        )

    def place_again(self) -> None:
        super().place_again()
        self.name_ends(*self.named_ends)

    def fit(self, needed: Span | None, known: KnownLength | None) -> None:
        assert self.x_span
        goal = np.array([known.length]) if known else NOTHING
        needed = extent(np.array(needed or NOTHING), goal) or (0, 1)
        low, high = steady(self.y_span, needed, 0.004 * abs(needed[1]) or 1)
        self.set_y_span((low if needed[0] < 0 else max(0, low), high), linear_ticks)
        self.draw_level(self.known, goal)
        self.place(
            self.known_caption, tr(known.label) if known else "", self.x_span[0], goal.sum(), 6, 1
        )

    def span_to(self, end: float, names: list[str]) -> None:
        """An x axis that leaves room for these names after its end, where no curve can go."""
        widest = max(map(QFontMetrics(self.look.letters()).horizontalAdvance, names), default=0)
        room = max(1, self.width() - self.left.width() - 8)
        share = min(0.35, math.ceil(50 * (widest + 12) / room) / 50)
        self.set_x_span((0, end / (1 - share)), linear_ticks((0, end), min(4, max(1, int(end)))))

    def name_ends(self, captions: list[Caption], ends: list[tuple[str, float, float]]) -> None:
        """Each curve's name after its end, moved up where it would cover another."""
        self.named_ends, floor, line = (captions, ends), np.inf, self.look.smallest + 3
        for place in sorted(range(len(ends)), key=lambda place: ends[place][2]):
            self.place(captions[place], *ends[place], 5, 0)
            captions[place].setY(min(captions[place].y(), floor - line))
            floor = captions[place].y()
        for caption in captions[len(ends) :]:
            caption.hide()


class RacePlot(LengthPlot):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Lengths in the race"))
        self.by_hand, self.hand_caption = self.curve("best", 1, dashed=True), self.caption("best")
        self.curves = [self.curve(colour, 1.8) for colour in COLOURS[:4]]
        self.captions = [self.caption(colour) for colour in COLOURS[:4]]
        self.number_x_axis(tr("proposals"))
        self.restyle()

    def show_race(self, race: RaceFrame, known: KnownLength | None, by_hand: float | None) -> None:
        self.span_to(race.budget, [lane.label for lane in race.lanes])
        lines = [
            (lane.snapshot.curves.proposals, lane.snapshot.curves.energy) for lane in race.lanes
        ]
        now = max(x[-1] for x, _ in lines)
        hand = NOTHING if by_hand is None else np.array([by_hand])
        # The scale follows the later part, where the race is decided.
        self.fit(extent(hand, *(y[x >= min(x[-1], 0.5 * now)] for x, y in lines)), known)
        for place, curve in enumerate(self.curves):
            x, y = lines[place] if place < len(lines) else (NOTHING, NOTHING)
            if len(x) and self.y_span:  # one that has stopped stays where it is
                x, y = thinned(x, np.minimum(y, 3 * self.y_span[1]), 0.6 * self.width())
                x, y = np.append(x, now), np.append(y, y[-1])
            curve.setData(x, y)
        self.name_ends(
            self.captions,
            [(lane.label, now, lane.snapshot.energy) for lane in race.lanes],
        )
        self.draw_level(self.by_hand, hand)
        self.place(
            self.hand_caption,
            tr("your tour, {length}").format(length=format_number(hand.sum())) * len(hand),
            0,
            hand.sum(),
            6,
            -1,
        )


class BandPlot(LengthPlot):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Median and quartiles of the best length"))
        self.bands = [self.area(colour, 0.22) for colour in COLOURS]
        self.medians = [
            self.curve(colour, 1.8, dashed=place >= len(SERIES))
            for place, colour in enumerate(COLOURS)
        ]
        self.captions = [self.caption(colour) for colour in COLOURS]
        self.series = [self.bands, self.medians, self.captions]
        self.number_x_axis(tr("proposals"))
        self.restyle()

    def show_report(self, report: Report, known: KnownLength | None) -> None:
        summaries = list(report.summaries.values())
        self.span_to(float(report.marks[-1]), [each.label for each in summaries])
        self.fit(settled_span(report, known), known)
        for place, (band, median) in enumerate(zip(self.bands, self.medians, strict=True)):
            x, (low, middle, high) = (
                (report.marks, summaries[place].bands)
                if place < len(summaries)
                else (NOTHING, [NOTHING] * 3)
            )
            band.fill_between(x, low, high)
            median.setData(x, middle)
        self.name_ends(
            self.captions, [(s.label, report.marks[-1], s.bands[1, -1]) for s in summaries]
        )


class BoxPlot(LengthPlot):
    picked = Signal(object)  # an Outcome

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Best length of each run"))
        self.boxes = [self.curve(colour, 1.3) for colour in COLOURS]
        self.runs = [self.dots(colour, 7, 0.8) for colour in COLOURS]
        self.series = [self.boxes, self.runs]
        self.spots: list[tuple[float, Outcome]] = []
        self.number_x_axis(tr("click a dot to watch that run"))
        self.restyle()

    def show_report(self, report: Report, known: KnownLength | None) -> None:
        summaries = list(report.summaries.values())
        room, metrics = self.width() // (len(summaries) + 1), QFontMetrics(self.look.letters())
        names = [s.label for s in summaries]
        if max(map(metrics.horizontalAdvance, names)) > room:  # a sweep's values will do
            names = [
                metrics.elidedText(name.rpartition("=")[2], Qt.TextElideMode.ElideRight, room)
                for name in names
            ]
        self.x_span = None
        self.set_x_span((-0.6, len(summaries) - 0.4), [*enumerate(names)])
        self.fit(extent(*(summary.lengths for summary in summaries)), known)
        self.spots = []
        for place, (box, dots) in enumerate(zip(self.boxes, self.runs, strict=True)):
            outcomes = summaries[place].outcomes if place < len(summaries) else []
            x = place + scatter_offsets(len(outcomes))
            dots.setData(x, [outcome.length for outcome in outcomes])
            box.setData(
                *outline(place, summaries[place].lengths, summaries[place].quartiles)
                if outcomes
                else (NOTHING,) * 2
            )
            self.spots += zip(x.tolist(), outcomes, strict=True)

    def outcome_at(self, event: QMouseEvent) -> Outcome | None:
        def apart(spot: tuple[float, Outcome]) -> float:
            at = self.box.mapViewToScene(QPointF(spot[0], spot[1].length))
            return (at - self.mapToScene(event.position().toPoint())).manhattanLength()

        nearest = min(self.spots, key=apart, default=None)
        return nearest[1] if nearest and apart(nearest) < REACH else None

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if outcome := self.outcome_at(event):
            self.picked.emit(outcome)

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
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
