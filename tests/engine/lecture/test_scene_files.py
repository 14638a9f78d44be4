import json
from dataclasses import replace
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import length

from engine import editing
from engine.child import Cancelled
from engine.files.matrix import matrix_cities
from engine.interventions import ChangeCities, ChangeRecipe, Halt, Hold, Reheat, Release
from engine.lecture.reading import read_lecture
from engine.lecture.rehearsal import Rehearsals, action_of
from engine.lecture.scene import END, Lecture, Reached, Scene, StopPoint
from engine.lecture.writing import VERSION, save_lecture
from engine.opening.examples import example_cities
from engine.opening.guided_tour import guided_tour
from engine.opening.reading import read_cities
from engine.playback.camera import snapshot_of
from engine.playback.pace import Pace
from engine.presets import TEXTBOOK
from engine.rules.stopping import OUT_OF_TIME
from engine.run import Run
from engine.study.contenders import STOCK
from engine.study.statistics import report_on
from engine.text import InputError

FORMATS = Path(__file__).parents[2] / "formats"


def eventful_scene(cities):
    recipe = TEXTBOOK.changed(proposals=20_000)
    run, smaller = Run(cities, recipe, 5), editing.removed(cities, 3)
    for act in (
        Hold(0.3),
        Release(),
        ChangeCities(smaller),
        ChangeCities(editing.renamed(smaller, 0, '"北京"\n<b>')),
        ChangeRecipe(recipe.changed(move="shift")),
        Reheat(),
        Halt(OUT_OF_TIME),
    ):
        run.advance(700)
        run.intervene(act)
    tour, best = run.tour(), run.best_tour()
    reached = Reached(tour, run.length(tour), best, run.length(best), edits=2)
    return Scene(
        cities, recipe, 5, run.interventions, run.proposals, reached=reached, caption="{x} é"
    )


def shown(scene):
    rehearsals = Rehearsals()
    (show,) = rehearsals.shows_for([scene], Event(), lambda _: None)
    show.go_to(show.marks[0], 1)
    return show.picture(False), rehearsals.notes([scene])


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


def test_a_scene_that_would_replay_otherwise_opens_at_its_saved_tour():
    scene = replace(eventful_scene(example_cities("twenty")), seed=6)
    frame, notes = shown(scene)
    assert frame.snapshot.tour.tolist() == scene.reached.tour.tolist()
    assert "does not replay" in str(notes[0])


def results_lecture():
    """A race whose lanes are not level, and three of five seeds."""
    rivals = {"contenders": (STOCK["Textbook"], STOCK["Genetic"]), "budget": 2_000}
    race = Scene(example_cities("twenty"), view="race", position=900, **rivals)
    runs = race.race(Pace()).runs
    for run, proposals in zip(runs, (900, 850), strict=True):
        run.advance(proposals)
    seeds = replace(race, view="seeds", runs=3, position=3)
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


def test_a_race_and_a_batch_that_would_replay_otherwise_say_so_and_open_whole():
    text = (FORMATS / "version-1-results.lecture").read_text("utf-8")
    race, seeds = read_lecture(text.replace('"move": "reverse"', '"move": "shift"')).scenes
    (frame, notes), (report, more) = shown(race), shown(seeds)
    assert "saved tour" in str(notes[0]) and "saved results" in str(more[0])
    for lane, saved in zip(frame.lanes, race.lanes, strict=True):
        assert length(race.cities, lane.snapshot.tour) == pytest.approx(saved.length)
    assert set(report.outcomes) == set(seeds.outcomes) and len(seeds.outcomes) == 6


def test_the_guided_tour_survives_saving(tmp_path):
    lecture = guided_tour()
    save_lecture(tmp_path / "a.lecture", lecture)
    opened = read_cities(tmp_path / "a.lecture").lecture
    save_lecture(tmp_path / "b.lecture", opened)
    assert json.loads((tmp_path / "a.lecture").read_bytes()) == json.loads(
        (tmp_path / "b.lecture").read_bytes()
    )
    assert [action_of(s)[:4] for s in opened.scenes] == [action_of(s)[:4] for s in lecture.scenes]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_format_version_opens_whole(version):
    (scene,) = read_cities(FORMATS / f"version-{version}.scene").lecture.scenes
    snapshot = shown(scene)[0].snapshot
    assert (len(scene.interventions), scene.seed, len(snapshot.cities)) == (7, 5, 19)
    assert length(snapshot.cities, snapshot.tour) == pytest.approx(scene.reached.length)
    scenes = read_cities(FORMATS / f"version-{version}.lecture").lecture.scenes
    assert [s.view for s in scenes] == [
        "watch",
        "freezing",
        "race",
        "seeds",
        "landscape",
        "boltzmann",
    ]
    assert scenes[0].stops[0] == StopPoint("uphill", 0, 1, "Up")
    assert len(Rehearsals().shows_for(scenes, Event(), lambda _: None)) == 6


def test_one_long_rehearsal_reports_its_progress_as_it_goes():
    def progress(share):
        shares.append(share)
        if share > 0:
            cancelled.set()

    shares, cancelled = [], Event()
    with pytest.raises(Cancelled):
        scene = Scene(example_cities("twenty"), TEXTBOOK.changed(proposals=10**12), position=END)
        Rehearsals().shows_for([scene], cancelled, progress)
    assert 0 < shares[-1] < 0.1 and shares == sorted(shares)


def test_a_newer_version_is_refused_by_name():
    text = (FORMATS / "version-1.scene").read_text("utf-8").replace('"version": 1', '"version": 99')
    with pytest.raises(InputError, match=r"format version 99.*a newer Annealab"):
        read_lecture(text)


def slots(value):
    keys = value if isinstance(value, dict) else range(min(6, len(value)))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


JUNK = [None, True, -1, 0, 3, 1e300, 10**40, float("nan"), "", "x", "\ud800", [], [[]], {}, [{}]]


@pytest.mark.parametrize("name", [path.name for path in sorted(FORMATS.iterdir())])
@given(dice=st.randoms(use_true_random=False))
def test_a_damaged_file_is_refused_or_sound(name, dice):
    for _ in range(10):
        saved = json.loads((FORMATS / name).read_text("utf-8"))
        holder, key = dice.choice(list(slots(saved))[1:])
        holder[key] = dice.choice(JUNK)
        try:
            for scene in read_lecture(json.dumps(saved)).scenes:
                if scene.outcomes:
                    report_on(scene.batch(), list(scene.outcomes)).table(None)
                run = Run(scene.cities, scene.recipe, scene.seed, scene.interventions)
                run.advance(6_000)
                assert sorted(run.tour()) == list(range(len(run.cities)))
        except InputError as error:
            assert str(error)


def test_a_scene_that_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.lecture.writing.MOST_NUMBERS", 100)
    with pytest.raises(InputError, match="too large to open again"):
        save_lecture(tmp_path / "a.scene", Lecture((eventful_scene(example_cities("twenty")),)))
    assert not list(tmp_path.iterdir())
