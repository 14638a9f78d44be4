"""Gathers the licences of all that a bundle holds. licences/ has those that no package brings."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from contents import is_from_linux, needed_packages
from layout import HERE, LICENCES, ROOT

LEGAL = re.compile(r"(?i)(licen[sc]e|copying|notice|authors|\.cdx\.json$|cyclonedx)(?!.*\.pyc?$)")
COME_WITHOUT = {"PySide6_Essentials", "shiboken6", "latex2mathml"}


def keep(folder: str, *files: Path) -> None:
    (LICENCES / folder).mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copy(file, LICENCES / folder)


def keep_for_package(package: Distribution) -> None:
    texts = [file for file in package.files or () if LEGAL.search(file.name)]
    if not texts and package.name not in COME_WITHOUT:
        sys.exit(f"{package.name} brings no licence; add it to {HERE / 'licences'}")
    for file in texts:
        inner = [part for part in file.parts[1:-1] if part != "licenses"]
        keep("/".join([package.name, *inner[-1:]]), Path(str(file.locate())))


def keep_for_library(path: str) -> None:
    """Debian and Ubuntu know which package a library is from."""
    owner = subprocess.check_output(["dpkg", "--search", f"*/{Path(path).name}"], text=True)
    package = owner.partition(":")[0]
    keep(f"system/{package}", Path("/usr/share/doc", package, "copyright"))


def gather_licences(sources: Iterable[str]) -> None:
    import av

    shutil.rmtree(LICENCES, ignore_errors=True)
    shutil.copytree(HERE / "licences", LICENCES)
    keep("annealab", ROOT / "LICENSE", ROOT / "assets/CREDITS.md", ROOT / "assets/fonts/OFL.txt")
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    keep("python", next(file for home in homes for file in home.glob("LICENSE*.txt")))
    packages = [*needed_packages().values(), distribution("pyinstaller")]
    for package in packages:
        keep_for_package(package)
    for library in filter(is_from_linux, sources):
        keep_for_library(library)
    versions = {each.name: each.version for each in packages}
    versions |= {"Python": platform.python_version(), "FFmpeg": av.ffmpeg_version_info}
    lines = sorted((f"{name} {version}\n" for name, version in versions.items()), key=str.lower)
    (LICENCES / "versions.txt").write_text("".join(lines), "utf-8")
