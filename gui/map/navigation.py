"""Zooming and panning the map, by wheel, pinch and drag."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QWheelEvent

from annealab.gui.common.failures import handler
from annealab.gui.map.map_view import MapView

ZOOM_A_NOTCH, ZOOM_A_PRESS = 1.25, 1.5
CLICK = 4  # pixels that the pointer may slip


class Navigation(QObject):
    def __init__(self, view: MapView) -> None:
        super().__init__(view)
        self.view = view
        self.grip: QPointF | None = None
        view.installEventFilter(self)

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            self.zoom(ZOOM_A_NOTCH ** (event.angleDelta().y() / 120), event.position())
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom(1 + event.value(), event.position())
        elif isinstance(event, QMouseEvent):
            self.follow(event)
        return False

    def zoom(self, factor: float, at: QPointF) -> None:
        self.view.look_through(self.view.viewport.zoomed(factor, at.x(), at.y()))

    def follow(self, event: QMouseEvent) -> None:
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self.view.fit()
        elif event.type() == QEvent.Type.MouseButtonPress:
            self.grip = None if event.button() == Qt.MouseButton.RightButton else event.position()
        elif event.buttons() == Qt.MouseButton.NoButton:
            self.grip = None
        elif self.grip is not None:
            shift, self.grip = event.position() - self.grip, event.position()
            self.view.look_through(self.view.viewport.panned(shift.x(), shift.y()))
