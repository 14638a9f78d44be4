"""Keeps scenes rehearsed for the stage and for the editor, so that none is prepared twice."""

import os
from collections.abc import Callable, Sequence
from threading import Event

from PySide6.QtCore import QObject, Signal

from annealab.engine.lecture.rehearsal import Rehearsal, Rehearsals
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.text import InputError
from annealab.gui.background.interface_thread import post
from annealab.gui.model.programme import Programme


def from_here_on(scenes: Sequence[Scene], here: int) -> list[Scene]:
    return [*scenes[here:], *scenes[:here][::-1]]


class Rehearser(QObject):
    """It works only while the stage or the lecture's panel is showing."""

    changed = Signal()
    crashed = Signal(object)

    def __init__(
        self,
        parent: QObject,
        programme: Programme,
        wait_for_kernels: Callable[[Sequence[Scene], Event], object],
    ) -> None:
        super().__init__(parent)
        spare_cores = max(1, (os.cpu_count() or 1) - 1)  # one draws the slides
        self.rehearsals = Rehearsals(spare_cores, lambda: post(self, self.tell), wait_for_kernels)
        self.programme = programme
        self.staged: Sequence[Scene] = ()
        self.on_stage = self.editing = False
        self.reported: set[Exception] = set()
        programme.changed.connect(self.plan)

    def of(self, scene: Scene) -> Rehearsal:
        return self.rehearsals.of(scene)

    def marked(self, scenes: Sequence[Scene]) -> list[int]:
        """The places of those that the speaker should look at."""
        return [place for place, scene in enumerate(scenes) if self.of(scene).remark_on(scene)]

    def stage(self, scenes: Sequence[Scene], here: int) -> None:
        self.staged, self.on_stage = from_here_on(scenes, here), True
        self.plan()

    def leave_stage(self) -> None:
        self.on_stage = False
        self.plan()
        self.changed.emit()

    def set_editing(self, editing: bool) -> None:
        self.editing = editing
        self.plan()

    def plan(self) -> None:
        edited = from_here_on(self.programme.scenes, self.programme.current)
        wanted = self.staged if self.on_stage else edited if self.editing else ()
        self.rehearsals.plan(wanted, kept=(*self.staged, *edited))

    def tell(self) -> None:
        for error in {each.error for each in self.rehearsals.known.values()} - self.reported:
            if error and not isinstance(error, InputError):
                self.reported.add(error)
                self.crashed.emit(error)
        self.changed.emit()

    def close(self) -> None:
        self.on_stage = self.editing = False
        self.staged = ()
        self.rehearsals.plan(())
