"""`annealab info`: say how a file was read."""

import json
from argparse import Namespace

from engine.commands.arguments import choices_in
from engine.commands.output import print_notes, print_rows
from engine.opening.loading import load
from engine.opening.reading import read_tour
from engine.optima import known_length
from engine.recipe import Recipe
from engine.text import figure


def run(arguments: Namespace) -> int:
    reading = load(arguments.file, choices_in(arguments))
    cities = reading.cities
    x, y = cities.points[0].tolist()
    known = known_length(cities, Recipe())
    length = cities.length(read_tour(arguments.tour, cities)) if arguments.tour else None
    print_notes(cities.notes)
    if arguments.json:
        placed = not cities.laid_out
        first = {"name": cities.names[0] if cities.names else ""}
        facts = {
            "name": cities.name,
            "cities": len(cities),
            "kind": cities.kind,
            "metric": cities.metric.name,
            "first": {**first, "x": x if placed else None, "y": y if placed else None},
            "notes": [str(note) for note in cities.notes],
        }
        print(json.dumps(facts | ({} if length is None else {"tour_length": length})))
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
        rows[known.label] = figure(known.length, 10)
    if length is not None:
        rows["tour length"] = figure(length, 10)
    print_rows(rows)
    return 0
