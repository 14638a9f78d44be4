"""Results go to standard output, and notes to standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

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


def print_table(rows: list[list[str]]) -> None:
    print(*aligned(rows), sep="\n")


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
