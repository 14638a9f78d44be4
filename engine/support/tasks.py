"""Work that is done in the background and can be cancelled: in a child process, or in a thread."""

import gc
import multiprocessing
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, ParamSpec, Protocol, TypeVar

from annealab.engine.support.text import InputError

STACK_BYTES = 16 * 2**20  # compiling needs it, and threads on macOS get only 512 KB
MOST_IDLE, LONG_WORK = 2, 4  # child processes; seconds

Progress = Callable[[float], object]  # it is given the share done
Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome", covariant=True)


class Cancelled(Exception):
    pass


def check_cancelled(cancelled: threading.Event) -> None:
    if cancelled.is_set():
        raise Cancelled


class Task(Protocol[Outcome]):
    def result(self, progress: Callable[[Any], object]) -> Outcome:
        """Do the work and wait for it. Raises what the work raised, or `Cancelled`."""

    def cancel(self) -> None: ...


class Child:
    """A process that carries out the calls that it is sent, one after another."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def call(self, function: Callable[[], object], progress: Progress) -> tuple[str, Any]:
        # On Windows, the pipe stays open if the child ends before it has taken its end over.
        if self.pipe not in wait([self.pipe, self.process.sentinel]):
            raise EOFError
        self.pipe.recv()
        self.pipe.send(function)
        while (message := self.pipe.recv())[0] == "progress":
            progress(message[1])
        return message

    def end(self) -> None:
        self.pipe.close()
        self.process.kill()
        self.process.join()


idle: list[Child] = []  # they have the engine imported, which takes a new one most of a second
handing_over = threading.Lock()


def idle_child() -> Child | None:
    with handing_over:
        while idle:
            if (child := idle.pop()).process.is_alive():
                return child
            child.end()
    return None


class ProcessTask(Generic[Outcome]):
    """A function call in a child process, which can be ended at once and holds no GIL of ours.

    To hear of its progress, pass `report_to_parent` among its arguments.
    """

    def __init__(
        self,
        function: Callable[Arguments, Outcome],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        self.call = partial(function, *args, **kwargs)
        self.cancelled = False
        self.child: Child | None = None

    def result(self, progress: Progress = lambda _: None) -> Outcome:
        self.child = child = idle_child() or Child()
        began, reusable = time.perf_counter(), False
        try:
            if self.cancelled:
                raise Cancelled
            kind, outcome = child.call(self.call, progress)
            # Qt can be set up only once in a process, and long work may leave much memory in use.
            in_engine = self.call.func.__module__.startswith("annealab.engine")
            reusable = in_engine and time.perf_counter() - began < LONG_WORK
        except (EOFError, OSError):
            if self.cancelled:
                raise Cancelled from None
            raise InputError("the work ended abruptly, perhaps for lack of memory") from None
        finally:
            self.release(child, reusable)
        if kind == "error":
            raise outcome
        return outcome

    def release(self, child: Child, reusable: bool) -> None:
        with handing_over:
            self.child = None
            if reusable and not self.cancelled and len(idle) < MOST_IDLE:
                idle.append(child)
                return
        child.end()

    def cancel(self) -> None:
        with handing_over:
            self.cancelled = True
            if self.child:
                self.child.process.kill()


class ThreadTask(Generic[Outcome]):
    """Work that has to stay in this process. It is given an event that tells it to stop."""

    def __init__(self, work: Callable[[threading.Event, Callable[[Any], object]], Outcome]) -> None:
        self.work, self.cancelled = work, threading.Event()

    def result(self, progress: Callable[[Any], object]) -> Outcome:
        return self.work(self.cancelled, progress)

    def cancel(self) -> None:
        self.cancelled.set()


to_parent: list[Connection] = []  # in a child process, its one pipe


def report_to_parent(share: float) -> None:
    for pipe in to_parent:
        pipe.send(("progress", share))


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    to_parent.append(pipe)
    with suppress(ConnectionError, EOFError):  # the parent has gone
        while True:
            pipe.send("ready")
            try:
                pipe.send(("result", pipe.recv()()))
            except InputError as error:
                pipe.send(("error", error))
            except Exception:
                pipe.send(("error", RuntimeError(traceback.format_exc())))


def in_thread(function: Callable[[], object], name: str) -> threading.Thread:
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=function, name=name, daemon=True)
    thread.start()
    return thread


@contextmanager
def without_collection() -> Iterator[None]:
    """Pause the garbage collector. With a million new objects, it took half of the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
