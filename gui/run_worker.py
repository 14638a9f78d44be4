"""The worker of the Watch view: it readies the kernels, and signals the three live values."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from engine.child import Cancelled, Child, in_thread
from engine.kernels.cache import is_compiled
from engine.playback.frame import Frame
from engine.recipe import Recipe
from engine.text import InputError
from gui.worker import Factory, Worker

if TYPE_CHECKING:
    from engine.playback.player import Player

COMPILERS = {  # the first takes as long as the next two; the last is not waited for
    "annealing": "engine.warm:warm_up",
    "rest": "engine.warm:warm_up_the_rest",
    "map": "gui.map.raster:warm_up",
    "large-step": "engine.warm:warm_up_large_steps",
}


class RunWorker(Worker["Player"]):
    temperature = Signal(object, object)  # each with its value and its frame
    energy = Signal(object, object)
    acceptance_rate = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.compilers = {
            part: Child(call) for part, call in COMPILERS.items() if not is_compiled(part)
        }
        self.ready, self.all_ready = threading.Event(), threading.Event()
        self.commands.put(self.prepare)

    def start(self, setup: Any, factory: Factory["Player"]) -> None:
        def when_compiled(before: "Player | None") -> "Player":
            if setup.recipe.move == "large-step":
                self.all_ready.wait()
            return factory(before)

        super().start(setup, when_compiled)

    @property
    def compiling(self) -> bool:
        """Whether what is wanted has to wait for a first compilation."""
        large = self.wanted is not None and self.wanted.recipe.move == "large-step"
        part, ready = ("large-step", self.all_ready) if large else ("annealing", self.ready)
        return part in self.compilers and not ready.is_set()

    def deliver(self, tag: object, frame: object, obeyed: int) -> None:
        super().deliver(tag, frame, obeyed)
        if isinstance(frame, Frame) and not self.closing:
            self.temperature.emit(frame.snapshot.temperature, frame)
            self.energy.emit(frame.snapshot.energy, frame)
            self.acceptance_rate.emit(frame.snapshot.acceptance_rate, frame)

    def prepare(self) -> None:
        """In the worker's thread. Compiling there would stall the window, so children do it."""
        queues = (["annealing"], ["rest", "map"])
        waits = [in_thread(partial(self.compile, parts), "compiling") for parts in queues]
        from engine import warm
        from gui.map import raster

        for wait in waits:
            wait.join()
        for warm_up in (warm.warm_up, warm.warm_up_the_rest, raster.warm_up):
            if not self.closing:
                warm_up()
        self.ready.set()
        in_thread(self.prepare_large_steps, "compiling")

    def prepare_large_steps(self) -> None:
        self.compile(["large-step"])
        self.all_ready.set()

    def compile(self, parts: list[str]) -> None:
        for compiler in filter(None, map(self.compilers.get, parts)):
            with suppress(Cancelled, InputError):  # then the kernels compile here after all
                compiler.result()

    def wait_for_kernels(self, recipes: Iterable[Recipe], cancelled: threading.Event) -> None:
        """For other threads."""
        needed = self.all_ready if any(r.move == "large-step" for r in recipes) else self.ready
        while not needed.wait(0.05):
            if cancelled.is_set() or self.closing:
                raise Cancelled

    def close(self, patience: float | None = 0.25) -> None:
        self.closing = True
        for compiler in self.compilers.values():
            compiler.cancel()
        super().close(patience)
