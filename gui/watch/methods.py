"""The menu of presets, built in and saved."""

import re

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from annealab.engine.recipes.preset_files import (
    preset_folder,
    recipe_named,
    saved_presets,
    write_preset,
)
from annealab.engine.recipes.presets import PRESETS, method_of, preset_of, with_fitted_temperatures
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.disk import about
from annealab.engine.support.text import InputError
from annealab.gui.common.actions import Actions
from annealab.gui.common.menu_building import add_choice
from annealab.gui.common.prompts import ask_text, confirm
from annealab.gui.common.words import literal, tr
from annealab.gui.model.session import Session

FILE_NAME = re.compile(r"(?i)(?!(con|prn|aux|nul|com\d|lpt\d)$)\w[\w ()+,-]{0,59}")  # on any system


class MethodMenu(QMenu):
    """Lists the presets, and chooses and saves them."""

    told = Signal(str)
    failed = Signal(object)

    def __init__(self, window: QWidget, actions: Actions, session: Session) -> None:
        super().__init__(tr("&Method"), window)
        self.owner, self.commands, self.session = window, actions, session
        self.saved: tuple[str, Recipe] | None = None  # the saved preset that was last used
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self.fill)
        # Through lambdas: a menu that drops an action also cuts that action's signals to itself.
        actions.fit_temperatures.triggered.connect(lambda: self.fit_temperatures())
        actions.save_preset.triggered.connect(lambda: self.ask_for_name())
        self.fill()

    @property
    def chosen(self) -> str | None:
        """The name of the preset that the session's recipe is, if it is one."""
        if self.saved and self.saved[1] == method_of(self.session.recipe):
            return self.saved[0]
        preset = preset_of(self.session.recipe)
        return preset.name if preset else None

    @property
    def label(self) -> str:
        name = self.chosen
        return tr(PRESETS[name].label) if name in PRESETS else name or tr("Custom")

    def fill(self) -> None:
        self.clear()
        for name, preset in PRESETS.items():
            if name == "kang":
                self.addSeparator()
                self.addAction(tr("Historical: their fixed temperatures can do badly")).setEnabled(
                    False
                )
            self.offer(name, tr(preset.label)).setToolTip(tr(preset.help))
        self.commands.fit_temperatures.setEnabled(self.session.recipe.unscaled)
        self.addAction(self.commands.fit_temperatures)
        self.addSeparator()
        for name in saved_presets():
            self.offer(name, literal(name))
        self.addActions([self.commands.save_preset, self.commands.settings])

    def offer(self, name: str, text: str) -> QAction:
        return add_choice(self, text, name == self.chosen, lambda: self.choose(name))

    def choose(self, name: str) -> None:
        try:
            recipe = recipe_named(name)
            self.session.choose_method(recipe)
        except InputError as error:
            self.failed.emit(error)
            return
        self.saved = None if name in PRESETS else (name, method_of(recipe))
        self.session.changed.emit()

    def fit_temperatures(self) -> None:
        self.session.choose_recipe(with_fitted_temperatures(self.session.recipe))

    def ask_for_name(self) -> None:
        ask_text(self.owner, tr("Save as a preset"), tr("Name"), "", self.check_name)

    def check_name(self, name: str) -> None:
        name = name.strip()
        if name.lower() in PRESETS or not FILE_NAME.fullmatch(name):
            template = (
                "A preset needs a name of its own, made of letters, digits, spaces and dashes"
            )
            self.failed.emit(InputError(template))
        elif (preset_folder() / f"{name}.json").exists():
            question = tr("Replace the preset “{name}”?").format(name=name)
            confirm(self.owner, question, {tr("Replace"): lambda: self.save(name)})
        else:
            self.save(name)

    def save(self, name: str) -> None:
        path = preset_folder() / f"{name}.json"
        try:
            with about(path.parent):
                path.parent.mkdir(parents=True, exist_ok=True)
            write_preset(path, method := method_of(self.session.recipe))
        except InputError as error:
            self.failed.emit(error)
            return
        self.saved = (name, method)
        self.session.changed.emit()
        self.told.emit(tr("Saved {path}").format(path=path))
