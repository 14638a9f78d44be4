"""A show: a scene that has been rehearsed, so that it can go to any of its stop points at once."""

from typing import Protocol


class Heartbeat(Protocol):
    def __call__(self, share: float = 0) -> None:
        """Called often during a rehearsal, with the share done if known. It may raise to end it."""


class Show(Protocol):
    """It moves in ticks: proposals for runs and races, and frames for the other views."""

    marks: list[int]  # the tick of its position, and of each stop point

    def go_to(self, tick: int, seconds: float) -> bool:
        """False if `seconds` passed first."""

    def picture(self, explained: bool) -> object: ...


class Film:
    """A show whose pictures are small enough to be made beforehand."""

    def __init__(self, pictures: list[object], marks: list[int]) -> None:
        self.pictures, self.marks = pictures, marks
        self.tick = 0

    def go_to(self, tick: int, seconds: float) -> bool:
        self.tick = tick
        return True

    def picture(self, explained: bool) -> object:
        return self.pictures[self.tick]
