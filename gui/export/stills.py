"""One moment as PNG, SVG or PDF."""

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from annealab.engine.lecture.lecturer import Moment
from annealab.engine.support.text import InputError
from annealab.gui.slides.projector import Projector

DOTS_AN_INCH = 96


def still(projector: Projector, size: QSize, moment: Moment, suffix: str) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    if suffix == ".png":
        if not projector.image(size, moment).save(file, "PNG"):  # type: ignore[call-overload]
            raise InputError("there is not enough memory for a picture of this size")
    else:
        page = (svg_page if suffix == ".svg" else pdf_page)(file, size)
        with QPainter(page) as painter:
            projector.paint(painter, size, moment)
    return bytes(file.data().data())


def svg_page(file: QBuffer, size: QSize) -> QSvgGenerator:
    page = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default cannot clip
    page.setOutputDevice(file)
    page.setResolution(DOTS_AN_INCH)
    page.setSize(size)
    page.setViewBox(QRect(0, 0, size.width(), size.height()))
    page.setTitle("Annealab")
    return page


def pdf_page(file: QBuffer, size: QSize) -> QPdfWriter:
    page, exact = QPdfWriter(file), QPageSize.SizeMatchPolicy.ExactMatch
    page.setResolution(DOTS_AN_INCH)
    page.setPageSize(QPageSize(size.toSizeF() / DOTS_AN_INCH, QPageSize.Unit.Inch, "", exact))
    page.setPageMargins(QMarginsF())
    page.setCreator("Annealab")
    return page
