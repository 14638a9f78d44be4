"""A field for each setting, generated from their declarations when it is first shown."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from annealab.engine.recipes.recipe import GROUPS, Recipe
from annealab.engine.recipes.settings import Value
from annealab.engine.support.text import InputError
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, label
from annealab.gui.common.words import sentence, tr
from annealab.gui.watch.fields import Field
from annealab.gui.watch.formula import Typesetter


class SettingsForm(QScrollArea):
    edited = Signal(object, object)  # a Field, and the value given
    drafted = Signal(str)

    def __init__(self, look: Look, left_out: Collection[str] = ()) -> None:
        super().__init__(widgetResizable=True)
        self.look, self.left_out, self.typesetter = look, left_out, Typesetter(self)
        self.fields: list[Field] = []
        self.headings: list[tuple[QWidget, list[Field]]] = []
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def reveal(self, field: Field) -> None:
        """A formula is typeset below its line, so that part must be in view too."""
        QTimer.singleShot(50, field, partial(self.ensureWidgetVisible, field, 0, 110))

    def build(self) -> None:
        layout = column(spacing=12)
        layout.setContentsMargins(2, 0, 10, 8)
        for title, settings in GROUPS.items():
            heading = label(tr(title).upper(), "muted", 12, 700)
            heading.setContentsMargins(0, 8, 0, 0)
            fields = [
                Field(each, self.typesetter, self.look)
                for each in settings
                if each.key not in self.left_out
            ]
            self.headings.append((heading, fields))
            layout.addWidget(heading)
            for field in fields:
                field.edited.connect(self.edited)
                field.drafted.connect(self.drafted)
                field.focused.connect(self.reveal)
                layout.addWidget(field)
            self.fields += fields
        layout.addStretch()
        content = QWidget()
        content.setLayout(layout)
        self.setWidget(content)

    def show_recipe(self, recipe: Recipe, numbers: dict[str, float]) -> None:
        if not self.fields:
            self.build()
        for field in self.fields:
            field.show_recipe(recipe, numbers)
            field.setVisible(recipe.allows(field.setting.key) and field.setting.offers_a_choice)
        for heading, fields in self.headings:
            heading.setVisible(not all(field.isHidden() for field in fields))


def refuse(field: Field, value: Value, recipe: Recipe, error: InputError) -> None:
    """What was typed stays, to be mended. What was chosen goes back."""
    if not isinstance(value, str) or value in getattr(field.setting, "options", ()):
        field.show_value(recipe[field.setting.key], None)
    field.show_problem(sentence(error.text))
