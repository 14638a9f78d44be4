"""A report's folder. A report replaces only what Annealab wrote there, and never its input."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from annealab.engine.support.disk import about, is_among, read_bytes, write_bytes, write_text
from annealab.engine.support.folders import check_writable
from annealab.engine.support.text import InputError, Text

CITIES, COMMAND_FILE = "compared-cities", "command.txt"
# Reports of Annealab 0.2 have these files, and no manifest.
OLD_FIGURES = [
    f"{name}.{kind}" for name in ("lengths", "progress") for kind in ("svg", "pdf", "png")
]
OLD_FILES = (
    "runs.csv",
    "lengths.csv",
    "table.md",
    "table.tex",
    f"{CITIES}.csv",
    COMMAND_FILE,
    *OLD_FIGURES,
)
OWN_NAME = re.compile(rf"({CITIES}/)?[\w-]+\.(csv|svg|pdf|png)")
MANIFEST = ".annealab-report.json"  # the checksum of each file, as it was written


class ReportFolder:
    def __init__(self, path: Path, inputs: Iterable[Path] = (), as_read: bool = True) -> None:
        """`as_read` says that the compared cities are those of the input file, unedited."""
        self.path, self.inputs, self.as_read = path, list(inputs), as_read

    def check(self, names: Iterable[str]) -> None:
        """Make the folder, and refuse it if a report would replace a file of the user's."""
        with about(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            check_writable(self.path)
        written = self.written_before()
        for name in names:
            if not (self.is_kept(name) or self.may_replace(name, written)):
                template = "the report would replace this file of yours; choose another folder"
                raise InputError(template).within(self.path / name)

    def is_kept(self, name: str) -> bool:
        """A report's own command reads the report's copy of the cities, which then stays."""
        return name.startswith(CITIES) and self.as_read and is_among(self.path / name, self.inputs)

    def may_replace(self, name: str, written: Mapping[str, object]) -> bool:
        path = self.path / name
        if not path.exists():
            return True
        return not is_among(path, self.inputs) and written.get(name, "") == checksum_of(path)

    def written_before(self) -> dict[str, object]:
        with suppress(OSError, InputError, ValueError, TypeError, RecursionError):
            if (self.path / MANIFEST).exists():
                return dict(json.loads(read_bytes(self.path / MANIFEST)))
            if read_bytes(self.path / COMMAND_FILE).startswith(
                f"annealab compare {CITIES}.csv".encode()
            ):
                return {
                    name: checksum_of(self.path / name)
                    for name in OLD_FILES
                    if self.is_as_old(name)
                }
        return {}

    def is_as_old(self, name: str) -> bool:
        """Whether a file was last changed when the report's command was written, or soon after."""
        path, written = self.path / name, (self.path / COMMAND_FILE).stat().st_mtime
        return path.exists() and path.stat().st_mtime <= written + (
            120 if name in OLD_FIGURES else 1
        )

    def write(self, files: Iterable[tuple[str, bytes]]) -> list[Text]:
        """A file that is locked, or has become the user's, is spared. Returns a note on each."""
        written, notes = self.written_before(), []
        outdated = set(written)
        for name, data in files:
            outdated.discard(name)
            if self.is_kept(name):
                continue
            used = self.write_one(name, data, self.may_replace(name, written))
            outdated.discard(used)
            written[used] = checksum_of(self.path / used)
            self.note(written)  # at once, in case the program is ended before the next
            if used != name:
                template = "{name} could not be replaced, so the new one is {used}."
                notes.append(Text(template, name=name, used=used))
        for name in filter(OWN_NAME.fullmatch, outdated):  # they would pass for this report's
            if self.may_replace(name, written):
                with suppress(OSError):
                    (self.path / name).unlink()
                    del written[name]
        self.note(written)
        return notes

    def note(self, written: Mapping[str, object]) -> None:
        with suppress(InputError):  # without it, the next report only asks for another folder
            write_text(self.path / MANIFEST, json.dumps(written, indent=1))

    def write_one(self, name: str, data: bytes, replaceable: bool) -> str:
        with about(path := self.path / name):
            path.parent.mkdir(exist_ok=True)
        if replaceable:
            with suppress(InputError):
                write_bytes(path, data)
                return name
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        write_bytes(spare := next(other for other in others if not other.exists()), data)
        return spare.relative_to(self.path).as_posix()


def checksum_of(path: Path) -> str | None:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return None
