"""A run that goes on at one temperature while a lecture rests. It is a twin, so nothing that
follows is changed."""

from dataclasses import replace
from typing import TypeVar

from annealab.engine.runs.interventions import Hold
from annealab.engine.runs.run import Run
from annealab.engine.runs.run_picture import RunPicture
from annealab.engine.runs.taking_snapshots import snapshot_of

RUN_SECONDS = 30  # it goes at the pace that would play the whole run in this time
LEAST_RATE = 20  # proposals a second
OF_THE_TOUR = ("tour", "energy", "best_tour", "best_energy", "shares", "dropped", "dropped_ages")
Picture = TypeVar("Picture", bound=RunPicture)


def simmers(run: Run) -> bool:
    """A run that has not begun shows its start, and one that is over its result."""
    warm = run.algorithm.has_temperature and run.state.temperature > 0
    return bool(warm and run.proposals and not run.stop)


class Simmer:
    def __init__(self, run: Run, whole: int) -> None:
        """`whole` is the number of proposals in all of the run."""
        self.twin, self.rate = run.twin(), max(LEAST_RATE, whole / RUN_SECONDS)
        self.twin.interventions = run.interventions[: run.interventions_done]
        self.twin.intervene(Hold(float(run.state.temperature)))
        self.rows, self.owed = int(self.twin.state.rows), 0.0

    def stirred(self, still: Picture, passed: float, allowed: float) -> Picture:
        """The tour and its lengths move on. The curves and the counts stay those of the stop."""
        twin = self.twin
        due, self.owed = divmod(self.owed + self.rate * passed, 1)
        twin.advance_to(twin.proposals + int(due), allowed)
        # A full trace would make samples rarer, and with them the changes of the edges' colours.
        twin.state.rows = min(self.rows, twin.state.rows)
        now = snapshot_of(twin)
        moved = {key: getattr(now, key) for key in OF_THE_TOUR}
        return replace(still, snapshot=replace(still.snapshot, **moved))
