"""`annealab solve`: anneal without a window."""

import json
from argparse import Namespace
from itertools import chain
from pathlib import Path
from typing import Any

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import known_length
from annealab.engine.cities.route import Route
from annealab.engine.commands.arguments import inputs_in, method_in
from annealab.engine.commands.working import (
    INTERRUPTED_STATUS,
    compile_with_notice,
    load_and_report,
    patient_ctrl_c,
    solve_with_a_bar,
)
from annealab.engine.files import saving
from annealab.engine.files.formats import CITY_FORMATS, ROUTE_FORMATS, TRACE_FORMATS, Formats
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import INTERRUPTED, STOPS
from annealab.engine.runs.result import Result
from annealab.engine.runs.taking_snapshots import curves_of
from annealab.engine.support.terminal import print_notes, print_rows
from annealab.engine.support.text import format_number
from annealab.engine.support.threads import using_threads

CITIES_LISTED = 100


def run(arguments: Namespace) -> int:
    method = method_in(arguments)  # a misspelt setting is named before a large file is read
    reading = load_and_report(arguments)
    cities, scene = reading.cities, method.run_on(reading)
    routes, copies = arguments.out, [arguments.cities] if arguments.cities else []
    traces = [arguments.trace] if arguments.trace else []
    check_outputs(cities, inputs_in(arguments), routes, copies, traces)

    compile_with_notice(scene.cities, [scene.recipe])
    with patient_ctrl_c() as interrupted, using_threads(arguments.jobs):
        annealed, result = solve_with_a_bar(scene, interrupted)
    cities, recipe = annealed.cities, annealed.recipe
    try:
        for path in routes:
            saving.save_route(path, Route(cities, result.tour, recipe.closed))
        for path in copies:
            saving.save_cities(path, cities)
        for path in traces:
            saving.save_trace(path, cities, curves_of(annealed))
    finally:  # a failed write must not cost the result
        if arguments.json:
            tour = {"tour": result.tour.tolist(), "labels": cities.labels(result.tour)}
            print(json.dumps(vars(result) | tour | {"stop": result.stop.key}))
        else:
            print_rows(summary(cities, recipe, result))
    print_notes(annealed.diagnosis())
    return INTERRUPTED_STATUS if result.stop == STOPS[INTERRUPTED] else 0


def check_outputs(cities: Cities, inputs: list[Path], *groups: list[Path]) -> None:
    kinds: tuple[Formats[Any], ...] = (ROUTE_FORMATS, CITY_FORMATS, TRACE_FORMATS)
    for paths, formats in zip(groups, kinds, strict=True):
        for path in paths:
            saving.format_for(path, formats, cities)
    saving.check_distinct(inputs, chain(*groups))


def summary(cities: Cities, recipe: Recipe, result: Result) -> dict[str, str]:
    length = f"{format_number(result.length, 10)} {cities.length_unit}".strip()
    rows = {"cities": f"{cities.name}, {len(cities):,}", "length": length}
    if not recipe.closed:
        rows["route"] = "open, with no way back; --set route=closed makes it a round trip"
    if known := known_length(cities, recipe.problem):
        gap = abs(known.gap(result.length))
        rows["gap"] = f"{gap:.2%} from the {known.label}, {format_number(known.length, 10)}"
    labels = cities.labels(result.tour[:CITIES_LISTED])
    passed = Route(cities, result.tour, recipe.closed).cities_passed() or [""] * len(labels)
    order = " ".join(
        a + f" (by way of {b})" * bool(b) for a, b in zip(labels, passed, strict=False)
    )
    return rows | {
        "proposals": f"{result.proposals:,}, of which {result.accepted:,} accepted",
        "temperatures": f"{result.temperatures:,}",
        "anneals": f"{result.anneals:,}",
        "seed": str(result.seed),
        "seconds": f"{result.seconds:.3f}",
        "stopped": f"because {result.stop.reason}",
        "tour": order
        + (" … (--out or --json gives it all)" if len(cities) > CITIES_LISTED else ""),
    }
