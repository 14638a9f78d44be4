"""Asks what to export, and how."""

from itertools import pairwise

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from annealab.engine.lecture.scene import LONGEST_VIDEO
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.widgets import STRETCH, label, row
from annealab.gui.common.words import tr
from annealab.gui.export.request import LARGEST_STILL, SMALLEST_SIDE, STILLS, VIDEOS, usual_size


def format_names() -> dict[str, str]:
    return {
        ".png": tr("PNG picture"),
        ".svg": tr("SVG drawing"),
        ".pdf": tr("PDF drawing"),
        ".mp4": tr("MP4 video"),
        ".gif": tr("GIF animation"),
    }


def choice(options: dict[str, str]) -> QComboBox:
    box = QComboBox()
    for key, name in options.items():
        box.addItem(name, key)
    return box


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, video: bool, lecture: bool, theme: str) -> None:
        super().__init__(parent, tr("Export a video") if video else tr("Export a picture"))
        suffixes = VIDEOS if video else STILLS
        self.format = choice({key: name for key, name in format_names().items() if key in suffixes})
        subjects = {"plots": tr("With plots"), "map": tr("Map alone")}
        self.subject = choice(
            {"lecture": tr("The whole lecture")} | subjects if lecture else subjects
        )
        self.theme = choice({"dark": tr("Dark"), "light": tr("Light")})
        self.theme.setCurrentIndex(self.theme.findData(theme))
        self.sides = [QSpinBox(minimum=SMALLEST_SIDE, maximum=LARGEST_STILL) for _ in range(2)]
        for side, name in zip(self.sides, (tr("Width"), tr("Height")), strict=True):
            side.setAccessibleName(name)
        self.seconds = QLineEdit(self, placeholderText=tr("As it plays"))
        self.seconds.setValidator(
            QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self)
        )
        self.seconds.setVisible(video)
        form = QFormLayout()
        rows = [(tr("Format"), self.format), (tr("Show"), self.subject), (tr("Theme"), self.theme)]
        for name, control in [*rows, *[(tr("Seconds"), self.seconds)] * video]:
            control.setAccessibleName(name)
            form.addRow(name, control)
        form.addRow(tr("Size"), row(self.sides[0], label("×"), self.sides[1]))
        self.compose(form, buttons=(STRETCH, self.cancel, self.button(tr("Export…"))))
        self.setMinimumWidth(340)
        for one, following in pairwise(
            [self.format, self.subject, self.theme, self.seconds, *self.sides]
        ):
            self.setTabOrder(one, following)
        self.format.setFocus()
        self.format.currentIndexChanged.connect(self.offer_size)
        self.offer_size()

    @property
    def duration(self) -> int | None:
        return min(LONGEST_VIDEO, int(self.seconds.text() or 0)) or None

    def offer_size(self) -> None:
        for side, pixels in zip(self.sides, usual_size(self.format.currentData()), strict=True):
            side.setValue(pixels)
