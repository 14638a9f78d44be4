"""Undo and redo: one history for edits of the cities and changes to the lecture."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

MOST_NUMBERS_KEPT, FEWEST_STEPS = 10_000_000, 3


@dataclass(frozen=True, eq=False)
class Step:
    subject: object  # what was changed
    undo: Callable[[], object]
    redo: Callable[[], object]
    size: int = 0  # the coordinates or distances that it keeps in memory
    field: object = None  # steps in a row that type into one field are undone together


class History(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.past: list[Step] = []
        self.future: list[Step] = []

    def do(self, step: Step) -> None:
        if step.field and self.past and not self.future and self.past[-1].field == step.field:
            step = replace(step, undo=self.past.pop().undo)
        self.past, self.future = [*self.past, step], []
        large = [each for each in self.past if each.size]
        for oldest in large[: -max(FEWEST_STEPS, MOST_NUMBERS_KEPT // max(1, step.size))]:
            self.past.remove(oldest)
        step.redo()
        self.changed.emit()

    def undo(self) -> None:
        if self.past:
            self.future.append(step := self.past.pop())
            step.undo()
            self.changed.emit()

    def redo(self) -> None:
        if self.future:
            self.past.append(step := self.future.pop())
            step.redo()
            self.changed.emit()

    def forget(self, subject: object) -> None:
        self.past = [step for step in self.past if step.subject is not subject]
        self.future = [step for step in self.future if step.subject is not subject]
        self.changed.emit()
