"""Changing one contender's settings without leaving Compare."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from annealab.engine.compare.contenders import Contender, name_of
from annealab.engine.recipes.presets import PROBLEM, method_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.settings import Value
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.support.text import InputError
from annealab.gui.common.failures import handler
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, label, named, row
from annealab.gui.common.words import tr
from annealab.gui.watch.fields import Field
from annealab.gui.watch.settings_form import SettingsForm, refuse


def usual_name(recipe: Recipe) -> str:
    return name_of(spec_of(method_of(recipe)), tr)


class ContenderDialog(Dialog):
    chosen = Signal(object)  # a Contender

    def __init__(self, parent: QWidget, look: Look, contender: Contender, name: str) -> None:
        """`name` is one that the user has given it."""
        super().__init__(parent, tr("Settings"))
        self.recipe = recipe_of(contender.spec)
        self.name = named(QLineEdit(name, maxLength=80), tr("Name"))
        self.form = SettingsForm(look, left_out=PROBLEM | {"seconds"})
        self.form.edited.connect(self.take)
        self.form.setMinimumSize(360, min(520, parent.window().height() - 160))
        self.compose(
            row(label(tr("Name")), self.name),
            self.form,
            buttons=(STRETCH, self.cancel, self.button(tr("OK"))),
        )
        self.finished.connect(self.form.typesetter.close)
        self.show_recipe()

    def show_recipe(self) -> None:
        self.form.show_recipe(self.recipe, {})
        self.name.setPlaceholderText(usual_name(self.recipe))

    def take(self, field: Field, value: Value) -> None:
        try:
            self.recipe = self.recipe.changed(**{field.setting.key: value})
            self.show_recipe()
        except InputError as error:
            refuse(field, value, self.recipe, error)

    @handler
    def accept(self) -> None:
        """Not while something that was typed is wrong."""
        if isinstance(typed_in := self.focusWidget(), QLineEdit):
            typed_in.editingFinished.emit()
        wrong = [
            line
            for line in self.form.findChildren(QLineEdit)
            if line.property("wrong") and line.isVisible()
        ]
        if wrong:
            wrong[0].setFocus()
            self.form.ensureWidgetVisible(wrong[0])
            return
        self.chosen.emit(
            Contender(self.name.text().strip() or self.name.placeholderText(), spec_of(self.recipe))
        )
        super().accept()
