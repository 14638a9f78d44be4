"""A thread that anneals. Commands go to it through one queue, and frames come back."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from annealab.engine.support.tasks import Cancelled, in_thread
from annealab.engine.support.text import InputError
from annealab.gui.background.interface_thread import post

FRAME_SECONDS = 1 / 61


class Performer(Protocol):
    """What a worker plays: a run, a race or a sampler."""

    @property
    def about_to_seek(self) -> bool: ...
    @property
    def busy(self) -> bool: ...
    def tick(self, passed: float, allowed: float) -> bool: ...
    def frame(self) -> object: ...
    def pause(self) -> None: ...


Played = TypeVar("Played", bound=Performer)
Factory = Callable[[Played | None], Played]  # it is given the performer that it replaces


Tag = TypeVar("Tag")  # what a performer was started with


class Worker(QObject, Generic[Played, Tag]):
    """Plays one performer in a thread, at the rate of the screen. Its signals all fire on the
    interface thread, and each frame is tagged, so that none is taken for another performer's."""

    started = Signal(object)  # the tag of a new performer, before its first frame
    frame = Signal(object)
    refused = Signal(object)  # an InputError; what is on screen goes on
    crashed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.commands: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self.closing = False
        self.wanted: Tag | None = None
        self.shown: Tag | None = None
        self.commands_sent = self.commands_shown = 0
        self.screen_free = threading.Event()  # queued signals never merge, so only one may be out
        self.screen_free.set()
        self.loop: threading.Thread | None = None
        # These belong to the worker's thread.
        self.tag: Tag | None = None
        self.tried: object = None  # the latest tag, even if it was refused
        self.skipped: tuple[Tag, Factory[Played]] | None = None
        self.refusal: Callable[[], None] | None = None
        self.player: Played | None = None
        self.commands_done = 0
        self.frame_due = False

    def begin(self) -> None:
        self.loop = in_thread(self.work, "annealing")

    def start(self, tag: Tag, factory: Factory[Played]) -> None:
        self.wanted = tag
        self.ask(partial(self.replace_player, tag, factory))

    def send(self, command: Callable[[Played], object]) -> None:
        """Have the worker's thread call this with the performer."""
        self.ask(lambda: self.player and command(self.player))

    def ask(self, command: Callable[[], object]) -> None:
        def counted() -> None:
            self.commands_done += 1
            command()

        self.commands_sent += 1
        self.commands.put(counted)

    @property
    def up_to_date(self) -> bool:
        """Whether the last frame shows the outcome of every command so far."""
        return self.commands_shown == self.commands_sent

    def refresh(self) -> None:
        """Ask for a new frame."""
        self.ask(lambda: None)

    def pause(self) -> None:
        self.send(lambda player: player.pause())

    def take_over(self, other: "Worker[Played, Tag]") -> None:
        """Go on with the performer of a worker that is closed for this."""
        other.close(patience=None)
        if (player := other.player) is not None and other.tag is not None:
            self.start(other.tag, lambda _: player)

    def close(self, patience: float | None = 0.25) -> None:
        self.closing = True
        self.commands.put(lambda: None)
        if self.loop:
            self.loop.join(patience)

    def deliver(self, tag: Tag, frame: object, commands_done: int) -> None:
        self.commands_shown = commands_done
        self.screen_free.set()
        if self.closing:
            return
        if tag is not self.shown:
            self.shown = tag
            self.started.emit(tag)
        self.frame.emit(frame)

    def refuse(self, tag: object, error: InputError) -> None:
        if tag is self.wanted:  # else something else has been asked for since
            self.refused.emit(error)

    def report_crash(self, error: Exception) -> None:
        self.crashed.emit(error)

    # All that follows runs in the worker's thread.

    def work(self) -> None:
        last = due = time.perf_counter()
        while not self.closing:
            resting = not (self.frame_due or (self.player and self.player.busy))
            self.obey(None if resting else due - time.perf_counter())
            now = time.perf_counter()
            if resting:
                last = due = now
            if now >= due - 1e-3:
                due = max(due + FRAME_SECONDS, now + FRAME_SECONDS / 2)
                self.guarded(partial(self.tick, now - last, due))
                last = now

    def obey(self, patience: float | None) -> None:
        with suppress(queue.Empty):
            command = self.commands.get(timeout=None if patience is None else max(0, patience))
            while not self.closing:
                self.guarded(command)
                self.frame_due = self.player is not None
                command = self.commands.get_nowait()

    def replace_player(self, tag: Tag, factory: Factory[Played]) -> None:
        """A start is skipped if a later one is waiting, but is made up for if that is refused."""
        if tag is not self.wanted:
            self.skipped = tag, factory
            return
        skipped, self.skipped, self.tried = self.skipped, None, tag
        try:
            self.tag, self.player = tag, factory(self.player)
        except InputError:
            if skipped:
                with suppress(InputError):
                    self.tag, self.player = skipped[0], skipped[1](self.player)
            raise

    def tick(self, passed: float, due: float) -> None:
        """Report first and anneal after, so that the window draws while the kernel has no GIL."""
        player = self.player
        if player is None or self.tag is None:
            return
        began = time.perf_counter()
        if self.frame_due and self.screen_free.is_set() and not player.about_to_seek:
            frame, self.frame_due = player.frame(), False
            self.screen_free.clear()
            post(self, partial(self.deliver, self.tag, frame, self.commands_done))
            self.post_refusal()
        now = time.perf_counter()  # a frame of a million cities must not take all the time
        self.frame_due |= player.tick(
            passed, max(FRAME_SECONDS / 2, due - now, 0.6 * (now - began))
        )

    def post_refusal(self) -> None:
        """After a frame, so that the window knows the run to which it has to fall back."""
        if self.refusal:
            post(self, self.refusal)
            self.refusal = None

    def guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
        except InputError as error:
            self.refusal, self.frame_due = (
                partial(self.refuse, self.tried, error),
                bool(self.player),
            )
            if not self.player:
                self.post_refusal()
        except Cancelled:  # by closing
            pass
        except Exception as error:
            self.frame_due = False
            if self.player:
                self.player.pause()
            post(self, partial(self.report_crash, error))
