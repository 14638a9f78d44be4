"""`annealab bound`: the proved optimum of a small set, or else a bound on it."""

import json
from argparse import Namespace

from engine.commands.arguments import choices_in, recipe_in
from engine.commands.output import percent_bar, print_notes, print_rows
from engine.opening.loading import load
from engine.text import figure


def run(arguments: Namespace) -> int:
    reading = load(arguments.file, choices_in(arguments))
    cities, recipe = reading.cities, recipe_in(arguments, reading.problem)
    print_notes(cities.notes)

    from engine.study.bounds import certify

    with percent_bar() as progress:
        known = certify(cities, recipe, progress)
    if arguments.json:
        print(json.dumps({"length": known.length, "kind": known.label}))
    else:
        print_rows({known.label: figure(known.length, 10)})
    return 0
