"""Paints any moment of any scene, at any size. Slides are laid out small, and magnified."""

import shiboken6
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from annealab.engine.lecture.lecturer import Moment
from annealab.gui.common.theme import SLIDE_THEMES, Look
from annealab.gui.slides.slide import Slide, slide_type

SMALLEST_LAYOUT = (840, 540)
LINE_WEIGHT = 1.3


class Projector:
    def __init__(self, theme: str, vector: bool = False) -> None:
        self.look = Look(SLIDE_THEMES[theme])
        self.look.vector, self.look.weight = vector, LINE_WEIGHT
        self.slides: dict[type[Slide], Slide] = {}
        self.fitted: tuple[object, ...] = ()

    def set_theme(self, theme: str) -> None:
        if self.look.theme is not SLIDE_THEMES.get(theme):
            self.look.theme, self.fitted = SLIDE_THEMES.get(theme, SLIDE_THEMES["dark"]), ()

    def paint(self, painter: QPainter, size: QSize, moment: Moment) -> None:
        ratio = painter.device().devicePixelRatioF()
        slide = self.slide_for(moment, size, ratio)
        painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(self.look.theme.window))
        painter.save()
        painter.scale(self.look.scale, self.look.scale)
        slide.paint_on(painter)
        painter.restore()

    def image(self, size: QSize, moment: Moment) -> QImage:
        image = QImage(size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.paint(painter, size, moment)
        return image

    def slide_for(self, moment: Moment, size: QSize, ratio: float) -> Slide:
        look, kind = self.look, slide_type(moment.scene)
        if self.fitted != (size, ratio):
            self.fitted = (size, ratio)
            look.scale = min(size.width() / SMALLEST_LAYOUT[0], size.height() / SMALLEST_LAYOUT[1])
            look.ratio = look.scale * ratio
            look.changed.emit()
            for each in self.slides.values():
                each.moment = None
        if kind not in self.slides:
            self.slides[kind] = kind(look)
        slide = self.slides[kind]
        slide.resize(size / look.scale)
        if slide.moment is not moment:
            slide.show_moment(moment)
        return slide

    def close(self) -> None:
        for slide in self.slides.values():
            shiboken6.delete(slide)
        self.slides.clear()
