"""Whether this engine still replays a saved scene as the one that saved it did."""

import math
from dataclasses import replace
from threading import Event

from engine.lecture.scene import Scene
from engine.lecture.show import Pulse
from engine.playback.pace import Pace
from engine.text import Text

BEGINS_OTHERWISE = Text(
    "this Annealab does not replay the run as it was saved, so it begins from the saved tour"
)
ENDS_OTHERWISE = Text(
    "this Annealab does not replay these runs as they were saved, so it shows the saved results"
)


def checked(scene: Scene, pulse: Pulse) -> tuple[Scene, Text | None]:
    """A race or a batch as it has to be shown, and the reason if that is not a plain replay."""
    if scene.lanes and not lanes_agree(scene, pulse):
        return scene.from_saved_tour(), BEGINS_OTHERWISE
    return scene, None if first_seed_agrees(scene, pulse) else ENDS_OTHERWISE


def lanes_agree(scene: Scene, pulse: Pulse) -> bool:
    from engine.playback.camera import snapshot_of
    from engine.playback.search import SLICE

    for run, saved in zip(scene.race(Pace()).runs, scene.lanes, strict=True):
        while not run.advance_to(saved.proposals, SLICE):
            pulse()
        if not saved.agrees_with(snapshot_of(run)):
            return False
    return True


def first_seed_agrees(scene: Scene, pulse: Pulse) -> bool:
    saved = {each.contender: each for each in scene.outcomes if each.seed == scene.seed}
    if not saved:
        return True
    again = replace(scene.batch(), runs=1, saved=()).outcomes(Event(), observe=lambda _: pulse())
    return all(
        new.accepted == old.accepted and math.isclose(new.length, old.length, rel_tol=1e-9)
        for new in again
        if (old := saved.get(new.contender))
    )
