"""matplotlib figures in the style of a printed page. They need neither pyplot nor a window."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names

STYLE: dict[Any, Any] = {
    "font.size": 9,
    "text.parse_math": False,  # a $ in a name is a $
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-4, 10),
    "pdf.fonttype": 42,
    "svg.hashsalt": "annealab",
}
FONTS = ("DejaVu Sans", "Noto Sans CJK JP", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei")
PRINT_DPI, SCREEN_DPI = 300, 110
styling = threading.RLock()  # matplotlib has one style for all threads


class PrintFigure(Figure):
    fonts: tuple[str, ...] = FONTS[:1]

    @contextmanager
    def in_style(self) -> Iterator[None]:
        style = {**STYLE, "font.family": list(self.fonts)}
        with styling, matplotlib.rc_context(style), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            yield

    def as_bytes(self, kind: str, dpi: int = PRINT_DPI) -> bytes:
        with self.in_style():
            self.savefig(data := io.BytesIO(), format=kind, dpi=dpi)
        return data.getvalue()

    def _repr_png_(self) -> bytes:
        """By this a notebook shows it."""
        return self.as_bytes("png", SCREEN_DPI)


@contextmanager
def print_figure(inches: tuple[float, float], words: str) -> Iterator[PrintFigure]:
    """A new figure to draw on, with fonts for these words."""
    figure = PrintFigure(inches, layout="constrained")
    if not words.isascii():
        figure.fonts = tuple(font for font in FONTS if font in get_font_names())
    with figure.in_style():
        yield figure
