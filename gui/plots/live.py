"""What the plots of a run share: ghosts, marks of interventions, and a click to go to a moment."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from annealab.engine.playback.frame import Frame
from annealab.engine.runs.snapshot import Curves
from annealab.engine.support.arrays import Floats
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.plots.axes import thinned
from annealab.gui.plots.plot import NOTHING, Plot

SETTLING = 0.004  # of the run, during which a random start may lie off the scale


class LivePlot(Plot):
    sought = Signal(object)  # a number of proposals

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look, name)
        self.ghost = self.curve("muted", 1, 0.45)
        self.marks = self.curve("muted", 1, 0.5)

    def draw_past(self, frame: Frame, values: Callable[[Curves], Floats]) -> None:
        """The ghosts of branches that were left, and a line at each intervention."""
        if self.ghost.source != (state := (tuple(map(id, frame.ghosts)), self.y_span)):
            parts = [thinned(g.proposals, values(g), self.width() / 2) for g in frame.ghosts]
            joined = (
                np.concatenate([NOTHING, *(np.append(p[axis], np.nan) for p in parts)])
                for axis in (0, 1)
            )
            self.ghost.setData(*joined)
            self.ghost.source = state
        if self.marks.source != (marked := (frame.marks, self.y_span)) and self.y_span:
            x = np.repeat([float(at) for at, _ in frame.marks], 3)
            self.marks.setData(x, np.tile([*self.y_span, np.nan], len(frame.marks)))
            self.marks.source = marked

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self.x_span:
            self.sought.emit(round(min(self.x_span[1], max(0, self.value_at(event).x()))))

    @handler
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        LivePlot.mousePressEvent(self, event)
