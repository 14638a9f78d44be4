"""The layout that the parts of the Theory view share."""

from functools import cache

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSlider, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.opening.examples import example_cities
from annealab.engine.theory.few_cities import suits_small_model
from annealab.gui.common.failures import handler
from annealab.gui.common.widgets import STRETCH, Part, column, label, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session

SLIDER_STEPS = 200


def page_layout(
    title: str, story: str, trial: str, controls: tuple[Part, ...], plots: tuple[QWidget, ...]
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


def page_slider(share: float) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(0, SLIDER_STEPS)
    slider.setSingleStep(4)
    slider.setValue(round(share * SLIDER_STEPS))
    slider.setAccessibleName(tr("Temperature"))
    return slider


def lent_cities(session: Session, count: int) -> Cities:
    """The open cities if they suit a picture that needs so many, and else an example."""
    return (
        session.cities
        if session.cities and suits_small_model(session.cities, count)
        else stand_in()
    )


@cache
def stand_in() -> Cities:
    return example_cities("twenty")


class Ticking(QWidget):
    """A page whose picture moves for as long as it shows."""

    def __init__(self, milliseconds: int) -> None:
        super().__init__()
        self.timer = QTimer(self, interval=milliseconds)
        self.timer.timeout.connect(self.advance)

    def advance(self) -> None:
        raise NotImplementedError

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.timer.start()

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()
