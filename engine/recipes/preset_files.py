"""Presets that users save: a small JSON file with a format version."""

from pathlib import Path

from annealab.engine.recipes.implied import with_settings
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import SETTINGS, Recipe
from annealab.engine.recipes.settings import Value
from annealab.engine.support.disk import about, read_text, write_text
from annealab.engine.support.folders import settings_folder
from annealab.engine.support.json_files import Fields, document_text, read_document
from annealab.engine.support.text import InputError, excerpt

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


def settings_of(recipe: Recipe) -> dict[str, Value]:
    """Every setting in use, so that a later change of a default cannot alter the recipe."""
    return {
        key: value if type(value) in (int, float) else SETTINGS[key].write(value)
        for key, value in recipe.items()
        if recipe.in_use(key) and SETTINGS[key].offers_a_choice
    }


def recipe_in(fields: Fields) -> Recipe:
    return Recipe(**fields.take("recipe", dict))
