"""One run, and the moment at which each stop rule would end it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import curves_of
from annealab.engine.support.arrays import Floats
from annealab.engine.theory.few_cities import few_of

FEWEST_CITIES, MOST_CITIES = 8, 60
TEMPERATURES, ALPHA, CHAIN = 70, 0.9, 6_000


class Firing(NamedTuple):
    rule: str  # the key of its stop
    value: float  # of its setting
    step: int | None  # the temperatures done by then; None if it never fires
    length: float  # of the best tour by then


@dataclass(frozen=True, eq=False)
class StopsFrame:
    cities: Cities
    recipe: Recipe  # without any of the rules
    steps: Floats
    energy: Floats
    firings: tuple[Firing, ...]
    reached: float = TEMPERATURES  # how far the run is shown


def thresholds(t0: float, patience: float) -> dict[str, float]:
    """`patience` runs from 0 to 1, and makes each rule wait longer."""
    tenfold = 10 ** (2 * patience - 1)
    return {
        "steps": round(10 + 30 * patience),
        "cold": float(f"{t0 / 30 / tenfold:.2g}"),
        "error": float(f"{0.002 / tenfold:.1g}"),
        "gap": True,
        "trapped": float(f"{0.01 / tenfold**2:.1g}"),
        "unchanged": round(1 + 8 * patience),
    }


def firings_on(
    cities: Cities, seed: int, patience: float, heartbeat: Callable[[], object]
) -> StopsFrame:
    """Each rule ends a real run of its own. They share a seed, and so are one run until then."""

    def ended(**rule: float) -> Run:
        heartbeat()
        (run := Run(cities, recipe.changed(**rule), seed)).advance()
        return run

    cities = few_of(cities, MOST_CITIES)
    t0 = float(Run(cities, TEXTBOOK, seed).plan.t0)
    recipe = TEXTBOOK.changed(
        first="given", t0=t0, alpha=ALPHA, chain_length=CHAIN, stop_steps=TEMPERATURES
    )
    curves, firings = curves_of(ended()), []
    for key, value in thresholds(t0 or 1, patience).items():
        run = ended(**{f"stop_{key}": value})
        step = run.proposals // CHAIN if run.stop and run.stop.key == key else None
        firings.append(Firing(key, value, step, run.length(run.best_tour())))
    firings.sort(key=lambda each: each.step or TEMPERATURES + 1)
    return StopsFrame(cities, recipe, curves.proposals / CHAIN, curves.energy, tuple(firings))
