"""Where compiled kernels are kept."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from annealab.engine.support.folders import ROOT, cache_folder, check_writable

SOURCES = (
    "engine/kernels/**/*.py",
    "engine/recipes/**/*.py",
    "engine/algorithms/**/*.py",
    "engine/cities/metrics.py",
)


SHIPPED = ROOT / "compiled"  # only a bundle has it


@cache
def kernel_folder() -> Path:
    """One for each state of the sources: numba misses a change to a callee in another file."""
    if SHIPPED.is_dir():
        return SHIPPED
    key = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for source in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        key.update(source.read_bytes())
    try:
        (folder := cache_folder() / key.hexdigest()[:16]).mkdir(parents=True, exist_ok=True)
        check_writable(folder)
    except OSError:  # a folder for this start only, which child processes are told of
        os.environ["ANNEALAB_CACHE"] = spare = tempfile.mkdtemp(prefix="annealab-")
        atexit.register(shutil.rmtree, spare, ignore_errors=True)
        (folder := Path(spare, key.hexdigest()[:16])).mkdir()
    return folder


def is_compiled(part: str) -> bool:
    return (kernel_folder() / f"{part}.ready").exists()


def mark_compiled(part: str) -> None:
    if not is_compiled(part):
        with suppress(OSError):  # without the mark, the next start only checks again
            (kernel_folder() / f"{part}.ready").touch()
