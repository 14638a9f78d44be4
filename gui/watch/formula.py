"""Typeset formulas."""

import math

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from annealab.engine.support.tasks import ProcessTask
from annealab.engine.support.typesetting import INK, typeset
from annealab.gui.background.jobs import Job
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look


def latex_number(value: float) -> str:
    """Enough digits that a factor such as 0.99999 does not read as 1."""
    digits = 4 - int(math.log10(1 - value)) if 0.9 < value < 1 else 4
    whole = 1e3 <= value < 1e9
    mantissa, _, exponent = (f"{value:.0f}" if whole else f"{value:.{digits}g}").partition("e")
    if not exponent:
        return mantissa
    return ("" if mantissa == "1" else mantissa + r" \times ") + f"10^{{{int(exponent)}}}"


class Typesetter(QObject):
    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.drawings: dict[str, str] = {}
        self.wanted: set[str] = set()
        self.job = Job(self)
        self.soon = QTimer(self, singleShot=True, interval=0)
        self.soon.timeout.connect(self.begin)

    def drawing(self, latex: str) -> str | None:
        if latex not in self.drawings and latex not in self.wanted:
            self.wanted.add(latex)
            self.soon.start()
        return self.drawings.get(latex)

    def begin(self) -> None:
        self.job.start(
            ProcessTask(typeset, [*self.wanted]),
            self.take,
            lambda _: None,
        )

    def take(self, drawings: dict[str, str]) -> None:
        self.drawings |= drawings
        self.wanted -= drawings.keys()
        self.ready.emit()

    def close(self) -> None:
        self.soon.stop()
        self.job.close()


class Formula(QWidget):
    def __init__(self, typesetter: Typesetter, look: Look, colour: str = "text") -> None:
        super().__init__()
        self.typesetter, self.look, self.colour = typesetter, look, colour
        self.latex, self.current = "", False
        self.renderer = QSvgRenderer(self)
        self.setFixedHeight(24)  # that of most, so that little moves when the drawing arrives
        typesetter.ready.connect(self.load)
        look.changed.connect(self.load)

    def set_latex(self, latex: str, at_once: bool = False) -> None:
        self.setVisible(bool(latex))
        if at_once:
            self.typesetter.drawings |= typeset([latex])
        if latex != self.latex:
            self.latex = latex
            self.setAccessibleName(latex)
            self.load()

    def load(self) -> None:
        """Until the new drawing is ready the space is kept, so that the panel does not jump."""
        drawing = self.latex and self.typesetter.drawing(self.latex)
        self.current = bool(drawing)
        if drawing:
            self.renderer.load(drawing.replace(INK, getattr(self.look.theme, self.colour)).encode())
            self.setFixedHeight(math.ceil(self.renderer.viewBoxF().height()) + 6)
        self.update()

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.current:
            size = self.renderer.viewBoxF().size()
            size *= min(1.0, (self.width() - 12) / size.width())
            with QPainter(self) as painter:
                self.renderer.render(painter, QRectF(10, 3, size.width(), size.height()))
