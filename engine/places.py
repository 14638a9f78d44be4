"""The folders that the program reads and writes."""

import os
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"


def cache_folder() -> Path:
    return Path(os.environ.get("ANNEALAB_CACHE") or platformdirs.user_cache_path("annealab", False))


def settings_folder() -> Path:
    return Path(
        os.environ.get("ANNEALAB_SETTINGS") or platformdirs.user_config_path("annealab", False)
    )
