"""`annealab bound`: the proved optimum of a small set, or else a bound on it."""

import json
from argparse import Namespace

from tqdm import tqdm

from engine.commands.arguments import choices_in, recipe_in
from engine.commands.output import print_notes, print_rows
from engine.examples import load
from engine.text import figure


def run(arguments: Namespace) -> int:
    recipe, cities = recipe_in(arguments), load(arguments.file, choices_in(arguments)).cities
    print_notes(cities.notes)

    from engine.study.bounds import certify

    with tqdm(total=100, unit="%", disable=None, leave=False, delay=0.5) as bar:
        known = certify(cities, recipe, lambda share: bar.update(round(100 * share) - bar.n))
    if arguments.json:
        print(json.dumps({"length": known.length, "kind": known.label}))
    else:
        print_rows({known.label: figure(known.length, 10)})
    return 0
