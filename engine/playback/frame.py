"""One frame of playback: a snapshot, and how the playing stands."""

from dataclasses import dataclass

from engine.cities import Floats
from engine.optima import KnownLength
from engine.result import Result
from engine.snapshot import Curves, Decision, Snapshot
from engine.text import Text


@dataclass(frozen=True, eq=False)
class Frame:
    snapshot: Snapshot
    playing: bool
    seeking: bool
    held: bool
    expected: int  # proposals in the whole run
    reached: int  # the furthest that it has been
    rate: float  # proposals a second
    slow_by_choice: bool  # the rate is the user's own
    elapsed: float  # seconds
    left: float
    planned: tuple[Floats, Floats]  # proposals and temperatures
    marks: tuple[tuple[int, str], ...]  # where interventions are, and a word for each
    ghosts: tuple[Curves, ...]  # of branches that were left
    numbers: dict[str, float]  # the value that each numeric setting has in this run
    known: KnownLength | None
    decision: Decision | None  # the next proposal, when it is being looked at
    stuck_among: int | None  # how many moves fail to improve the tour, if at t = 0 all do
    result: Result | None
    diagnosis: tuple[Text, ...]

    @property
    def rewound(self) -> bool:
        return self.snapshot.proposals < self.reached
