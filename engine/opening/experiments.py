"""An experiment on the files that a command or a call names."""

from collections.abc import Sequence

from annealab.engine.compare.contenders import check_one_problem, contenders_for
from annealab.engine.compare.experiment import Experiment
from annealab.engine.compare.sweeps import Sweep
from annealab.engine.opening.reading import Reading
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.support.text import InputError


def experiment_on(
    readings: Sequence[Reading],
    named: list[tuple[str, str]],
    changes: dict[str, str],
    sweeps: tuple[Sweep, ...],
    seed: int,
    runs: int,
) -> Experiment:
    """From labels and specs, and changes to all of them."""
    proposals = PROPOSALS.checked(changes.pop("proposals", None))
    if both := changes.keys() & {sweep.key for sweep in sweeps}:
        raise InputError("{key} is both swept and set for every run", key=min(both))
    first, *others = (contenders_for(named, changes, each.problem) for each in readings)
    check_one_problem(each[0].recipe(1) for each in (first, *others))
    instances = tuple(each.cities for each in readings)
    return Experiment(instances, tuple(first), sweeps, seed, runs, proposals)
