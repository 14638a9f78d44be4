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


class RunRequest(Protocol):
    @property
    def cities(self) -> Cities: ...
    @property
    def recipe(self) -> Recipe: ...


Request = TypeVar("Request", bound=RunRequest)


class RunWorker(Worker[Player, Request]):
    """The worker thread of Watch. With each frame it signals the three values that are plotted."""

    temperature = Signal(object, object)  # each with its value and its frame
    energy = Signal(object, object)
    acceptance_rate = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.precompiler, self.closed = precompiler(), threading.Event()
        self.commands.put(self.prepare)

    def start(self, tag: Request, factory: Factory[Player]) -> None:
        def when_compiled(before: Player | None) -> Player:
            self.wait_for_kernels([tag], self.closed)
            return factory(before)

        super().start(tag, when_compiled)

    @property
    def compiling(self) -> bool:
        """Whether what is wanted has to wait for a first compilation."""
        request = self.wanted
        parts = kernels_for(request.cities, request.recipe) if request else []
        return not all(map(self.precompiler.is_ready, (*FOR_ALL, *parts)))

    def deliver(self, tag: Request, frame: object, commands_done: int) -> None:
        super().deliver(tag, frame, commands_done)
        if isinstance(frame, Frame) and not self.closing:
            self.temperature.emit(frame.snapshot.temperature, frame)
            self.energy.emit(frame.snapshot.energy, frame)
            self.acceptance_rate.emit(frame.snapshot.acceptance_rate, frame)

    def prepare(self) -> None:
        """Load what every run needs, in the worker's thread."""
        self.wait_for_kernels([], self.closed)
        for part in FOR_ALL:
            warm_up(part)

    def wait_for_kernels(self, requests: Iterable[RunRequest], cancelled: threading.Event) -> None:
        parts = [
            part for request in requests for part in kernels_for(request.cities, request.recipe)
        ]
        self.precompiler.wait_for(parts, cancelled)

    def close(self, patience: float | None = 0.25) -> None:
        self.closed.set()
        super().close(patience)
