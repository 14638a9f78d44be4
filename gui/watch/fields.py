"""The control for one setting, made from its declaration."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from annealab.engine.recipes.formula.setting import Expression
from annealab.engine.recipes.mixture import MIXTURE, Mixture
from annealab.engine.recipes.recipe import Recipe, with_parameters
from annealab.engine.recipes.settings import Choice, City, Number, Setting, Switch, Value
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, label, restyle, row
from annealab.gui.common.words import said, tr
from annealab.gui.watch.formula import Formula, Typesetter, latex_number
from annealab.gui.watch.own_rules import FormulaEdit, WeightsEdit

CONTROL_WIDTH, MOST_LISTED = 190, 5_000
FIRST_MIXTURE = "reverse+shift"


class Chooser(QComboBox):
    @handler
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change a rule


class Field(QWidget):
    """A rule with its formula, this run's numbers and its purpose, and then its parameters."""

    edited = Signal(object, object)  # the Field, and the value given
    focused = Signal(object)  # one of its parameters
    drafted = Signal(str)

    def __init__(
        self, setting: Setting, typesetter: Typesetter, look: Look, parameter: bool = False
    ) -> None:
        super().__init__()
        self.setting, self.is_parameter = setting, parameter
        self.control = self.make_control(typesetter, look)
        self.weights = WeightsEdit(setting) if isinstance(setting, Mixture) else None
        if self.weights:
            self.weights.edited.connect(lambda mixture: self.edited.emit(self, mixture))
        self.control.setAccessibleName(tr(setting.label))
        self.setToolTip(
            tr("{key}: {accepts}\n{help}").format(
                key=setting.key, accepts=said(setting.accepts), help=tr(setting.help)
            )
        )
        self.formula, self.numbers = Formula(typesetter, look), Formula(typesetter, look, "energy")
        self.help = label(tone="muted", pixels=12, wrap=True)
        self.problem = label(tone="warning", pixels=12, wrap=True)
        self.problem.hide()
        parameters = dict.fromkeys(list(with_parameters([setting]))[1:])
        self.parameters = [Field(each, typesetter, look, parameter=True) for each in parameters]
        for field in self.parameters:
            field.edited.connect(self.edited)
            field.drafted.connect(self.drafted)
        name = label(
            tr(setting.label),
            weight=400 if parameter else 500,
            pixels=13 if parameter else 14,
            wrap=True,
        )
        heading = row(10 * parameter, name, self.control, spacing=4)
        heading.setStretch(1, 1)
        if isinstance(self.control, FormulaEdit):  # it needs the whole width
            name.hide()
        self.setLayout(
            column(
                heading,
                self.problem,
                self.formula,
                self.numbers,
                self.help,
                *filter(None, [self.weights]),
                *self.parameters,
                spacing=4,
            )
        )

    def make_control(self, typesetter: Typesetter, look: Look) -> QWidget:
        setting = self.setting
        if isinstance(setting, Expression):
            edit = FormulaEdit(setting, typesetter, look)
            edit.edited.connect(lambda text: self.edited.emit(self, text))
            edit.drafted.connect(self.drafted)
            return edit
        if isinstance(setting, Choice):
            box = Chooser()
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            for key, option in setting.options.items():
                box.addItem(tr(option.label), key)
            if isinstance(setting, Mixture):
                box.addItem(tr(MIXTURE.label), FIRST_MIXTURE)
            box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 30)
            box.activated.connect(lambda: self.choose(box.currentData()))
            box.setFixedWidth(140 if self.is_parameter else CONTROL_WIDTH)
            return box
        if isinstance(setting, Switch):
            switch = QCheckBox()
            switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            switch.clicked.connect(lambda on: self.edited.emit(self, on))
            return switch
        line = QLineEdit(maxLength=10_000_000)
        line.setFixedWidth(140)
        line.editingFinished.connect(lambda: self.take_text(line))
        return line

    def choose(self, option: str) -> None:
        """If it is a formula, the next keys go there, and not to the window's shortcuts."""
        self.edited.emit(self, option)
        for field in self.parameters:
            if isinstance(field.control, FormulaEdit) and field.isVisible():
                field.control.line.setFocus()
                field.control.line.selectAll()
                self.focused.emit(field)

    def take_text(self, line: QLineEdit) -> None:
        if line.isModified():
            line.setModified(False)
            self.edited.emit(self, line.text())

    def show_problem(self, words: str) -> None:
        self.problem.setText(words)
        self.problem.setVisible(bool(words))
        restyle(self.control, "wrong", bool(words))

    def show_recipe(self, recipe: Recipe, numbers: dict[str, float]) -> None:
        setting, value = self.setting, recipe[self.setting.key]
        self.show_value(value, numbers.get(setting.key))
        self.show_problem("")
        formula, words, symbols = setting.formula, setting.help, [setting]
        if isinstance(setting, Choice):
            option = setting.chosen(recipe)
            formula, words, symbols = option.formula, option.help, [*option.uses, *option.shows]
        known = [
            f"{each.symbol} = {latex_number(numbers[each.key])}"
            for each in symbols
            if isinstance(each, Number)
            and each.symbol
            and each.key in numbers
            and (recipe[each.key] is not None or each.blank == "fitted")
        ]
        self.formula.set_latex("" if self.is_parameter else formula)
        self.numbers.set_latex("" if self.is_parameter else r",\quad ".join(known))
        self.help.setText(tr(words))
        self.help.setVisible(not self.is_parameter)
        for field in self.parameters:
            field.setVisible(recipe.in_use(field.setting.key))
            if not field.isHidden():
                field.show_recipe(recipe, numbers)

    def show_value(self, value: Value, fitted: float | None) -> None:
        control, setting = self.control, self.setting
        if self.weights:
            self.weights.show_value(str(value))
        if isinstance(control, FormulaEdit):
            control.show_value(str(value))
        elif isinstance(control, QComboBox):
            if self.weights and not self.weights.isHidden():
                control.setItemData(control.count() - 1, value)
            control.setCurrentIndex(control.findData(value))
        elif isinstance(control, QCheckBox):
            control.setChecked(bool(value))
        elif isinstance(control, QLineEdit) and not control.isModified():
            listed = value[:MOST_LISTED] if isinstance(value, tuple) else value
            control.setText("" if value is None else setting.write(listed))
            control.setReadOnly(listed != value)
            control.setCursorPosition(0)
            blank = setting.blank if isinstance(setting, Number | City) else ""
            shows_number = blank == "fitted" and fitted is not None and not self.is_parameter
            control.setPlaceholderText(format_number(fitted or 0) if shows_number else tr(blank))
