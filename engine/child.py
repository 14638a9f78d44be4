"""A function call in a child process, which can be ended at any moment and holds no GIL of ours."""

import importlib
import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from engine.text import InputError

STACK_BYTES = 16 * 2**20  # compiling needs it, and threads on macOS get only 512 KB


Progress = Callable[[float], object]  # it is given the share done


class Cancelled(Exception):
    pass


def check_cancelled(cancelled: threading.Event) -> None:
    if cancelled.is_set():
        raise Cancelled


class Child:
    def __init__(self, function: str, *arguments: object, reports: bool = False) -> None:
        """`function` is "module:name", so that the caller need not import it.

        If it `reports`, its last argument is a function that takes the share done.
        """
        self.call = (function, arguments, reports)
        self.cancelled = False
        self.process: Any = None

    def result(self, progress: Progress = lambda _: None) -> Any:
        """Start it and wait. Raises what the function raised."""
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
        self.process = process
        theirs.close()
        try:
            if self.cancelled:
                raise Cancelled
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


class Errand:
    """Like a Child, for work that has to stay in this process. It looks for its own cancelling."""

    def __init__(self, work: Callable[[threading.Event, Callable[[Any], object]], object]) -> None:
        self.work, self.cancelled = work, threading.Event()

    def result(self, progress: Progress) -> Any:
        return self.work(self.cancelled, progress)

    def cancel(self) -> None:
        self.cancelled.set()


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    function, arguments, reports = pipe.recv()
    module, name = function.split(":")
    report = [lambda share: pipe.send(("progress", share))] * reports
    try:
        pipe.send(("result", getattr(importlib.import_module(module), name)(*arguments, *report)))
    except InputError as error:
        pipe.send(("error", error))
    except Exception:
        pipe.send(("error", RuntimeError(traceback.format_exc())))


def in_thread(function: Callable[[], object], name: str) -> threading.Thread:
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=function, name=name, daemon=True)
    thread.start()
    return thread
