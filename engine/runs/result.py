"""What a run has come to."""

from dataclasses import dataclass

from annealab.engine.recipes.rules.stopping import Stop
from annealab.engine.runs.run import Run
from annealab.engine.support.arrays import Indices


@dataclass(frozen=True)
class Result:
    length: float
    tour: Indices
    seed: int
    proposals: int
    accepted: int
    temperatures: int
    anneals: int
    stop: Stop
    seconds: float


def result_of(run: Run, seconds: float) -> Result:
    assert run.stop is not None
    state, tour = run.state, run.best_tour()
    return Result(
        length=run.length(tour),
        tour=tour,
        seed=run.seed,
        proposals=run.proposals,
        accepted=int(state.accepted),
        temperatures=run.algorithm.temperatures_visited(run.arrays),
        anneals=int(state.anneals) if run.proposals else 0,
        stop=run.stop,
        seconds=seconds,
    )
