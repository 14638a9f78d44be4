"""The layout that the parts of the Theory view share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSlider, QWidget

from annealab.gui.common.widgets import STRETCH, Part, column, label, row
from annealab.gui.common.words import tr
from annealab.gui.plots.plot import Plot

SLIDER_STEPS = 200


def page_layout(
    title: str, story: str, trial: str, controls: tuple[Part, ...], plots: tuple[Plot, ...]
) -> QBoxLayout:
    words = QWidget()
    words.setFixedWidth(320)
    heading, invitation = (
        label(title, pixels=21, weight=700, wrap=True),
        label(tr("TRY THIS"), "muted", 12, 700),
    )
    told = (
        heading,
        label(story, pixels=14, wrap=True),
        4,
        invitation,
        label(trial, pixels=14, wrap=True),
    )
    words.setLayout(column(8, *told, 10, *controls, STRETCH, spacing=8))
    stack = column(8)
    for plot in plots:
        stack.addWidget(label(plot.accessibleName(), "muted", 15, 500))
        stack.addWidget(plot, 1)
    return row(4, words, stack, spacing=28)


def temperature_slider(share: float) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(0, SLIDER_STEPS)
    slider.setSingleStep(4)
    slider.setValue(round(share * SLIDER_STEPS))
    slider.setAccessibleName(tr("Temperature"))
    return slider
