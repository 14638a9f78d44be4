"""What a map shows of a run. Frames of Watch and lanes of a race are both such pictures."""

from dataclasses import dataclass

from annealab.engine.algorithms.protocol import Explanation
from annealab.engine.runs.result import Result
from annealab.engine.runs.snapshot import Snapshot
from annealab.engine.support.arrays import Floats, Indices


@dataclass(frozen=True, eq=False, kw_only=True)
class RunPicture:
    snapshot: Snapshot
    result: Result | None
    decision: Explanation | None = None  # the next proposal, when it is being looked at
    unshared: Floats | None = None  # after a race, 1 for each leg that another lane lacks
    overlay: Indices | None = None  # a scene's saved tour, where today's run has another

    @property
    def tour(self) -> Indices:
        """The tour on the map. A run that has ended shows its best."""
        return self.snapshot.best_tour if self.result else self.snapshot.tour

    @property
    def length(self) -> float:
        """The length of the tour on the map."""
        return self.snapshot.best_energy if self.result else self.snapshot.energy
