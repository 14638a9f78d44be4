"""Long work before a person who waits: with a progress bar, and open to Ctrl-C."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from threading import Event

from annealab.engine.cities.cities import Cities
from annealab.engine.commands.arguments import choices_in
from annealab.engine.compare.experiment import Experiment, warnings_on
from annealab.engine.compare.statistics import report_on
from annealab.engine.compare.study import Study
from annealab.engine.kernels.cache import is_compiled
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.opening.loading import load
from annealab.engine.opening.reading import Reading
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import SECONDS
from annealab.engine.runs.compiling import kernels_for, warm_up_for
from annealab.engine.runs.result import Result
from annealab.engine.runs.run import Run
from annealab.engine.runs.solving import solve
from annealab.engine.support.terminal import is_watched, print_notes, printable, progress_bar
from annealab.engine.support.text import format_number

INTERRUPTED_STATUS = 130


@contextmanager
def patient_ctrl_c() -> Iterator[Event]:
    """Ctrl-C only sets the event, so that the run stops between two proposals."""
    pressed = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, usual)


def load_and_report(arguments: Namespace, file: str | None = None) -> Reading:
    """Load a command's FILE, and say how it was read."""
    reading = load(file or arguments.file, choices_in(arguments))
    count = len(reading.cities)
    print(
        f"read {count:,} {'city' if count == 1 else 'cities'}: {printable(reading.summary)}",
        file=sys.stderr,
    )
    print_notes(reading.cities.notes)
    return reading


def compile_with_notice(cities: Cities, recipes: Sequence[Recipe]) -> None:
    parts = [part for recipe in recipes for part in kernels_for(cities, recipe)]
    if is_watched() and not all(map(is_compiled, parts)):
        print_notes(["Compiling the kernels. This happens only once."])
    warm_up_for(recipes, cities)


def solve_with_a_bar(
    scene: RunScene, interrupted: Event | None = None, shown: bool = True
) -> tuple[Run, Result]:
    def observe(run: Run) -> None:
        if not run.stop:
            known = run.plan.predictable and not scene.recipe[SECONDS]
            bar.total = int(run.plan.expected) if known else None
            bar.set_postfix_str(f"best {format_number(run.state.best_length)}", refresh=False)
            bar.update(run.proposals - bar.n)

    interventions = scene.with_an_end(by_clock=False)
    with progress_bar(shown, unit="", unit_scale=True) as bar:
        return solve(scene.cities, scene.recipe, scene.seed, interrupted, observe, interventions)


def study_with_a_bar(
    experiment: Experiment, cancelled: Event, jobs: int | None, shown: bool = True
) -> Study:
    """Of the runs that have finished, if it is cancelled."""
    for cities in experiment.instances:
        compile_with_notice(cities, experiment.recipes)
    batches, reports = experiment.batches(), []
    print_notes(warnings_on(batches))
    with progress_bar(shown, total=experiment.size, unit="run", miniters=0) as bar:
        for batch in batches:
            outcomes = []
            with closing(batch.outcomes(cancelled, jobs, waiting=lambda: bar.update(0))) as running:
                for outcome in running:
                    outcomes.append(outcome)
                    bar.update()
            reports += [report_on(batch, outcomes)] if outcomes else []
    return Study(experiment, tuple(reports))
