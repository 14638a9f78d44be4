"""The settings panel, beside the map."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.algorithms.protocol import algorithm_of
from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.rules.start import TOUR
from annealab.engine.recipes.settings import Value
from annealab.engine.support.text import InputError
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, ActionButton, ElidedLabel, column, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.watch.fields import Field
from annealab.gui.watch.schedule_preview import SchedulePreview
from annealab.gui.watch.settings_form import SettingsForm, refuse

WIDTH = 344


class SettingsPanel(QWidget):
    """One field for each setting. A change restarts the run, or branches it in the past."""

    def __init__(self, actions: Actions, session: Session, look: Look) -> None:
        super().__init__()
        self.session = session
        self.shown: object = None
        self.preview, self.effect = SchedulePreview(look), ElidedLabel("muted", 12)
        self.form = SettingsForm(look)
        self.form.edited.connect(self.take)
        self.form.drafted.connect(self.preview.show_draft)
        ending = row(self.effect, STRETCH, ActionButton(actions.save_preset))
        self.setLayout(column(self.preview, self.form, ending, spacing=8))
        self.setFixedWidth(WIDTH)
        self.hide()
        session.worker.frame.connect(self.show_frame)
        session.changed.connect(self.refresh)

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.shown = None
        self.show_frame(self.session.frame)

    def show_frame(self, frame: Frame | None) -> None:
        if not self.isVisible():
            return
        recipe = self.session.recipe
        numbers = frame.numbers if frame else {}
        if (shown := (id(recipe), id(numbers))) != self.shown:
            self.shown = shown
            self.form.show_recipe(recipe, numbers)
            self.preview.setVisible(algorithm_of(recipe).has_temperature)
        if frame:
            self.preview.show_frame(frame)
        branches = self.session.branches
        self.effect.setText(
            tr("A change branches here.") if branches else tr("A change restarts the run.")
        )

    def take(self, field: Field, value: Value) -> None:
        recipe, frame = self.session.recipe, self.session.frame
        try:
            given = (field.setting.key, value) == ("start", "given") and not recipe[TOUR]
            if given and frame and not self.session.before_edits:
                recipe = recipe.starting_from(frame.snapshot.best_tour)
            self.session.change_settings(recipe.changed(**{field.setting.key: value}))
        except InputError as error:
            refuse(field, value, recipe, error)
