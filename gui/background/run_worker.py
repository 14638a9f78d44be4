"""The worker of the Watch view: it readies the kernels, and signals the three live values."""

import threading
from collections.abc import Iterable
from typing import Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from annealab.engine.cities.cities import Cities
from annealab.engine.playback.frame import Frame
from annealab.engine.playback.player import Player
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.compiling import (
    kernels_for,
    warm_up,
)
from annealab.engine.runs.precompiler import FOR_ALL, precompiler
from annealab.gui.background.worker import Factory, Worker


class Wish(Protocol):
    @property
    def cities(self) -> Cities: ...
    @property
    def recipe(self) -> Recipe: ...


Wished = TypeVar("Wished", bound=Wish)


class RunWorker(Worker[Player, Wished]):
    """The worker thread of Watch. With each frame it signals the three values that are plotted."""

    temperature = Signal(object, object)  # each with its value and its frame
    energy = Signal(object, object)
    acceptance_rate = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.precompiler, self.closed = precompiler(), threading.Event()
        self.commands.put(self.prepare)

    def start(self, tag: Wished, factory: Factory[Player]) -> None:
        def when_compiled(before: Player | None) -> Player:
            self.wait_for_kernels([tag], self.closed)
            return factory(before)

        super().start(tag, when_compiled)

    @property
    def compiling(self) -> bool:
        """Whether what is wanted has to wait for a first compilation."""
        wish = self.wanted
        parts = kernels_for(wish.cities, wish.recipe) if wish else []
        return not all(map(self.precompiler.is_ready, (*FOR_ALL, *parts)))

    def deliver(self, tag: Wished, frame: object, obeyed: int) -> None:
        super().deliver(tag, frame, obeyed)
        if isinstance(frame, Frame) and not self.closing:
            self.temperature.emit(frame.snapshot.temperature, frame)
            self.energy.emit(frame.snapshot.energy, frame)
            self.acceptance_rate.emit(frame.snapshot.acceptance_rate, frame)

    def prepare(self) -> None:
        """Load what every run needs, in the worker's thread."""
        self.wait_for_kernels([], self.closed)
        for part in FOR_ALL:
            warm_up(part)

    def wait_for_kernels(self, wishes: Iterable[Wish], cancelled: threading.Event) -> None:
        parts = [part for wish in wishes for part in kernels_for(wish.cities, wish.recipe)]
        self.precompiler.wait_for(parts, cancelled)

    def close(self, patience: float | None = 0.25) -> None:
        self.closed.set()
        super().close(patience)
