"""What the plots of races and batches share: a scale of lengths or of gaps, and a zoom."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QWheelEvent

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.plot_data import LEAST_GAP, gaps_of
from annealab.engine.support.arrays import Floats
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button
from annealab.gui.common.words import tr
from annealab.gui.map.navigation import ZOOM_A_NOTCH
from annealab.gui.plots.axes import Span, Ticks, extent, linear_ticks, log_ticks, steady
from annealab.gui.plots.items import Caption
from annealab.gui.plots.plot import NOTHING, Plot

NARROWEST = 1e-7


def gap_ticks(span: Span, most: int) -> Ticks:
    ticks = log_ticks(span, most + 1)
    ticks = ticks if len(ticks) > 1 else [(at, "") for at in np.linspace(*span, 5)[1:-1].tolist()]
    floor = math.log10(LEAST_GAP)
    return [(at, "≤" * (at == floor) + f"{100 * 10**at:.4g}%") for at, _ in ticks if at >= floor]


class LengthPlot(Plot):
    """Lengths up the side, with a line for a known length.

    The wheel zooms, a drag pans, and a double click shows everything again.
    """

    def __init__(self, look: Look, name: str) -> None:
        self.named_ends: tuple[list[Caption], list[tuple[str, float, float]]] = ([], [])
        self.series: list[list[Any]] = []
        super().__init__(look, name)
        self.known, self.known_caption = (
            self.curve("optimum", 1, dashed=True),
            self.caption("optimum"),
        )
        self.as_gap = False
        self.reference: KnownLength | None = None
        self.zoomed: tuple[Span, Span] | None = None
        self.visible: Span = (0, 1)  # of the x axis, without the room for names
        self.end, self.name_room = 1.0, 0
        self.grip: QPointF | None = None
        self.show_again: Callable[[], object] = lambda: None

    def recolour(self, colours: list[str]) -> None:
        """Each contender's curves, dots and name."""
        for items in self.series:
            for item, colour in zip(items, colours, strict=False):
                item.colour = colour
                item.restyle(self.look)

    def place_again(self) -> None:
        super().place_again()
        self.name_ends(*self.named_ends)

    def set_as_gap(self, as_gap: bool) -> None:
        self.as_gap = as_gap
        self.zoom_to(None)

    def heights(self, lengths: ArrayLike) -> Floats:
        lengths = np.asarray(lengths, float)
        return (
            np.log10(gaps_of(lengths, self.reference))
            if self.as_gap and self.reference
            else lengths
        )

    def fit(self, lengths: Floats, known: KnownLength | None) -> None:
        """The scale holds these lengths."""
        assert self.x_span
        goal = np.array([known.length]) if known and not self.as_gap else NOTHING
        needed = extent(self.heights(lengths), goal) or (0, 1)
        low, high = steady(self.y_span, needed, 0.5 if self.as_gap else 0.004 * abs(needed[1]) or 1)
        span = (
            self.zoomed[1]
            if self.zoomed
            else (low if needed[0] < 0 or self.as_gap else max(0, low), high)
        )
        self.set_y_span(span, gap_ticks if self.as_gap else linear_ticks)
        goal = goal[(span[0] <= goal) & (goal <= span[1])]
        self.draw_level(
            self.known, goal, (-np.inf, self.visible[1] if self.name_room > 0 else np.inf)
        )
        self.place(
            self.known_caption,
            tr(known.label) * len(goal) if known else "",
            self.x_span[0],
            goal.sum(),
            6,
            1,
        )

    def span_to(self, end: float, names: list[str], whole: bool = True) -> None:
        """An x axis that leaves room for these names after its end, where no curve can go."""
        widest = max(map(QFontMetrics(self.look.letters()).horizontalAdvance, names), default=0)
        room = max(1, self.width() - self.left.width() - 8)
        share = min(0.4, math.ceil(50 * (widest + 12) / room) / 50)
        self.end, self.name_room = end, round(share * room) - 8
        low, high = self.visible = self.zoomed[0] if self.zoomed else (0, end)
        most = min(4, max(1, int(high - low))) if whole else 4
        self.set_x_span((low, low + (high - low) / (1 - share)), linear_ticks((low, high), most))

    def within(self, x: Floats, *lengths: Floats) -> list[Floats]:
        """The part of some curves that the x axis shows, as heights that Qt can draw."""
        assert self.y_span
        (low, high), (bottom, top) = np.clip(self.visible, x[0], x[-1]), self.y_span
        shown = np.concatenate([[low], x[(low < x) & (x < high)], [high]])
        far = 3 * (top - bottom)
        return [
            shown,
            *(
                np.clip(np.interp(shown, x, self.heights(y)), bottom - far, top + far)
                for y in lengths
            ),
        ]

    def name_ends(self, captions: list[Caption], ends: list[tuple[str, float, float]]) -> None:
        """Each curve's name after its end, moved where it would cover another."""
        self.named_ends, floor, line = (captions, ends), np.inf, self.look.smallest + 3
        metrics, order = (
            QFontMetrics(self.look.letters()),
            sorted(range(len(ends)), key=lambda place: ends[place][2]),
        )
        for place in order:
            name, x, y = ends[place]
            self.place(
                captions[place],
                metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, self.name_room),
                x,
                y,
                5,
                0,
            )
            captions[place].setY(floor := min(captions[place].y(), floor - line))
        for above, place in enumerate(reversed(order)):
            captions[place].setY(max(captions[place].y(), above * line))
        for caption in captions[len(ends) :]:
            caption.hide()

    def zoom_to(self, spans: tuple[Span, Span] | None) -> None:
        if spans:
            (low, high), heights = spans
            size = min(self.end, high - low)
            low = min(max(0, low), self.end - size)
            spans = (low, low + size), heights
        else:
            self.clear_spans()
        self.zoomed = spans
        self.show_again()

    @handler
    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.y_span is None:
            return
        factor = ZOOM_A_NOTCH ** (-event.angleDelta().y() / 120)
        x, y = self.box.mapSceneToView(self.mapToScene(event.position().toPoint())).toTuple()
        across, up = (
            (at + factor * (low - at), at + factor * (high - at))
            for at, (low, high) in ((min(x, self.visible[1]), self.visible), (y, self.y_span))
        )
        if across[1] - across[0] >= self.end:
            self.zoom_to(None)
        elif min((high - low) / max(abs(low), abs(high)) for low, high in (across, up)) > NARROWEST:
            self.zoom_to((across, up))

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.grip = self.value_at(event)

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.zoomed and self.grip is not None and event.buttons():
            ((left, right), (bottom, top)), shift = self.zoomed, self.grip - self.value_at(event)
            self.zoom_to(
                ((left + shift.x(), right + shift.x()), (bottom + shift.y(), top + shift.y()))
            )

    @handler
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_to(None)


def switch(text: str, tip: str, *slots: Callable[[bool], object]) -> Button:
    """A quiet button beside a plot's title."""
    button = Button(text, tip)
    button.setCheckable(True)
    button.setProperty("quiet", True)
    for slot in slots:
        button.toggled.connect(slot)
    return button


def gap_switch(*plots: LengthPlot) -> Button:
    tip = tr(
        "Show the gap on a log scale. In any plot here, the wheel zooms and a double click undoes "
        "that."
    )
    return switch(tr("Log gap"), tip, *(plot.set_as_gap for plot in plots))
