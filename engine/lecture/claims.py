"""What a caption takes for granted. On other cities it may be false, and the speaker is told."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from annealab.engine.compare.race import RaceFrame
from annealab.engine.compare.statistics import SIGNIFICANCE, Report
from annealab.engine.lecture.scene import Scene
from annealab.engine.playback.frame import Frame
from annealab.engine.support.text import Text


def lasting(frame: Frame) -> float:
    """The share of the tour's edges that have been in nearly all recent samples."""
    return float((frame.snapshot.shares >= 0.75).mean())


def winner(race: RaceFrame) -> int | None:
    lengths = np.array([lane.snapshot.recipe.sign * lane.length for lane in race.lanes])
    leading = np.flatnonzero(np.isclose(lengths, lengths.min(), rtol=1e-9, atol=0))
    return int(leading[0]) if len(leading) == 1 else None


def is_on_the_peak(frame: Frame) -> bool:
    assert frame.freezing
    capacity = frame.freezing.capacity
    return capacity_at(frame) > 0.85 and max(capacity[0], capacity[-1]) < 0.5 * capacity.max()


def capacity_at(frame: Frame) -> float:
    """As a share of the highest."""
    assert frame.freezing
    temperature, _, capacity, *_ = frame.freezing
    return np.interp(frame.snapshot.temperature or 0, temperature, capacity) / (capacity.max() or 1)


def first_beats_second(report: Report) -> bool:
    pair = report.first_pair
    return bool(pair and pair.p < SIGNIFICANCE and pair.better == report.summaries[0].label)


CLAIMS: dict[str, Callable[[Any], object]] = {
    "stuck": lambda frame: frame.stuck_among,
    "falls": lambda frame: frame.decision.rise < 0,
    "passes": lambda frame: frame.decision.rise > 0 and frame.decision.accepted,
    "fails": lambda frame: frame.decision.rise > 0 and not frame.decision.accepted,
    "crossed and mutated": lambda frame: frame.decision.crossed and frame.decision.mutated,
    "molten": lambda frame: lasting(frame) < 0.3,
    "setting": lambda frame: 0.5 < lasting(frame) < 1,
    "on the peak": is_on_the_peak,
    "past the peak": lambda frame: capacity_at(frame) < 0.25,
    "first wins": lambda race: winner(race) == 0,
    "second wins": lambda race: winner(race) == 1,
    "first leads, stuck": lambda race: winner(race) == 0 and race.lanes[0].result,
    "last loses": lambda race: race.lanes[-1].length > max(e.length for e in race.lanes[:-1]),
    "first beats second": first_beats_second,
    "nearly uniform": lambda tally: np.abs(tally.exact - tally.uniform).sum() < 0.3,
    "nearly all optimal": lambda tally: tally.optimum_share > 0.9,
    "settled": lambda chain: chain.distance < 0.05,
    "early costs": lambda stops: stops.firings[0].length > stops.firings[-1].length,
    "own cities": lambda picture: False,  # given to a scene that has lost the cities it is about
}


def holds(claim: str, picture: object) -> bool:
    """A claim about something that the picture lacks, such as a decision, does not hold."""
    try:
        return claim not in CLAIMS or bool(CLAIMS[claim](picture))
    except (AttributeError, AssertionError, ValueError, IndexError):
        return False


def doubt_about(scene: Scene, stills: Sequence[object]) -> Text | None:
    for number, (stop, still) in enumerate(zip((scene.opening, *scene.stops), stills, strict=True)):
        if not holds(stop.claim, still):
            template = "the caption of stop {number} is not true of this run; reword it"
            return (
                Text(template, number=number)
                if number
                else Text("the first caption is not true of this run; reword it")
            )
    return None
