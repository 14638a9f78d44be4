"""What a run has come to."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.cities import Indices
from engine.rules.stopping import Stop

if TYPE_CHECKING:
    from engine.run import Run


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


def result_of(run: "Run", seconds: float) -> Result:
    assert run.stop is not None
    state, tour = run.state, run.best_tour()
    annealed = run.proposals > 0 and not run.recipe.genetic
    return Result(
        length=run.length(tour),
        tour=tour,
        seed=run.seed,
        proposals=run.proposals,
        accepted=int(state.accepted),
        temperatures=int(
            state.temperatures + (state.temperature_used | (state.chain_proposals > 0))
        ),
        anneals=int(state.anneals) if annealed else 0,
        stop=run.stop,
        seconds=seconds,
    )
