"""The lecture that is being put together. It has no widgets."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.lecture.scene import END, MOST_SCENES, Scene, StopPoint
from engine.text import InputError


def playing_on(scene: Scene) -> Scene:
    """A scene that has somewhere to go plays on to its end, unless it says otherwise."""
    still = scene.position == END or (scene.view == "seeds" and scene.position >= scene.runs)
    return scene if scene.stops or still else replace(scene, stops=(StopPoint(),))


class Programme(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scenes: tuple[Scene, ...] = ()
        self.saved: tuple[Scene, ...] = ()
        self.current = 0
        self.name = ""  # of its file
        self.shipped = False  # it is the guided tour, as it came

    @property
    def unsaved(self) -> bool:
        return bool(self.scenes) and self.scenes != self.saved

    @property
    def is_users(self) -> bool:
        return bool(self.scenes) and not self.shipped

    @property
    def scene(self) -> Scene | None:
        return self.scenes[self.current] if self.scenes else None

    def load(self, scenes: tuple[Scene, ...], shipped: bool = False, name: str = "") -> None:
        self.saved, self.name = scenes, name
        self.set(scenes, 0)
        self.shipped = shipped

    def take_over(self, other: "Programme") -> None:
        self.saved, self.name = other.saved, other.name
        self.set(other.scenes, other.current)

    def mark_saved(self, scenes: tuple[Scene, ...]) -> None:
        self.saved = scenes
        self.changed.emit()

    def set(self, scenes: tuple[Scene, ...], current: int) -> None:
        self.shipped &= scenes == self.scenes
        self.scenes, self.current = scenes, max(0, min(current, len(scenes) - 1))
        self.changed.emit()

    def select(self, place: int) -> None:
        if place != self.current:
            self.set(self.scenes, place)

    def add(self, scene: Scene) -> None:
        if len(self.scenes) == MOST_SCENES:
            raise InputError("a lecture can have {most} scenes at most", most=MOST_SCENES)
        place = min(len(self.scenes), self.current + 1)
        self.set((*self.scenes[:place], playing_on(scene), *self.scenes[place:]), place)

    def remove(self) -> None:
        self.set(self.scenes[: self.current] + self.scenes[self.current + 1 :], self.current)

    def move(self, by: int) -> None:
        scenes, place = list(self.scenes), self.current + by
        if 0 <= place < len(scenes):
            scenes.insert(place, scenes.pop(self.current))
            self.set(tuple(scenes), place)

    def edit(self, **changes: Any) -> None:
        scenes = list(self.scenes)
        scenes[self.current] = replace(scenes[self.current], **changes)
        self.set(tuple(scenes), self.current)
