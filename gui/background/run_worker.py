"""The worker of the Watch view: it readies the kernels, and signals the three live values."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from annealab.engine.cities.cities import Cities
from annealab.engine.kernels.cache import is_compiled
from annealab.engine.playback.frame import Frame
from annealab.engine.playback.player import Player
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.compiling import (
    ATOMS,
    MAP,
    SUPPORT,
    kernel_of,
    kernels_for,
    sample_recipes,
    warm_up,
)
from annealab.engine.support.tasks import Cancelled, ProcessTask, in_thread
from annealab.engine.support.text import InputError
from annealab.gui.background.worker import Factory, Worker

OPENING = ([kernel_of(Recipe())], [SUPPORT, MAP])  # on two cores; the first list takes the longer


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
        parts = dict.fromkeys([*OPENING[0], *OPENING[1], *sample_recipes(), ATOMS])
        self.compilers = {
            part: ProcessTask(warm_up, part) for part in parts if not is_compiled(part)
        }
        self.compiled = {part: threading.Event() for part in parts}
        self.commands.put(self.prepare)

    def start(self, tag: Wished, factory: Factory[Player]) -> None:
        def when_compiled(before: Player | None) -> Player:
            for part in kernels_for(tag.cities, tag.recipe):
                self.compiled[part].wait()
            return factory(before)

        super().start(tag, when_compiled)

    @property
    def compiling(self) -> bool:
        """Whether what is wanted has to wait for a first compilation."""
        wish = self.wanted
        parts = kernels_for(wish.cities, wish.recipe) if wish else OPENING[0]
        return any(part in self.compilers and not self.compiled[part].is_set() for part in parts)

    def deliver(self, tag: Wished, frame: object, obeyed: int) -> None:
        super().deliver(tag, frame, obeyed)
        if isinstance(frame, Frame) and not self.closing:
            self.temperature.emit(frame.snapshot.temperature, frame)
            self.energy.emit(frame.snapshot.energy, frame)
            self.acceptance_rate.emit(frame.snapshot.acceptance_rate, frame)

    def prepare(self) -> None:
        """In the worker's thread. Compiling there would stall the window, so children do it."""
        first, second = OPENING
        later = [part for part in self.compiled if part not in first + second]
        for parts in (first, second + later):
            in_thread(partial(self.compile, parts), "compiling")
        for part in second + first:
            self.compiled[part].wait()
            if not self.closing:
                warm_up(part)

    def compile(self, parts: list[str]) -> None:
        for part in parts:
            with suppress(Cancelled, InputError):  # then the kernel compiles here after all
                if part in self.compilers and not self.closing:
                    self.compilers[part].result()
            self.compiled[part].set()

    def wait_for_kernels(self, wishes: Iterable[Wish], cancelled: threading.Event) -> None:
        """Block until the kernels of these runs are compiled.

        Never call it on the interface thread.
        """
        needed = (part for wish in wishes for part in kernels_for(wish.cities, wish.recipe))
        for part in (*OPENING[1], *needed):
            while not self.compiled[part].wait(0.05):
                if cancelled.is_set() or self.closing:
                    raise Cancelled

    def close(self, patience: float | None = 0.25) -> None:
        self.closing = True
        for compiler in self.compilers.values():
            compiler.cancel()
        super().close(patience)
