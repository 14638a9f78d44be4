"""Plays a lecture from cue to cue: on two keys, in a loop, or at a video's frame times."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from annealab.engine.algorithms.decision import BEATS
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Show

LETTERS_A_SECOND = 15  # how fast an audience reads
GLANCE, LAST_LOOK, STILL, BEAT = 0.5, 2.0, 6.0, 3.0  # seconds


@dataclass(frozen=True)
class Cue:
    """A place where the lecture rests. Its times are those of a showing that no one steers."""

    scene: int
    tick: int
    caption: str
    beat: int | None  # of the proposal that is being explained
    begins: float
    arrives: float
    leaves: float


@dataclass(frozen=True, eq=False)
class Moment:
    """What a slide shows."""

    scene: Scene
    picture: object
    caption: str = ""
    resting: object = None  # the picture that the caption speaks of, if that was an earlier one
    beat: int | None = None
    place: tuple[int, int] = (1, 1)  # this scene's number, and how many there are


def cues_of(scenes: Sequence[Scene], shows: Sequence[Show]) -> Iterator[Cue]:
    clock = 0.0
    for place, (scene, show) in enumerate(zip(scenes, shows, strict=True)):
        opening = scene.opening
        before, caption = show.marks[0], ""
        for stop, tick in zip((opening, *scene.stops), show.marks, strict=True):
            caption, seconds = stop.caption or caption, stop.seconds * (tick != before)
            rest = STILL if not scene.stops else GLANCE if stop is opening else LAST_LOOK
            rest += len(stop.caption) / LETTERS_A_SECOND
            for beat in BEATS if stop.kind == "uphill" and can_explain(show, tick) else [None]:
                yield Cue(
                    place, tick, caption, beat, clock, clock + seconds, clock + seconds + rest
                )
                clock, seconds, rest = clock + seconds + rest, 0, BEAT
            before = tick


def can_explain(show: Show, tick: int) -> bool:
    show.go_to(tick, 0)
    return getattr(show.picture(True), "decision", None) is not None


class Lecturer:
    """Where a lecture stands: at a cue, or on the way to one. `frame` gives what to show."""

    about_to_seek = False

    def __init__(self, scenes: Sequence[Scene], shows: Sequence[Show], looping: bool = False):
        self.scenes, self.shows, self.looping = scenes, shows, looping
        self.cues = list(cues_of(scenes, shows))
        self.paused, self.behind = False, False
        self.rest_at(0)

    @property
    def duration(self) -> float:
        return self.cues[-1].leaves

    @property
    def moving(self) -> bool:
        return self.clock < self.cues[self.at].arrives

    @property
    def busy(self) -> bool:
        return not self.paused and (self.looping or self.moving)

    def forward(self) -> None:
        """While it plays, this goes straight to where it would have stopped."""
        if self.moving:
            self.rest_at(self.at)
        elif self.at + 1 < len(self.cues):
            self.go_to_time(self.cues[self.at + 1].begins, 0)
        elif self.looping:
            self.rest_at(0)

    def back(self) -> None:
        self.rest_at(max(0, self.at - 1))

    def open_scene(self, scene: int) -> None:
        self.rest_at([cue.scene for cue in self.cues].index(scene))

    def opening(self, scene: int) -> Moment:
        self.open_scene(scene)
        return self.frame()

    def pause(self, paused: bool = True) -> None:
        self.paused = paused

    def set_looping(self, looping: bool) -> None:
        self.looping = looping

    def rest_at(self, at: int) -> None:
        self.at, cue = at, self.cues[at]
        self.clock, self.behind = cue.arrives, False
        self.shows[cue.scene].go_to(cue.tick, 0)
        self.resting = self.shows[cue.scene].picture(cue.beat is not None)

    def go_to_time(self, clock: float, seconds: float) -> None:
        at = bisect_right(self.cues, clock, key=lambda cue: cue.begins) - 1
        cue = self.cues[at]
        if clock >= cue.arrives:
            if self.at != at or self.moving:
                self.rest_at(at)
        else:
            if self.at not in (at - 1, at) or self.clock > clock:
                self.rest_at(at - 1)
            share, origin = (
                (clock - cue.begins) / (cue.arrives - cue.begins),
                self.cues[at - 1].tick,
            )
            tick = origin + int(share * (cue.tick - origin))
            self.behind = not self.shows[cue.scene].go_to(tick, seconds)
        self.at, self.clock = at, clock

    def tick(self, passed: float, allowed: float) -> bool:
        """A machine that falls behind stops the clock, and so shows all of a run, more slowly."""
        if not self.busy:
            return False
        before = (self.at, self.moving)
        clock = self.clock + passed * (not self.behind)
        limit = self.cues[self.at].arrives
        self.go_to_time(clock % self.duration if self.looping else min(clock, limit), allowed)
        return self.moving or before != (self.at, False)

    def frame(self) -> Moment:
        cue = self.cues[self.at]
        place = (cue.scene + 1, len(self.scenes))
        moment = Moment(self.scenes[cue.scene], self.resting, cue.caption, None, cue.beat, place)
        if not self.moving:
            return moment
        return replace(
            moment,
            picture=self.shows[cue.scene].picture(False),
            caption=self.cues[self.at - 1].caption,
            resting=self.resting,
            beat=None,
        )
