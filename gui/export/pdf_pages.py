"""A lecture as a PDF: a page for each stop, with real text."""

import math
from functools import partial

from PySide6.QtCore import QBuffer, QPointF, QRect, QSize
from PySide6.QtGui import QColor, QPainter

from annealab.engine.algorithms.birth import Birth
from annealab.engine.algorithms.story import Story
from annealab.engine.lecture.cues import Cue
from annealab.gui.export.reel import Reel
from annealab.gui.export.stills import page_size, pdf_page
from annealab.gui.slides.passage import Lettering, Passage
from annealab.gui.slides.slide import name_of

WIDTH, MARGIN, LETTERS = 960, 24, 16  # the notes are laid out in these units, and magnified


def is_finished(reel: Reel, cue: Cue) -> bool:
    """Whether no later press only adds words to this slide. A child's beats are each a picture."""
    later = (
        each for each in reel.cues if each.order[:2] == cue.order[:2] and each.order > cue.order
    )
    return isinstance(getattr(cue.moment.picture, "decision", None), Birth | Story) or not any(
        later
    )


def pdf_of(reel: Reel, with_notes: bool) -> bytes:
    size, look, scale = reel.size, reel.projector.look, reel.size.width() / WIDTH
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    pages, painter = pdf_page(file, size), QPainter()
    pages.setTitle(name_of(reel.cues[0].moment))
    try:
        for cue in filter(partial(is_finished, reel), reel.presses()):
            words = reel.handout_notes(cue) if with_notes else None
            notes = words and Passage(words, Lettering(LETTERS, 400), WIDTH - 2 * MARGIN, look)
            below = math.ceil(scale * (notes.size.height() + 2 * MARGIN)) if notes else 0
            pages.setPageSize(page_size(size + QSize(0, below)))
            pages.newPage() if painter.isActive() else painter.begin(pages)
            reel.projector.paint(painter, size, cue.moment)
            if notes:
                painter.save()
                painter.fillRect(
                    QRect(0, size.height(), size.width(), below + 1), QColor(look.theme.land)
                )
                painter.scale(scale, scale)
                notes.paint(painter, QPointF(MARGIN, size.height() / scale + MARGIN))
                painter.restore()
    finally:
        painter.end()
    return bytes(file.data().data())
