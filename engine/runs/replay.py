"""Checkpoints along a run, from which any moment can be reached again quickly."""

from bisect import bisect_right
from typing import NamedTuple

from annealab.engine.runs.run import Checkpoint, Run

USUAL_BYTES, MOST_BYTES = 95_000_000, 600_000_000  # more than usual only for very large sets
BYTES_A_SECOND = 2e9
MOST_CHECKPOINTS = 400
SPACING = 0.025  # seconds of work


class Entry(NamedTuple):
    work: float
    checkpoint: Checkpoint


class Timeline:
    def __init__(self, run: Run) -> None:
        self.entries = [Entry(0.0, run.checkpoint())]
        self.reached = run.proposals
        self.work = 0.0  # the seconds of computing that it took to get there

    def note(self, run: Run, since: int, seconds: float) -> None:
        """The run has just come from that proposal in so many seconds. Replaying adds nothing."""
        if run.proposals <= self.reached:
            return
        self.work += seconds * (run.proposals - self.reached) / (run.proposals - since)
        self.reached = run.proposals
        copying = self.entries[0].checkpoint.size_in_bytes / BYTES_A_SECOND
        if self.work - self.entries[-1].work >= max(SPACING, 30 * copying):
            self.keep(run)

    def keep(self, run: Run) -> None:
        self.entries.append(Entry(self.work, run.checkpoint()))
        room = min(MOST_BYTES, max(USUAL_BYTES, 20 * self.entries[0].checkpoint.size_in_bytes))
        while len(self.entries) > 2 and (
            len(self.entries) > MOST_CHECKPOINTS or self.size_in_bytes > room
        ):
            works = [entry.work for entry in self.entries]
            gaps = [after - before for before, after in zip(works, works[2:], strict=False)]
            del self.entries[1 + gaps.index(min(gaps))]

    @property
    def size_in_bytes(self) -> int:
        return sum(entry.checkpoint.size_in_bytes for entry in self.entries)

    def before(self, proposal: int) -> Checkpoint:
        """The latest checkpoint that is not past the proposal."""
        place = bisect_right(self.entries, proposal, key=lambda entry: entry.checkpoint.proposals)
        return self.entries[place - 1].checkpoint

    def branch(self, run: Run) -> None:
        """Forget what lay ahead, after an intervention."""
        if run.proposals < self.reached:
            self.entries = [e for e in self.entries if e.checkpoint.proposals <= run.proposals]
            self.reached, self.work = run.proposals, self.entries[-1].work
