"""Paints any moment of any scene, at any size. Slides are laid out small, and magnified."""

import math
from collections import deque
from collections.abc import Iterable

import shiboken6
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from annealab.engine.lecture.cues import Moment
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.theme import SLIDE_THEMES, Look
from annealab.gui.slides.slide import Slide, slide_type
from annealab.gui.slides.unprepared_slide import UnpreparedSlide

SMALLEST_LAYOUT = (840, 540)
LINE_WEIGHT = 1.3
LEGIBLE = 1 / 40  # of the slide's height: the smallest letters
LARGEST_SMALL_LETTERS = 17  # an upright picture is no slide, and has no room for more


def kind_for(moment: Moment) -> type[Slide]:
    return UnpreparedSlide if moment.picture is None else slide_type(moment.scene)


class Projector:
    def __init__(self, theme: str, vector: bool = False, numbered: bool = False) -> None:
        self.numbered = numbered
        self.look = Look(SLIDE_THEMES[theme])
        self.look.vector, self.look.weight = vector, LINE_WEIGHT
        self.slides: dict[type[Slide], Slide] = {}
        self.prepared: deque[object] = deque(maxlen=8)  # as many as there are coasts kept
        self.fitted: tuple[object, ...] = ()

    def set_theme(self, theme: str) -> None:
        if self.look.theme is not SLIDE_THEMES.get(theme):
            self.look.theme, self.fitted = SLIDE_THEMES.get(theme, SLIDE_THEMES["dark"]), ()

    def follow(self, preferences: Preferences) -> None:
        self.set_theme(preferences.slide_theme)
        self.numbered = preferences.slide_numbers

    def paint(self, painter: QPainter, size: QSize, moment: Moment) -> None:
        ratio = painter.device().devicePixelRatioF()
        slide = self.slide_for(moment, size, ratio)
        painter.fillRect(QRectF(0, 0, size.width(), size.height()), QColor(self.look.theme.window))
        painter.save()
        painter.scale(self.look.scale, self.look.scale)
        slide.paint_on(painter)
        painter.restore()

    def image(self, size: QSize, moment: Moment, ratio: float = 1) -> QImage:
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            self.paint(painter, size, moment)
        return image

    def prepare_one(self, moments: Iterable[Moment], size: QSize, ratio: float) -> None:
        """Draw one of these in advance, since the first slide of each look or map is slow."""
        for ahead, moment in enumerate(moments):
            scene = moment.scene
            look = (kind_for(moment), scene.layout, scene.cities if scene.has_run else None)
            if not ahead:
                slide_type(scene).prepare(scene)
            is_due = not ahead or look[0] not in self.slides
            if is_due and moment.picture is not None and look not in self.prepared:
                self.prepared.append(look)
                self.image(size, moment, ratio)
                return

    def slide_of(self, kind: type[Slide]) -> Slide:
        if kind not in self.slides:
            self.slides[kind] = kind(self.look)
        return self.slides[kind]

    def slide_for(self, moment: Moment, size: QSize, ratio: float) -> Slide:
        look, kind = self.look, kind_for(moment)
        if self.fitted != (size, ratio, self.numbered):
            self.fitted = (size, ratio, self.numbered)
            look.scale = min(size.width() / SMALLEST_LAYOUT[0], size.height() / SMALLEST_LAYOUT[1])
            look.ratio = look.scale * ratio
            look.smallest = min(
                LARGEST_SMALL_LETTERS, math.ceil(LEGIBLE * size.height() / look.scale)
            )
            look.changed.emit()
            for each in self.slides.values():
                each.moment = None
        slide = self.slide_of(kind)
        slide.resize(size / look.scale)
        if slide.moment is not moment:
            slide.numbered = self.numbered and moment.place[1] > 1
            slide.show_moment(moment)
        return slide

    def close(self) -> None:
        for slide in self.slides.values():
            shiboken6.delete(slide)
        self.slides.clear()
