"""One moment as PNG, SVG or PDF."""

import re

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from annealab.engine.lecture.cues import Moment
from annealab.engine.support.text import InputError
from annealab.gui.slides.projector import Projector

DOTS_AN_INCH = 96
TYPEFACE = re.compile(rb'font-family="[^"]*')


def as_png(image: QImage) -> bytes:
    file = QBuffer()
    if not image.save(file, "PNG"):  # type: ignore[call-overload]
        raise InputError("there is not enough memory for a picture of this size")
    return bytes(file.data().data())


def still(projector: Projector, size: QSize, moment: Moment, suffix: str) -> bytes:
    if suffix == ".png":
        return as_png(projector.image(size, moment))
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    page = (svg_page if suffix == ".svg" else pdf_page)(file, size)
    with QPainter(page) as painter:
        projector.paint(painter, size, moment)
    data = bytes(file.data().data())
    # A reader that lacks the typeface would otherwise fall back on one with serifs.
    return TYPEFACE.sub(rb"\g<0>, sans-serif", data) if suffix == ".svg" else data


def svg_page(file: QBuffer, size: QSize) -> QSvgGenerator:
    page = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default cannot clip
    page.setOutputDevice(file)
    page.setResolution(DOTS_AN_INCH)
    page.setSize(size)
    page.setViewBox(QRect(0, 0, size.width(), size.height()))
    page.setTitle("Annealab")
    return page


def pdf_page(file: QBuffer, size: QSize) -> QPdfWriter:
    page = QPdfWriter(file)
    page.setResolution(DOTS_AN_INCH)
    page.setPageSize(page_size(size))
    page.setPageMargins(QMarginsF())
    page.setCreator("Annealab")
    return page


def page_size(size: QSize) -> QPageSize:
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    return QPageSize(size.toSizeF() / DOTS_AN_INCH, QPageSize.Unit.Inch, "", exact)
