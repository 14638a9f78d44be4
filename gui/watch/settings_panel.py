"""The settings panel, generated from the settings' declarations when it is first shown."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from annealab.engine.algorithms.protocol import algorithm_of
from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.recipe import GROUPS
from annealab.engine.recipes.rules.start import TOUR
from annealab.engine.recipes.settings import Setting, Value
from annealab.engine.support.text import InputError
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, ActionButton, ElidedLabel, column, label, row
from annealab.gui.common.words import sentence, tr
from annealab.gui.model.session import Session
from annealab.gui.watch.fields import Field
from annealab.gui.watch.formula import Typesetter
from annealab.gui.watch.schedule_preview import SchedulePreview

WIDTH = 344


class SettingsPanel(QWidget):
    """One field for each setting. A change restarts the run, or branches it in the past."""

    def __init__(self, actions: Actions, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.look = session, look
        self.typesetter = Typesetter(self)
        self.fields: list[Field] = []
        self.headings: list[tuple[QWidget, tuple[Setting, ...]]] = []
        self.shown: object = None
        self.preview, self.effect = SchedulePreview(look), ElidedLabel("muted", 12)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        ending = row(self.effect, STRETCH, ActionButton(actions.save_preset))
        self.setLayout(column(self.preview, self.scroller, ending, spacing=8))
        self.setFixedWidth(WIDTH)
        self.hide()
        session.worker.frame.connect(self.show_frame)
        session.changed.connect(self.refresh)

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        if not self.fields:
            self.build()
        self.refresh()

    def build(self) -> None:
        layout = column(spacing=12)
        layout.setContentsMargins(2, 0, 10, 8)
        for title, settings in GROUPS.items():
            heading = label(tr(title).upper(), "muted", 12, 700)
            heading.setContentsMargins(0, 8, 0, 0)
            self.headings.append((heading, settings))
            layout.addWidget(heading)
            for setting in settings:
                field = Field(setting, self.typesetter, self.look)
                field.edited.connect(self.take)
                self.fields.append(field)
                layout.addWidget(field)
        layout.addStretch()
        content = QWidget()
        content.setLayout(layout)
        self.scroller.setWidget(content)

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
            for field in self.fields:
                field.show_recipe(recipe, numbers)
                field.setVisible(recipe.allows(field.setting.key) and field.setting.offers_a_choice)
            for heading, settings in self.headings:
                heading.setVisible(any(recipe.allows(setting.key) for setting in settings))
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
            if not isinstance(value, str) or value in getattr(field.setting, "options", ()):
                field.show_value(recipe[field.setting.key], None)
            field.show_problem(sentence(error.text))
