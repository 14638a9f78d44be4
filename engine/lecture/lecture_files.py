"""Scene and lecture files; docs/files.md lists the keys. Reading checks every field, since kernels
check nothing."""

import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.projection import Projection, Region, World
from annealab.engine.lecture.migration import from_version_1
from annealab.engine.lecture.scene import (
    LAYERS,
    LAYOUTS,
    LONGEST_CAPTION,
    MOST_SCENES,
    MOST_SECONDS,
    MOST_STOPS,
    PARTS,
    SCENE_KINDS,
    Framing,
    Lecture,
    Scene,
    StopPoint,
)
from annealab.engine.lecture.stored_cities import cities_fields, cities_in
from annealab.engine.lecture.stored_runs import MOST_INTERVENTIONS
from annealab.engine.recipes.preset_files import recipe_in, settings_of
from annealab.engine.recipes.specs import LARGEST_SEED
from annealab.engine.support.disk import about, check_openable, write_bytes
from annealab.engine.support.json_files import Fields, document_text, read_document
from annealab.engine.support.text import InputError, Text

VERSION = 2
MOST_NUMBERS = 12_000_000
FORMAT = re.compile(r'"format"\s*:\s*"annealab-(scene|lecture)"')
CitySetNumbers = dict[Cities, int]  # each set is written once, and referred to by its number
AT_THE_START = {"interventions": [], "position": 0, "explained": False, "temperature": 1}


def is_lecture(text: str) -> bool:
    return text.lstrip().startswith("{") and FORMAT.search(text) is not None


def read_lecture(text: str) -> Lecture:
    kind = FORMAT.findall(text)[0]
    saved = read_document(text, kind, VERSION)
    city_sets = [cities_in(fields) for fields in saved.parts("cities", MOST_INTERVENTIONS)]
    scenes = []
    for number, fields in enumerate(saved.parts("scenes", MOST_SCENES), 1):
        try:
            scene = scene_in(fields, city_sets)
            scenes.append(from_version_1(scene) if saved.values["version"] == 1 else scene)
        except InputError as error:
            raise error.within(Text("scene {number}", number=number)) from None
    saved.check("scenes", scenes)
    single = kind == "scene" and len(scenes) == 1
    return Lecture(tuple(scenes), single, saved.take("unsaved", bool, default=False))


def save_lecture(path: Path, lecture: Lecture) -> None:
    with about(path):
        sets = {scene.cities for scene in lecture.scenes}
        numbers = sum(c.points.size + (0 if c.matrix is None else c.matrix.size) for c in sets)
        if numbers > MOST_NUMBERS:
            raise InputError(
                "this would be too large to open again; save the cities or the route instead"
            )
        check_openable(len(data := lecture_bytes(lecture)))
    write_bytes(path, data)


def lecture_bytes(lecture: Lecture) -> bytes:
    city_sets: CitySetNumbers = {}
    scenes = [scene_fields(scene, city_sets) for scene in lecture.scenes]
    kind, cities = "scene" if lecture.single else "lecture", list(map(cities_fields, city_sets))
    content = {"unsaved": True} if lecture.unsaved else {}
    text = document_text(kind, VERSION, **content, scenes=scenes, cities=cities)
    return text.encode(errors="replace")


def scene_in(fields: Fields, city_sets: list[Cities]) -> Scene:
    kind = SCENE_KINDS[fields.choice("view", SCENE_KINDS)]
    cities = city_sets[fields.whole("cities", 0, len(city_sets) - 1)]
    framing = framing_in(fields.part("framing")) if "framing" in fields else None
    if framing:
        on_a_globe = type(framing.projection) is not Projection
        fields.check("framing", on_a_globe == cities.on_the_globe)
    scene = kind(
        cities,
        recipe_in(fields),
        fields.whole("seed", 0, LARGEST_SEED),
        stops=tuple(stop_in(stop, kind) for stop in fields.parts("stops", MOST_STOPS)),
        title=fields.text("title", LONGEST_CAPTION),
        caption=fields.text("caption", LONGEST_CAPTION),
        claim=fields.text("claim", LONGEST_CAPTION),
        keeps_cities=fields.take("keeps_cities", bool, default=False),
        notes=fields.text("notes", LONGEST_CAPTION),
        layout=fields.choice("layout", LAYOUTS),
        framing=framing,
        layers=fields.some_of("layers", LAYERS),
        hidden=fields.some_of("hidden", PARTS),
    )
    return scene.read_fields(fields, city_sets)


def scene_fields(scene: Scene, city_sets: CitySetNumbers) -> dict[str, Any]:
    fields = {
        "title": scene.title,
        "caption": scene.caption,
        "notes": scene.notes or None,
        "claim": scene.claim or None,
        "keeps_cities": scene.keeps_cities or None,
        "view": scene.tag,
        "layout": scene.layout,
        "layers": scene.layers,
        "hidden": scene.hidden or None,
        "cities": city_sets.setdefault(scene.cities, len(city_sets)),
        "recipe": settings_of(scene.recipe),
        "seed": scene.seed,
        **AT_THE_START,
        "stops": [
            {k: v for k, v in asdict(stop).items() if v or k != "claim"} for stop in scene.stops
        ],
        "framing": scene.framing and framing_fields(scene.framing),
        **scene.saved_fields(),
    }
    return {key: value for key, value in fields.items() if value is not None}


def stop_in(fields: Fields, kind: type[Scene]) -> StopPoint:
    return StopPoint(
        fields.choice("kind", kind.stop_kinds),
        fields.number("value"),
        fields.number("seconds", 0, MOST_SECONDS),
        fields.text("caption", LONGEST_CAPTION),
        fields.text("claim", LONGEST_CAPTION),
    )


def framing_in(fields: Fields) -> Framing:
    saved = fields.part("projection")
    kind = saved.choice("kind", ("Projection", "Region", "World"))
    across, up = (1 if sign > 0 else -1 for sign in saved.numbers("signs", 2))
    projection = Projection(exchanged=saved.take("exchanged", bool), signs=(across, up))
    if kind == "Region":
        projection = Region(saved.number("longitude", -720, 720), saved.number("latitude", -90, 90))
    if kind == "World":
        projection = World(saved.number("longitude", -720, 720))
    (x, y), (width, height) = fields.numbers("centre", 2), fields.numbers("extent", 2)
    fields.check("extent", min(width, height) > 1e-200)
    return Framing(projection, (x, y), (width, height), fields.number("zoom", 1e-3, 1e7))


def framing_fields(framing: Framing) -> dict[str, Any]:
    fields = asdict(framing)
    fields["projection"] = {"kind": type(framing.projection).__name__, **fields["projection"]}
    return fields


def holds_edits(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return b'"unsaved": true' in file.read(100)
    return False
