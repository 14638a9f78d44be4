"""Making scenes ready in the background, the one that is needed soonest first."""

import math
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from threading import Condition, Event

import numpy as np

from annealab.engine.lecture.claims import doubt_about
from annealab.engine.lecture.scene import WORDS_AND_LOOK, Scene
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.runs.reached import Reached
from annealab.engine.support.tasks import Cancelled, Progress, check_cancelled, in_thread
from annealab.engine.support.text import InputError, Text

REPORT_SECONDS = 0.05
NOT_REHEARSED = (*WORDS_AND_LOOK, "framing", "layers", "stops", "keeps_cities")


def rehearsal_key(scene: Scene) -> tuple[object, ...]:
    """What a rehearsal depends on: scenes that differ only in words or framing can share one."""
    stops = (
        replace(stop, caption="", claim="", seconds=stop.seconds * scene.filmed)
        for stop in scene.stops
    )
    values = (value for key, value in vars(scene).items() if key not in NOT_REHEARSED)
    return scene.tag, tuple(stops), *map(by_value, values)


def by_value(value: object) -> object:
    if isinstance(value, Reached):
        return by_value(tuple(vars(value).values()))
    if type(value) is tuple:
        return tuple(map(by_value, value))
    return value.tobytes() if isinstance(value, np.ndarray) else value


class Rehearsal:
    """One scene, as far as it is prepared. Any thread may look at its pictures."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.share = scene, 0.0
        self.stills: list[object] = [None] * (1 + len(scene.stops))  # at its opening and its stops
        self.show: Show | None = None
        self.error: Exception | None = None
        self.begun, self.cancelled = False, Event()

    @property
    def is_over(self) -> bool:
        return self.show is not None or self.error is not None

    def remark_on(self, scene: Scene) -> Text | None:
        """What the speaker should know of a scene that has this rehearsal."""
        if isinstance(self.error, InputError):
            return self.error.text
        return (self.show.caveat or doubt_about(scene, self.stills)) if self.show else None

    def carry_out(self, heartbeat: Heartbeat) -> None:
        show, stills = self.scene.rehearse(heartbeat), []
        for stop, tick in zip((self.scene.opening, *self.scene.stops), show.marks, strict=True):
            show.go_to(tick, math.inf)
            stills.append(show.picture(explained=stop.explains))
        self.stills, self.share, self.show = stills, 1.0, show


class Rehearsals:
    """Each rehearsal has a thread, but only the first few in the queue may work. So a scene that
    is wanted now goes ahead of the others, and they lose nothing by waiting."""

    def __init__(
        self,
        at_once: int = os.cpu_count() or 1,
        changed: Callable[[], object] = lambda: None,
        wait_for_kernels: Callable[[Sequence[Scene], Event], object] = lambda *_: None,
    ) -> None:
        """`changed` is called from other threads, whenever there is a new picture or an error."""
        self.at_once, self.changed, self.wait_for_kernels = at_once, changed, wait_for_kernels
        self.known: dict[tuple[object, ...], Rehearsal] = {}
        self.queue: list[Rehearsal] = []
        self.working: list[Rehearsal] = []
        self.turn = Condition()

    def of(self, scene: Scene) -> Rehearsal:
        if (action := rehearsal_key(scene)) not in self.known:
            self.known[action] = Rehearsal(scene)
            if not scene.has_run:
                self.known[action].carry_out(lambda share=0, opening=None: None)
        return self.known[action]

    def plan(self, wanted: Iterable[Scene], kept: Iterable[Scene] = ()) -> None:
        """Work on the wanted scenes, in order. All that are neither wanted nor kept are dropped."""
        queue = list(dict.fromkeys(map(self.of, wanted)))
        staying = {*queue, *map(self.of, kept)}
        for action, rehearsal in list(self.known.items()):
            if rehearsal not in staying:
                self.known.pop(action).cancelled.set()
        self.queue = queue
        self.take_turns()

    def take_turns(self) -> None:
        with self.turn:
            self.working = [each for each in self.queue if not each.is_over][: self.at_once]
            for rehearsal in self.working:
                if not rehearsal.begun:
                    rehearsal.begun = True
                    in_thread(partial(self.work, rehearsal), "rehearsal")
            self.turn.notify_all()

    def work(self, rehearsal: Rehearsal) -> None:
        def heartbeat(share: float = 0, opening: object = None) -> None:
            rehearsal.share = max(rehearsal.share, share)
            if opening is not None:
                rehearsal.stills[0] = opening
                self.changed()
            with self.turn:
                self.turn.wait_for(
                    lambda: rehearsal in self.working or rehearsal.cancelled.is_set()
                )
            check_cancelled(rehearsal.cancelled)

        try:
            self.wait_for_kernels([rehearsal.scene], rehearsal.cancelled)
            rehearsal.carry_out(heartbeat)
        except Cancelled:
            return
        except Exception as error:  # whoever waits for it reports it
            rehearsal.error = error
        self.take_turns()
        self.changed()

    def complete(
        self, scenes: Sequence[Scene], progress: Progress = lambda _: None
    ) -> list[Rehearsal]:
        """Rehearse them all, the largest first, and wait for that."""
        rehearsals, weights = list(map(self.of, scenes)), [len(s.cities) ** 0.5 for s in scenes]
        self.plan(sorted(scenes, key=lambda scene: -len(scene.cities)))
        try:
            while True:
                with self.turn:
                    over = self.turn.wait_for(lambda: not self.working, REPORT_SECONDS)
                for number, each in enumerate(rehearsals, 1):
                    if isinstance(each.error, InputError) and len(scenes) > 1:
                        each.error.within(Text("scene {number}", number=number))
                    if each.error:
                        raise each.error
                progress(fmean([each.share for each in rehearsals], weights) if scenes else 1)
                if over:
                    return rehearsals
        except BaseException:
            self.plan(())
            raise


def remarks_on(scenes: Sequence[Scene], rehearsals: Sequence[Rehearsal]) -> list[Text]:
    remarks = map(Rehearsal.remark_on, rehearsals, scenes)
    return [
        Text("{place}: {cause}", place=Text("scene {number}", number=number), cause=remark)
        if len(scenes) > 1
        else remark
        for number, remark in enumerate(remarks, 1)
        if remark
    ]
