"""Results go to standard output, and notes to standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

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


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, map(printable, row), widths)).rstrip())


@contextmanager
def percent_bar() -> Iterator[Progress]:
    """Only on a terminal, and only if the work takes a while."""
    from tqdm import tqdm  # the window starts sooner without it

    with tqdm(total=100, unit="%", disable=None, leave=False, delay=0.5) as bar:
        yield lambda share: bar.update(round(100 * share) - bar.n)
