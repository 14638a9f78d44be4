"""`annealab bound`: the proved optimum of a small set, or else a bound on it."""

import json
from argparse import Namespace

from annealab.engine.commands.arguments import method_in
from annealab.engine.commands.working import load_and_report
from annealab.engine.support.terminal import percent_bar, print_rows
from annealab.engine.support.text import format_number
from annealab.engine.theory.bounds import certify


def run(arguments: Namespace) -> int:
    reading = load_and_report(arguments)
    cities, recipe = reading.cities, method_in(arguments).recipe(reading.problem)

    with percent_bar() as progress:
        known = certify(cities, recipe, progress)
    if arguments.json:
        print(json.dumps({"length": known.length, "kind": known.label}))
    else:
        print_rows({known.label: f"{format_number(known.length, 10)} {cities.length_unit}".strip()})
    return 0
