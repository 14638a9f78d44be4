"""`load`, `solve` and `compare`. docs/library.md shows them at work."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from threading import Event
from typing import Any

from numpy.typing import ArrayLike

from annealab.engine.cities.cities import Cities
from annealab.engine.commands.working import compile_with_notice, solve_with_a_bar, study_with_a_bar
from annealab.engine.compare.batch import MOST_RUNS
from annealab.engine.compare.sweeps import sweep_of
from annealab.engine.library.inputs import options_as_keywords
from annealab.engine.library.keywords import (
    check_reading_options,
    method_from,
    reading_and_changes,
    spec_from,
    whole_number,
)
from annealab.engine.library.run_table import Runs
from annealab.engine.library.solution import Solution
from annealab.engine.opening.examples import is_example
from annealab.engine.opening.experiments import experiment_on
from annealab.engine.recipes.recipe import setting_named
from annealab.engine.recipes.specs import LARGEST_SEED
from annealab.engine.support.text import InputError
from annealab.engine.support.threads import MOST_THREADS, using_threads

# A file, an example's name, loaded cities, an n×2 array, a data frame, or names with coordinates.
CitiesLike = str | os.PathLike[str] | Cities | ArrayLike | Mapping[Any, Any] | Iterable[Any]
PresetName = str | os.PathLike[str]


def threads_from(jobs: int | None) -> int | None:
    return None if jobs is None else whole_number(jobs, "jobs", 1, MOST_THREADS)


def load(
    cities: CitiesLike | None = None, *, distances: ArrayLike | None = None, **options: Any
) -> Cities:
    """Read cities from a file, an example such as "china34", or Python's own values.

    The options are those of the command line: `coordinates="lat,lon"`, `columns=(2, 3)`,
    `decimal="comma"`, `sheet`, `encoding`, and for a picture, `points` and `invert`.
    """
    check_reading_options(options)
    return reading_and_changes(cities, distances, options)[0].cities


def solve(
    cities: CitiesLike | None = None,
    preset: PresetName | None = None,
    seed: int | None = None,
    *,
    distances: ArrayLike | None = None,
    start_tour: ArrayLike | os.PathLike[str] | None = None,
    jobs: int | None = None,
    progress: bool = True,
    **settings: Any,
) -> Solution:
    """Find a short tour. The same arguments always give the same one, unless `seconds` is set.

    `preset` is "auto" and `seed` is 1 unless they are given. Any setting can be a keyword, as in
    `proposals=10_000` or `cooling="linear"`, and so can any option of `load`. With `distances`, an
    n×n matrix of costs, the cities are only drawn. `start_tour` is a file, or positions from 0.
    The preset "edge-assembly" works on `jobs` threads, or on all cores.
    """
    jobs = threads_from(jobs)
    reading, changes = reading_and_changes(cities, distances, settings)
    scene = method_from(preset, changes, seed, start_tour, reading.cities).run_on(reading)
    compile_with_notice(scene.cities, [scene.recipe])
    with options_as_keywords(), using_threads(jobs):
        return Solution.of(*solve_with_a_bar(scene, shown=progress))


def compare(
    cities: CitiesLike | None = None,
    presets: PresetName | Iterable[PresetName] | Mapping[str, PresetName] = "auto",
    runs: int = 30,
    seed: int = 1,
    *,
    distances: ArrayLike | None = None,
    sweep: Mapping[str, Iterable[object]] | None = None,
    jobs: int | None = None,
    progress: bool = True,
    **settings: Any,
) -> Runs:
    """Run each preset on the same seeds, from `seed` up, on `jobs` threads or on all cores.

    A preset may carry changes, as in "textbook:move=swap". A mapping gives each a label. `sweep`
    tries each value of a setting, as in `{"alpha": [0.8, 0.9]}`. Keywords change every preset.
    Several sweeps make a grid, and a list of files or loaded cities runs on each.
    """
    presets = settings.pop("preset", presets)
    if not isinstance(sweep, Mapping | None):
        raise InputError(
            "sweep takes a dictionary, such as {example}", example={"alpha": [0.8, 0.9]}
        )
    several = (
        list(cities) if isinstance(cities, list | tuple) and are_instances(cities) else [cities]
    )
    loaded = [reading_and_changes(each, distances, dict(settings)) for each in several]
    sweeps = []
    for key, values in (sweep or {}).items():
        many = isinstance(values, Iterable) and not isinstance(values, str)
        written = map(setting_named(key).write, values if many else [values])
        sweeps.append(sweep_of(f"{key}={','.join(written)}"))
    seeds = whole_number(seed, "seed", 0, LARGEST_SEED), whole_number(runs, "runs", 1, MOST_RUNS)
    jobs = threads_from(jobs)
    readings = [reading for reading, _ in loaded]
    experiment = experiment_on(readings, labelled(presets), loaded[0][1], tuple(sweeps), *seeds)
    with options_as_keywords():
        return Runs(study_with_a_bar(experiment, Event(), jobs, progress))


def are_instances(given: Sequence[Any]) -> bool:
    """Whether a list holds whole sets of cities, and not the points or the towns of one."""
    return bool(given) and all(
        isinstance(each, Cities | os.PathLike)
        or (isinstance(each, str) and (is_example(each) or Path(each[:1000]).is_file()))
        for each in given
    )


def labelled(presets: Any) -> list[tuple[str, str]]:
    if isinstance(presets, Mapping):
        named = [(str(label), spec_from(preset)) for label, preset in presets.items()]
    else:
        many = isinstance(presets, Iterable) and not isinstance(presets, str)
        named = [(spec, spec) for spec in map(spec_from, presets if many else [presets])]
    if not named:
        raise InputError("give at least one preset")
    return named
