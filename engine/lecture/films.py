"""Shows of many seeds, of the landscape and of Boltzmann's law."""

from collections.abc import Callable
from dataclasses import replace
from threading import Event

import numpy as np

from annealab.engine.compare.statistics import report_on
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import Film, Heartbeat
from annealab.engine.theory.landscape import FRAMES_A_SECOND, Landscape
from annealab.engine.theory.sampler import Sampler

MOST_REPORTS = 40
MOST_FRAMES = 1_200  # to one stop point
LEAD_IN = 200  # frames that a scene has been through when it opens with nowhere to go


def seeds_film(scene: Scene, heartbeat: Heartbeat) -> Film:
    batch, first = scene.batch(), min(scene.runs, max(1, scene.position))
    last = scene.runs if scene.stops else first
    outcomes = list(replace(batch, runs=last).outcomes(Event(), observe=lambda _: heartbeat()))
    heartbeat()
    reports: list[object] = []
    for seeds in np.unique(np.linspace(first, last, MOST_REPORTS).round()):
        reports.append(report_on(batch, [o for o in outcomes if o.seed - scene.seed < seeds]))
        heartbeat()
    return Film(reports, [0] + [len(reports) - 1] * len(scene.stops))


def landscape_film(scene: Scene, heartbeat: Heartbeat) -> Film:
    landscape = Landscape(scene.heights)

    def frame_at(temperature: float, frames: int) -> object:
        for _ in range(frames):
            landscape.advance(temperature)
        return landscape.outlook(temperature)

    return film_of(scene, frame_at, heartbeat, gliding=True)


def boltzmann_film(scene: Scene, heartbeat: Heartbeat) -> Film:
    sampler = Sampler(scene.cities, scene.recipe.move, 0)

    def frame_at(temperature: float, frames: int) -> object:
        if temperature != sampler.temperature:
            sampler.set_temperature(temperature)
        for _ in range(frames):
            sampler.tick(0, 0)
        return sampler.frame()

    return film_of(scene, frame_at, heartbeat, gliding=False)


def film_of(
    scene: Scene, frame_at: Callable[[float, int], object], heartbeat: Heartbeat, gliding: bool
) -> Film:
    """On the way to a stop point the temperature glides to it, or else is set to it at once."""
    temperature = scene.temperature
    pictures, marks = [frame_at(temperature, 0 if scene.stops else LEAD_IN)], [0]
    for stop in scene.stops:
        wanted = max(1e-100, stop.value) if stop.kind == "temperature" else temperature
        frames = min(MOST_FRAMES, max(1, round(stop.seconds * FRAMES_A_SECOND)))
        way = np.geomspace(temperature, wanted, frames) if gliding else np.full(frames, wanted)
        for each in way.tolist():
            pictures.append(frame_at(each, 1))
            heartbeat()
        temperature = wanted
        marks.append(len(pictures) - 1)
    return Film(pictures, marks)
