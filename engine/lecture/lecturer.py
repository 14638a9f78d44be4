"""Plays a lecture from cue to cue: on two keys, in a loop, or at a video's frame times."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace

from annealab.engine.lecture.cues import TURNING, Cue, Moment, cues_of, turns_at
from annealab.engine.lecture.rehearsal import Rehearsal
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Show

LONG_WAIT = 4  # seconds; a press that comes sooner is only impatience


class Lecturer:
    """Where a lecture stands: at a cue, or on the way to one. `frame` gives what to show.

    Scenes may still be in rehearsal. The opening of each can be shown at any time.
    """

    def __init__(
        self, scenes: Sequence[Scene], rehearsals: Sequence[Rehearsal], looping: bool = False
    ) -> None:
        self.scenes, self.rehearsals, self.looping = scenes, rehearsals, looping
        self.cues = list(cues_of(scenes, rehearsals))
        self.at, self.clock, self.asked_at = 0, 0.0, 0.0
        self.behind = self.waiting = False  # the machine; and a press, for its scene

    @property
    def cue(self) -> Cue:
        return self.cues[self.at]

    @property
    def show(self) -> Show | None:
        return self.rehearsals[self.cue.scene].show if self.cue.moment.picture else None

    @property
    def duration(self) -> float:
        return self.cues[-1].leaves

    @property
    def moving(self) -> bool:
        return self.clock < self.cue.arrives

    @property
    def rate(self) -> float | None:
        """Ticks a second, while it moves."""
        cue, before = self.cue, self.cues[self.at - 1]
        return (cue.tick - before.tick) / (cue.arrives - cue.begins) if self.moving else None

    @property
    def following(self) -> Moment | None:
        """What the next press leads to."""
        ahead = self.cues[self.at + (not self.moving) :]
        return ahead[0].moment if ahead else None

    def catch_up(self) -> None:
        """Take up what has been rehearsed since, and make a press that had to wait for it."""
        order, since = self.cue.order, self.clock - self.cue.arrives
        self.cues = list(cues_of(self.scenes, self.rehearsals))
        self.at = bisect_right(self.cues, order, key=lambda cue: cue.order) - 1
        self.clock = self.cue.arrives + since
        if self.waiting and self.cues[self.at + 1].ready:
            self.forward()

    def forward(self) -> None:
        """While it plays, this goes straight to where it would have stopped. After a long wait for
        a scene to be prepared, this passes the scene over."""
        if self.moving:
            self.rest_at(self.at)
        elif self.at + 1 == len(self.cues):
            self.rest_at(0 if self.looping else self.at)
        elif self.cues[self.at + 1].ready:
            self.go_to_time(self.cues[self.at + 1].begins, 0)
        elif not self.waiting:
            self.waiting, self.asked_at = True, time.monotonic()
        elif time.monotonic() - self.asked_at > LONG_WAIT and self.cue.scene + 1 < len(self.scenes):
            self.open_scene(self.cue.scene + 1)

    def back(self) -> None:
        self.rest_at(max((at for at in range(self.at) if self.cues[at].ready), default=0))

    def open_scene(self, scene: int) -> None:
        self.rest_at(bisect_left(self.cues, scene, key=lambda cue: cue.scene))

    def set_looping(self, looping: bool) -> None:
        self.looping = looping

    def rest_at(self, at: int) -> None:
        self.at, self.clock = at, self.cues[at].arrives
        self.behind = self.waiting = False

    def go_to_time(self, clock: float, seconds: float) -> None:
        self.rest_at(bisect_right(self.cues, clock, key=lambda cue: cue.begins) - 1)
        self.clock = clock
        if (rate := self.rate) and (show := self.show):
            tick = self.cues[self.at - 1].tick + int(rate * (clock - self.cue.begins))
            self.behind = not show.go_to(tick, seconds)

    def tick(self, passed: float, allowed: float) -> bool:
        """A machine that falls behind stops the clock, and so shows all of a run, more slowly."""
        if not (self.moving or (self.looping and self.rehearsals[self.cue.scene].is_over)):
            return False
        before = (self.at, self.moving)
        clock = self.clock + passed * (not self.behind)
        if not self.looping:
            self.go_to_time(min(clock, self.cue.arrives), allowed)
        elif clock < self.cue.leaves:
            self.go_to_time(clock, allowed)
        elif self.cues[(self.at + 1) % len(self.cues)].ready:
            self.go_to_time(self.cue.leaves % self.duration, allowed)
        return self.moving or before != (self.at, False)

    def frame(self) -> Moment:
        if not (self.moving and self.show):
            return self.cue.moment
        if turns_at(moment := self.cue.moment):
            return replace(moment, turned=1 - (self.cue.arrives - self.clock) / TURNING)
        left = self.cues[self.at - 1].moment
        picture = self.show.picture(False)
        return replace(left, picture=picture, resting=left.picture, beat=None, moving=True)
