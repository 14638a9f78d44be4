"""Results go to standard output, and notes to standard error."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from annealab.engine.support.tasks import Progress


def printable(text: object) -> str:
    """Text from a file must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in str(text))


def print_rows(rows: dict[str, str]) -> None:
    width = max(map(len, rows))
    for label, value in rows.items():
        print(f"{label:<{width}}  {printable(value)}")


def print_notes(notes: Iterable[object]) -> None:
    for note in notes:
        print(f"note: {printable(note)}", file=sys.stderr)


def aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, map(printable, row), widths)).rstrip() for row in rows]


def is_watched() -> bool:
    """Whether standard error goes to a terminal or a notebook, and not to a file."""
    return "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())


def progress_bar(shown: bool = True, **options: object) -> Any:
    """It appears only if someone is watching, and the work takes a while."""
    from tqdm import tqdm  # the window starts sooner without it

    return tqdm(disable=not (shown and is_watched()), leave=False, delay=0.5, **options)


@contextmanager
def percent_bar() -> Iterator[Progress]:
    with progress_bar(total=100, unit="%") as bar:
        yield lambda share: bar.update(round(100 * share) - bar.n)


class Droppable:
    """A stream whose reader may leave early, as `head` does. The work then goes on without it."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        with self.dropped_if_closed():
            self.stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self.dropped_if_closed():
            self.stream.flush()

    @contextmanager
    def dropped_if_closed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
                raise
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())


@contextmanager
def ignoring_broken_pipes() -> Iterator[None]:
    out, err = (stream and Droppable(stream) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(cast(TextIO, out)), redirect_stderr(cast(TextIO, err)):
        yield
        for stream in filter(None, (out, err)):
            stream.flush()
