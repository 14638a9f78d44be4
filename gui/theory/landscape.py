"""Descent against Metropolis on a curve that the user can redraw."""

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.study.landscape import PLACES, Landscape, two_valleys
from engine.text import figure
from gui.plots.axes import linear_ticks, percent_ticks, steady
from gui.plots.items import stairs
from gui.plots.plot import Plot
from gui.plots.readout import Readout
from gui.theme import Look
from gui.theory.page import SLIDER_STEPS, page_layout, temperature_slider
from gui.widgets import Button, row
from gui.words import tr

WALKERS_DRAWN = 260
STEPS_A_FRAME, FRAMES_A_DESCENT = 14, 6
POSITIONS = np.arange(PLACES, dtype=float)
EDGES = np.linspace(-0.5, PLACES - 0.5, PLACES + 1)


class CurvePlot(Plot):
    def __init__(self, look: Look, landscape: Landscape) -> None:
        super().__init__(look, tr("Energy: drag to redraw it"))
        self.landscape, self.pen_at = landscape, (0.0, 0.0)
        self.ground, self.line = self.area("muted", 0.14), self.curve("text", 2)
        self.walkers, self.descender = self.dots("temperature", 6, 0.7), self.dots("energy", 16)
        self.name = self.caption("energy")
        self.scatter = np.random.default_rng(0).uniform(
            (-0.5, 0.02), (0.5, 0.13), (WALKERS_DRAWN, 2)
        )
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.set_x_span((EDGES[0], EDGES[-1]), [])
        self.restyle()

    def redraw(self) -> None:
        heights, ball = self.landscape.heights, self.landscape.descender
        self.set_y_span((-0.1, 1.15), linear_ticks)
        self.ground.fill_between(POSITIONS, -0.1, heights)
        self.line.setData(POSITIONS, heights)
        x = self.landscape.walkers[:WALKERS_DRAWN] + self.scatter[:, 0]
        self.walkers.setData(x, np.interp(x, POSITIONS, heights) + self.scatter[:, 1])
        self.descender.setData([ball], [heights[ball]])
        self.place(self.name, tr("greedy descent"), ball, heights[ball], 1, 11)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pen_at = self.value_at(event).x(), self.value_at(event).y()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            at = self.value_at(event).x(), self.value_at(event).y()
            self.landscape.redraw(self.pen_at, at)
            self.pen_at = at


class LandscapePage(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.landscape, self.frames = Landscape(), 0
        self.curve = CurvePlot(look, self.landscape)
        self.histogram = plot = Plot(look, tr("Where the walkers are"))
        self.seen, self.law = plot.area("temperature", 0.65), plot.curve("text", 1.6)
        self.law_name = plot.caption("text")
        plot.set_x_span((EDGES[0], EDGES[-1]), [])
        plot.restyle()
        self.readout, self.slider = (
            Readout(tr("Temperature"), "temperature", look),
            temperature_slider(0.12),
        )
        release, restore = Button(tr("Start again")), Button(tr("Restore the curve"))
        release.clicked.connect(self.start_again)
        restore.clicked.connect(self.restore)
        story = tr(
            "Greedy descent only goes down, so it stays in the first valley that it finds. "
            "Metropolis walkers sometimes climb, and in time they spread by the exact law "
            "P(i) ∝ |N(i)| exp(−f(i)/t). The two ends have one neighbour in place of two, "
            "so they get half the share."
        )
        trial = tr(
            "Warm the walkers until they cross the ridge, then cool slowly: they gather in the "
            "deeper valley. Cool at once, and many are trapped where the law has none."
        )
        controls = (self.readout, self.slider, 4, row(release, restore))
        self.setLayout(
            page_layout(tr("Escaping a valley"), story, trial, controls, (self.curve, plot))
        )
        self.timer = QTimer(self, interval=25)
        self.timer.timeout.connect(self.advance)

    @property
    def temperature(self) -> float:
        return 10 ** (2.6 * self.slider.value() / SLIDER_STEPS - 2)

    def start_again(self) -> None:
        self.landscape.release()
        self.frames = 0

    def restore(self) -> None:
        self.landscape.heights = two_valleys()

    def advance(self) -> None:
        landscape, plot = self.landscape, self.histogram
        self.frames += 1
        landscape.walk(self.temperature, min(STEPS_A_FRAME, self.frames // 12))  # slowly at first
        if self.frames % FRAMES_A_DESCENT == 0:
            landscape.descend()
        self.curve.redraw()
        seen, law = landscape.seen(), landscape.law(self.temperature)
        _, top = steady(plot.y_span, (0, max(seen.max(), law.max()) * 1.1), 0.05)
        plot.set_y_span((0, top), percent_ticks)
        x, heights = stairs(EDGES, seen)
        self.seen.fill_between(x, 0, heights)
        self.law.setData(*stairs(EDGES, law))
        plot.place(self.law_name, tr("exact law"), law.argmax() + 0.5, law.max(), 6, -1)
        self.readout.set_texts(figure(self.temperature, 2))

    def showEvent(self, event: QShowEvent) -> None:
        self.timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()
