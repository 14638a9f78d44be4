"""Where a bundle is built."""

import platform
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION = PROJECT["version"]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
DOWNLOAD = ROOT / "dist" / f"annealab-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
FOLDER = ROOT / "dist" / SYSTEM / "Annealab"

BUILD = ROOT / "build" / SYSTEM
PACKAGE = BUILD / "source" / "annealab"  # PyInstaller needs a folder with the package's name
LICENCES = BUILD / "licences"
ICON = ROOT / "build" / "annealab.ico"
