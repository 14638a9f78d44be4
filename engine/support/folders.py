"""The folders that the program reads and writes."""

import os
import secrets
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"


def cache_folder() -> Path:
    return Path(os.environ.get("ANNEALAB_CACHE") or platformdirs.user_cache_path("annealab", False))


def settings_folder() -> Path:
    return Path(
        os.environ.get("ANNEALAB_SETTINGS") or platformdirs.user_config_path("annealab", False)
    )


def check_writable(folder: Path) -> None:
    """Try to write. On Windows, `os.access` ignores permissions and `tempfile` tries for hours."""
    probe = folder / f".annealab-{secrets.token_hex(4)}.tmp"
    probe.touch(exist_ok=False)
    probe.unlink()
