"""What a map shows of a run. Frames of Watch and lanes of a race are both such pictures."""

from dataclasses import dataclass

from engine.cities import Indices
from engine.result import Result
from engine.snapshot import Decision, Snapshot


@dataclass(frozen=True, eq=False, kw_only=True)
class Picture:
    snapshot: Snapshot
    result: Result | None
    decision: Decision | None = None  # the next proposal, when it is being looked at
    overlay: Indices | None = None  # a scene's saved tour, where today's run has another

    @property
    def tour(self) -> Indices:
        """The one on the map: a run that has ended shows its best."""
        return self.snapshot.best_tour if self.result else self.snapshot.tour

    @property
    def length(self) -> float:
        """Of the tour on the map."""
        return self.snapshot.best_energy if self.result else self.snapshot.energy
