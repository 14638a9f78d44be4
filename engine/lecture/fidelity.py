"""What happens to a saved scene that this engine replays differently."""

import math
from dataclasses import replace
from threading import Event

from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Heartbeat
from annealab.engine.support.text import Text

OTHER_TOUR = Text(
    "this Annealab replays the run differently, so the saved tour is drawn beneath today's"
)
OTHER_RESULTS = Text("this Annealab replays these runs differently, so they are run afresh")


def with_true_outcomes(scene: Scene, heartbeat: Heartbeat) -> Scene:
    """A batch's saved results stay only if its first seed repeats them. Old and new never mix."""
    saved = {each.contender: each for each in scene.outcomes if each.seed == scene.seed}
    if not saved:
        return scene
    again = replace(scene.batch(), runs=1, saved=()).outcomes(
        Event(), observe=lambda _: heartbeat()
    )
    repeated = all(
        new.accepted == old.accepted and math.isclose(new.length, old.length, rel_tol=1e-9)
        for new in again
        if (old := saved.get(new.contender))
    )
    return scene if repeated else replace(scene, outcomes=())
