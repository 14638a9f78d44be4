import math
import random
from threading import Event

import pytest

from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.scene import StopPoint
from annealab.engine.lecture.swapping import scenes_with
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.guided_tour import guided_tour
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.runs.interventions import Hold, TimedIntervention
from annealab.engine.runs.run import Run
from annealab.engine.support.tasks import Cancelled

CITIES, RECIPE = example_cities("twenty"), TEXTBOOK.changed(proposals=30_000)
STOPS = (StopPoint("temperature", 0.5, 2, "warm"), StopPoint("uphill", 0, 1), StopPoint(seconds=2))


def lecturer_of(*scenes, looping=False):
    return Lecturer(scenes, Rehearsals().shows_for(scenes, Event(), lambda _: None), looping)


def test_stop_points_fall_where_a_walk_of_single_proposals_finds_them():
    cues = lecturer_of(RunScene(CITIES, RECIPE, position=100, stops=STOPS)).cues
    run = Run(CITIES, RECIPE, 1)
    while run.state.temperature > 0.5:
        run.advance(1)
    warm, climbs = run.proposals, int(run.state.uphill_accepted)
    while run.state.uphill_accepted == climbs:
        run.advance(1)
    assert [cue.tick for cue in cues] == [100, warm, *[run.proposals - 1] * 5, 30_000]
    assert [cue.beat for cue in cues] == [None, None, 0, 1, 2, 3, 4, None]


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
    assert (lecturer.at, lecturer.busy) == (1, False)
    lecturer.set_looping(True)
    visited = [lecturer.tick(0.25, math.inf) * 0 + lecturer.at for _ in range(400)]
    assert set(visited) == set(range(8)) and visited.count(0) > 2
    lecturer.pause()
    assert not lecturer.tick(5, math.inf)


def test_a_run_that_is_left_held_still_has_an_end():
    held = RunScene(CITIES, RECIPE, 1, (TimedIntervention(50, Hold(0.0)),), 60, stops=STOPS[1:])
    assert lecturer_of(held).cues[-1].tick == 60 + 4_000_000


def test_rehearsals_are_shared_and_can_be_cancelled():
    rehearsals, cancelled = Rehearsals(), Event()
    first, second = (RunScene(CITIES, RECIPE, caption=words, stops=STOPS) for words in "ab")
    assert rehearsals.shows_for([first], cancelled, print) == rehearsals.shows_for(
        [second], cancelled, print
    )
    cancelled.set()
    with pytest.raises(Cancelled):
        rehearsals.shows_for(
            [RunScene(CITIES, RECIPE.changed(proposals=1e14), stops=STOPS)], cancelled, print
        )


def test_other_cities_keep_each_scene_in_proportion():
    scenes = scenes_with(CITIES, guided_tour().scenes[4:7])
    decision, temperatures, anneal = Rehearsals().shows_for(scenes, Event(), lambda _: None)
    assert all(scene.cities is CITIES for scene in scenes)
    assert anneal.marks == sorted(set(anneal.marks)) and decision.marks[1] < 20_000
    temperatures.go_to(temperatures.marks[-1], 1)
    hot, warm, cold = (lane.snapshot.acceptance_rate for lane in temperatures.picture(False).lanes)
    assert hot > 0.4 > warm > cold == 0
