"""A widget that shows what the audience sees."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QSinglePointEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.gui.common.failures import handler
from annealab.gui.common.words import tr
from annealab.gui.present.hall import Hall
from annealab.gui.slides.preview import fitted_in

MIRROR_FRAME = 50  # milliseconds; the hall's frames come first
POINTING = (
    QEvent.Type.MouseMove,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.Wheel,
)


class HallView(QWidget):
    """On the stage, it decides the size of the slide. A `mirror` is the speaker's smaller copy."""

    pointed = Signal(object, object)  # a mouse event, and its place on the slide

    def __init__(self, hall: Hall, mirror: bool = False) -> None:
        super().__init__()
        self.hall, self.mirror, self.hinted = hall, mirror, not mirror
        self.soon = QTimer(self, singleShot=True, interval=MIRROR_FRAME)
        self.soon.timeout.connect(self.update)
        hall.changed.connect(self.follow)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, not mirror)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 200)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Slide"))

    def follow(self) -> None:
        if not self.mirror:
            self.update()
        elif self.isVisible() and not self.soon.isActive():
            self.soon.start()

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.mirror:
                area = fitted_in(self, self.hall.size)
                painter.translate(area.topLeft())
                painter.scale(*[area.width() / self.hall.size.width()] * 2)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            else:
                self.hall.fit(self.size(), self.devicePixelRatioF())
            self.hall.paint_on(painter, self.hinted)

    @handler
    def event(self, event: QEvent) -> bool:
        if not (event.type() in POINTING and isinstance(event, QSinglePointEvent)):
            return super().event(event)
        area = fitted_in(self, self.hall.size) if self.mirror else self.rect()
        at = (event.position() - area.topLeft()) * (self.hall.size.width() / area.width())
        self.pointed.emit(event, at)
        return True
