"""A lecture before an audience. It can pause, simmer at a stop, and be taken over."""

import math
from dataclasses import dataclass, replace

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.live import Live
from annealab.engine.lecture.show import Simmering
from annealab.engine.support.text import InputError

SIMMER_SHARE = 0.3  # of a frame's time, so that the scenes ahead can still be prepared


@dataclass(frozen=True, eq=False)
class StageFrame:
    moment: Moment
    following: Moment | None
    paused: bool
    waiting: bool  # a press has to wait until its scene is prepared


class Performance:
    """What the stage's worker plays."""

    def __init__(self, lecturer: Lecturer) -> None:
        self.lecturer = lecturer
        self.paused = self.was_paused = False  # now, and when the run was taken over
        self.live: Live | None = None
        self.settled: Moment | None = None  # the cue that `simmering` belongs to
        self.simmering: Simmering | None = None
        self.stirred: object = None  # its latest picture

    @property
    def about_to_seek(self) -> bool:
        return self.live is not None and self.live.player.about_to_seek

    @property
    def busy(self) -> bool:
        if self.live:
            return not self.paused and self.live.player.busy
        lecturer = self.lecturer
        stirring = self.simmering is not None or not self.is_settled
        return not self.paused and (lecturer.moving or lecturer.looping or stirring)

    @property
    def is_settled(self) -> bool:
        here, settled = self.lecturer.cue.moment, self.settled
        return settled is not None and settled.picture is here.picture and not self.lecturer.moving

    def pause(self, paused: bool = True) -> None:
        self.paused = paused

    def toggle_pause(self) -> None:
        if self.live:
            self.live.player.toggle()
        else:
            self.paused = not self.paused

    def forward(self) -> None:
        """In mid-run, a press only ends a pause, since it must not skip what has not been seen."""
        if not (self.paused and self.lecturer.moving):
            self.lecturer.forward()
        self.paused = False

    def back(self) -> None:
        self.lecturer.back()
        self.paused = False

    def open_scene(self, scene: int) -> None:
        self.lecturer.open_scene(scene)
        self.live, self.paused = None, False

    def take_over(self) -> None:
        lecturer, moment = self.lecturer, self.frame().moment
        stirred = self.stirred is not None and moment.picture is self.stirred
        if (show := lecturer.show) and not (lecturer.rate or stirred):
            show.go_to(lecturer.cue.tick, math.inf)
        if not (show and (player := show.player(lecturer.rate, stirred))):
            raise InputError("only a slide of one run can be taken over, once it is prepared")
        self.live = Live(player, moment)
        player.playing = (moment.moving or stirred) and not self.paused
        self.was_paused, self.paused = self.paused, False

    def hand_back(self) -> None:
        """The lecture has stood still meanwhile."""
        if self.live:
            self.live, self.paused = None, self.was_paused

    def tick(self, passed: float, allowed: float) -> bool:
        if self.live:
            return self.live.player.tick(passed * (not self.paused), allowed)
        if self.paused:
            return False
        if self.lecturer.tick(passed, allowed) or self.lecturer.moving:
            self.settled = None
            return True
        if not self.is_settled:
            self.settle()
        if self.simmering:
            self.stirred = self.simmering(passed, SIMMER_SHARE * allowed)
        return self.simmering is not None

    def settle(self) -> None:
        cue, show = self.lecturer.cue, self.lecturer.show
        self.settled, self.simmering, self.stirred = cue.moment, None, None
        if show and cue.moment.beat is None:
            show.go_to(cue.tick, math.inf)
            self.simmering = show.simmering()

    def frame(self) -> StageFrame:
        lecturer = self.lecturer
        moment = self.live.frame() if self.live else lecturer.frame()
        if self.stirred and self.is_settled and not self.live:
            moment = replace(moment, picture=self.stirred, resting=moment.picture)
        return StageFrame(moment, lecturer.following, self.paused, lecturer.waiting)
