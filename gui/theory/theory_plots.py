"""The plots of the Theory view, which slides show too."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from annealab.engine.playback.frame import Frame
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.engine.theory.landscape import PLACES, LandscapeFrame
from annealab.engine.theory.sampler import Histogram
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.words import tr
from annealab.gui.plots.axes import Span, extent, linear_ticks, log_ticks, percent_ticks, steady
from annealab.gui.plots.items import stairs
from annealab.gui.plots.plot import NOTHING, Plot

WALKERS_DRAWN = 260
POSITIONS = np.arange(PLACES, dtype=float)
BIN_EDGES = np.linspace(-0.5, PLACES - 0.5, PLACES + 1)
SCATTER = np.random.default_rng(0).uniform((-0.5, 0.02), (0.5, 0.13), (WALKERS_DRAWN, 2))


class ValleyPlot(Plot):
    stroked = Signal(object, object)  # from one place and height to another

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Energy: drag to redraw it"))
        self.pen_at = (0.0, 0.0)
        self.ground, self.line = self.area("muted", 0.14), self.curve("text", 2)
        self.walkers, self.descender = self.dots("temperature", 6, 0.7), self.dots("warning", 16)
        self.name = self.caption("warning")
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.restyle()

    def show_frame(self, frame: LandscapeFrame) -> None:
        heights, ball = frame.heights, frame.descender
        self.set_x_span((BIN_EDGES[0], BIN_EDGES[-1]), [])
        self.set_y_span((-0.1, 1.15), linear_ticks)
        self.ground.fill_between(POSITIONS, -0.1, heights)
        self.line.setData(POSITIONS, heights)
        x = frame.walkers[:WALKERS_DRAWN] + SCATTER[:, 0]
        self.walkers.setData(x, np.interp(x, POSITIONS, heights) + SCATTER[:, 1])
        self.descender.setData([ball], [heights[ball]])
        self.place(self.name, tr("greedy descent"), ball, heights[ball], 1, 11)

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pen_at = self.value_at(event).x(), self.value_at(event).y()
        self.mouseMoveEvent(event)

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            at = self.value_at(event).x(), self.value_at(event).y()
            self.stroked.emit(self.pen_at, at)
            self.pen_at = at


class WalkersPlot(Plot):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Where the walkers are"))
        self.seen, self.law = self.area("temperature", 0.65), self.curve("text", 1.6)
        self.name = self.caption("text")
        self.restyle()

    def show_frame(self, frame: LandscapeFrame) -> None:
        seen, law = frame.seen, frame.law
        _, top = steady(self.y_span, (0, max(seen.max(), law.max()) * 1.1), 0.05)
        self.set_x_span((BIN_EDGES[0], BIN_EDGES[-1]), [])
        self.set_y_span((0, top), percent_ticks)
        x, heights = stairs(BIN_EDGES, seen)
        self.seen.fill_between(x, 0, heights)
        self.law.setData(*stairs(BIN_EDGES, law))
        self.place(
            self.name, tr("where theory says they end up"), law.argmax() + 0.5, law.max(), 6, -1
        )


class BoltzmannPlot(Plot):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Share of the time spent at each length"))
        self.gaining, self.seen = self.area("energy", 0.08), self.area("temperature", 0.65)
        self.uniform, self.exact = self.curve("muted", 1), self.curve("text", 1.8)
        self.mean = self.curve("energy", 1.2)
        self.names = [
            self.caption(colour) for colour in ("energy", "energy", "muted", "text", "temperature")
        ]
        self.number_x_axis(tr("tour length"))
        self.restyle()

    def show_histogram(self, histogram: Histogram) -> None:
        edges = histogram.edges
        span = float(edges[0]), float(edges[-1])
        self.set_x_span(span, linear_ticks(span, 7))
        _, top = steady(
            self.y_span, (0, 1.15 * max(histogram.exact.max(), histogram.uniform.max())), 0.05
        )
        self.set_y_span((0, top), percent_ticks)
        x, heights = stairs(edges, histogram.seen)
        self.seen.fill_between(x, 0, heights)
        self.gaining.fill_between(np.array([span[0], histogram.mean]), 0, top)
        self.exact.setData(*stairs(edges, histogram.exact))
        self.uniform.setData(*stairs(edges, histogram.uniform))
        self.mean.setData(np.full(2, histogram.mean), np.array([0, top]))
        step = self.look.smallest + 6
        mean, gaining, uniform, exact, seen = self.names
        self.place(mean, "⟨f⟩ = " + format_number(histogram.mean, 4), histogram.mean, top, 6, 4)
        self.place(
            gaining,
            tr("← cooling makes shorter tours than this likelier"),
            histogram.mean,
            top,
            6,
            4 + step,
        )
        for line, (name, words) in enumerate(
            (
                (seen, tr("bars: a real run")),
                (exact, tr("line: the exact law")),
                (uniform, tr("thin line: all tours alike")),
            )
        ):
            self.place(name, words, span[1], top, -4, 16 + step * (2 + line))


class AgainstTemperature(Plot):
    """Hot on the left, so that a run goes from left to right."""

    clicked = Signal(float)

    def __init__(self, look: Look, name: str, colour: str) -> None:
        super().__init__(look, name)
        self.exact, self.measured = self.curve("text", 1.4), self.dots(colour, 9)
        self.whiskers = self.curve(colour, 1.2, 0.6)
        self.now, self.name = self.curve("temperature", 1, 0.6), self.caption("text")
        self.number_x_axis(tr("temperature"))
        self.restyle()

    def show_values(
        self,
        span: Span,
        measured: tuple[Floats, Floats],
        exact: tuple[Floats, Floats],
        now: float,
        errors: Floats | None = None,
    ) -> None:
        self.set_x_span(
            (-span[1], -span[0]),
            [(-at, text) for at, text in log_ticks(span, max(3, self.width() // 70))],
        )
        errors = 0 * measured[1] if errors is None else errors
        whiskers = np.column_stack(
            [
                np.maximum(measured[1] - errors, np.minimum(0, measured[1])),
                measured[1] + errors,
                np.nan * errors,
            ]
        )
        self.whiskers.setData(np.repeat(-np.log10(measured[0]), 3), whiskers.ravel())
        needed = extent(whiskers.ravel(), exact[1]) or (0, 1)
        low, high = steady(self.y_span, needed, 0.01 * needed[1] or 1)
        self.set_y_span((low, high), linear_ticks)
        self.measured.setData(-np.log10(measured[0]), measured[1])
        self.exact.setData(-np.log10(exact[0]), exact[1])
        self.now.setData(
            *(np.full(2, -np.log10(now)), np.array([low, high])) if now else (NOTHING,) * 2
        )
        self.place(self.name, tr("line: exact") * bool(len(exact[0])), -span[0], high, -4, 4)

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(-self.value_at(event).x())


def freezing_plots(look: Look) -> tuple[AgainstTemperature, AgainstTemperature]:
    return (
        AgainstTemperature(look, tr("Mean energy ⟨f⟩"), "energy"),
        AgainstTemperature(look, tr("Heat capacity, ± its error"), "acceptance"),
    )


def temperature_span(frame: Frame) -> Span:
    """The logarithms of the coldest and the hottest that a run has been or will be."""
    temperatures = np.concatenate([frame.snapshot.curves.temperature, frame.planned[1]])
    low, high = extent(np.log10(temperatures[temperatures > 0])) or (0, 0)
    return round(low - 0.15, 1), round(high + 0.15, 1)
