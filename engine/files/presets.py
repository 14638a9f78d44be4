"""Presets that users save: a small JSON file with a format version."""

from pathlib import Path

from engine.files.disk import about, read_text, write_text
from engine.files.documents import document_text, read_document, settings_of
from engine.implied import with_settings
from engine.places import settings_folder
from engine.presets import PRESETS
from engine.recipe import Recipe
from engine.text import InputError, excerpt

VERSION = 1


def preset_folder() -> Path:
    return settings_folder() / "presets"


def saved_presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(preset_folder().glob("*.json"))}


def preset_path(name: str) -> Path:
    return saved_presets().get(name, Path(name))


def recipe_named(name: str) -> Recipe:
    """A built-in preset, one saved in the presets folder, or a preset file anywhere."""
    if name in PRESETS:
        return PRESETS[name].recipe
    if (path := preset_path(name)).exists():
        return read_preset(path)
    raise InputError(
        "there is no preset or preset file “{name}”. The presets are: {names}",
        name=excerpt(name, 200),
        names=", ".join([*PRESETS, *saved_presets()]),
    )


def read_preset(path: Path) -> Recipe:
    with about(path):
        saved = read_document(read_text(path), "preset", VERSION)
        return with_settings(Recipe(), saved.take("settings", dict))


def write_preset(path: Path, recipe: Recipe) -> None:
    write_text(path, document_text("preset", VERSION, settings=settings_of(recipe)))
