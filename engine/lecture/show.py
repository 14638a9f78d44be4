"""A show: a scene that has been rehearsed, so that it can go to any of its stop points at once."""

from collections.abc import Callable
from typing import Protocol

from annealab.engine.playback.player import Player
from annealab.engine.playback.search import SLICE
from annealab.engine.recipes.records import NEVER
from annealab.engine.runs.replay import Replay
from annealab.engine.support.text import Text

OTHER_TOUR = Text(
    "this Annealab replays the run differently, so the saved tour is drawn beneath today's"
)


Simmering = Callable[[float, float], object]  # from the seconds passed and allowed, to a picture


class Heartbeat(Protocol):
    def __call__(self, share: float = 0, opening: object = None) -> None:
        """Called often during a rehearsal, with the share done if known, and with the picture of
        the opening as soon as there is one. It may wait, or raise to end the rehearsal."""


class Show:
    """It moves in ticks: proposals for runs and races, and frames for the other views."""

    marks: list[int]  # the tick of its position, and of each stop point
    caveat: Text | None = None  # for the speaker, if it does not replay as it was saved

    def go_to(self, tick: int, seconds: float) -> bool:
        """False if `seconds` passed first."""
        raise NotImplementedError

    def picture(self, explained: bool) -> object:
        raise NotImplementedError

    def simmering(self) -> Simmering | None:
        """What it shows while it rests where it stands, if that is not a still picture."""
        return None

    def player(self, rate: float | None, simmered: bool) -> Player | None:
        """A copy of its run to be steered, where it stands or as it has simmered since.

        `rate` is in ticks a second.
        """
        return None


class Film(Show):
    """A show whose pictures are small enough to be made beforehand."""

    def __init__(
        self, pictures: list[object], marks: list[int], caveat: Text | None = None
    ) -> None:
        self.pictures, self.marks, self.caveat = pictures, marks, caveat
        self.tick = 0

    def go_to(self, tick: int, seconds: float) -> bool:
        self.tick = tick
        return True

    def picture(self, explained: bool) -> object:
        return self.pictures[self.tick]


def rehearse_to(replay: Replay, proposal: float, heartbeat: Heartbeat) -> int:
    """Take a run on to a proposal or to its end, and mark the place where it comes to rest."""
    run = replay.run
    while not replay.advance_to(int(min(NEVER, proposal)), SLICE):
        heartbeat(min(1.0, run.proposals / max(1, run.plan.expected)))
    replay.mark()
    return run.proposals
