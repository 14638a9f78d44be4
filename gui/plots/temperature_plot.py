"""Temperature on a log scale, with the plan ahead and a handle to drag."""

import math

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPen
from PySide6.QtWidgets import QGraphicsEllipseItem

from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.rules.acceptance import ACCEPTANCE
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.words import percent, tr
from annealab.gui.plots.axes import Span, Ticks, extent, log_ticks, percent_ticks, steady, thinned
from annealab.gui.plots.items import Caption, cache_pixels
from annealab.gui.plots.live import LivePlot
from annealab.gui.plots.plot import NOTHING
from annealab.gui.plots.readout import Readout

GRIP = 14  # pixels
MOST_MARKS_NAMED = 4


class Handle(QGraphicsEllipseItem):
    def restyle(self, look: Look) -> None:
        self.setBrush(QColor(look.theme.temperature))
        self.setPen(QPen(QColor(look.theme.window), 2))


class TemperaturePlot(LivePlot):
    """Plots the temperature so far and as planned. Dragging its handle holds a temperature."""

    dragged = Signal(float)

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Temperature plot"))
        self.readout = Readout(tr("Temperature"), "temperature", look)
        self.planned = self.curve("muted", 1, dashed=True)
        self.actual = self.curve("temperature", 2)
        self.plan_caption = self.caption("muted")
        self.mark_captions: list[Caption] = [self.caption("muted") for _ in range(MOST_MARKS_NAMED)]
        self.handle = Handle(-6, -6, 12, 12)
        self.handle.hide()
        self.scene().addItem(self.handle)
        self.styled.append(self.handle)
        self.dragging = False
        self.setToolTip(tr("Drag the dot to set the temperature. Click elsewhere to go there."))
        self.restyle()

    def restyle(self) -> None:
        super().restyle()
        cache_pixels(self.planned, self.look)

    def show_temperature(self, temperature: float | None, frame: Frame) -> None:
        if temperature is None:
            self.show_share(frame)
            return
        curves, (plan_x, plan) = frame.snapshot.curves, frame.planned
        self.readout.title = tr("Temperature")
        unused = temperature and not ACCEPTANCE.chosen(frame.snapshot.recipe).warmth
        remark = tr("this rule ignores it") if unused else tr("held") * frame.held
        self.readout.set_texts(format_number(temperature, 3), remark)
        everything = np.concatenate([curves.temperature, plan])
        needed = extent(np.log10(everything[everything > 0]))
        if needed is None:
            self.set_y_span((0, 1), self.only_zero)
        elif not self.dragging:  # or the scale would run away from under the pointer
            span, zero = steady(self.y_span, needed, 1), bool((everything == 0).any())
            self.set_y_span(span, self.ticks_from_zero if zero else log_ticks)

        heights = self.heights(curves.temperature)
        self.draw(self.actual, curves.proposals, heights)
        self.draw_past(frame, lambda ghost: self.heights(ghost.temperature))
        planned = bool(not frame.result and len(plan) and plan_x[-1] > frame.snapshot.proposals)
        source = (planned and (plan_x[0], plan_x[-1], id(plan)), self.y_span, self.x_span)
        if source != self.planned.source:
            self.planned.setData(*self.in_view(plan_x, plan) if planned else (NOTHING,) * 2)
            self.planned.source = source
        far = planned and frame.snapshot.proposals < 0.8 * plan_x[-1] and plan[-1] > 0
        x = (frame.snapshot.proposals + 3 * plan_x[-1]) / 4 if far else 0
        y = np.interp(x, plan_x, self.heights(plan)) if far else 0
        self.place(self.plan_caption, tr("plan") if far else "", x, y, 3, -1)
        self.name_marks(frame, heights)
        self.handle.setVisible(not frame.result)
        self.handle.setPos(self.box.mapViewToScene(QPointF(curves.proposals[-1], heights[-1])))

    def in_view(self, x: Floats, temperatures: Floats) -> tuple[Floats, Floats]:
        """At a slow pace, the plan reaches far beyond the axis."""
        assert self.x_span
        heights, end = self.heights(temperatures), min(x[-1], self.x_span[1])
        last = np.interp(end, x, heights)
        return thinned(np.append(x[x < end], end), np.append(heights[x < end], last), 130)

    def show_share(self, frame: Frame) -> None:
        """What an algorithm plots in place of a temperature."""
        curves, series = frame.snapshot.curves, frame.snapshot.algorithm.plots.top
        values = getattr(curves, series.curve)
        self.readout.title = tr(series.title)
        self.readout.set_texts(percent(values[-1]), tr(series.remark))
        self.set_y_span((-0.015, 1.02), percent_ticks)
        self.draw(self.actual, curves.proposals, values)
        self.draw_past(frame, lambda ghost: getattr(ghost, series.curve))
        self.planned.setData(NOTHING, NOTHING)
        self.planned.source = None
        for item in (self.handle, self.plan_caption, *self.mark_captions):
            item.hide()

    def only_zero(self, span: Span, most: int) -> Ticks:
        return [(self.floor, "0")]

    def ticks_from_zero(self, span: Span, most: int) -> Ticks:
        share = min(0.6, 1.3 * self.look.smallest / max(1, self.box.height()))
        clear_of_zero = span[0] + share * (span[1] - span[0])
        return self.only_zero(span, most) + log_ticks((clear_of_zero, span[1]), most)

    @property
    def floor(self) -> float:
        low, high = self.y_span or (0, 1)
        return low + 0.02 * (high - low)

    def heights(self, temperatures: Floats) -> Floats:
        """Zero has no logarithm, so it lies along the bottom."""
        return np.maximum(self.floor, np.log10(np.maximum(temperatures, 1e-300)))

    def name_marks(self, frame: Frame, heights: Floats) -> None:
        """At the top or the bottom, whichever is further from the curve."""
        assert self.x_span and self.y_span
        marks, taken = list(frame.marks), math.inf
        for caption in self.mark_captions:
            while marks and marks[-1][0] > taken - 0.14 * self.x_span[1]:
                marks.pop()
            taken, name = marks.pop() if marks else (0, "")
            after = np.interp(
                taken + 0.05 * self.x_span[1], frame.snapshot.curves.proposals, heights
            )
            at_top = after < sum(self.y_span) / 2
            self.place(caption, tr(name), taken, self.y_span[int(at_top)], 3, 1 if at_top else -3)

    def on_handle(self, event: QMouseEvent) -> bool:
        apart = self.mapToScene(event.position().toPoint()) - self.handle.pos()
        return self.handle.isVisible() and apart.manhattanLength() < 1.4 * GRIP

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dragging = self.on_handle(event) and event.button() == Qt.MouseButton.LeftButton
        if not self.dragging:
            super().mousePressEvent(event)

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.dragging:
            height = self.value_at(event).y()
            self.dragged.emit(0.0 if height <= self.floor else 10 ** min(100, height))
        else:
            shape = (
                Qt.CursorShape.SizeVerCursor
                if self.on_handle(event)
                else Qt.CursorShape.ArrowCursor
            )
            self.viewport().setCursor(shape)
            super().mouseMoveEvent(event)

    @handler
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dragging = False
