"""Scenes and lectures as files. `reading.py` reads them, and docs/files.md lists the keys."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.difference import Difference
from annealab.engine.compare.batch import Outcome
from annealab.engine.lecture.scene import END, Framing, Lecture, Scene
from annealab.engine.recipes.preset_files import settings_of
from annealab.engine.recipes.rules.stopping import STOPS
from annealab.engine.runs.interventions import (
    INTERVENTION_NAMES,
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    TimedIntervention,
)
from annealab.engine.runs.reached import Reached
from annealab.engine.support.disk import LARGEST_FILE, about, write_bytes
from annealab.engine.support.json_files import Rows, document_text
from annealab.engine.support.text import InputError

VERSION = 2
MOST_NUMBERS = 12_000_000
Shelf = dict[Cities, int]  # each set of cities is written once, and referred to by its number


def save_lecture(path: Path, lecture: Lecture) -> None:
    shelf: Shelf = {}
    scenes = [scene_fields(scene, shelf) for scene in lecture.scenes]
    with about(path):
        check_size(
            sum(c.points.size + (0 if c.matrix is None else c.matrix.size) for c in shelf),
            MOST_NUMBERS,
        )
    kind, cities = "scene" if lecture.single else "lecture", list(map(cities_fields, shelf))
    content = {"unsaved": True} if lecture.unsaved else {}
    text = document_text(kind, VERSION, **content, scenes=scenes, cities=cities)
    data = text.encode(errors="replace")
    with about(path):
        check_size(len(data), LARGEST_FILE)
    write_bytes(path, data)


def check_size(size: int, most: int) -> None:
    if size > most:
        raise InputError(
            "this would be too large to open again; save the cities or the route instead"
        )


def scene_fields(scene: Scene, shelf: Shelf) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "title": scene.title,
        "caption": scene.caption,
        "view": scene.view,
        "layout": scene.layout,
        "layers": scene.layers,
        "cities": shelf.setdefault(scene.cities, len(shelf)),
        "recipe": settings_of(scene.recipe),
        "seed": scene.seed,
        "interventions": [intervention_fields(each) for each in scene.interventions],
        "position": "end" if scene.position == END else scene.position,
        "explained": scene.explained,
        "temperature": scene.temperature,
        "stops": list(map(asdict, scene.stops)),
    }
    if scene.contenders:
        contenders = [contender_fields(scene, place) for place in range(len(scene.contenders))]
        fields |= {"contenders": contenders, "budget": scene.budget, "runs": scene.runs}
    optional = {
        "by_hand": scene.by_hand,
        "heights": None if scene.heights is None else scene.heights.tolist(),
        "framing": scene.framing and framing_fields(scene.framing),
        "reached": scene.reached and reached_fields(scene.reached),
    }
    return fields | {key: value for key, value in optional.items() if value is not None}


def contender_fields(scene: Scene, place: int) -> dict[str, Any]:
    contender = scene.contenders[place]
    fields = {"label": contender.label, "recipe": settings_of(contender.recipe(scene.budget))}
    outcomes = Rows(outcome_fields(each) for each in scene.outcomes if each.contender == place)
    lane = {"reached": reached_fields(scene.lanes[place])} if scene.lanes else {}
    return fields | lane | ({"outcomes": outcomes} if outcomes else {})


def outcome_fields(outcome: Outcome) -> dict[str, Any]:
    """The curve keeps only its corners."""
    steps = np.diff(outcome.curve[1], prepend=np.nan, append=np.nan) != 0
    facts = {key: value for key, value in vars(outcome).items() if key != "contender"}
    return facts | {"curve": outcome.curve[:, steps[:-1] | steps[1:]].tolist()}


def intervention_fields(timed: TimedIntervention) -> dict[str, Any]:
    fields: dict[str, Any] = {"at": timed.at, "act": INTERVENTION_NAMES[type(timed.intervention)]}
    match timed.intervention:
        case Hold(temperature):
            fields["temperature"] = temperature
        case Halt(stop):
            fields["reason"] = STOPS[stop].key
        case ChangeRecipe(recipe):
            fields["recipe"] = settings_of(recipe)
        case ChangeCities(difference):
            fields |= difference_fields(difference)
    return fields


def difference_fields(difference: Difference) -> dict[str, Any]:
    parts = {key: value for key, value in vars(difference).items() if key != "only_names"}
    return {
        key: np.asarray(value, object).tolist()
        for key, value in parts.items()
        if value is not None and len(value)
    }


def framing_fields(framing: Framing) -> dict[str, Any]:
    fields = asdict(framing)
    fields["projection"] = {"kind": type(framing.projection).__name__, **fields["projection"]}
    return fields


def reached_fields(reached: Reached) -> dict[str, Any]:
    tours = {"tour": (reached.tour + 1).tolist(), "best_tour": (reached.best_tour + 1).tolist()}
    return vars(reached) | tours


def cities_fields(cities: Cities) -> dict[str, Any]:
    fields = {"name": cities.name, "metric": cities.metric.name, "laid_out": cities.laid_out}
    return {
        **fields,
        **({"names": cities.names} if cities.names else {}),
        **({"ids": cities.ids} if cities.ids else {}),
        **({} if cities.keys is None else {"keys": cities.keys.tolist()}),
        "points": Rows(cities.points.tolist()),
        **({} if cities.matrix is None else {"matrix": Rows(cities.matrix.tolist())}),
    }
