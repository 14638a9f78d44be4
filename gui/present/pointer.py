"""The mouse on a slide. It points and turns the page, or in a live run works the map."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QSinglePointEvent, QWheelEvent

from annealab.engine.cities.editing import keys_of
from annealab.gui.map.map_view import MapView
from annealab.gui.map.navigation import CLICK, ZOOM_A_NOTCH
from annealab.gui.map.viewport import Viewport
from annealab.gui.present.hall import Hall

RESTING = 2_500  # milliseconds after which the dot goes out
PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Pointer(QObject):
    clicked = Signal(bool)  # whether it means forward
    city_moved = Signal(object, object)  # its key, and its new point

    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self.hall = hall
        self.last: QPointF | None = None
        self.pressed_at = QPointF()
        self.resting = QTimer(self, singleShot=True, interval=RESTING)
        self.resting.timeout.connect(self.go_out)

    def go_out(self) -> None:
        if not self.hall.spotlight and self.hall.dragged is None:
            self.point_at(None)

    def point_at(self, at: QPointF | None) -> None:
        self.hall.pointer = at
        self.hall.changed.emit()
        if at is not None:
            self.resting.start()

    def toggle_spotlight(self) -> None:
        self.hall.spotlight = not self.hall.spotlight
        middle = QPointF(*(self.hall.size / 2).toTuple())
        self.point_at((middle if self.last is None else self.last) if self.hall.spotlight else None)

    def follow(self, event: QSinglePointEvent, at: QPointF) -> None:
        before, self.last = self.last, at
        if before is not None and at != before:  # a window that opens under it is no movement
            self.point_at(at)
        if view := self.hall.live_map:
            shift = QPointF() if before is None else (at - before) / self.hall.projector.look.scale
            self.work_map(view, event, self.hall.on_map(view, at), shift)
        elif event.type() in PRESSES and not self.hall.blank:
            self.clicked.emit(event.button() == Qt.MouseButton.LeftButton)

    def work_map(
        self, view: MapView, event: QSinglePointEvent, at: QPointF, shift: QPointF
    ) -> None:
        hall = self.hall
        if isinstance(event, QWheelEvent):
            factor = ZOOM_A_NOTCH ** (event.angleDelta().y() / 120)
            self.look(lambda viewport: viewport.zoomed(factor, at.x(), at.y()))
        elif event.type() in PRESSES:
            hall.dragged, self.pressed_at = view.city_at(at), at
        elif event.type() == QEvent.Type.MouseButtonRelease:
            city, hall.dragged = hall.dragged, None
            if view.chart and city is not None and (at - self.pressed_at).manhattanLength() > CLICK:
                point = view.points_at(np.array([at.toTuple()]))[0]
                self.city_moved.emit(keys_of(view.chart.cities)[city], point)
            hall.changed.emit()
        elif event.buttons() and hall.dragged is None:
            self.look(lambda viewport: viewport.panned(shift.x(), shift.y()))

    def zoom(self, factor: float | None) -> None:
        """Around the pointer if it shows, or else the middle. None fits the map."""
        if (view := self.hall.live_map) and view.chart:
            pointer, places = self.hall.pointer, view.chart.places
            at = (
                QPointF(view.rect().center())
                if pointer is None
                else self.hall.on_map(view, pointer)
            )
            self.look(
                lambda old: (
                    old.zoomed(factor, at.x(), at.y()) if factor else Viewport.around(places)
                )
            )

    def look(self, change: Callable[[Viewport], Viewport]) -> None:
        if view := self.hall.live_map:
            view.look_through(change(view.viewport))
            self.hall.redraw()
