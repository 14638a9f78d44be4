"""`annealab solve`: anneal without a window."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from threading import Event
from typing import Any

from tqdm import tqdm

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import known_length
from annealab.engine.cities.route import Route
from annealab.engine.commands.arguments import changes_asked, choices_in, inputs_in, scene_in
from annealab.engine.files import saving
from annealab.engine.files.formats import CITY_FORMATS, ROUTE_FORMATS, TRACE_FORMATS, Formats
from annealab.engine.kernels.cache import is_compiled
from annealab.engine.opening.loading import load
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import INTERRUPTED, SECONDS, STOPS
from annealab.engine.runs.compiling import kernel_of, warm_up_for
from annealab.engine.runs.interventions import TimedIntervention
from annealab.engine.runs.result import Result
from annealab.engine.runs.run import Run
from annealab.engine.runs.solving import solve
from annealab.engine.runs.taking_snapshots import curves_of
from annealab.engine.support.terminal import print_notes, print_rows
from annealab.engine.support.text import format_number

CITIES_LISTED = 100
INTERRUPTED_STATUS = 130


def run(arguments: Namespace) -> int:
    changes_asked(arguments)  # a misspelt setting is named before a large file is read
    reading = load(arguments.file, choices_in(arguments))
    scene = scene_in(arguments, reading)
    cities, recipe = reading.cities, scene.recipe
    routes, copies = arguments.out, [arguments.cities] if arguments.cities else []
    traces = [arguments.trace] if arguments.trace else []
    check_outputs(cities, inputs_in(arguments), routes, copies, traces)
    print_notes(cities.notes)

    if sys.stderr.isatty() and not is_compiled(kernel_of(recipe)):
        print_notes(["Compiling the kernels. This happens only once."])
    warm_up_for([recipe])
    annealed, result = anneal(scene.cities, recipe, scene.seed, scene.with_an_end(by_clock=False))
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


def anneal(
    cities: Cities, recipe: Recipe, seed: int, interventions: Sequence[TimedIntervention] = ()
) -> tuple["Run", Result]:

    def observe(run: "Run") -> None:
        bar.total = int(run.plan.expected) if run.plan.predictable and not recipe[SECONDS] else None
        bar.set_postfix_str(f"best {format_number(run.state.best_length)}", refresh=False)
        bar.update(run.proposals - bar.n)

    with (
        patient_ctrl_c() as interrupted,
        tqdm(unit="", unit_scale=True, disable=None, leave=False, delay=0.5) as bar,
    ):
        return solve(cities, recipe, seed, interrupted, observe, interventions)


@contextmanager
def patient_ctrl_c() -> Iterator[Event]:
    """Ctrl-C only sets the event, so that the run stops between two proposals."""
    pressed = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)


def summary(cities: Cities, recipe: Recipe, result: Result) -> dict[str, str]:
    rows = {"cities": f"{cities.name}, {len(cities):,}", "length": format_number(result.length, 10)}
    if not recipe.closed:
        rows["route"] = "open, with no way back; --set route=closed makes it a round trip"
    if known := known_length(cities, recipe.problem):
        gap = abs(known.gap(result.length))
        rows["gap"] = f"{gap:.2%} from the {known.label}, {format_number(known.length, 10)}"
    order = " ".join(cities.labels(result.tour[:CITIES_LISTED]))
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
