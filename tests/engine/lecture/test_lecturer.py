import math
import random
import threading
import time
from dataclasses import replace

import pytest

from annealab.engine.compare.contenders import Contender
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.word_scenes import TitleScene
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.markup import Words
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.rescaling import scenes_with
from annealab.engine.lecture.scene import Lecture, StopPoint
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.lectures import guided_tour
from annealab.engine.opening.reading import read_cities
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.recipes.specs import recipe_of
from annealab.engine.runs.interventions import Hold, TimedIntervention
from annealab.engine.runs.run import Run

CITIES, RECIPE = example_cities("twenty"), TEXTBOOK.changed(proposals=30_000)
STOPS = (StopPoint("temperature", 0.5, 2, "warm"), StopPoint("uphill", 0, 1), StopPoint(seconds=2))


def lecturer_of(*scenes, looping=False):
    return Lecturer(scenes, Rehearsals().complete(scenes), looping)


def test_stop_points_fall_where_a_walk_of_single_proposals_finds_them():
    cues = lecturer_of(RunScene(CITIES, RECIPE, position=100, stops=STOPS)).cues
    run = Run(CITIES, RECIPE, 1)
    while run.state.temperature > 0.5:
        run.advance(1)
    warm, climbs = run.proposals, int(run.state.uphill_accepted)
    while run.state.uphill_accepted == climbs:
        run.advance(1)
    assert [cue.tick for cue in cues] == [100, warm, *[run.proposals - 1] * 5, 30_000]
    assert [cue.moment.beat for cue in cues] == [None, None, 0, 1, 2, 3, 4, None]


def test_any_way_of_reaching_a_cue_shows_the_same():
    lecturer = lecturer_of(
        RunScene(CITIES, RECIPE, stops=STOPS), RunScene(CITIES, RECIPE, 2, stops=STOPS)
    )
    rng, seen = random.Random(1), {}
    for _ in range(600):
        rng.choice([lecturer.forward] * 3 + [lecturer.back])()
        lecturer.tick(rng.choice([0.01, 0.7, 9]), rng.choice([0, 1]))
        if not lecturer.moving:
            snapshot = lecturer.frame().picture.snapshot
            shown = (snapshot.tour.tolist(), snapshot.shares.tolist(), lecturer.frame().caption)
            assert seen.setdefault(lecturer.at, shown) == shown
        if rng.random() < 0.03:
            lecturer.open_scene(0)
    assert len(seen) == len(lecturer.cues)


def test_it_waits_at_each_cue_unless_it_loops():
    lecturer = lecturer_of(RunScene(CITIES, RECIPE, stops=STOPS))
    lecturer.forward()
    for _ in range(50):
        lecturer.tick(1, math.inf)
    assert (lecturer.at, lecturer.moving) == (1, False)
    lecturer.set_looping(True)
    visited = [lecturer.tick(0.25, math.inf) * 0 + lecturer.at for _ in range(400)]
    assert set(visited) == set(range(8)) and visited.count(0) > 2


def test_a_run_that_is_left_held_still_has_an_end():
    held = RunScene(CITIES, RECIPE, 1, (TimedIntervention(50, Hold(0.0)),), 60, stops=STOPS[1:])
    assert lecturer_of(held).cues[-1].tick == 60 + 4_000_000


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


ENDLESS = RunScene(CITIES, RECIPE.changed(proposals=1e14), stops=(StopPoint(),))


def test_scenes_that_differ_only_in_words_or_seconds_share_a_rehearsal():
    rehearsals = Rehearsals()
    first, second = (RunScene(CITIES, RECIPE, caption=words, stops=STOPS) for words in "ab")
    slower = replace(
        first, notes="x", hidden=("key",), stops=tuple(replace(s, seconds=9) for s in STOPS)
    )
    assert len({*rehearsals.complete([first]), *rehearsals.complete([second, slower])}) == 1
    assert rehearsals.of(replace(first, seed=2)).show is None


def test_the_scene_that_is_wanted_goes_ahead_and_the_other_loses_nothing():
    rehearsals, quick = Rehearsals(at_once=1), RunScene(CITIES, RECIPE, stops=STOPS)
    rehearsals.plan([ENDLESS, quick])
    slow = rehearsals.of(ENDLESS)
    until(lambda: slow.share)
    assert slow.stills[0].snapshot.proposals == 0 and not rehearsals.of(quick).begun
    rehearsals.plan([quick], kept=[ENDLESS])
    until(lambda: rehearsals.of(quick).show)
    time.sleep(0.1)
    parked = slow.share
    time.sleep(0.1)
    assert slow.share == parked
    rehearsals.plan([ENDLESS])
    until(lambda: slow.share > parked)
    rehearsals.plan([])
    until(lambda: "rehearsal" not in [thread.name for thread in threading.enumerate()])


def test_a_press_waits_for_its_scene_and_only_a_long_wait_passes_it_over(monkeypatch):
    rehearsals, scenes = (
        Rehearsals(),
        [RunScene(CITIES, RECIPE, seed, stops=STOPS) for seed in (1, 2, 3)],
    )
    lecturer = Lecturer(scenes, list(map(rehearsals.of, scenes)))
    for _ in range(3):
        lecturer.forward()
    assert (lecturer.at, lecturer.waiting, lecturer.frame().picture) == (0, True, None)
    rehearsals.plan(scenes[:1], scenes)
    until(lambda: rehearsals.of(scenes[0]).show)
    lecturer.catch_up()
    assert lecturer.moving and lecturer.cue.moment.stop == 1
    lecturer.open_scene(1)
    monkeypatch.setattr("annealab.engine.lecture.lecturer.LONG_WAIT", -1)
    lecturer.forward()
    lecturer.forward()
    assert lecturer.cue.order[:2] == (2, 0)
    lecturer.back()
    rehearsals.complete(scenes)
    lecturer.catch_up()
    assert lecturer.cue.order[:2] == (1, 0) and lecturer.frame().picture


def test_lines_appear_before_the_beats_and_stay_at_the_next_stop():
    stops = (StopPoint("uphill", caption="a\n\n+ b\n+ c"), StopPoint())
    moments = [cue.moment for cue in lecturer_of(RunScene(CITIES, RECIPE, stops=stops)).cues]
    shown = [(Words(m.caption, presses=m.presses).plain().count("•"), m.beat) for m in moments]
    assert shown == [(0, None), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (2, 3), (2, 4), (2, None)]


def test_other_cities_keep_each_scene_in_proportion():
    scenes = scenes_with(CITIES, guided_tour().scenes[7:10])
    decision, temperatures, anneal = (each.show for each in Rehearsals().complete(scenes))
    assert all(scene.cities is CITIES for scene in scenes)
    assert anneal.marks == sorted(set(anneal.marks)) and decision.marks[1] < 20_000
    temperatures.go_to(temperatures.marks[-1], 1)
    hot, warm, cold = (lane.snapshot.acceptance_rate for lane in temperatures.picture(False).lanes)
    assert hot > 0.4 > warm > cold == 0


def test_a_quench_and_a_held_temperature_go_along_to_other_cities():
    done = (TimedIntervention(50, Hold(2.0)), TimedIntervention(90, Hold(0.0)))
    scene = RunScene(CITIES, RECIPE.changed(proposals=1000), 1, done, 100)
    (moved,) = scenes_with(replace(CITIES, points=CITIES.points * 10), [scene])
    assert [(each.at, each.intervention.temperature) for each in moved.interventions] == [
        (50, pytest.approx(20)),
        (90, 0),
    ]


def test_the_problem_of_a_lecture_is_that_of_its_first_run(tmp_path):
    scenes = TitleScene(CITIES), RunScene(CITIES, RECIPE.changed(route="open"))
    save_lecture(tmp_path / "a.lecture", Lecture(scenes))
    assert not read_cities(tmp_path / "a.lecture").problem.closed


def test_linear_cooling_ends_alike_on_cities_that_are_a_hundred_times_as_far_apart():
    recipe = recipe_of(
        "textbook:t0=300:cooling=linear:decrement=1:chain_length=100:proposals=30000"
    )
    (moved,) = scenes_with(replace(CITIES, points=CITIES.points * 100), [RunScene(CITIES, recipe)])
    assert moved.recipe["t0"] / moved.recipe["decrement"] == pytest.approx(300)


def test_a_negative_length_by_hand_and_a_retired_id_come_back(tmp_path):
    cities, contenders = (
        replace(CITIES, retired=50),
        (Contender("a", "auto"), Contender("b", "quench")),
    )
    scene = RaceScene(cities, RECIPE, contenders=contenders, budget=100, by_hand=-3.0)
    save_lecture(tmp_path / "a.scene", Lecture((scene,), single=True))
    (again,) = read_cities(tmp_path / "a.scene").lecture.scenes
    assert (again.by_hand, again.cities.retired) == (-3, 50)
