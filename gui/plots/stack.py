"""The three plots, one above the other on one x axis."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.playback.frame import Frame
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, ActionButton, column, row
from annealab.gui.plots.acceptance_plot import AcceptancePlot
from annealab.gui.plots.energy_plot import EnergyPlot
from annealab.gui.plots.temperature_plot import TemperaturePlot

LONGEST_VIEW = 600  # seconds; at a slower pace, the axis spans only the part that one will see


class PlotStack(QWidget):
    sought = Signal(object)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.temperature = TemperaturePlot(look)
        self.energy = EnergyPlot(look)
        self.acceptance = AcceptancePlot(look)
        self.plots = (self.temperature, self.energy, self.acceptance)
        self.frame: Frame | None = None
        self.end = 0.0
        self.buttons: list[ActionButton] = []
        layout = column(spacing=0)
        for plot, stretch in zip(self.plots, (4, 6, 5), strict=True):
            layout.addWidget(plot.readout)
            layout.addWidget(plot, stretch)
            plot.sought.connect(self.sought)
        self.setLayout(layout)

    def add_buttons(self, temperature_actions: list[QAction]) -> None:
        readout = self.temperature.readout
        self.buttons = [
            ActionButton(action, worded=False, quiet=True) for action in temperature_actions
        ]
        readout.setLayout(row(readout.title_width + 10, *self.buttons, STRETCH, spacing=0))
        self.show_buttons()

    def show_buttons(self) -> None:
        """They are out of sight until the pointer comes near, or the temperature is held."""
        frame = self.frame
        wanted = frame is not None and (frame.held or self.underMouse())
        steerable = frame is not None and frame.snapshot.temperature is not None
        for button in self.buttons:
            button.setVisible(wanted and steerable)

    @handler
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.show_buttons()
        return super().event(event)

    def clear(self) -> None:
        self.frame, self.end = None, 0.0
        for plot in self.plots:
            plot.clear_spans()

    def fit_axis(self, frame: Frame) -> None:
        self.frame, needed = frame, float(max(1, frame.expected))
        if needed > frame.rate * LONGEST_VIEW and frame.slow_by_choice:
            needed = min(needed, max(60 * frame.rate, frame.snapshot.proposals + 1))
        if not needed <= self.end <= 1.6 * needed or (frame.result and self.end > 1.05 * needed):
            growing = needed > self.end > 0 and not frame.result
            self.end = needed * (1.3 if growing else 1)
        for plot in self.plots:
            plot.set_x_span((0, self.end))

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        """The inset, the handle and the number of ticks depend on the size."""
        if frame := self.frame:
            for plot in self.plots:
                plot.plotItem.layout.activate()
            self.show_frame(frame)

    def show_frame(self, frame: Frame) -> None:
        self.fit_axis(frame)
        self.temperature.show_temperature(frame.snapshot.temperature, frame)
        self.energy.show_energy(frame.snapshot.energy, frame)
        self.acceptance.show_acceptance(frame.snapshot.acceptance_rate, frame)
