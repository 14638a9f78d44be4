import json
import pickle
import random
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from oracles import length

from annealab.engine.cities import editing
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.compare.contenders import STOCK
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.lecture_files import VERSION, read_lecture, save_lecture
from annealab.engine.lecture.rehearsal import Rehearsals, remarks_on
from annealab.engine.lecture.scene import Lecture, StopPoint
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.lectures import guided_tour
from annealab.engine.opening.reading import read_cities
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.recipes.rules.stopping import OUT_OF_TIME
from annealab.engine.runs.interventions import (
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Reheat,
    Release,
    TimedIntervention,
)
from annealab.engine.runs.reached import END, Reached
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.support.tasks import Cancelled
from annealab.engine.support.text import InputError

FORMATS = Path(__file__).parents[2] / "formats"


def eventful_scene(cities):
    recipe = TEXTBOOK.changed(proposals=20_000)
    run, smaller = Run(cities, recipe, 5), editing.removed(cities, 3)
    for intervention in (
        Hold(0.3),
        Release(),
        ChangeCities.between(cities, smaller),
        ChangeCities.between(smaller, editing.renamed(smaller, 0, '"北京"\n<b>')),
        ChangeRecipe(recipe.changed(move="shift")),
        Reheat(),
        Halt(OUT_OF_TIME),
    ):
        run.advance(700)
        run.intervene(intervention)
    tour, best = run.tour(), run.best_tour()
    reached = Reached(tour, run.length(tour), best, run.length(best), 2, run.proposals)
    return RunScene(
        cities, recipe, 5, run.interventions, run.proposals, reached=reached, caption="{x} é"
    )


def shown(scene):
    (rehearsal,) = Rehearsals().complete([scene])
    return rehearsal.stills[0], remarks_on([scene], [rehearsal])


def a_matrix():
    cities = example_cities("twenty")
    return matrix_cities("matrix", cities.distances(*np.indices((20, 20))))


@pytest.mark.parametrize("cities", [example_cities("twenty"), example_cities("china"), a_matrix()])
def test_a_scene_replays_exactly_from_its_file(cities, tmp_path):
    scene = eventful_scene(cities)
    save_lecture(tmp_path / "a.scene", Lecture((scene,), single=True))
    reading = read_cities(tmp_path / "a.scene")
    frame, notes = shown(reading.lecture.scenes[0])
    assert not notes and frame.snapshot.tour.tolist() == scene.reached.tour.tolist()
    assert reading.lecture.single and reading.lecture.scenes[0].caption == "{x} é"
    assert reading.cities.label(0) == '"北京"\n<b>' and len(reading.cities) == len(cities) - 1
    assert "textbook" not in (tmp_path / "a.scene").read_text("utf-8")


def test_a_scene_that_replays_otherwise_shows_todays_run_over_its_saved_tour():
    scene = replace(eventful_scene(example_cities("twenty")), seed=6)
    frame, notes = shown(scene)
    today = Run(scene.cities, scene.recipe, 6, scene.interventions)
    today.advance_to(scene.position)
    assert frame.snapshot.tour.tolist() == today.tour().tolist() != scene.reached.tour.tolist()
    assert frame.overlay.tolist() == scene.reached.tour.tolist() and "saved tour" in str(notes[0])
    assert frame.snapshot.curves.proposals[[0, -1]].tolist() == [0, scene.position]


def test_a_lecture_of_auto_runs_from_an_earlier_engine_opens_whole():
    middle, end, race, seeds = read_cities(FORMATS / "version-1-auto.lecture").lecture.scenes
    (frame, notes), (last, _), (lanes, _), (report, more) = map(shown, (middle, end, race, seeds))
    assert (middle.title, middle.caption, middle.stops[0].caption) == (
        "Half-way",
        "{length} now",
        "{best}",
    )
    assert frame.snapshot.proposals == 15_000 and len(frame.snapshot.curves.energy) > 300
    assert length(middle.cities, frame.overlay) == pytest.approx(middle.reached.length) and notes
    # The edit was made at the old run's end, which today's run may never reach.
    assert last.result and last.snapshot.cities.ids == tuple(
        str(100 + n) for n in range(48) if n != 5
    )
    auto, textbook = lanes.lanes
    assert auto.overlay.tolist() == race.lanes[0].tour.tolist() and textbook.overlay is None
    assert textbook.snapshot.tour.tolist() == race.lanes[1].tour.tolist()
    today = {
        (o.contender, o.seed): o.accepted
        for o in replace(seeds, outcomes=()).batch().outcomes(Event())
    }
    assert {
        (o.contender, o.seed): o.accepted for o in report.outcomes
    } == today and "afresh" in str(more[0])


def test_an_edit_beyond_the_end_of_todays_run_is_still_made():
    cities = example_cities("twenty")
    edit = TimedIntervention(9_999, ChangeCities.between(cities, editing.removed(cities, 0)))
    run = Run(cities, TEXTBOOK.changed(proposals=500), 1, [edit])
    run.advance()
    assert (len(run.cities), run.interventions[0].at) == (19, 500)


def results_lecture():
    """A race whose lanes are not level, and three of five seeds."""
    rivals = {"contenders": (STOCK["Textbook"], STOCK["Genetic"]), "budget": 2_000}
    race = RaceScene(example_cities("twenty"), position=900, **rivals)
    runs = race.race(Pace()).runs
    for run, proposals in zip(runs, (900, 850), strict=True):
        run.advance(proposals)
    seeds = SeedsScene(race.cities, runs=3, position=3, **rivals)
    return (
        replace(race, lanes=tuple(Reached.by(snapshot_of(run)) for run in runs)),
        replace(seeds, runs=5, outcomes=tuple(seeds.batch().outcomes(Event()))),
    )


def test_a_race_and_a_batch_replay_from_their_file_without_a_note(tmp_path):
    race, seeds = results_lecture()
    save_lecture(tmp_path / "a.lecture", Lecture((race, seeds)))
    scenes = read_cities(tmp_path / "a.lecture").lecture.scenes
    (frame, notes), (report, more) = map(shown, scenes)
    assert (
        notes + more == [] and frame.lanes[0].snapshot.tour.tolist() == race.lanes[0].tour.tolist()
    )
    fresh, _ = shown(replace(seeds, outcomes=()))
    for saved, again in zip(report.summaries.values(), fresh.summaries.values(), strict=True):
        assert len(saved.lengths) == 3 and np.array_equal(saved.bands, again.bands)
    finished = list(scenes[1].batch().outcomes(Event()))
    assert len(finished) == 10 and set(scenes[1].outcomes) < set(finished)


def test_the_guided_tour_survives_saving(tmp_path):
    lecture = guided_tour()
    save_lecture(tmp_path / "a.lecture", lecture)
    opened = read_cities(tmp_path / "a.lecture").lecture
    save_lecture(tmp_path / "b.lecture", opened)
    assert json.loads((tmp_path / "a.lecture").read_bytes()) == json.loads(
        (tmp_path / "b.lecture").read_bytes()
    )
    assert [(s.tag, s.stops) for s in opened.scenes] == [(s.tag, s.stops) for s in lecture.scenes]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_scene_of_each_version_replays_exactly_and_only_with_its_own_seed(version):
    (scene,) = read_cities(FORMATS / f"version-{version}.scene").lecture.scenes
    frame, notes = shown(scene)
    assert (len(scene.interventions), scene.seed, len(frame.snapshot.cities)) == (7, 5, 19)
    assert frame.snapshot.tour.tolist() == scene.reached.tour.tolist() and notes == []
    assert length(frame.snapshot.cities, frame.snapshot.tour) == pytest.approx(scene.reached.length)
    assert frame.overlay is None and shown(replace(scene, seed=6))[1]


def test_the_race_and_the_batch_of_version_1_replay_exactly_and_only_with_their_own_seed():
    race, seeds = read_cities(FORMATS / "version-1-results.lecture").lecture.scenes
    (_, notes), (report, more) = shown(race), shown(seeds)
    assert notes + more == [] and set(report.outcomes) == set(seeds.outcomes)
    shifted = tuple(replace(each, seed=each.seed + 1) for each in seeds.outcomes)
    assert shown(replace(race, seed=2))[1] and shown(replace(seeds, seed=2, outcomes=shifted))[1]


def test_every_view_of_version_1_opens_whole():
    scenes = read_cities(FORMATS / "version-1.lecture").lecture.scenes
    assert [s.tag for s in scenes] == [
        "watch",
        "freezing",
        "race",
        "seeds",
        "landscape",
        "boltzmann",
    ]
    assert scenes[0].stops[0] == StopPoint("uphill", 0, 1, "Up")
    assert len(Rehearsals().complete(scenes)) == 6


def test_one_long_rehearsal_reports_its_progress_as_it_goes():
    def progress(share):
        shares.append(share)
        if share > 0:
            raise Cancelled

    shares = []
    with pytest.raises(Cancelled):
        scene = RunScene(example_cities("twenty"), TEXTBOOK.changed(proposals=10**12), position=END)
        Rehearsals().complete([scene], progress)
    assert 0 < shares[-1] < 0.1 and shares == sorted(shares)


def test_a_newer_version_is_refused_by_name():
    text = (FORMATS / "version-1.scene").read_text("utf-8").replace('"version": 1', '"version": 99')
    with pytest.raises(InputError, match=r"format version 99.*a newer Annealab"):
        read_lecture(text)


def test_a_scene_that_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("annealab.engine.lecture.lecture_files.MOST_NUMBERS", 39)
    with pytest.raises(InputError, match="too large to open again"):
        save_lecture(tmp_path / "a.scene", Lecture((eventful_scene(example_cities("twenty")),)))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "cities",
    [
        example_cities("twenty"),
        replace(a_matrix(), ids=tuple("abcdefghijklmnopqrst")),
        example_cities("uniform-30"),
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_any_edits_and_their_undoing_come_back_from_a_file(cities, seed, tmp_path):
    rng, versions = random.Random(seed), [cities]
    for _ in range(25):
        now, point = versions[-1], np.array([rng.random(), rng.random()])
        city = rng.randrange(len(now))
        edits = [
            partial(editing.removed, now, city),
            partial(editing.renamed, now, city, rng.choice(["", "x"])),
        ]
        edits += [partial(rng.choice, versions)]
        if now.matrix is None:
            edits += [
                partial(editing.added, now, point[None]),
                partial(editing.moved, now, city, point),
            ]
        versions.append(rng.choice(edits)())
    interventions = tuple(
        TimedIntervention(0, ChangeCities.between(*pair)) for pair in pairwise(versions)
    )
    save_lecture(
        tmp_path / "a.scene", Lecture((RunScene(cities, interventions=interventions),), single=True)
    )
    (scene,) = read_cities(tmp_path / "a.scene").lecture.scenes
    for count, expected in enumerate(versions):
        found, _ = replace(scene, interventions=scene.interventions[:count]).latest
        everyone = np.arange(len(expected))
        assert (
            found.labels(everyone) == expected.labels(everyone)
            and found.checksum == expected.checksum
        )


def test_an_edit_costs_only_what_it_changed(tmp_path):
    versions = [example_cities("uniform-20000")]
    for number in range(100):
        versions.append(editing.added(versions[-1], np.array([[number, 0.5]])))
    interventions = tuple(
        TimedIntervention(0, ChangeCities.between(*pair)) for pair in pairwise(versions)
    )
    for name, done in (("plain", ()), ("edited", interventions)):
        save_lecture(tmp_path / name, Lecture((RunScene(versions[0], interventions=done),)))
    assert (tmp_path / "edited").stat().st_size - (tmp_path / "plain").stat().st_size < 100 * 250
    assert len(pickle.dumps(interventions)) < 100 * 500
    assert len(read_cities(tmp_path / "edited").cities) == 20_100
