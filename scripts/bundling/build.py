"""Builds the bundle for the system that this Python is for. scripts/bundle calls it."""

import json
import os
import platform
import shutil
import subprocess
import sys

from layout import BUILD, DOWNLOAD, FOLDER, HERE, ICON, LICENCES, PACKAGE, ROOT, SYSTEM, VERSION
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
# numpy needs as much. Without a list of features, numba would take those of this computer.
BASELINE = {
    "NUMBA_CPU_NAME": "x86-64-v2" if IS_X86 else "generic",
    "NUMBA_CPU_FEATURES": "+sse4.2" if IS_X86 else "+neon",
}
WITH_SYMBOLS = (
    "libpython*",
    "python3*/lib-dynload/*",
    "llvmlite/*/*.so",
    "kiwisolver/*.so",
    "fontTools/**/*.so",
)
WHERE_COMPILED = "from annealab.engine.kernels.cache import kernel_folder; print(kernel_folder())"


def python(*words: object, **environment: str) -> str:
    """It sees the package as it is laid out for the bundle."""
    environment = os.environ | {"PYTHONPATH": str(PACKAGE.parent), "PYTHONUTF8": "1"} | environment
    command = [sys.executable, *map(str, words)]
    return subprocess.check_output(command, env=environment, cwd=BUILD, encoding="utf-8")


def lay_out_package() -> None:
    shutil.rmtree(PACKAGE, ignore_errors=True)
    for folder in ("engine", "gui", "assets"):
        shutil.copytree(
            ROOT / folder, PACKAGE / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in ("__init__.py", "main.py"):
        shutil.copy(ROOT / file, PACKAGE)


def compile_kernels() -> None:
    environment = BASELINE | {"ANNEALAB_CACHE": str(BUILD / "kernels")}
    python(ROOT / "tests/compile_kernels.py", **environment)
    shutil.copytree(python("-c", WHERE_COMPILED, **environment).strip(), PACKAGE / "compiled")
    (PACKAGE / "compiled/processor.json").write_text(json.dumps(BASELINE))


def draw_icon() -> None:
    drawing = QImageReader(str(ROOT / "assets/icons/annealab.svg"))
    drawing.setScaledSize(QSize(256, 256))
    drawing.read().save(picture := str(ICON.with_suffix(".png")))
    Image.open(picture).save(ICON)


def freeze() -> None:
    folders = ("--workpath", BUILD / "pyinstaller", "--distpath", FOLDER.parent)
    python(
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level=WARN",
        *folders,
        HERE / "annealab.spec",
    )


def pack_for_linux() -> None:
    for file in ("annealab.desktop", "add-to-menu"):
        shutil.copy(HERE / file, FOLDER)
    # Stripping breaks the libraries that wheels have patched, so it is kept to the worst.
    bulky = (path for pattern in WITH_SYMBOLS for path in FOLDER.glob(f"_internal/{pattern}"))
    subprocess.run(["strip", "--strip-unneeded", *bulky], check=True)
    packers = {"gz": "gzip", "xz": f"xz --threads=0 {'--x86' * IS_X86} --lzma2=preset=6"}
    for suffix, packer in packers.items():
        archive = ["--file", f"{DOWNLOAD}.tar.{suffix}", "--use-compress-program", packer]
        command = ["tar", "--create", *archive, "--owner=0", "--group=0", FOLDER.name]
        subprocess.run(command, cwd=FOLDER.parent, check=True)


def pack_for_windows() -> None:
    # Typed in a terminal, "annealab" means the .com before the .exe. Both read annealab.pkg.
    (FOLDER / "terminal.exe").rename(FOLDER / "annealab.com")
    (FOLDER / "terminal.pkg").unlink()
    shutil.make_archive(str(DOWNLOAD), "zip", FOLDER.parent, FOLDER.name)
    settings = f'!define VERSION "{VERSION}"\n!define OUT "dist/{DOWNLOAD.name}-setup.exe"\n'
    (ROOT / "build/installer.nsh").write_text(settings)


def pack_for_macos() -> None:
    """The licences lie beside the application, whose signature must stay whole."""
    disk = BUILD / "disk"
    shutil.rmtree(disk, ignore_errors=True)
    shutil.copytree(FOLDER.with_suffix(".app"), disk / "Annealab.app", symlinks=True)
    shutil.copytree(LICENCES, disk / "licences")
    command = ["hdiutil", "create", "-ov", "-volname", "Annealab", "-srcfolder", str(disk)]
    subprocess.run([*command, f"{DOWNLOAD}.dmg"], check=True)


if __name__ == "__main__":
    for step in (lay_out_package, compile_kernels, draw_icon, freeze):
        print(step.__name__.replace("_", " "), flush=True)
        step()
    shutil.copytree(LICENCES, FOLDER / "licences")
    {"linux": pack_for_linux, "windows": pack_for_windows, "macos": pack_for_macos}[SYSTEM]()
