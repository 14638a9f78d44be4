"""`annealab render`: a picture, a video or a whole lecture, without a window."""

from argparse import Namespace
from dataclasses import replace

from annealab.engine.commands.arguments import changes_asked, inputs_in, method_in
from annealab.engine.commands.working import load_and_report
from annealab.engine.compare.contenders import (
    MOST_RACING,
    check_contenders,
    common_budget,
    contenders_for,
)
from annealab.engine.files.saving import check_distinct
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.scene import Lecture, Scene
from annealab.engine.opening.lectures import is_shipped
from annealab.engine.opening.reading import Reading
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.runs.reached import END
from annealab.engine.support.terminal import percent_bar, print_notes
from annealab.engine.support.text import InputError
from annealab.gui.common.preflight import missing_for_rendering
from annealab.gui.export.request import DECKS, STILLS, VIDEOS, ExportRequest, usual_size


def run(arguments: Namespace) -> int:
    suffix = arguments.out.suffix.lower()
    check_distinct(inputs_in(arguments), [arguments.out])
    if arguments.duration and suffix not in VIDEOS:
        raise InputError("--duration is for .gif and .mp4")
    reading = load_and_report(arguments)
    scenes = scenes_in(reading, arguments, still=suffix in STILLS)
    is_lecture = bool(reading.lecture and not reading.lecture.single) and not (
        arguments.scene or method_in(arguments) or arguments.against
    )
    paged = suffix == ".pdf" and is_lecture
    if arguments.notes and not (paged or suffix in DECKS):
        raise InputError("--notes is for a whole lecture as .pdf or .html")
    if suffix in STILLS and not paged and len(scenes) > 1:
        print_notes(["A picture shows one scene, here the first; --scene chooses another."])
    if arguments.map:
        scenes = tuple(replace(scene, layout="map") for scene in scenes)
    request = ExportRequest(
        arguments.out,
        scenes,
        arguments.size or usual_size(suffix),
        arguments.theme or "dark",
        arguments.language or "en",
        arguments.duration,
        translated=is_shipped(arguments.file),
        paged=paged,
        notes=arguments.notes,
    )
    if problem := missing_for_rendering():
        raise InputError("{problem}", problem=problem)

    from annealab.gui.export.render import render

    with percent_bar() as progress:
        print_notes(render(request, progress))
    return 0


def scenes_in(reading: Reading, arguments: Namespace, still: bool) -> tuple[Scene, ...]:
    """A still of a run shows its end, and a video the whole of it."""
    scenes = reading.lecture.scenes if reading.lecture else (RunScene(reading.cities),)
    if (arguments.scene or 1) > len(scenes):
        raise InputError("the last scene is number {count}", count=len(scenes))
    scenes = scenes[arguments.scene - 1 :][:1] if arguments.scene else scenes
    if reading.lecture and not (method_in(arguments) or arguments.against):
        return scenes if still or len(scenes) > 1 or scenes[0].stops else (scenes[0].as_a_whole(),)
    if len(scenes) > 1 or type(scenes[0]) is not RunScene:
        raise InputError("a method can be chosen only for one scene of a run")
    run = method_in(arguments).run_on(replace(reading, lecture=reading.lecture and Lecture(scenes)))
    scene = raced(run, arguments, reading.problem and run.latest[1]) if arguments.against else run
    return (replace(scene, position=END) if still else scene.as_a_whole(),)


def raced(scene: RunScene, arguments: Namespace, problem: Recipe | None) -> RaceScene:
    names = [arguments.preset or "auto", *arguments.against]
    if len(names) > MOST_RACING:
        raise InputError("at most {most} recipes can be compared", most=MOST_RACING)
    contenders = contenders_for(zip(names, names, strict=True), changes_asked(arguments), problem)
    budget = scene.recipe[PROPOSALS] or common_budget(contenders, len(scene.cities))
    check_contenders(contenders, budget)
    cities, recipe = scene.latest
    return RaceScene(
        cities,
        recipe,
        scene.seed,
        contenders=tuple(contenders),
        budget=budget,
        layers=(),
    )
