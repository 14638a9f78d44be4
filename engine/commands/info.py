"""`annealab info`: say how a file was read."""

import json
from argparse import Namespace

from annealab.engine.cities.optima import known_length
from annealab.engine.commands.arguments import choices_in
from annealab.engine.files.read.tours import read_tour
from annealab.engine.opening.loading import load
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.terminal import print_notes, print_rows
from annealab.engine.support.text import format_number


def run(arguments: Namespace) -> int:
    reading = load(arguments.file, choices_in(arguments))
    cities = reading.cities
    x, y = cities.points[0].tolist()
    known = known_length(cities, (reading.problem or Recipe()).problem)
    route = read_tour(arguments.tour, cities) if arguments.tour else None
    print_notes(cities.notes)
    if route and not route.closed:
        print_notes(["The tour is an open route, so its length has no way back."])
    if arguments.json:
        placed = not cities.laid_out
        first = {"name": cities.names[0] if cities.names else "", "label": cities.label(0)}
        facts = {
            "name": cities.name,
            "cities": len(cities),
            "kind": cities.kind,
            "metric": cities.metric.name,
            "symmetric": not cities.directed,
            "unit": cities.length_unit,
            "read_as": str(reading.summary),
            "first": {**first, "x": x if placed else None, "y": y if placed else None},
            "notes": [str(note) for note in cities.notes],
        }
        print(json.dumps(facts | ({"tour_length": route.length} if route else {})))
        return 0

    rows = {
        "name": cities.name,
        "cities": f"{len(cities):,}",
        "read as": str(reading.summary),
        "kind": cities.kind,
        "metric": cities.metric.name,
        "first city": cities.label(0) + ("" if cities.laid_out else f" at {x:.10g}, {y:.10g}"),
    }
    if known:
        rows[known.label] = format_number(known.length, 10)
    if route:
        rows["tour length"] = format_number(route.length, 10)
    print_rows(rows)
    return 0
