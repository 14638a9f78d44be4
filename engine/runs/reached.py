"""What a run had reached when it was saved."""

import math
from dataclasses import dataclass

import numpy as np

from annealab.engine.runs.snapshot import Snapshot
from annealab.engine.support.arrays import Indices

END = 2**61  # as a position: wherever the run ends


@dataclass(frozen=True, eq=False)
class Reached:
    """What a saved run had reached. A later engine may replay it differently."""

    tour: Indices
    length: float
    best_tour: Indices
    best_length: float
    edits: int = 0  # of the cities, up to this moment
    proposals: int = 0

    @classmethod
    def by(cls, snapshot: Snapshot, edits: int = 0) -> "Reached":
        best = snapshot.best_tour, snapshot.best_energy
        return cls(snapshot.tour, snapshot.energy, *best, edits, snapshot.proposals)

    def agrees_with(self, snapshot: Snapshot) -> bool:
        return np.array_equal(self.tour, snapshot.tour) and math.isclose(
            self.best_length, snapshot.best_energy, rel_tol=1e-9
        )

    def overlay_on(self, snapshot: Snapshot, ended: bool) -> Indices | None:
        """The saved tour, if the replay of this moment has another."""
        if self.agrees_with(snapshot) or len(self.tour) != len(snapshot.tour):
            return None
        return self.best_tour if ended else self.tour
