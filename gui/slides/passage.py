"""Words laid out in a column, with their formulas."""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFontMetricsF,
    QPainter,
    QPalette,
    QPyTextObject,
    QTextDocument,
    QTextFormat,
    QTextOption,
)
from PySide6.QtSvg import QSvgRenderer

from annealab.engine.lecture.markup import Words
from annealab.engine.support.typesetting import INK, Drawing, drawing_of
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.slides.facts import COLOURS

FORMULA_SIZE = 1.15  # times the letters', since its typeface is the smaller
DEEP = 0.3  # of the letters' size; a formula that hangs lower needs room of its own
STYLE = """
p, pre, ul, ol, table {{ margin-top: 0; margin-bottom: {gap}px; }}
li, li p, li ul, li ol {{ margin-bottom: {half}px; }}
.h1, .h2 {{ font-weight: {heavy}; margin-bottom: {half}px; }}
.h3, .h4, .h5, .h6 {{ color: {t.temperature}; margin-bottom: 0; }}
.temperature {{ color: {t.temperature}; }}
strong {{ font-weight: {heavy}; }}
blockquote {{ margin: 0 {pixels}px; font-style: italic; }}
table {{ border-collapse: collapse; }}
th, td {{ padding: {padding}px {inset}px; border-bottom: 1px solid {t.coast}; }}
th {{ font-weight: 700; border-bottom: 2px solid {t.rule}; }}
.past {{ color: {t.muted}; }}
.energy {{ color: {t.energy}; }}
.acceptance {{ color: {t.acceptance}; }}
"""


class Lettering(NamedTuple):
    pixels: int
    weight: int = 500
    colour: str = "text"
    gap: float = 0.5  # after a paragraph, as a share of the letters' size
    centred: bool = False
    coloured_figures: bool = True


class FormulaDrawer(QPyTextObject):
    """Takes the place of Qt's drawer of images, so a document can load nothing."""

    def __init__(self, document: QTextDocument, colour: str) -> None:
        super().__init__(document)
        self.drawings: list[Drawing] = []
        self.colour, self.metrics = colour, QFontMetricsF(document.defaultFont())
        self.size = FORMULA_SIZE * document.defaultFont().pixelSize()

    def placeholder(self, latex: str, alone: bool) -> str:
        """A formula that cannot be drawn stays as it was typed."""
        if (drawing := drawing_of(latex, alone)) is None:
            return escape(f"${latex}$")
        self.drawings.append(drawing)
        middle = ' style="vertical-align: middle"' * (drawing.descent > DEEP)
        # The space of no width gives a line that has only a formula its usual height.
        return f'<img src="{len(self.drawings) - 1}"{middle}>&#8203;'

    def room_for(self, drawing: Drawing) -> tuple[float, float]:
        """Its height in the line, and how far down the baseline lies. Qt stands an image on the
        baseline, or else centres it a little above."""
        ascent, descent = self.size * drawing.ascent, self.size * drawing.descent
        if drawing.descent <= DEEP:
            return ascent, ascent
        lift = self.metrics.xHeight() / 4
        half = max(ascent - lift, descent + lift)
        return 2 * half, half + lift

    @handler
    def intrinsicSize(self, document: QTextDocument, at: int, format: QTextFormat) -> QSizeF:
        drawing = self.drawings[int(format.toImageFormat().name())]
        return QSizeF(self.size * drawing.width, max(1, self.room_for(drawing)[0]))

    @handler
    def drawObject(
        self,
        painter: QPainter,
        area: QRectF | QRect,
        document: QTextDocument,
        at: int,
        format: QTextFormat,
    ) -> None:
        drawing = self.drawings[int(format.toImageFormat().name())]
        own = format.hasProperty(QTextFormat.Property.ForegroundBrush)
        colour = format.foreground().color().name() if own else self.colour
        top = area.top() + self.room_for(drawing)[1] - self.size * drawing.ascent
        size = QSizeF(drawing.width, drawing.ascent + drawing.descent) * self.size
        renderer_of(drawing.svg, colour).render(painter, QRectF(QPointF(area.left(), top), size))


@lru_cache(256)
def renderer_of(svg: str, colour: str) -> QSvgRenderer:
    # Qt's PDF writer would give a shape without an outline one, and so make every sign bold.
    svg = re.sub(r"<(path|rect) (?![^>]*stroke)", r'<\1 stroke="#000" stroke-opacity="0" ', svg)
    return QSvgRenderer(svg.replace(INK, colour).encode())


def for_qt(html: str) -> str:
    """Qt would enlarge headings whatever their style, and drop the borders of an aligned cell."""
    html = re.sub(r"</h\d>", "</p>", re.sub(r"<(h\d)>", r'<p class="\1">', html))
    html = re.sub(r'style="text-align:(\w+)"', r'align="\1"', html).replace(" km", "\xa0km")
    html = html.replace("<th>", '<th align="left">')
    return html.replace("<table>", '<table align="center">')


class Passage:
    def __init__(self, words: Words, lettering: Lettering, width: float, look: Look) -> None:
        theme = look.theme
        pixels, self.colour = lettering.pixels, getattr(theme, lettering.colour)
        gap = lettering.gap * pixels
        self.document = document = QTextDocument()
        document.setDefaultFont(look.exact_letters(pixels, lettering.weight))
        document.setDocumentMargin(0)
        document.setIndentWidth(1.3 * pixels)
        sizes = {"gap": gap, "half": gap / 2, "padding": pixels / 4, "inset": pixels * 0.6}
        sizes = {key: round(size) for key, size in sizes.items()}
        heavy = 700 if look.vector else 800  # Qt would write extra bold words into a PDF twice
        document.setDefaultStyleSheet(STYLE.format(t=theme, pixels=pixels, heavy=heavy, **sizes))
        option = QTextOption(
            Qt.AlignmentFlag.AlignHCenter if lettering.centred else Qt.AlignmentFlag.AlignLeft
        )
        option.setWrapMode(QTextOption.WrapMode.WordWrap)
        document.setDefaultTextOption(option)
        self.formulas = FormulaDrawer(document, self.colour)
        document.documentLayout().registerHandler(
            QTextFormat.ObjectTypes.ImageObject.value, self.formulas
        )
        html = words.html(self.formulas.placeholder, COLOURS if lettering.coloured_figures else {})
        document.setHtml(for_qt(html))
        document.setTextWidth(width)
        self.size = document.size()

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Text, QColor(self.colour))
        context.palette = palette
        painter.save()
        painter.translate(corner)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.document.documentLayout().draw(painter, context)
        painter.restore()
