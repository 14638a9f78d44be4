"""Work that is done in the background and can be cancelled: in a child process, or in a thread."""

import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, ParamSpec, Protocol, TypeVar

from annealab.engine.support.text import InputError

STACK_BYTES = 16 * 2**20  # compiling needs it, and threads on macOS get only 512 KB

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
        self.process: BaseProcess | None = None

    def result(self, progress: Progress = lambda _: None) -> Outcome:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
        self.process = process
        theirs.close()
        try:
            if self.cancelled:
                raise Cancelled
            # On Windows, the pipe stays open if the child ends before it has taken its end over.
            if ours not in wait([ours, process.sentinel]):
                raise EOFError
            ours.recv()
            ours.send(self.call)
            while (message := ours.recv())[0] == "progress":
                progress(message[1])
        except (EOFError, OSError):
            if self.cancelled:
                raise Cancelled from None
            raise InputError("the work ended abruptly, perhaps for lack of memory") from None
        finally:
            ours.close()
            process.kill()
            process.join()
        if message[0] == "error":
            raise message[1]
        return message[1]

    def cancel(self) -> None:
        self.cancelled = True
        if self.process is not None:
            self.process.kill()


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
    with suppress(ConnectionError):  # the parent has gone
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
