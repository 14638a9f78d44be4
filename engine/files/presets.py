"""Presets that users save: a small JSON file with a format version."""

import json
from pathlib import Path

from engine.files.disk import about, read_text, write_text
from engine.files.json_tables import check_depth
from engine.places import settings_folder
from engine.presets import PRESETS
from engine.recipe import SETTINGS, Recipe
from engine.text import InputError, at_line, excerpt

FORMAT, VERSION = "annealab-preset", 1


def preset_folder() -> Path:
    return settings_folder() / "presets"


def saved_presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(preset_folder().glob("*.json"))}


def recipe_named(name: str) -> Recipe:
    """A built-in preset, one saved in the presets folder, or a preset file anywhere."""
    if name in PRESETS:
        return PRESETS[name].recipe
    saved = saved_presets()
    if name in saved or Path(name).exists():
        return read_preset(saved.get(name, Path(name)))
    raise InputError(
        "there is no preset or preset file “{name}”. The presets are: {names}",
        name=excerpt(name, 200),
        names=", ".join([*PRESETS, *saved]),
    )


def read_preset(path: Path) -> Recipe:
    with about(path):
        text = read_text(path)
        check_depth(text)
        try:
            saved = json.loads(text, parse_int=str)
        except json.JSONDecodeError as error:
            raise at_line(
                error.lineno, "this is not valid JSON: {cause}", cause=error.msg
            ) from None
        if not isinstance(saved, dict) or saved.get("format") != FORMAT:
            raise InputError("this is not an Annealab preset")
        if saved.get("version") != str(VERSION):
            template = "this preset has format version {found}, and this Annealab reads {known}"
            raise InputError(template, found=excerpt(str(saved.get("version"))), known=VERSION)
        if not isinstance(saved.get("settings"), dict):
            raise InputError("the preset has no settings")
        return Recipe(**saved["settings"])


def write_preset(path: Path, recipe: Recipe) -> None:
    """Every setting in use is written out, so that a later change of a default cannot alter it."""
    settings = {
        key: value if type(value) in (int, float) else SETTINGS[key].write(value)
        for key, value in recipe.items()
        if recipe.in_use(key)
    }
    saved = {"format": FORMAT, "version": VERSION, "settings": settings}
    write_text(path, json.dumps(saved, indent=2) + "\n")
