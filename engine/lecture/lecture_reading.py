"""Reading scenes and lectures. Kernels check nothing, so everything is checked here."""

import re
from dataclasses import replace

from annealab.engine.cities.cities import Cities, check_tour
from annealab.engine.cities.projection import Projection, Region, World
from annealab.engine.compare.batch import MOST_RUNS, Outcome
from annealab.engine.compare.contenders import (
    MOST_CONTENDERS,
    MOST_RACING,
    Contender,
    check_contenders,
)
from annealab.engine.lecture.lecture_writing import VERSION
from annealab.engine.lecture.scene import (
    END,
    LAYOUTS,
    LONGEST_CAPTION,
    MOST_SCENES,
    MOST_SECONDS,
    MOST_STOPS,
    STOP_KINDS,
    Framing,
    Lecture,
    Scene,
    StopPoint,
)
from annealab.engine.lecture.stored_cities import cities_in, edited_in
from annealab.engine.recipes.preset_files import recipe_in
from annealab.engine.recipes.rules.stopping import STOPS
from annealab.engine.recipes.specs import LARGEST_SEED, spec_of
from annealab.engine.runs.interventions import (
    INTERVENTION_NAMES,
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Intervention,
    TimedIntervention,
)
from annealab.engine.runs.reached import Reached
from annealab.engine.support.arrays import Indices
from annealab.engine.support.json_files import LARGEST_LENGTH, Fields, read_document
from annealab.engine.support.text import InputError, Text
from annealab.engine.theory.boltzmann import MOST_ENUMERATED
from annealab.engine.theory.landscape import PLACES

MOST_INTERVENTIONS = 100_000
STOP_KEYS = [stop.key for stop in STOPS]
FORMAT = re.compile(r'"format"\s*:\s*"annealab-(scene|lecture)"')


def is_lecture(text: str) -> bool:
    return text.lstrip().startswith("{") and FORMAT.search(text) is not None


def read_lecture(text: str) -> Lecture:
    kind = FORMAT.findall(text)[0]
    saved = read_document(text, kind, VERSION)
    shelf = [cities_in(fields) for fields in saved.parts("cities", MOST_INTERVENTIONS)]
    scenes = []
    for number, fields in enumerate(saved.parts("scenes", MOST_SCENES), 1):
        try:
            scenes.append(scene_in(fields, shelf))
        except InputError as error:
            raise error.within(Text("scene {number}", number=number)) from None
    saved.check("scenes", scenes)
    single = kind == "scene" and len(scenes) == 1
    return Lecture(tuple(scenes), single, saved.take("unsaved", bool, default=False))


def scene_in(fields: Fields, shelf: list[Cities]) -> Scene:
    view, layers = fields.choice("view", STOP_KINDS), fields.take("layers", list, default=[])
    scene = Scene(
        cities=shelf[fields.whole("cities", 0, len(shelf) - 1)],
        recipe=recipe_in(fields),
        seed=fields.whole("seed", 0, LARGEST_SEED),
        position=END if fields.values.get("position") == "end" else fields.whole("position"),
        explained=fields.take("explained", bool, default=False),
        view=view,
        layout=fields.choice("layout", LAYOUTS),
        framing=framing_in(fields.part("framing")) if "framing" in fields else None,
        layers=tuple(name for name in ("names", "best") if name in layers),
        title=fields.text("title", LONGEST_CAPTION),
        caption=fields.text("caption", LONGEST_CAPTION),
        stops=tuple(stop_in(stop, view) for stop in fields.parts("stops", MOST_STOPS)),
        by_hand=fields.number("by_hand") if "by_hand" in fields else None,
    )
    scene = replace(scene, interventions=interventions_in(fields, scene, shelf))
    if "reached" in fields:
        scene = replace(scene, reached=reached_in(fields.part("reached"), scene))
    if scene.framing:
        on_a_globe = type(scene.framing.projection) is not Projection
        fields.check("framing", on_a_globe == (scene.cities.kind == "geographic"))
    if view in ("race", "seeds"):
        fields.check("interventions", not scene.interventions)
        return with_contenders(scene, fields)
    if view == "landscape":
        scene = replace(scene, heights=fields.numbers("heights", PLACES).clip(0, 1))
    if view == "boltzmann":
        fields.check("cities", 4 <= len(scene.cities) <= MOST_ENUMERATED)
    if view in ("landscape", "boltzmann"):
        return replace(scene, temperature=fields.number("temperature", 1e-100))
    return replace(
        scene, temperature=fields.number("temperature") if "temperature" in fields else 1
    )


def with_contenders(scene: Scene, fields: Fields) -> Scene:
    most = MOST_RACING if scene.view == "race" else MOST_CONTENDERS
    parts = fields.parts("contenders", most)
    contenders = [Contender(each.text("label"), spec_of(recipe_in(each))) for each in parts]
    fields.check("contenders", contenders)
    budget, runs = fields.whole("budget", 1), fields.whole("runs", 1, MOST_RUNS)
    check_contenders(contenders, budget)
    scene = replace(scene, contenders=tuple(contenders), budget=budget, runs=runs, reached=None)
    if scene.view == "race":
        kept = parts if "reached" in parts[0] else []
        return replace(scene, lanes=tuple(reached_in(each.part("reached"), scene) for each in kept))
    outcomes = (
        outcome_in(saved, place, scene)
        for place, each in enumerate(parts)
        for saved in each.parts("outcomes", runs)
    )
    return replace(scene, outcomes=tuple(outcomes))


def outcome_in(fields: Fields, contender: int, scene: Scene) -> Outcome:
    curve = fields.numbers("curve", 2, -1, most=LARGEST_LENGTH)
    fields.check("curve", curve.size)
    return Outcome(
        contender,
        fields.whole("seed", scene.seed, scene.seed + scene.runs - 1),
        fields.number("length"),
        fields.whole("proposals"),
        fields.whole("accepted"),
        fields.number("seconds"),
        fields.choice("stop", STOP_KEYS),
        curve,
    )


def stop_in(fields: Fields, view: str) -> StopPoint:
    return StopPoint(
        fields.choice("kind", STOP_KINDS[view]),
        fields.number("value"),
        fields.number("seconds", 0, MOST_SECONDS),
        fields.text("caption", LONGEST_CAPTION),
    )


def interventions_in(
    fields: Fields, scene: Scene, shelf: list[Cities]
) -> tuple[TimedIntervention, ...]:
    kinds = {name: kind for kind, name in INTERVENTION_NAMES.items()}
    found, cities, at = [], scene.cities, 0
    for each in fields.parts("interventions", MOST_INTERVENTIONS):
        at, kind = each.whole("at", at), kinds[each.choice("act", kinds)]
        intervention: Intervention
        if kind is Hold:
            intervention = Hold(each.number("temperature"))
        elif kind is Halt:
            intervention = Halt(STOP_KEYS.index(each.choice("reason", STOP_KEYS)))
        elif kind is ChangeRecipe:
            intervention = ChangeRecipe(recipe := recipe_in(each))
            changed = recipe.differences(scene.recipe).keys()
            each.check("recipe", not changed & {"algorithm", "goal", "route"})
        elif kind is ChangeCities:
            intervention = ChangeCities.between(cities, cities := edited_in(each, cities, shelf))
        else:
            intervention = kind()
        found.append(TimedIntervention(at, intervention))
    return tuple(found)


def reached_in(fields: Fields, scene: Scene) -> Reached:
    def tour(key: str) -> Indices:
        numbers = fields.numbers(key, -1) - 1
        check_tour(numbers, count)
        return numbers.astype(int)

    edits, count = fields.whole("edits"), len(scene.cities)
    for intervention in [
        each.intervention
        for each in scene.interventions
        if isinstance(each.intervention, ChangeCities)
    ][:edits]:
        count += len(intervention.difference.inserted) - len(intervention.difference.dropped)
    length, best_length = fields.number("length"), fields.number("best_length")
    proposals = fields.whole("proposals") if "proposals" in fields else scene.position
    return Reached(tour("tour"), length, tour("best_tour"), best_length, edits, proposals)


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
