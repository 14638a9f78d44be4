"""Asks what to export, and how."""

from itertools import pairwise

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from annealab.engine.lecture.scene import LONGEST_VIDEO
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.widgets import STRETCH, label, row
from annealab.gui.common.words import tr
from annealab.gui.export.request import LARGEST_STILL, SMALLEST_SIDE, VIDEOS, usual_size


def format_names() -> dict[str, str]:
    return {
        ".png": tr("PNG picture"),
        ".svg": tr("SVG drawing"),
        ".pdf": tr("PDF document"),
        ".mp4": tr("MP4 video"),
        ".gif": tr("GIF animation"),
        ".pptx": tr("PowerPoint"),
        ".html": tr("Web page"),
    }


def choice(options: dict[str, str]) -> QComboBox:
    box = QComboBox()
    for key, name in options.items():
        box.addItem(name, key)
    return box


class ExportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        suffixes: tuple[str, ...],
        subjects: dict[str, str],
        theme: str,
    ) -> None:
        super().__init__(parent, title)
        self.format = choice({suffix: format_names()[suffix] for suffix in suffixes})
        self.subject, self.notes = choice(subjects), QCheckBox(tr("With the speaker's notes"))
        self.whole = list(subjects) == ["lecture"]
        self.theme = choice({"dark": tr("Dark"), "light": tr("Light")})
        self.theme.setCurrentIndex(self.theme.findData(theme))
        self.sides = [QSpinBox(minimum=SMALLEST_SIDE, maximum=LARGEST_STILL) for _ in range(2)]
        for side, name in zip(self.sides, (tr("Width"), tr("Height")), strict=True):
            side.setAccessibleName(name)
        self.seconds = QLineEdit(self, placeholderText=tr("As it plays"))
        self.seconds.setValidator(
            QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self)
        )
        self.form = form = QFormLayout()
        for name, control in (
            (tr("Format"), self.format),
            (tr("Show"), self.subject),
            (tr("Theme"), self.theme),
            (tr("Seconds"), self.seconds),
        ):
            control.setAccessibleName(name)
            form.addRow(name, control)
        form.addRow(tr("Size"), row(self.sides[0], label("×"), self.sides[1]))
        form.addRow("", self.notes)
        form.setRowVisible(self.subject, len(subjects) > 1)
        self.compose(form, buttons=(STRETCH, self.cancel, self.button(tr("Export…"))))
        self.setMinimumWidth(340)
        for one, following in pairwise(
            [self.format, self.subject, self.theme, self.seconds, *self.sides, self.notes]
        ):
            self.setTabOrder(one, following)
        self.format.setFocus()
        self.format.currentIndexChanged.connect(self.follow_format)
        self.follow_format()

    @property
    def duration(self) -> int | None:
        return min(LONGEST_VIDEO, int(self.seconds.text() or 0)) or None

    def follow_format(self) -> None:
        suffix = self.format.currentData()
        self.form.setRowVisible(self.seconds, suffix in VIDEOS)
        self.form.setRowVisible(self.notes, self.whole and suffix in (".pdf", ".html"))
        for side, pixels in zip(self.sides, usual_size(suffix), strict=True):
            side.setValue(pixels)
