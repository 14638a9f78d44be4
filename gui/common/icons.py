"""Icons, drawn in the theme's colour."""

from functools import cache
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from annealab.engine.support.folders import ASSETS

MODES = {QIcon.Mode.Normal: 1.0, QIcon.Mode.Disabled: 0.3}


@cache
def icon(name: str, colour: str = "") -> QIcon:
    drawing = (ASSETS / "icons" / f"{name}.svg").read_text("utf-8").replace("currentColor", colour)
    renderer, made = QSvgRenderer(drawing.encode()), QIcon()
    for side, (mode, opacity) in product((18, 36, 54, 128), MODES.items()):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            renderer.render(painter)
        made.addPixmap(pixmap, mode)
    return made


def icon_of(pixmap: QPixmap) -> QIcon:
    """An icon that Qt does not tint when it is selected."""
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    return made
