"""Small questions. Each returns at once, and calls back with the answer."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QWidget

from annealab.engine import __version__
from annealab.gui.common.widgets import STRETCH, Button, Part, column, label, row
from annealab.gui.common.words import tr


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cancel = Button(tr("Cancel"))
        self.cancel.setAutoDefault(True)  # Enter means the button that has the focus
        self.cancel.clicked.connect(self.reject)

    def button(self, text: str, default: bool = True) -> Button:
        made = Button(text)
        made.setAutoDefault(True)
        made.setDefault(default)
        made.clicked.connect(self.accept)
        return made

    def compose(self, *parts: Part, buttons: tuple[Part, ...]) -> None:
        self.setLayout(column(*parts, 4, row(*buttons), spacing=10, margin=18))


def ask_text(
    parent: QWidget,
    title: str,
    prompt: str,
    usual: str,
    answered: Callable[[str], object],
    valid: Callable[[str], bool] = lambda _: True,
    extra: Part = None,
) -> None:
    dialog = Dialog(parent, title)
    field, ok = QLineEdit(usual), dialog.button(tr("OK"))
    field.setAccessibleName(prompt)
    field.setMinimumWidth(max(300, min(560, field.fontMetrics().horizontalAdvance(usual) + 40)))
    field.selectAll()
    field.textChanged.connect(lambda text: ok.setEnabled(valid(text)))
    dialog.compose(label(prompt), field, extra or 0, buttons=(STRETCH, dialog.cancel, ok))
    dialog.accepted.connect(lambda: answered(field.text()))
    field.setFocus()
    dialog.open()


def ask_number(
    parent: QWidget,
    title: str,
    prompt: str,
    usual: int,
    low: int,
    high: int,
    answered: Callable[[int], object],
    extra: QWidget | None = None,
) -> None:
    def digits(text: str) -> str:
        return "".join(text.replace(",", "").split())

    def valid(text: str) -> bool:
        return digits(text).isdecimal() and len(text) < 30 and low <= int(digits(text)) <= high

    bounds = tr("From {low:,} to {high:,}.") if high < 10**9 else tr("From {low:,} up.")
    prompt = f"{prompt}\n{bounds.format(low=low, high=high)}"
    ask_text(
        parent, title, prompt, str(usual), lambda text: answered(int(digits(text))), valid, extra
    )


def confirm(parent: QWidget, question: str, answers: dict[str, Callable[[], object]]) -> None:
    """The first answer is the default. Cancel is always offered."""
    dialog = Dialog(parent, tr("Annealab"))
    buttons = [dialog.button(text, default=not place) for place, text in enumerate(answers)]
    for button, answer in zip(buttons, answers.values(), strict=True):
        button.clicked.connect(lambda _=False, answer=answer: answer())
    dialog.compose(label(question), buttons=(STRETCH, dialog.cancel, *reversed(buttons)))
    buttons[0].setFocus()
    dialog.open()


def file_dialog(
    parent: QWidget, title: str, start: str, answered: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, start)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.fileSelected.connect(lambda path: answered(Path(path)))
    return dialog


def ask_path(
    parent: QWidget,
    title: str,
    start: str,
    filters: list[str],
    answered: Callable[[Path], object],
    saving: bool = False,
) -> None:
    dialog = file_dialog(parent, title, start, answered)
    dialog.setNameFilters(filters)
    dialog.setFileMode(
        QFileDialog.FileMode.AnyFile if saving else QFileDialog.FileMode.ExistingFile
    )
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffix_of(name)))
        dialog.setDefaultSuffix(suffix_of(filters[0]))
    dialog.open()


def ask_folder(
    parent: QWidget, title: str, usual: Path, answered: Callable[[Path], object]
) -> None:
    """Systems' own dialogs take only a folder that exists, so the path can also be typed."""

    def browse() -> None:
        def take(folder: Path) -> None:
            if field := button.window().findChild(QLineEdit):
                field.setText(str(folder))

        dialog = file_dialog(button.window(), title, str(usual.parent), take)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.open()

    def take_typed(text: str) -> None:
        answered(usual.parent / os.path.expanduser(text.strip().strip('"')))  # noqa: PTH111

    button = Button(tr("Browse…"))
    button.clicked.connect(browse)
    prompt = tr("The folder is made if it does not exist yet.")
    ask_text(
        parent,
        title,
        prompt,
        str(usual),
        take_typed,
        lambda text: bool(text.strip()),
        row(button, STRETCH),
    )


def suffix_of(name_filter: str) -> str:
    return name_filter.rpartition("*.")[2].rstrip(")")


def show_about(parent: QWidget) -> None:
    dialog = Dialog(parent, tr("About Annealab"))
    credits = tr(
        "Simulated annealing at work on the travelling salesman problem.\n\n"
        "Free software under the MIT licence, built on Qt, pyqtgraph and numba.\n"
        "Land outlines: Natural Earth. Places: GeoNames, CC BY 4.0."
    )
    heading = label(f"Annealab {__version__}", pixels=20, weight=700)
    dialog.compose(heading, label(credits), buttons=(STRETCH, dialog.button(tr("Close"))))
    dialog.open()
