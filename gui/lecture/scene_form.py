"""The fields of one scene: its title, its look, the caption of each stop, and its notes."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QPlainTextEdit, QWidget

from annealab.engine.lecture.kinds.picture_scene import PictureScene
from annealab.engine.lecture.markup import Words
from annealab.engine.lecture.scene import LAYERS, LONGEST_CAPTION, PARTS, Scene
from annealab.engine.support.text import in_brief
from annealab.engine.support.typesetting import drawing_of
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.menu_building import add_choice
from annealab.gui.common.widgets import ActionButton, Button, column, named, row
from annealab.gui.common.words import tr
from annealab.gui.lecture.stop_form import StopForm
from annealab.gui.model.programme import Programme
from annealab.gui.slides.slide import slide_type

UNDOING = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


def part_names() -> dict[str, str]:
    return {
        "names": tr("City names"),
        "best": tr("Best tour so far"),
        "schedules": tr("Temperature plot"),
        "equilibrium": tr("Length against temperature"),
        "readouts": tr("Readouts"),
        "key": tr("Colour key"),
        "colours": tr("Figures in their colours"),
        "odds": tr("The odds"),
        "tour": tr("The cities alone, until it plays"),
    }


def braced(names: list[str]) -> str:
    return " ".join(f"{{{name}}}" for name in names)


def fault_in(words: Words, offered: list[str]) -> str:
    if unknown := [name for name in words.names if name not in offered]:
        return tr("This view does not fill in {names}.").format(names=braced(unknown[:3])[:60])
    for latex, alone in words.formulas:
        if drawing_of(latex, alone) is None:
            return tr("This formula cannot be typeset: {latex}").format(latex=in_brief(latex, 50))
    return ""


class TextField(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False, placeholderText=name)
        self.setAccessibleName(name)
        self.setFixedHeight(124)

    def show_text(self, text: str) -> None:
        if self.toPlainText() != text:
            with QSignalBlocker(self):
                self.setPlainText(text)
                self.moveCursor(QTextCursor.MoveOperation.End)


class SceneForm(QWidget):
    """Edits the current scene of the programme. Each change goes into the undo history."""

    def __init__(self, actions: Actions, programme: Programme) -> None:
        super().__init__()
        self.programme, self.stops = programme, StopForm(programme)
        self.title = named(
            QLineEdit(maxLength=LONGEST_CAPTION, placeholderText=tr("Title")), tr("Title")
        )
        self.layouts, self.parts = named(QComboBox(), tr("Layout")), QMenu(self)
        self.picture = ActionButton(actions.change_picture)
        self.caption, self.notes = TextField(tr("Caption")), TextField(tr("Notes for the speaker"))
        for key, name in (
            ("plots", tr("With plots")),
            ("map", tr("Map alone")),
            ("words", tr("Caption beside")),
        ):
            self.layouts.addItem(name, key)
        texts = row(self.caption, self.notes)
        texts.setStretch(0, 3)
        texts.setStretch(1, 2)
        showing = Button(tr("Show"), tr("What the slide shows"), self.parts)
        self.setLayout(
            column(row(self.title, self.layouts, self.picture, showing), self.stops, texts)
        )
        for field in (self.title, self.caption, self.notes, self.stops.value, self.stops.seconds):
            field.installEventFilter(self)
        self.title.textEdited.connect(lambda title: self.type_into(title=title))
        self.caption.textChanged.connect(self.take_caption)
        self.notes.textChanged.connect(
            lambda: self.type_into(notes=self.notes.toPlainText()[:LONGEST_CAPTION])
        )
        self.layouts.activated.connect(
            lambda: programme.put(replace(self.scene, layout=self.layouts.currentData()))
        )
        self.parts.aboutToShow.connect(self.fill_parts)

    @property
    def scene(self) -> Scene:
        return self.stops.scene

    @property
    def shown_caption(self) -> str:
        return (self.scene.opening, *self.scene.stops)[self.stops.stop].caption

    @property
    def fault(self) -> str:
        """What the words on show cannot do."""
        scene, offered = self.scene, slide_type(self.scene).offered_names()
        texts = Words(scene.title, one_line=True), Words(self.shown_caption), Words(scene.notes)
        return next(filter(None, (fault_in(words, offered) for words in texts)), "")

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The fields leave Undo to the window, so that there is one history for all changes."""
        asks = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        return asks and any(map(event.matches, UNDOING))  # type: ignore[attr-defined]

    def type_into(self, **changes: Any) -> None:
        self.programme.put(replace(self.scene, **changes), field=tuple(changes))

    def take_caption(self) -> None:
        caption = self.caption.toPlainText()[:LONGEST_CAPTION]
        (self.stops.edit if self.stops.stop else self.type_into)(caption=caption, claim="")

    def fill_parts(self) -> None:
        scene = self.scene
        self.parts.clear()
        for part, name in part_names().items():
            if part in (*slide_type(scene).parts, "colours"):
                # The tour's entry says what shows when the tour is hidden.
                chosen = (
                    part in scene.layers
                    if part in LAYERS
                    else (part in scene.hidden) == (part == "tour")
                )
                add_choice(self.parts, name, chosen, partial(self.toggle, part))

    def toggle(self, part: str, *_: object) -> None:
        scene, chosen = self.scene, {*self.scene.layers, *self.scene.hidden} ^ {part}
        layers, hidden = (
            tuple(each for each in kind if each in chosen) for kind in (LAYERS, PARTS)
        )
        self.programme.put(replace(scene, layers=layers, hidden=hidden))

    def follow(self) -> None:
        scene = self.scene
        self.stops.follow()
        if self.title.text() != scene.title:
            self.title.setText(scene.title)
            self.title.setCursorPosition(0)
        self.layouts.setCurrentIndex(self.layouts.findData(scene.layout))
        self.layouts.setVisible(scene.has_layouts)
        self.picture.setVisible(isinstance(scene, PictureScene))
        hint = tr(
            "Words, in Markdown: **bold**, $x^2$, - a bullet, + a bullet that waits for a press.\n"
            "These are filled in: {names}"
        )
        self.caption.setPlaceholderText(
            hint.format(names=braced(slide_type(scene).offered_names()))
        )
        self.caption.viewport().update()  # Qt does not repaint for a new placeholder
        self.caption.show_text(self.shown_caption)
        self.notes.show_text(scene.notes)
