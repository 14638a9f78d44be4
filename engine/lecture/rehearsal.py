"""Making every scene of a lecture ready, on all cores, so that nothing pauses the show."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from statistics import fmean
from threading import Event

import numpy as np

from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Show
from annealab.engine.support.tasks import Progress, check_cancelled
from annealab.engine.support.text import InputError, Text

REPORT_SECONDS = 0.05
WORDS_AND_LOOK = ("title", "caption", "layout", "framing", "layers", "stops")


def action_of(scene: Scene) -> tuple[object, ...]:
    """What a rehearsal depends on: scenes that differ only in words or framing can share one."""
    stops = tuple(replace(stop, caption="") for stop in scene.stops)
    values = (value for key, value in vars(scene).items() if key not in WORDS_AND_LOOK)
    return scene.tag, stops, *(v.tobytes() if isinstance(v, np.ndarray) else v for v in values)


class Rehearsals:
    """The shows of the scenes that were last asked for, kept so that an edit repeats only one."""

    def __init__(self) -> None:
        self.done: dict[tuple[object, ...], Show] = {}

    def shows_for(
        self, scenes: Sequence[Scene], cancelled: Event, progress: Progress
    ) -> list[Show]:
        def heartbeat(place: int, share: float = 0) -> None:
            check_cancelled(cancelled)
            shares[place] = max(shares[place], share)

        def rehearse(place: int) -> None:
            heartbeat(place)
            try:
                done[actions[place]] = scenes[place].rehearse(partial(heartbeat, place))
                shares[place] = 1
            except InputError as error:
                if len(scenes) > 1:
                    error.within(Text("scene {number}", number=place + 1))
                raise

        actions = [action_of(scene) for scene in scenes]
        self.done = done = {action: self.done[action] for action in actions if action in self.done}
        missing = {action: place for place, action in enumerate(actions) if action not in done}
        largest_first = sorted(missing.values(), key=lambda place: -len(scenes[place].cities))
        shares = dict.fromkeys(largest_first, 0.0)
        weights = [len(scenes[place].cities) ** 0.5 for place in shares]
        with ThreadPoolExecutor(os.cpu_count(), "rehearsal") as pool:
            pending = {pool.submit(rehearse, place) for place in largest_first}
            try:
                while pending:
                    finished, pending = wait(pending, REPORT_SECONDS)
                    for future in finished:
                        future.result()
                    progress(fmean(shares.values(), weights))
            except BaseException:
                cancelled.set()
                raise
        return [done[action] for action in actions]

    def notes(self, scenes: Sequence[Scene]) -> list[Text]:
        found = (self.done.get(action_of(scene)) for scene in scenes)
        return [
            Text("{place}: {cause}", place=Text("scene {number}", number=number), cause=each.caveat)
            if len(scenes) > 1
            else each.caveat
            for number, each in enumerate(found, 1)
            if each and each.caveat
        ]
