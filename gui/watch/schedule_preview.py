"""A small picture of the whole schedule, for the settings panel."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.algorithms.annealing.typed_cooling import MEASURED, previewed
from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.formula.parsing import parsed
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import pen, polygon
from annealab.gui.common.theme import Look, font
from annealab.gui.common.words import brief, tr
from annealab.gui.plots.axes import thinned


class SchedulePreview(QWidget):
    """On a linear scale, where the rules have their textbook shapes."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.frame: Frame | None = None
        self.draft = ""  # a formula that is being typed
        self.setFixedHeight(104)
        self.setFont(font(12))
        self.setAccessibleName(tr("Preview of the schedule"))

    def show_frame(self, frame: Frame) -> None:
        before, self.frame = self.frame, frame
        if (
            before is None
            or before.planned[1] is not frame.planned[1]
            or before.expected != frame.expected
        ):
            self.update()

    def show_draft(self, formula: str) -> None:
        self.draft = formula
        self.update()

    def planned(self, frame: Frame) -> tuple[Floats, Floats, str]:
        """Shares of the run, the temperatures there, and a line about them."""
        curves, (plan_x, plan) = frame.snapshot.curves, frame.planned
        past = curves.proposals < (plan_x[0] if len(plan) else np.inf)
        x, t = np.append(curves.proposals[past], plan_x), np.append(curves.temperature[past], plan)
        words = tr("t from {first} to {last}, over {count} proposals")
        ends = {"first": format_number(t.max(), 3), "last": format_number(t[-1], 3)}
        return x / max(1, frame.expected), t, words.format(count=brief(frame.expected), **ends)

    def drafted(self, frame: Frame) -> tuple[Floats, Floats, str]:
        formula, snapshot = parsed(self.draft), frame.snapshot
        sigma = float(snapshot.chains.variance[-1:].sum() ** 0.5 or frame.plan.t0)
        t = previewed(
            formula, frame.plan, sigma, float(np.nan_to_num(snapshot.acceptance_rate, nan=1))
        )
        words = tr("t from {first} to {last} in {count} steps. Enter applies it.")
        if not np.isfinite(t).all():
            t = t[: int(np.isfinite(t).argmin())]
            words = tr("No finite temperature at step = {count}.")
        elif formula.mentions(*MEASURED):
            words = tr("If σ and acceptance stayed as now. Enter applies it.")
        ends = {"first": format_number(t[0], 3), "last": format_number(t[-1], 3)}
        return np.linspace(0, 1, len(t)), t, words.format(count=brief(len(t)), **ends)

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, frame = self.look.theme, self.frame
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.canvas))
            painter.drawRoundedRect(self.rect(), 6, 6)
            if frame is None or frame.snapshot.temperature is None:
                return
            x, t, words = self.drafted(frame) if self.draft else self.planned(frame)
            area = QRectF(self.rect()).adjusted(10, 10, -10, -24)
            x, shown = thinned(x, t / (t.max() or 1), 2 * area.width())
            corners = [
                area.left() + np.minimum(1, x) * area.width(),
                area.bottom() - shown * area.height(),
            ]
            painter.setPen(pen(theme.text if self.draft else theme.temperature, 1))
            painter.drawPolyline(polygon(np.column_stack(corners)))
            painter.setPen(QColor(theme.muted))
            painter.drawText(
                self.rect().adjusted(10, 0, 0, -4), Qt.AlignmentFlag.AlignBottom, words
            )
