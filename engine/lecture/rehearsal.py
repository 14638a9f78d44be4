"""Making every scene of a lecture ready, on all cores, so that nothing pauses the show."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from statistics import fmean
from threading import Event
from typing import NamedTuple

from annealab.engine.lecture.fidelity import OTHER_RESULTS, OTHER_TOUR, with_true_outcomes
from annealab.engine.lecture.films import boltzmann_film, landscape_film, seeds_film
from annealab.engine.lecture.replays import RaceShow, RunShow
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.support.tasks import Progress, check_cancelled
from annealab.engine.support.text import InputError, Text

REPORT_SECONDS = 0.05
SHOWS: dict[str, Callable[[Scene, Heartbeat], Show]] = {
    "watch": RunShow,
    "freezing": RunShow,
    "race": RaceShow,
    "seeds": seeds_film,
    "landscape": landscape_film,
    "boltzmann": boltzmann_film,
}


def action_of(scene: Scene) -> tuple[object, ...]:
    """What a rehearsal depends on: scenes that differ only in words or framing can share one."""
    stops = tuple(replace(stop, caption="") for stop in scene.stops)
    heights = None if scene.heights is None else scene.heights.tobytes()
    run = (scene.cities, scene.recipe, scene.seed, scene.interventions, scene.reached)
    rivals = (scene.contenders, scene.budget, scene.runs, scene.lanes, scene.outcomes)
    return (
        scene.view,
        scene.position,
        scene.explained,
        stops,
        scene.temperature,
        heights,
        run,
        rivals,
    )


class Rehearsed(NamedTuple):
    show: Show
    caveat: Text | None


def rehearsed(scene: Scene, heartbeat: Heartbeat) -> Rehearsed:
    checked = with_true_outcomes(scene, heartbeat)
    show = SHOWS[scene.view](checked, heartbeat)
    differs = isinstance(show, RunShow | RaceShow) and show.differs
    return Rehearsed(show, OTHER_TOUR if differs else None if checked is scene else OTHER_RESULTS)


class Rehearsals:
    def __init__(self) -> None:
        self.done: dict[tuple[object, ...], Rehearsed] = {}

    def shows_for(
        self, scenes: Sequence[Scene], cancelled: Event, progress: Progress
    ) -> list[Show]:
        def heartbeat(place: int, share: float = 0) -> None:
            check_cancelled(cancelled)
            shares[place] = max(shares[place], share)

        def rehearse(place: int) -> None:
            heartbeat(place)
            try:
                done[actions[place]] = rehearsed(scenes[place], partial(heartbeat, place))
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
        return [done[action].show for action in actions]

    def notes(self, scenes: Sequence[Scene]) -> list[Text]:
        found = (self.done.get(action_of(scene)) for scene in scenes)
        return [
            Text("{place}: {cause}", place=Text("scene {number}", number=number), cause=each.caveat)
            for number, each in enumerate(found, 1)
            if each and each.caveat
        ]
