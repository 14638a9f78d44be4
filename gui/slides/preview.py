"""One slide in a widget, in the shape that it will have in the hall."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.lecture.cues import Moment
from annealab.gui.common.failures import handler
from annealab.gui.slides.projector import Projector


def fitted_in(widget: QWidget, shape: QSize) -> QRect:
    area = QRect(QPoint(), shape.scaled(widget.size(), Qt.AspectRatioMode.KeepAspectRatio))
    area.moveCenter(widget.rect().center())
    return area


class SlidePreview(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.projector, self.shape = Projector("dark"), QSize(16, 9)
        self.moment: Moment | None = None
        self.drawn: tuple[object, QImage] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 135)
        self.setAccessibleName(name)

    def show_moment(self, moment: Moment | None) -> None:
        self.moment = moment
        self.update()

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.moment is None:
            return
        area, ratio, projector = (
            fitted_in(self, self.shape),
            self.devicePixelRatioF(),
            self.projector,
        )
        wanted = (self.moment, area.size(), ratio, projector.look.theme, projector.numbered)
        if not self.drawn or self.drawn[0] != wanted:
            self.drawn = wanted, projector.image(area.size(), self.moment, ratio)
        with QPainter(self) as painter:
            painter.drawImage(area.topLeft(), self.drawn[1])
            painter.setPen(QColor(projector.look.theme.coast))
            painter.drawRect(area.adjusted(0, 0, -1, -1))
