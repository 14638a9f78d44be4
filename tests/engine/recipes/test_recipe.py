import json

import pytest

from annealab.engine.recipes.preset_files import read_preset, recipe_named, write_preset
from annealab.engine.recipes.presets import PRESETS, preset_of, with_fitted_temperatures
from annealab.engine.recipes.recipe import SETTINGS, Recipe
from annealab.engine.recipes.settings import Choice
from annealab.engine.support.folders import ROOT
from annealab.engine.support.text import InputError
from annealab.engine.support.typesetting import typeset

OPTIONS = [o for s in SETTINGS.values() if isinstance(s, Choice) for o in s.options.values()]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"colling": "linear"}, "did you mean “cooling”.*alpha"),
        ({"cooling": "fast"}, "one of geometric, linear, aarts, logarithmic, constant"),
        ({"alpha": 1}, "between 0 and 1, or “fitted”"),
        ({"alpha": "nan"}, "alpha cannot be"),
        ({"t0": "inf"}, "t0 cannot be"),
        ({"t0": None}, "t0 cannot be"),
        ({"proposals": 2.5}, "whole number"),
        ({"proposals": True}, "whole number"),
        ({"descent": "maybe"}, "on or off"),
        ({"goal": "longest", "move": "neighbour"}, "cannot seek the longest"),
        ({"route": "open", "first_city": 2, "last_city": 2}, "route=closed"),
    ],
)
def test_wrong_settings_name_what_is_valid(settings, message):
    with pytest.raises(InputError, match=message):
        Recipe(**settings)


def test_values_can_be_typed():
    assert Recipe(proposals="2e6", descent="OFF", alpha=" fitted ") == Recipe(
        proposals=2_000_000, descent=False
    )


@pytest.mark.parametrize("name", PRESETS)
def test_a_saved_preset_reads_back_the_same(name, tmp_path):
    write_preset(tmp_path / "mine.json", PRESETS[name].recipe)
    assert preset_of(recipe_named(str(tmp_path / "mine.json"))) is PRESETS[name]


def test_a_preset_that_the_first_release_wrote_opens():
    saved = read_preset(ROOT / "tests/formats/preset-version-1.json")
    chosen = Recipe(cooling="linear", decrement=2.5, anneals=None, descent=False, move="swap")
    assert saved == chosen


def test_format_version_1_still_opens(write):
    saved = """{"format": "annealab-preset", "version": 1, "settings":
        {"cooling": "linear", "decrement": 2.5, "chain_unit": "1", "anneals": "unlimited", "descent": "off"}}"""
    assert read_preset(write(saved)) == Recipe(
        cooling="linear", decrement=2.5, anneals=None, descent=False
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps({"format": "annealab-preset", "version": 2}), "version 2"),
        (
            json.dumps({"format": "annealab-preset", "version": 1, "settings": {"k": []}}),
            "k cannot",
        ),
        ("[1]", "not an Annealab preset"),
        ("{\n,", "line 2"),
        pytest.param("[" * 100_000, "nesting", id="deep"),
    ],
)
def test_bad_preset_files_are_refused(content, message, write):
    with pytest.raises(InputError, match=message):
        read_preset(write(content))


def test_only_the_historical_presets_are_unscaled_until_fitted():
    unscaled = [preset.recipe for preset in PRESETS.values() if preset.recipe.unscaled]
    assert [preset_of(recipe).name for recipe in unscaled] == ["kang", "swap-once", "swap-reheat"]
    assert not any(with_fitted_temperatures(recipe).unscaled for recipe in unscaled)


def test_every_formula_can_be_typeset():
    formulas = [each.formula for each in (*SETTINGS.values(), *OPTIONS) if each.formula]
    assert len(formulas) > 25
    assert all("<path" in typeset(formulas)[formula] for formula in formulas)


def test_the_manual_has_every_setting_option_and_preset():
    manual = (ROOT / "docs" / "methods.md").read_text("utf-8")
    offered = [setting for setting in SETTINGS.values() if setting.offers_a_choice]
    options = [key for setting in offered for key in getattr(setting, "options", ())]
    keys = [*(setting.key for setting in offered), *PRESETS, *options]
    assert [key for key in keys if f"`{key}`" not in manual] == []
