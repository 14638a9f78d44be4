"""The row of the editor that chooses a scene's stop, and says where it falls."""

import math
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from annealab.engine.lecture.kinds.word_scenes import QuestionScene
from annealab.engine.lecture.scene import MOST_SECONDS, MOST_STOPS, Scene, StopPoint
from annealab.gui.common.widgets import STRETCH, Button, named, restyle, row
from annealab.gui.common.words import tr
from annealab.gui.model.programme import Programme


def kind_names() -> dict[str, str]:
    return {
        "end": tr("at the end"),
        "temperature": tr("at a temperature"),
        "jump": tr("at a temperature, set at once"),
        "uphill": tr("at the next uphill move"),
        "refusal": tr("at the next refusal"),
        "downhill": tr("at the next downhill move"),
        "next": tr("at the next proposal or child"),
        "proposal": tr("at a proposal"),
    }


class StopForm(QWidget):
    turned = Signal()  # to another stop

    def __init__(self, programme: Programme) -> None:
        super().__init__()
        self.programme = programme
        self.stop = 0  # the opening, or a stop point counting from 1
        self.shown: int | None = None
        self.stops, self.kinds = (
            named(QComboBox(), tr("Cue")),
            named(QComboBox(), tr("Where it stops")),
        )
        self.value = named(QLineEdit(), tr("The temperature or the proposal"))
        self.seconds = named(
            QSpinBox(maximum=int(MOST_SECONDS), suffix=tr(" s")), tr("Seconds of playing")
        )
        self.more, self.less = Button(tr("Add a stop")), Button(tr("Remove it"))
        self.value.setFixedWidth(96)
        for box in (self.stops, self.kinds):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setLayout(
            row(self.stops, self.kinds, self.value, self.seconds, STRETCH, self.less, self.more)
        )
        self.stops.activated.connect(self.turn_to)
        self.kinds.activated.connect(self.take_kind)
        self.value.textEdited.connect(self.take_value)
        self.seconds.valueChanged.connect(lambda seconds: self.edit(seconds=seconds))
        self.more.clicked.connect(self.add_stop)
        self.less.clicked.connect(lambda: self.put(self.stop - 1, self.stop, (), self.stop - 1))

    @property
    def scene(self) -> Scene:
        assert self.programme.scene
        return self.programme.scene

    def turn_to(self, stop: int) -> None:
        self.stop = stop
        self.turned.emit()

    def put(
        self, start: int, end: int, new: tuple[StopPoint, ...], stop: int, field: object = None
    ) -> None:
        self.stop, stops = stop, self.scene.stops
        self.programme.put(replace(self.scene, stops=(*stops[:start], *new, *stops[end:])), field)

    def add_stop(self) -> None:
        """Nothing can follow the end, so a new stop point goes before it."""
        stops, kinds = self.scene.stops, self.scene.stop_kinds
        place = self.stop - (self.stop > 0 and stops[self.stop - 1].kind == "end")
        ends = any(stop.kind == "end" for stop in stops)
        kind = "uphill" if "uphill" in kinds else kinds[-1]
        stop = StopPoint(kind, self.scene.usual_value(kind), 5) if ends else StopPoint()
        place = place if ends else len(stops)
        self.put(place, place, (stop,), place + 1)

    def edit(self, **changes: Any) -> None:
        if self.programme.scene and self.stop:  # a field commits its text as it is hidden
            stop = replace(self.scene.stops[self.stop - 1], **changes)
            self.put(self.stop - 1, self.stop, (stop,), self.stop, (self.stop, *changes))

    def take_kind(self) -> None:
        kind = self.kinds.currentData()
        self.edit(kind=kind, value=self.scene.usual_value(kind))

    def take_value(self, written: str) -> None:
        value = number_in(written)
        restyle(self.value, "wrong", value is None)
        if value is not None:
            self.edit(value=value)

    def follow(self) -> None:
        scene, asks = self.scene, isinstance(self.scene, QuestionScene)
        self.stop = min(self.stop, len(scene.stops)) * (self.shown == self.programme.current)
        self.shown, names = self.programme.current, kind_names()
        self.setVisible(scene.has_run or asks)
        numbered = (tr("Stop {number}").format(number=n + 1) for n in range(len(scene.stops)))
        self.stops.clear()
        self.stops.addItems([tr("Question"), tr("Answer")] if asks else [tr("Opening"), *numbered])
        self.stops.setCurrentIndex(self.stop)
        self.more.setEnabled(len(scene.stops) < MOST_STOPS)
        self.more.setVisible(scene.has_run)
        stop = scene.stops[self.stop - 1] if self.stop and scene.has_run else None
        for control in (self.less, self.kinds, self.seconds):
            control.setVisible(stop is not None)
        self.value.setVisible(stop is not None and stop.kind in ("temperature", "jump", "proposal"))
        if stop:
            with QSignalBlocker(self.seconds):
                self.seconds.setValue(round(stop.seconds))
            self.kinds.clear()
            for kind in scene.stop_kinds:
                self.kinds.addItem(names[kind], kind)
            self.kinds.setCurrentIndex(self.kinds.findData(stop.kind))
            if number_in(self.value.text()) != stop.value:
                self.value.setText(f"{stop.value:.12g}")
                restyle(self.value, "wrong", False)


def number_in(written: str) -> float | None:
    try:
        value = float(written)
    except ValueError:
        value = math.nan
    return value if 0 <= value <= 1e100 else None
