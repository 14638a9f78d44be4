"""The places where a lecture rests: one for each press."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from annealab.engine.algorithms.decision import EDGES, RISE, VERDICT, Decision
from annealab.engine.lecture.markup import ALL, Words
from annealab.engine.lecture.rehearsal import Rehearsal
from annealab.engine.lecture.scene import Scene

LETTERS_A_SECOND = 15  # how fast an audience reads
GLANCE, LAST_LOOK, STILL, BEAT, THOUGHT, TURNING = 0.5, 2.0, 6.0, 3.0, 5.0, 1.5  # seconds


@dataclass(frozen=True, eq=False)
class Moment:
    """What a slide shows."""

    scene: Scene
    picture: object  # None while the scene is being prepared
    caption: str = ""
    resting: object = None  # the picture that the caption speaks of, if that was an earlier one
    beat: int | None = None  # of the proposal that is being explained
    place: tuple[int, int] = (1, 1)  # this scene's number, and how many there are
    stop: int = 0  # the last that was reached, counting from 1; 0 is the opening
    presses: int = ALL  # how much of the caption has appeared
    moving: bool = False
    turned: float = 1  # how far an accepted move has been carried out
    quoted: object = None  # the picture at the caption's own stop, if it has stayed since
    live: bool = False  # the speaker has taken the run over


@dataclass(frozen=True)
class Cue:
    """Its times are those of a showing that no one steers."""

    moment: Moment
    tick: int
    ready: bool  # the lecture may go there
    begins: float
    arrives: float
    leaves: float

    @property
    def scene(self) -> int:
        return self.moment.place[0] - 1

    @property
    def order(self) -> tuple[int, ...]:
        """It stays the same when more of the lecture has been prepared."""
        return self.scene, self.moment.stop, self.moment.presses, self.moment.beat or 0


def beats_in(scene: Scene, still: object) -> Sequence[int | None]:
    decision = getattr(still, "decision", None)
    if isinstance(decision, Decision) and "odds" in scene.hidden:
        return EDGES, RISE, VERDICT
    return decision.beats if decision else [None]


def turns_at(moment: Moment) -> bool:
    """Whether its beat is the verdict that changes the tour, which is then seen to happen."""
    decision = getattr(moment.picture, "decision", None)
    return isinstance(decision, Decision) and decision.accepted and moment.beat == VERDICT


def moments_of(
    scene: Scene, stills: Sequence[object], place: tuple[int, int] = (1, 1)
) -> Iterator[Moment]:
    """At each stop, the caption appears press by press, and then a decision beat by beat."""
    caption, quoted = "", None
    for number, (stop, still) in enumerate(zip((scene.opening, *scene.stops), stills, strict=True)):
        caption, pauses = stop.caption or caption, Words(stop.caption).pauses
        quoted = still if stop.caption else quoted
        first, *later = beats_in(scene, still)
        steps = [(presses, first) for presses in range(pauses + 1)] if pauses else [(ALL, first)]
        for presses, beat in steps + [(ALL, beat) for beat in later]:
            yield Moment(scene, still, caption, None, beat, place, number, presses, quoted=quoted)


def whole_moment(
    scene: Scene, stills: Sequence[object], stop: int = 0, place: tuple[int, int] = (1, 1)
) -> Moment:
    """A stop with all of its caption and all of its decision, as one picture shows it."""
    moments = [each for each in moments_of(scene, stills, place) if each.stop == stop]
    return replace(moments[-1], presses=ALL)


def cues_of(scenes: Sequence[Scene], rehearsals: Sequence[Rehearsal]) -> Iterator[Cue]:
    clock = 0.0
    for number, (scene, rehearsal) in enumerate(zip(scenes, rehearsals, strict=True), 1):
        over, show, stops = rehearsal.is_over, rehearsal.show, (scene.opening, *scene.stops)
        marks, reached, read = show.marks if show else [0] * len(stops), -1, 0
        for moment in moments_of(scene, list(rehearsal.stills), (number, len(scenes))):
            stop, tick = stops[moment.stop], marks[moment.stop]
            seconds, rest = TURNING * turns_at(moment), GLANCE if moment.presses < ALL else BEAT
            if moment.stop > reached:
                seconds = stop.seconds * (tick != marks[max(0, reached)])
                rest, reached, read = rest_at(moment), moment.stop, 0
            before, read = read, len(Words(stop.caption, presses=moment.presses).plain())
            leaves = clock + seconds + rest + (read - before) / LETTERS_A_SECOND
            yield Cue(moment, tick, over or not moment.stop, clock, clock + seconds, leaves)
            clock = leaves


def rest_at(moment: Moment) -> float:
    """The seconds for looking at a new picture, or for thinking of an answer."""
    if moment.stop:
        return LAST_LOOK
    if not moment.scene.stops:
        return STILL
    return GLANCE if moment.scene.has_run else THOUGHT
