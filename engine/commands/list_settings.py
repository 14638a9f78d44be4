"""`annealab settings`: list what `--set` can change, with a preset's values."""

import json
import textwrap
from argparse import Namespace

from annealab.engine.commands.arguments import method_in
from annealab.engine.recipes.recipe import GROUPS, SETTINGS, with_parameters
from annealab.engine.recipes.settings import Choice

INDENT = " " * 6


def run(arguments: Namespace) -> int:
    recipe = method_in(arguments).recipe()
    if arguments.json:
        described = {
            key: {"value": recipe[key], "accepts": str(setting.accepts), "help": setting.help}
            for key, setting in SETTINGS.items()
            if setting.offers_a_choice
        }
        print(json.dumps(described))
        return 0
    for title, group in GROUPS.items():
        print(title)
        for setting in dict.fromkeys(
            each for each in with_parameters(group) if each.offers_a_choice
        ):
            print(f"  {setting.key}={setting.write(recipe[setting.key])}")
            paragraphs = [f"{setting.help} Takes {setting.accepts}."]
            if isinstance(setting, Choice):
                paragraphs += [f"{o.key}: {o.help or o.label}" for o in setting.options.values()]
            for paragraph in paragraphs:
                print(
                    textwrap.fill(
                        paragraph, 96, initial_indent=INDENT, subsequent_indent=INDENT + "  "
                    )
                )
        print()
    return 0
