"""A run taken to its end at full speed, with no one watching."""

import math
import time
from collections.abc import Callable, Sequence
from threading import Event

from annealab.engine.cities.cities import QUICKLY_PREPARED, Cities
from annealab.engine.preparation.spatial_index import complete_index
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.records import NEVER
from annealab.engine.recipes.rules.stopping import INTERRUPTED, OUT_OF_TIME, SECONDS
from annealab.engine.runs.interventions import Halt, TimedIntervention
from annealab.engine.runs.result import Result, result_of
from annealab.engine.runs.run import Run
from annealab.engine.support.tasks import check_cancelled, in_thread

SLICE = 0.1  # seconds between looks at the clock and at the interruption


def prepare(cities: Cities, interrupted: Event) -> None:
    """Triangulating cannot be interrupted, so a thread does it, and may be left behind."""
    preparing = in_thread(lambda: complete_index(cities), "preparing")
    while preparing.is_alive():
        preparing.join(SLICE)
        check_cancelled(interrupted)


def solve(
    cities: Cities,
    recipe: Recipe,
    seed: int,
    interrupted: Event | None = None,
    observe: Callable[[Run], object] = lambda _: None,
    interventions: Sequence[TimedIntervention] = (),
) -> tuple[Run, Result]:
    began = time.perf_counter()
    deadline = began + (recipe[SECONDS] or math.inf)
    if len(cities) > QUICKLY_PREPARED:
        prepare(cities, interrupted or Event())
    run = Run(cities, recipe, seed, interventions, edge_history=False)
    while not run.stop:
        left = deadline - time.perf_counter()
        if left <= 0 or (interrupted and interrupted.is_set()):
            run.intervene(Halt(OUT_OF_TIME if left <= 0 else INTERRUPTED))
        run.advance_to(NEVER, min(SLICE, left))
        observe(run)
    return run, result_of(run, time.perf_counter() - began)
