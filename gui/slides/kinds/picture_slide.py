"""The slide of a picture."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.picture_scene import PictureScene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column
from annealab.gui.map.surfaces import blit
from annealab.gui.slides.slide import Slide

KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


@lru_cache(8)
def decoded(picture: bytes) -> QImage:
    return QImage.fromData(picture)


class PictureFrame(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look, self.picture = look, b""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paint_on(self, painter: QPainter) -> None:
        if (image := decoded(self.picture)).isNull():
            return
        area = QRectF(QPointF(), QSizeF(image.size()).scaled(QSizeF(self.size()), KEEP_SHAPE))
        area.moveCenter(QRectF(self.rect()).center())
        if self.look.vector:
            painter.drawImage(area, image)
        else:  # a painter's own scaling would make thin lines ragged
            size = (area.size() * (self.look.ratio or 1)).toSize()
            smooth = Qt.TransformationMode.SmoothTransformation
            blit(painter, area.topLeft(), image.scaled(size, KEEP_SHAPE, smooth))


class PictureSlide(Slide[PictureScene, str]):
    shows, parts = PictureScene, ()

    @staticmethod
    def prepare(scene: PictureScene) -> None:
        Slide.prepare(scene)
        decoded(scene.picture)

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.picture_frame = PictureFrame(look)
        self.caption.lettering = self.caption.lettering._replace(centred=True)
        self.compose(column(self.picture_frame, margin=4))

    def show_picture(self, picture: str, moment: Moment) -> None:
        self.picture_frame.picture = self.scene.picture
