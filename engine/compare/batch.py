"""Many runs: each contender on the same seeds, on all cores."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from queue import Empty, SimpleQueue
from threading import Event

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.contenders import Contender, check_contenders
from annealab.engine.compare.fits import Fit, fit_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import INTERRUPTED, STOPS
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.runs.result import Result
from annealab.engine.runs.solving import SLICE, solve
from annealab.engine.runs.taking_snapshots import curves_of
from annealab.engine.support.arrays import Floats
from annealab.engine.support.tasks import Cancelled
from annealab.engine.support.threads import thread_count, using_threads

MOST_RUNS = 1_000
CURVE_POINTS = 200


@dataclass(frozen=True, eq=False)
class Outcome:
    contender: int
    seed: int
    length: float
    proposals: int
    accepted: int
    seconds: float
    stop: str
    curve: Floats  # proposals, and the best length by then


@dataclass(frozen=True, eq=False)
class Batch:
    cities: Cities
    contenders: list[Contender]
    first_seed: int
    runs: int
    proposals: int | None
    saved: tuple[Outcome, ...] = ()  # they are not run again
    method: str = ""  # what the contenders are all versions of, if their names leave that out

    def __post_init__(self) -> None:
        check_contenders(self.contenders, self.proposals)

    def recipe(self, contender: int) -> Recipe:
        return self.contenders[contender].recipe(self.proposals)

    @cached_property
    def fits(self) -> list[Fit]:
        """Each contender's numbers on the first seed. It needs the kernels."""
        return [
            fit_of(self.cities, self.recipe(place), self.first_seed)
            for place in range(len(self.contenders))
        ]

    def outcomes(
        self,
        cancelled: Event,
        jobs: int | None = None,
        waiting: Callable[[], object] = lambda: None,
    ) -> Generator[Outcome, None, None]:
        """Run the batch, and give each outcome as it comes.

        All contenders get one seed before any gets the next, so a cancelled batch is still made of
        pairs. `waiting` is called now and then in the caller's thread, since a notebook may lose
        what other threads print.
        """

        recipes = [self.recipe(contender) for contender in range(len(self.contenders))]
        warm_up_for(recipes, self.cities)

        def one(contender: int, seed: int) -> Outcome | None:
            if stopping.is_set() or cancelled.is_set():
                return None
            try:
                with using_threads(1):  # each of the others has a run of its own
                    run, result = solve(self.cities, recipes[contender], seed, stopping)
            except Cancelled:
                return None
            if result.stop == STOPS[INTERRUPTED]:
                return None
            curves = curves_of(run)
            kept = np.linspace(0, len(curves.proposals) - 1, CURVE_POINTS).astype(int)
            return outcome_of(
                contender, result, np.array([curves.proposals, curves.best_energy])[:, kept]
            )

        def wait() -> None:
            waiting()
            if cancelled.is_set():
                stopping.set()

        stopping = Event()  # the caller's own may have further batches to serve
        pool = ThreadPoolExecutor(jobs or thread_count(), "batch")
        try:
            seeds = range(self.first_seed, self.first_seed + self.runs)
            saved = {(o.contender, o.seed): o for o in self.saved if o.seed in seeds}
            wanted = ((contender, seed) for seed in seeds for contender in range(len(recipes)))
            futures = [pool.submit(one, *run) for run in wanted if run not in saved]
            yield from saved.values()
            yield from filter(None, as_they_end(futures, wait))
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)


def as_they_end(
    futures: list[Future[Outcome | None]], waiting: Callable[[], object]
) -> Iterator[Outcome | None]:
    """The wait is cut into slices, since an endless one can sleep through Ctrl-C."""
    ended: SimpleQueue[Future[Outcome | None]] = SimpleQueue()
    for future in futures:
        future.add_done_callback(ended.put)
    left = len(futures)
    while left:
        waiting()
        with suppress(Empty):
            yield ended.get(timeout=SLICE).result()
            left -= 1


def outcome_of(contender: int, result: Result, curve: Floats) -> Outcome:
    facts = (result.seed, result.length, result.proposals, result.accepted, result.seconds)
    return Outcome(contender, *facts, result.stop.key, curve)
