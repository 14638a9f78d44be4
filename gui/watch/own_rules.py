"""The controls for a rule of one's own: a typed formula, and the weights of a mixture."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from annealab.engine.recipes.formula.parsing import FormulaError
from annealab.engine.recipes.formula.setting import Expression
from annealab.engine.recipes.mixture import Mixture
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, label, restyle
from annealab.gui.common.words import sentence, tr
from annealab.gui.watch.formula import Formula, Typesetter


class FormulaEdit(QWidget):
    """What is typed is typeset at once, and takes effect at Enter."""

    edited = Signal(str)
    drafted = Signal(str)  # a sound formula that is not yet in effect, or else nothing

    def __init__(self, setting: Expression, typesetter: Typesetter, look: Look) -> None:
        super().__init__()
        self.setting = setting
        self.line, self.typeset = QLineEdit(maxLength=1_000), Formula(typesetter, look)
        self.line.setAccessibleName(tr(setting.label))
        self.problem = label(tone="warning", pixels=12, wrap=True)
        self.problem.hide()
        self.line.textEdited.connect(lambda text: self.drafted.emit(self.read(text)))
        self.line.editingFinished.connect(self.finish)
        self.line.returnPressed.connect(self.point_at_the_error)
        self.error_at: int | None = None
        self.setLayout(column(self.line, self.problem, self.typeset, spacing=4))

    def read(self, text: str) -> str:
        formula, words, self.error_at = "", "", None
        try:
            formula = self.setting.checked(text)
            self.typeset.set_latex(self.setting.latex(formula), at_once=True)
        except FormulaError as error:
            words, self.error_at = (
                sentence(error.text),
                error.place + len(text) - len(text.lstrip()),
            )
        self.problem.setText(words)
        self.problem.setVisible(bool(words))
        self.typeset.setVisible(not words)
        restyle(self.line, "wrong", bool(words))
        return formula

    def finish(self) -> None:
        if self.line.isModified() and self.error_at is None:
            self.line.setModified(False)
            self.drafted.emit("")
            self.edited.emit(self.line.text())

    def point_at_the_error(self) -> None:
        if self.error_at is not None:
            self.line.setCursorPosition(self.error_at)

    def show_value(self, value: str) -> None:
        if not self.line.isModified() and self.line.text() != value:
            self.line.setText(value)
            self.read(value)

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.line.setModified(False)
        self.drafted.emit("")


class WeightsEdit(QWidget):
    edited = Signal(str)

    def __init__(self, setting: Mixture) -> None:
        super().__init__()
        self.setting, grid = setting, QGridLayout()
        self.lines = {key: QLineEdit(placeholderText="0", maxLength=12) for key in setting.mixable}
        grid.setContentsMargins(14, 0, 0, 0)
        grid.setVerticalSpacing(4)
        for place, (key, line) in enumerate(self.lines.items()):
            name = tr(setting.options[key].label)
            line.setAccessibleName(name)
            line.setFixedWidth(140)
            line.editingFinished.connect(self.finish)
            grid.addWidget(label(name, pixels=13), place, 0)
            grid.addWidget(line, place, 1)
        self.setLayout(grid)

    def finish(self) -> None:
        if any(line.isModified() for line in self.lines.values()):
            for line in self.lines.values():
                line.setModified(False)
            self.edited.emit(
                "+".join(f"{line.text().strip() or 0}*{key}" for key, line in self.lines.items())
            )

    def show_value(self, value: str) -> None:
        weights = self.setting.weights(value)
        self.setVisible(len(weights) > 1)
        for key, line in self.lines.items():
            if not line.isModified():
                line.setText(f"{weights[key]:.12g}" if key in weights else "")
