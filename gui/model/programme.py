"""The lecture that is being put together. It has no widgets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from annealab.engine.lecture.kinds.run_scene import run_of
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.scene import MOST_SCENES, Scene, StopPoint
from annealab.engine.support.text import InputError
from annealab.gui.model.history import History, Step


def playing_on(scene: Scene) -> Scene:
    """A scene that has somewhere to go plays on to its end, unless it says otherwise."""
    return scene if scene.stops or scene.is_over else replace(scene, stops=(StopPoint(),))


class Programme(QObject):
    """The scenes of the open lecture, which one is current, and whether they are saved."""

    changed = Signal()

    def __init__(self, parent: QObject, history: History) -> None:
        super().__init__(parent)
        self.history = history
        self.scenes: tuple[Scene, ...] = ()
        self.saved: tuple[Scene, ...] = ()
        self.current = 0
        self.path: Path | None = None  # of its file
        self.loads = 0  # tells a save that ends late whether its lecture is still open
        self.shipped = ""  # the name of the example that it is, as it came

    @property
    def name(self) -> str:
        return self.path.stem if self.path else ""

    @property
    def paths(self) -> list[Path]:
        return [self.path] if self.path else []

    @property
    def unsaved(self) -> bool:
        return bool(self.scenes) and self.scenes != self.saved

    @property
    def is_users(self) -> bool:
        return bool(self.scenes) and not self.shipped

    @property
    def scene(self) -> Scene | None:
        return self.scenes[self.current] if self.scenes else None

    def load(self, scenes: tuple[Scene, ...], shipped: str = "", path: Path | None = None) -> None:
        self.saved, self.path = scenes, path
        self.loads += 1
        self.history.forget(self)
        self.set(scenes, 0)
        self.shipped = shipped

    def mark_saved(self, scenes: tuple[Scene, ...]) -> None:
        self.saved = scenes
        self.changed.emit()

    def set(self, scenes: tuple[Scene, ...], current: int) -> None:
        if scenes != self.scenes:
            self.shipped = ""
        self.scenes, self.current = scenes, max(0, min(current, len(scenes) - 1))
        self.changed.emit()

    def select(self, place: int) -> None:
        if place != self.current:
            self.set(self.scenes, place)

    def change(self, scenes: Sequence[Scene], current: int, field: object = None) -> None:
        """Replace the scenes, as a step that can be undone."""
        undo, redo = (
            partial(self.set, self.scenes, self.current),
            partial(self.set, tuple(scenes), current),
        )
        self.history.do(Step(self, undo, redo, field=field))

    def add(self, scene: Scene) -> None:
        if len(self.scenes) == MOST_SCENES:
            raise InputError("a lecture can have {most} scenes at most", most=MOST_SCENES)
        place = min(len(self.scenes), self.current + 1)
        self.change((*self.scenes[:place], scene, *self.scenes[place:]), place)

    def remove(self) -> None:
        self.change(self.scenes[: self.current] + self.scenes[self.current + 1 :], self.current)

    def move(self, origin: int, place: int) -> None:
        scenes = list(self.scenes)
        if 0 <= place < len(scenes) and place != origin:
            scenes.insert(place, scenes.pop(origin))
            self.change(scenes, place)

    def put(self, scene: Scene, field: object = None) -> None:
        """In place of the current scene. Changes in a row to one field are undone together."""
        scenes = (*self.scenes[: self.current], scene, *self.scenes[self.current + 1 :])
        self.change(scenes, self.current, field and (self.current, field))

    def holds_run_of(self, run: Scene, *others: Scene) -> bool:
        """Whether one of its scenes, or of the others, would bring this run back."""

        def identity(scene: Scene) -> tuple[object, ...]:
            done = [each.intervention for each in run_of(scene).interventions]
            return scene.cities, scene.recipe, scene.seed, done

        return identity(run) in (identity(s) for s in (*self.scenes, *others) if s.has_run)

    def holds_batch(self, batch: SeedsScene, *others: Scene) -> bool:
        """Whether one of its scenes, or of the others, would bring these results back."""

        def identity(scene: SeedsScene) -> tuple[object, ...]:
            return scene.cities, scene.contenders, scene.budget, scene.seed

        scenes = (each for each in (*self.scenes, *others) if isinstance(each, SeedsScene))
        return any(
            identity(each) == identity(batch) and each.runs >= batch.position for each in scenes
        )
