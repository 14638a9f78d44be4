"""Files to text and back."""

import io
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import chardet

from annealab.engine.support.text import InputError, excerpt

LARGEST_FILE = 256 * 2**20
FIGURES_DROPPED = 100_000  # runs of them; by then there are words enough
# Shorter runs may be part of a letter in UTF-16, and in GB18030 a digit can end a letter.
FIGURES = re.compile(rb'[-\d.,;:"\t\r\n ](?<![\x80-\xff]\d[\x80-\xff]\d)[-\d.,;:"\t\r\n ]{3,}')


@contextmanager
def about(path: object) -> Iterator[None]:
    """Whatever goes wrong inside becomes an InputError that names the file."""
    try:
        yield
    except InputError as error:
        raise error.within(path) from None
    except OSError as error:
        raise InputError("{cause}", cause=error.strerror or error).within(path) from None


def is_among(path: Path, others: Iterable[Path]) -> bool:
    """Files are compared, not names: links and capitals give one file several."""
    for other in others:
        with suppress(OSError):
            if path.samefile(other):
                return True
    return False


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1) if path.stat().st_size <= LARGEST_FILE else None
    if data is None or len(data) > LARGEST_FILE:
        raise InputError("the file is larger than the limit of {most} MB", most=LARGEST_FILE >> 20)
    return data


def encoding_of(data: bytes) -> str:
    """Judged by the words alone, since among many figures a few accents pass for Chinese."""
    words = FIGURES.sub(b" ", data, FIGURES_DROPPED)
    if (encoding := chardet.detect(words, max_bytes=len(words) or 1)["encoding"]) is None:
        raise InputError("this is not a text file")
    return encoding


def decoded(data: bytes, encoding: str | None = None) -> str:
    encoding = encoding or encoding_of(data)
    try:
        return data.decode(encoding, errors="replace").removeprefix("\ufeff")
    except (LookupError, UnicodeError):
        raise InputError("there is no text encoding “{name}”", name=excerpt(encoding)) from None


def read_text(path: Path) -> str:
    return decoded(read_bytes(path))


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this counts lines as an editor does."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, data: bytes) -> None:
    write_stream(path, io.BytesIO(data))


def write_stream(path: Path, stream: IO[bytes]) -> None:
    """The file is replaced whole or not at all."""
    with about(path):
        target = path.resolve()
        draft = target.with_name(f".annealab-{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("xb") as file:
                shutil.copyfileobj(stream, file)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # it may be new, or on a disk without permissions
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def check_openable(size: float) -> None:
    if size > LARGEST_FILE:
        template = "at {size:,} MB this would be too large to open again; choose another format"
        raise InputError(template, size=int(size) >> 20)
