"""The form for one scene: its title, its layout, and each of its cues with a caption."""

import math
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from annealab.engine.lecture.scene import (
    LONGEST_CAPTION,
    MOST_SECONDS,
    MOST_STOPS,
    Scene,
    StopPoint,
)
from annealab.gui.common.widgets import Button, column, label, restyle, row
from annealab.gui.common.words import tr
from annealab.gui.model.programme import Programme
from annealab.gui.slides.facts import unknown_names
from annealab.gui.slides.slide import slide_type


def kind_names() -> dict[str, str]:
    return {
        "end": tr("at the end"),
        "temperature": tr("at a temperature"),
        "uphill": tr("at the next uphill move"),
        "proposal": tr("at a proposal"),
    }


def braced(names: list[str]) -> str:
    return " ".join(f"{{{name}}}" for name in names)


class CueForm(QWidget):
    """Edits the current scene of the programme. Each change goes into the undo history."""

    def __init__(self, programme: Programme) -> None:
        super().__init__()
        self.programme = programme
        self.cue = 0  # the opening, or a stop point counting from 1
        self.shown: int | None = None
        self.title = QLineEdit(maxLength=LONGEST_CAPTION, placeholderText=tr("Title"))
        self.layouts, self.cues, self.kinds = QComboBox(), QComboBox(), QComboBox()
        self.value, self.caption = QLineEdit(), QPlainTextEdit(tabChangesFocus=True)
        self.seconds = QSpinBox(maximum=int(MOST_SECONDS), suffix=tr(" s"))
        self.problem = label(tone="warning", pixels=12, wrap=True)
        self.more, self.less = Button(tr("Add a stop")), Button(tr("Remove it"))
        for control, name in (
            (self.title, tr("Title")),
            (self.layouts, tr("Layout")),
            (self.cues, tr("Cue")),
            (self.kinds, tr("Where it stops")),
            (self.value, tr("The temperature or the proposal")),
            (self.seconds, tr("Seconds of playing")),
            (self.caption, tr("Caption")),
        ):
            control.setAccessibleName(name)
            control.setToolTip(name)
        for key, name in (
            ("plots", tr("With plots")),
            ("map", tr("Map alone")),
            ("words", tr("Caption beside")),
        ):
            self.layouts.addItem(name, key)
        self.caption.setProperty("field", True)
        self.caption.setFixedHeight(92)
        self.value.setFixedWidth(84)
        choosing = row(self.cues, self.more, self.less)
        choosing.setStretch(0, 1)
        stopping = row(self.kinds, self.value, self.seconds)
        stopping.setStretch(0, 1)
        self.setLayout(
            column(row(self.title, self.layouts), choosing, stopping, self.caption, self.problem)
        )

        self.title.textEdited.connect(lambda title: programme.edit(title=title))
        self.layouts.activated.connect(lambda: programme.edit(layout=self.layouts.currentData()))
        self.cues.activated.connect(self.turn_to)
        self.kinds.activated.connect(self.take_kind)
        self.value.textEdited.connect(self.take_value)
        self.seconds.valueChanged.connect(lambda seconds: self.edit_stop(seconds=seconds))
        self.caption.textChanged.connect(self.take_caption)
        self.more.clicked.connect(self.add_stop)
        self.less.clicked.connect(lambda: self.put_stops(self.cue - 1, self.cue, (), self.cue - 1))
        programme.changed.connect(self.follow)
        self.follow()

    @property
    def scene(self) -> Scene:
        assert self.programme.scene
        return self.programme.scene

    def turn_to(self, cue: int) -> None:
        self.cue = cue
        self.follow()

    def put_stops(self, start: int, end: int, new: tuple[StopPoint, ...], cue: int) -> None:
        self.cue, stops = cue, self.scene.stops
        self.programme.edit(stops=(*stops[:start], *new, *stops[end:]))

    def add_stop(self) -> None:
        """Nothing can follow the end, so a new stop point goes before it."""
        stops, kinds = self.scene.stops, self.scene.stop_kinds
        place = self.cue - (self.cue > 0 and stops[self.cue - 1].kind == "end")
        ends = any(stop.kind == "end" for stop in stops)
        kind = "uphill" if "uphill" in kinds else kinds[-1]
        stop = StopPoint(kind, self.scene.usual_value(kind), 5) if ends else StopPoint()
        place = place if ends else len(stops)
        self.put_stops(place, place, (stop,), place + 1)

    def edit_stop(self, **changes: Any) -> None:
        if not (self.programme.scene and self.cue):  # a field commits its text as it is hidden
            return
        stop = replace(self.scene.stops[self.cue - 1], **changes)
        self.put_stops(self.cue - 1, self.cue, (stop,), self.cue)

    def take_kind(self) -> None:
        kind = self.kinds.currentData()
        self.edit_stop(kind=kind, value=self.scene.usual_value(kind))

    def take_value(self, written: str) -> None:
        try:
            value = float(written)
        except ValueError:
            value = math.nan
        restyle(self.value, "wrong", not 0 <= value <= 1e100)
        if 0 <= value <= 1e100:
            self.edit_stop(value=value)

    def take_caption(self) -> None:
        caption = self.caption.toPlainText()[:LONGEST_CAPTION]
        (self.edit_stop if self.cue else self.programme.edit)(caption=caption)

    def follow(self) -> None:
        scene = self.programme.scene
        self.setVisible(scene is not None)
        if scene is None:
            return
        self.cue = min(self.cue, len(scene.stops)) * (self.shown == self.programme.current)
        self.shown, names = self.programme.current, kind_names()
        if self.title.text() != scene.title:
            self.title.setText(scene.title)
            self.title.setCursorPosition(0)
        self.layouts.setCurrentIndex(self.layouts.findData(scene.layout))
        self.layouts.setVisible(scene.has_layouts)
        hint = tr("Caption. These are filled in: {names}")
        self.caption.setPlaceholderText(
            hint.format(names=braced(offered := slide_type(scene).offered_names()))
        )
        self.caption.viewport().update()  # Qt does not repaint for a new placeholder
        self.cues.clear()
        self.cues.addItem(tr("Opening"))
        self.cues.addItems(
            [tr("Stop {number}").format(number=n + 1) for n in range(len(scene.stops))]
        )
        self.cues.setCurrentIndex(self.cue)
        self.more.setEnabled(len(scene.stops) < MOST_STOPS)
        stop = scene.stops[self.cue - 1] if self.cue else None
        for control in (self.less, self.kinds, self.seconds):
            control.setVisible(stop is not None)
        self.value.setVisible(stop is not None and stop.kind in ("temperature", "proposal"))
        caption = stop.caption if stop else scene.caption
        unknown = braced(unknown_names(f"{scene.title} {caption}", offered)[:3])
        self.problem.setText(tr("This view does not fill in {names}.").format(names=unknown[:60]))
        self.problem.setVisible(bool(unknown))
        with QSignalBlocker(self.caption), QSignalBlocker(self.seconds):
            if self.caption.toPlainText() != caption:
                self.caption.setPlainText(caption)
            if stop:
                self.seconds.setValue(round(stop.seconds))
        if stop:
            self.kinds.clear()
            for kind in scene.stop_kinds:
                self.kinds.addItem(names[kind], kind)
            self.kinds.setCurrentIndex(self.kinds.findData(stop.kind))
            if not self.value.hasFocus():
                self.value.setText(f"{stop.value:.12g}")
                restyle(self.value, "wrong", False)
