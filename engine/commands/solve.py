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
from typing import TYPE_CHECKING

from tqdm import tqdm

from engine.cities import Cities
from engine.commands.arguments import changes_asked, choices_in, inputs_in, scene_in
from engine.commands.output import print_notes, print_rows
from engine.files import saving
from engine.files.route import Route
from engine.interventions import Intervention
from engine.kernels.cache import is_compiled
from engine.opening.loading import load
from engine.optima import known_length
from engine.recipe import Recipe
from engine.result import Result
from engine.rules.stopping import INTERRUPTED, STOPS
from engine.text import figure

if TYPE_CHECKING:
    from engine.run import Run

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

    # numba is slow to import, so only now, when the input is known to be good.
    from engine.diagnosis import diagnose
    from engine.playback.camera import curves_of
    from engine.warm import warm_up_for

    if sys.stderr.isatty() and not is_compiled(
        "large-step" if recipe.move == "large-step" else "annealing"
    ):
        print_notes(["Compiling the kernels. This happens only once."])
    warm_up_for([recipe])
    annealed, result = anneal(scene.cities, recipe, scene.seed, scene.with_an_end(by_clock=False))
    cities, recipe = annealed.cities, annealed.recipe
    try:
        for path in routes:
            saving.save_route(path, Route(cities, result.tour, recipe["route"] == "closed"))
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
    print_notes(diagnose(annealed))
    return INTERRUPTED_STATUS if result.stop == STOPS[INTERRUPTED] else 0


def check_outputs(cities: Cities, inputs: list[Path], *groups: list[Path]) -> None:
    kinds = (saving.ROUTE_FORMATS, saving.CITY_FORMATS, saving.TRACE_FORMATS)
    for paths, formats in zip(groups, kinds, strict=True):
        for path in paths:
            saving.format_for(path, formats, cities)
    saving.check_distinct(inputs, chain(*groups))


def anneal(
    cities: Cities, recipe: Recipe, seed: int, interventions: Sequence[Intervention] = ()
) -> tuple["Run", Result]:
    from engine.solving import solve

    def observe(run: "Run") -> None:
        bar.total = (
            int(run.plan.expected) if run.plan.predictable and not recipe["seconds"] else None
        )
        bar.set_postfix_str(f"best {figure(run.state.best_length)}", refresh=False)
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
    rows = {"cities": f"{cities.name}, {len(cities):,}", "length": figure(result.length, 10)}
    if recipe["route"] == "open":
        rows["route"] = "open, with no way back; --set route=closed makes it a round trip"
    if known := known_length(cities, recipe):
        gap = abs(known.gap(result.length))
        rows["gap"] = f"{gap:.2%} from the {known.label}, {figure(known.length, 10)}"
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
