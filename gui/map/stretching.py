"""While the view moves, a picture that is slow to draw is stretched instead."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from annealab.engine.support.threads import helpers
from annealab.gui.map.viewport import Viewport


class Picture(NamedTuple):
    looks: object  # all that it depends on, but for the zoom and the centre
    viewport: Viewport
    image: QImage

    def stretch(self, painter: QPainter, viewport: Viewport, ground: str) -> None:
        corners = self.viewport.to_screen(viewport.to_map(np.array([(0, 0), viewport.size])))
        (left, top), (right, bottom) = corners * self.image.devicePixelRatio()
        whole = QRectF(0, 0, *viewport.size)
        painter.fillRect(whole, QColor(ground))
        painter.drawImage(whole, self.image, QRectF(left, top, right - left, bottom - top))


class LatestPicture:
    """Another thread draws the next one, so that the window never waits for it."""

    def __init__(self) -> None:
        self.picture: Picture | None = None
        self.coming: Future[Picture] | None = None

    def keep(self, picture: Picture) -> None:
        self.picture, self.coming = picture, None

    def renewed(self, drawing: Callable[[], Callable[[], Picture]]) -> Picture:
        """`drawing` is called here, if the other thread is free, and gives it its work."""
        if self.coming and self.coming.done():
            self.keep(self.coming.result())
        self.coming = self.coming or helpers.submit(drawing())
        assert self.picture
        return self.picture
