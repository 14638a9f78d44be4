"""Long work before a person who waits: with a progress bar, and open to Ctrl-C."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from threading import Event

from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.kernels.cache import is_compiled
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import SECONDS
from annealab.engine.runs.compiling import kernel_of, warm_up_for
from annealab.engine.runs.result import Result
from annealab.engine.runs.run import Run
from annealab.engine.runs.solving import solve
from annealab.engine.support.terminal import is_watched, print_notes, progress_bar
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


def warm_up_aloud(recipes: Sequence[Recipe]) -> None:
    if is_watched() and not all(is_compiled(kernel_of(recipe)) for recipe in recipes):
        print_notes(["Compiling the kernels. This happens only once."])
    warm_up_for(recipes)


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


def outcomes_with_a_bar(
    batch: Batch, cancelled: Event, jobs: int | None, shown: bool = True
) -> list[Outcome]:
    outcomes = []
    with (
        progress_bar(shown, total=batch.size, unit="run", miniters=0) as bar,
        closing(batch.outcomes(cancelled, jobs, observe=lambda _: bar.update(0))) as running,
    ):
        for outcome in running:
            outcomes.append(outcome)
            bar.update()
    return outcomes
