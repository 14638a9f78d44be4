"""The one way to seek: a run with checkpoints, from which any moment is reached quickly."""

import copy
import time
from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from annealab.engine.recipes.records import NEVER
from annealab.engine.runs.reached import END, Reached
from annealab.engine.runs.run import Checkpoint, Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.arrays import Floats, Indices

USUAL_BYTES, MOST_BYTES = 95_000_000, 600_000_000  # more than usual only for very large sets
BYTES_A_SECOND = 2e9  # a cautious speed of copying
MOST_CHECKPOINTS = 400
SPACING = 0.025  # seconds of work


class Entry(NamedTuple):
    work: float
    checkpoint: Checkpoint


class Replay:
    """Takes a run to any proposal, forwards or back, and tells whether it replays as it was saved.

    It keeps checkpoints as the run goes, unless `marks_only`; then only `mark` keeps one.
    """

    def __init__(self, run: Run, marks_only: bool = False) -> None:
        self.run, self.marks_only = run, marks_only
        self.entries = [Entry(0.0, run.checkpoint())]
        self.reached = run.proposals  # the furthest that it has been
        self.end: int | None = None  # once it has been there
        self.work = 0.0  # the seconds of computing that it took to get that far
        self.speed = 2e7  # proposals a second, as last measured
        self.saved_tour: Indices | None = None  # where today's run has another

    def go_to(self, proposal: int, seconds: float) -> bool:
        """False if `seconds` passed first. Another call then goes on from there."""
        place = bisect_right(self.entries, proposal, key=lambda entry: entry.checkpoint.proposals)
        checkpoint = self.entries[place - 1].checkpoint
        on_the_way = checkpoint.proposals <= self.run.proposals <= proposal
        if not on_the_way or (self.marks_only and checkpoint.proposals == proposal):
            self.run.restore(checkpoint)
        return self.advance_to(proposal, seconds)

    def compare_at(self, proposal: int, saved: Reached, seconds: float) -> bool:
        """Go to where a saved run stood, and compare the two. False if `seconds` passed first."""
        ended = proposal == END
        if not self.go_to(proposal if ended else min(proposal, saved.proposals), seconds):
            return False
        self.saved_tour = saved.overlay_on(snapshot_of(self.run), ended)
        return True

    def advance_to(self, proposal: int, seconds: float) -> bool:
        run, began, before = self.run, time.perf_counter(), self.run.proposals
        computed = time.thread_time()  # unlike the clock, it leaves out waiting for the window
        # The last proposal of a closing descent is known to be the last only by looking further.
        arrived = run.advance_to(NEVER if self.end and proposal >= self.end else proposal, seconds)
        took, computed = time.perf_counter() - began, time.thread_time() - computed
        if took > 0.002:
            self.speed += ((run.proposals - before) / took - self.speed) / 16
        if run.stop:
            self.end = run.proposals
        if run.proposals > self.reached:  # replaying adds nothing
            self.work += computed * (run.proposals - self.reached) / (run.proposals - before)
            self.reached = run.proposals
            if not self.marks_only and self.work - self.entries[-1].work >= self.spacing:
                self.mark()
                self.thin_out()
        return arrived

    @property
    def clock(self) -> Floats:
        """Proposals, and the seconds of computing that they took."""
        marks = [(entry.checkpoint.proposals, entry.work) for entry in self.entries]
        return np.array([*marks, (self.reached, self.work)], float).T

    @property
    def spacing(self) -> float:
        """Seconds of work between checkpoints, so that copying takes a thirtieth at most."""
        return max(SPACING, 30 * self.entries[0].checkpoint.size_in_bytes / BYTES_A_SECOND)

    def mark(self) -> None:
        """Keep a checkpoint of the furthest moment, where the run now stands."""
        self.entries.append(Entry(self.work, self.run.checkpoint()))

    def thin_out(self) -> None:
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

    def fork(self, later: Run) -> "Replay":
        """A replay with this one's past, and a twin of a run that has gone on from here."""
        fork = copy.copy(self)
        fork.branch()
        fork.run, fork.entries, fork.reached = later.twin(), list(fork.entries), later.proposals
        fork.marks_only, fork.saved_tour = False, None
        fork.mark()
        return fork

    def branch(self) -> None:
        """Forget what lay ahead, after an intervention."""
        now, self.end = self.run.proposals, None
        if now < self.reached:
            self.entries = [entry for entry in self.entries if entry.checkpoint.proposals <= now]
            self.reached, self.work = now, self.entries[-1].work
