"""The thread that anneals. Commands go to it through one queue, and frames come back."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from engine.child import Cancelled, Child, in_thread
from engine.cities import Cities
from engine.kernels.cache import is_compiled
from engine.playback.frame import Frame
from engine.playback.pace import Pace
from engine.recipe import Recipe
from engine.text import InputError

if TYPE_CHECKING:
    from engine.playback.player import Player

FRAME_SECONDS = 1 / 61
COMPILERS = {"engine": "engine.warm:warm_up", "map": "gui.map.raster:warm_up"}


@dataclass(frozen=True, eq=False)
class Setup:
    cities: Cities
    recipe: Recipe
    seed: int


Command = Callable[["Player"], object]


class Worker(QObject):
    """Its signals all fire on the interface thread."""

    started = Signal(object)  # a Setup, before its first frame
    frame = Signal(object)
    temperature = Signal(object, object)  # each with its value and its frame
    energy = Signal(object, object)
    acceptance_rate = Signal(object, object)
    refused = Signal(object)  # an InputError; the run on screen goes on
    crashed = Signal(object)
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.commands: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self.compilers = [Child(call) for part, call in COMPILERS.items() if not is_compiled(part)]
        self.closing = False
        self.wanted: Setup | None = None
        self.shown: Setup | None = None
        self.screen_free = threading.Event()  # queued signals never merge, so only one may be out
        self.screen_free.set()
        self._arrived.connect(self.deliver)
        self.loop: threading.Thread | None = None
        # These belong to the worker's thread.
        self.setup: Setup | None = None
        self.player: Player | None = None
        self.news = False

    def begin(self) -> None:
        self.loop = in_thread(self.work, "annealing")

    def start(self, setup: Setup, pace: Pace, playing: bool) -> None:
        self.wanted = setup
        self.commands.put(partial(self.replace_run, setup, pace, playing))

    def send(self, command: Command) -> None:
        self.commands.put(lambda: self.player and command(self.player))

    def close(self) -> None:
        self.closing = True
        for compiler in self.compilers:
            compiler.cancel()
        self.commands.put(lambda: None)
        if self.loop:
            self.loop.join(0.4)

    def deliver(self, setup: Setup, frame: Frame) -> None:
        self.screen_free.set()
        if self.closing:
            return
        if setup is not self.shown:
            self.shown = setup
            self.started.emit(setup)
        self.frame.emit(frame)
        self.temperature.emit(frame.snapshot.temperature, frame)
        self.energy.emit(frame.snapshot.energy, frame)
        self.acceptance_rate.emit(frame.snapshot.acceptance_rate, frame)

    # All that follows runs in the worker's thread.

    def work(self) -> None:
        self.guarded(self.prepare)
        last = due = time.perf_counter()
        while not self.closing:
            resting = not (self.news or (self.player and self.player.busy))
            self.obey(None if resting else due - time.perf_counter())
            now = time.perf_counter()
            if resting:
                last = due = now
            if now >= due - 1e-3:
                due = max(due + FRAME_SECONDS, now + FRAME_SECONDS / 2)
                self.guarded(partial(self.tick, now - last, due))
                last = now

    def prepare(self) -> None:
        """Compile in other processes, since compiling here would stall the window."""

        def wait_for(compiler: Child) -> None:
            with suppress(Cancelled, InputError):  # then the kernels compile below after all
                compiler.result()

        waits = [in_thread(partial(wait_for, child), "compiling") for child in self.compilers]
        from engine import warm
        from gui.map import raster

        for wait in waits:
            wait.join()
        for warm_up in (warm.warm_up, raster.warm_up):
            if not self.closing:
                warm_up()

    def obey(self, patience: float | None) -> None:
        with suppress(queue.Empty):
            command = self.commands.get(timeout=None if patience is None else max(0, patience))
            while not self.closing:
                self.guarded(command)
                self.news = self.player is not None
                command = self.commands.get_nowait()

    def replace_run(self, setup: Setup, pace: Pace, playing: bool) -> None:
        from engine.playback.player import Player
        from engine.run import Run

        if setup is self.wanted:  # else a later one is waiting
            run = Run(setup.cities, setup.recipe, setup.seed)
            ghosts = self.player.ghosts_for(run) if self.player else ()
            self.setup, self.player = setup, Player(run, pace, ghosts)
            self.player.playing = playing

    def tick(self, passed: float, due: float) -> None:
        """Report first and anneal after, so that the window draws while the kernel has no GIL."""
        player = self.player
        if player is None:
            return
        if self.news and self.screen_free.is_set() and not player.about_to_seek:
            frame, self.news = player.frame(), False
            self.screen_free.clear()
            self._arrived.emit(self.setup, frame)
        self.news |= player.tick(passed, max(FRAME_SECONDS / 2, due - time.perf_counter()))

    def guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
        except InputError as error:
            self.refused.emit(error)
        except Exception as error:
            self.news = False
            if self.player:
                self.player.pause()
            self.crashed.emit(error)
