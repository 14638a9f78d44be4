"""The tour's length, with an inset that magnifies the late, flat part."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF

from annealab.engine.cities.units import SECONDS, unit_in_brackets
from annealab.engine.playback.frame import Frame
from annealab.engine.runs.snapshot import Curves
from annealab.engine.support.text import format_number
from annealab.gui.common.theme import Look
from annealab.gui.common.words import brief, gap_to, length_text, tr
from annealab.gui.plots.axes import Span, extent, linear_ticks, steady, thinned
from annealab.gui.plots.items import Curve
from annealab.gui.plots.live import SETTLING, LivePlot
from annealab.gui.plots.plot import NOTHING
from annealab.gui.plots.readout import Readout

RECENT_SHARE = 0.25
FLAT = 0.2  # of the plot's height


class EnergyPlot(LivePlot):
    """Plots the current and the best length, with a line at any known optimum."""

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Energy plot"))
        self.readout = Readout(tr("Energy"), "energy", look)
        self.readout.setToolTip(tr("The length of the tour on the map"))
        self.known = self.curve("optimum", 1, dashed=True)
        self.best = self.curve("best", 1, 0.8)
        self.current = self.curve("energy", 1.8)
        self.captions = {
            name: self.caption(name) for name in ("optimum", "best", "energy", "muted")
        }
        self.inset = Inset(self)
        self.setToolTip(tr("Click to go to that moment."))
        self.restyle()

    def restyle(self) -> None:
        super().restyle()
        theme = self.look.theme
        self.inset.setBackgroundColor(theme.land if theme.canvas == theme.window else theme.canvas)

    def show_energy(self, energy: float, frame: Frame) -> None:
        snapshot, known = frame.snapshot, frame.known
        series, cities = snapshot.algorithm.plots.energy, snapshot.cities
        curves = snapshot.curves._replace(energy=getattr(snapshot.curves, series.curve))
        energy, name = energy if series.curve == "energy" else curves.energy[-1], tr(series.label)
        remark = tr("best {length}").format(length=length_text(snapshot.best_energy, cities))
        if known:
            remark += " · " + tr("gap {gap}").format(gap=gap_to(known, snapshot.best_energy))
        title, number = tr(series.title), energy
        if frame.result:  # the map shows the best tour
            title, number = tr("Best energy"), frame.length
            remark = remark.partition(" · ")[2]
        unit = frame.snapshot.cities.unit  # the axis counts in it, while the number may be in hours
        self.readout.title = title + unit_in_brackets(unit) * (unit in SECONDS)
        self.readout.set_texts(length_text(number, cities), remark)

        assert self.x_span
        goal = np.array([known.length]) if known else NOTHING
        # A quench is nothing but its first fall, and other algorithms take longer over theirs.
        early = (
            5 * SETTLING if snapshot.temperature is None else SETTLING * (curves.temperature[0] > 0)
        )
        settled = min(early * self.x_span[1], snapshot.proposals / 2)
        # A ghost may lie far above the scale. Only a better end than ours is worth room.
        ends = np.array([ghost.best_energy[-1] for ghost in frame.ghosts if not snapshot.span[0]])
        better = ends[snapshot.recipe.sign * (snapshot.best_energy - ends) > 0]
        needed = extent(
            curves.energy[curves.proposals >= settled], curves.best_energy[-1:], better, goal
        ) or (0, 1)
        low, high = steady(self.y_span, needed, 0.02 * abs(needed[1]) or 1)
        self.set_y_span((low if needed[0] < 0 else max(0, low), high), linear_ticks)

        self.draw(self.current, curves.proposals, curves.energy)
        self.draw(self.best, curves.proposals, curves.best_energy)
        self.draw_past(frame, lambda ghost: ghost.energy)
        self.draw_level(self.known, goal, snapshot.span)
        below = snapshot.recipe.sign
        self.place(
            self.captions["optimum"],
            tr(known.label) if known else "",
            snapshot.span[0],
            goal.sum(),
            6,
            below,
        )
        roomy = 0 < snapshot.proposals < 0.85 * self.x_span[1]
        self.place(self.captions["energy"], name * roomy, snapshot.proposals, energy, 6, -below)
        self.place(
            self.captions["best"],
            tr("best") * (roomy and not (known and snapshot.proposals < 0.25 * self.x_span[1])),
            snapshot.proposals,
            snapshot.best_energy,
            6,
            below,
        )
        current, best = self.captions["energy"], self.captions["best"]
        line = self.look.smallest + 2
        if best.isVisible() and abs(current.y() - best.y()) < line:  # pushed together by an edge
            current.setY(best.y() - below * line)
        for ghost in frame.ghosts[-1:] or [curves]:
            at = int(ghost.proposals.searchsorted(0.9 * min(self.x_span[1], ghost.proposals[-1])))
            ahead = (
                bool(frame.ghosts)
                and ghost.proposals[at] > snapshot.proposals + 0.2 * self.x_span[1]
            )
            self.place(
                self.captions["muted"],
                tr("before") * bool(ahead),
                ghost.proposals[at],
                ghost.energy[at],
                -1,
                -4,
            )
        self.inset.magnify(frame, curves, high - low, at_top=energy < (low + high) / 2)


class Inset(pg.ViewBox):
    def __init__(self, plot: EnergyPlot) -> None:
        super().__init__(enableMouse=False, enableMenu=False)
        self.plot = plot
        self.disableAutoRange()
        self.setZValue(10)
        self.span: Span | None = None
        self.curves = [Curve("optimum", 1), Curve("best", 1, 0.8), Curve("energy", 1.4)]
        for curve in self.curves:
            self.addItem(curve, ignoreBounds=True)
        plot.scene().addItem(self)
        plot.styled += self.curves
        self.captions = [plot.caption("muted") for _ in range(3)]
        for caption in self.captions:
            caption.setZValue(11)
        self.reveal(False)

    def reveal(self, shown: bool) -> None:
        self.setVisible(shown)
        for caption in self.captions:
            caption.setVisible(shown)

    def magnify(self, frame: Frame, curves: Curves, whole: float, at_top: bool) -> None:
        room = self.plot.box.sceneBoundingRect()
        now = curves.proposals[-1]
        first = int(np.searchsorted(curves.proposals, (1 - RECENT_SHARE) * now))
        x, energy, best = (c[first:] for c in (curves.proposals, curves.energy, curves.best_energy))
        low, high = extent(energy, best) or (0, 0)
        late = now > 0.4 * frame.expected and len(x) > 20 and room.height() > 70
        flat = 0 < high - low < (1.5 if self.isVisible() else 1) * FLAT * whole
        # A curve that has lately risen and fallen would pass under it.
        lately = curves.energy[curves.proposals >= now / 2]
        clear = (lately - np.minimum.accumulate(lately)).max() < 0.3 * whole
        self.reveal(bool(late and flat and clear))
        if not self.isVisible():
            return
        goal = frame.known.length if frame.known else np.nan
        if max(high, goal) - min(low, goal) < min(FLAT * whole, 4 * (high - low)):
            low, high = min(low, goal), max(high, goal)
        self.span = low, high = steady(
            self.span, (low, high + 0.15 * (high - low)), 1e-6 * abs(high)
        )
        area = QRectF(0, 0, round(0.4 * room.width()), round(0.52 * room.height()))
        area.moveTo(
            round(room.right() - area.width()),
            round(room.top() if at_top else room.bottom() - area.height() - 4),
        )
        self.setGeometry(area)
        self.setRange(xRange=(0, 1), yRange=self.span, padding=0)

        along = (x - x[0]) / (now - x[0])
        since = max(0.0, (frame.snapshot.span[0] - x[0]) / (now - x[0]))
        self.curves[0].setData(np.array([since, 1.0]), np.full(2, goal))
        for curve, values in zip(self.curves[1:], (best, energy), strict=True):
            curve.setData(*thinned(along, values, area.width()))
        digits = max(3, 2 - int(np.log10((high - low) / (abs(high) or 1))) + 1)
        written = brief if digits < 5 else format_number
        title, top, bottom = self.captions
        for caption, text in (
            (title, tr("last quarter")),
            (top, written(high, digits)),
            (bottom, written(low, digits)),
        ):
            caption.setText(text)
        height = title.boundingRect().height()
        title.setPos(area.right() - title.boundingRect().width() - 5, area.top() + 1)
        top.setPos(area.left() - top.boundingRect().width() - 5, area.top())
        bottom.setPos(area.left() - bottom.boundingRect().width() - 5, area.bottom() - height)
