import math
import random
from dataclasses import replace

import pytest
from oracles import length

from annealab.engine.compare.contenders import Contender
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.migration import from_version_1
from annealab.engine.lecture.performance import Performance
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.scene import StopPoint
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.runs.interventions import Hold, Reheat, TimedIntervention
from annealab.engine.runs.run import Run
from annealab.engine.support.text import InputError

CITIES, RECIPE = example_cities("twenty"), TEXTBOOK.changed(proposals=30_000)
SCENE = RunScene(CITIES, RECIPE, stops=(StopPoint("proposal", 5_000, 1), StopPoint(seconds=2)))


def performance_of(*scenes):
    return Performance(Lecturer(scenes, Rehearsals().complete(scenes)))


def play(performance, seconds):
    for _ in range(round(20 * seconds)):
        performance.tick(0.05, math.inf)
    return performance.frame().moment


def tour_at(proposal, *interventions):
    run = Run(CITIES, RECIPE, 1, interventions)
    run.advance_to(proposal)
    return run.tour().tolist()


def test_a_run_simmers_at_its_stop_and_what_follows_is_the_run_itself():
    performance = performance_of(SCENE)
    assert play(performance, 1).picture.snapshot.tour.tolist() == tour_at(0)
    performance.forward()
    moments = [play(performance, 2) for _ in range(4)]
    assert len({tuple(moment.picture.tour) for moment in moments}) == 4
    for moment in moments:
        now, stop = moment.picture.snapshot, moment.resting.snapshot
        assert stop.tour.tolist() == tour_at(5_000) and now.temperature == stop.temperature
        assert now.best_energy <= now.energy == pytest.approx(length(CITIES, now.tour))
    performance.forward()
    snapshot = play(performance, 0.5).picture.snapshot
    assert 5_000 < snapshot.proposals < 30_000 and snapshot.tour.tolist() == tour_at(
        snapshot.proposals
    )
    assert play(performance, 2).picture.result and not performance.busy


def test_in_a_race_only_the_warm_lanes_simmer():
    lanes = tuple(Contender(str(t), f"textbook:cooling=constant:t0={t}") for t in (5, 0))
    performance = performance_of(RaceScene(CITIES, contenders=lanes, budget=9_000, position=50))
    moment = play(performance, 1)
    pairs = zip(moment.picture.lanes, moment.resting.lanes, strict=True)
    assert [now.length == then.length for now, then in pairs] == [False, True]


def test_a_pause_holds_the_picture_and_the_next_press_only_ends_it():
    performance = performance_of(SCENE)
    performance.forward()
    before = play(performance, 0.5).picture.snapshot.proposals
    performance.toggle_pause()
    assert play(performance, 1).picture.snapshot.proposals == before and not performance.busy
    performance.forward()
    assert before < play(performance, 0.1).picture.snapshot.proposals < 5_000


def test_a_live_run_is_the_run_from_that_very_proposal_and_can_be_wound_back():
    performance = performance_of(SCENE)
    performance.forward()
    taken = play(performance, 0.5).picture.snapshot
    performance.take_over()
    assert performance.frame().moment.picture.snapshot.tour.tolist() == taken.tour.tolist()
    performance.live.player.intervene(Reheat())
    live = play(performance, 1).picture.snapshot
    assert live.tour.tolist() == tour_at(
        live.proposals, TimedIntervention(taken.proposals, Reheat())
    )
    performance.live.player.pause()
    performance.live.player.seek(100)
    assert play(performance, 0.2).picture.snapshot.tour.tolist() == tour_at(100)
    performance.hand_back()
    assert performance.frame().moment.picture.snapshot.tour.tolist() == taken.tour.tolist()


def test_nothing_that_is_done_live_changes_the_lecture():
    performance, rng = performance_of(SCENE), random.Random(2)
    deeds = [
        lambda live: live.player.intervene(rng.choice([Reheat(), Hold(0.0), Hold(3.0)])),
        lambda live: live.player.wind(rng.choice([-0.2, 0.1])),
        lambda live: live.step(rng.choice([-1, 1])),
        lambda live: live.move_city(rng.randrange(20), [rng.random(), rng.random()]),
        lambda live: live.skip_to_uphill(),
    ]
    for _ in range(40):
        rng.choice([performance.forward, performance.back])()
        play(performance, rng.choice([0, 0.3, 1]))
        performance.take_over()
        for _ in range(5):
            rng.choice(deeds)(performance.live)
            assert play(performance, 0.1).live
        performance.hand_back()
        snapshot = performance.lecturer.frame().picture.snapshot
        assert snapshot.cities is CITIES and snapshot.tour.tolist() == tour_at(snapshot.proposals)


def test_a_slide_without_a_run_cannot_be_taken_over():
    with pytest.raises(InputError, match="only a slide of one run"):
        performance_of(TextScene(CITIES)).take_over()


def test_a_simmering_run_is_taken_over_as_it_stands_and_a_pause_outlasts_that():
    performance = performance_of(SCENE)
    performance.forward()
    simmering = play(performance, 3).picture
    performance.toggle_pause()
    performance.take_over()
    live = performance.frame().moment.picture
    assert live.held and live.tour.tolist() == simmering.tour.tolist() != tour_at(5_000)
    performance.hand_back()
    assert performance.paused


def test_a_caption_that_stays_keeps_its_figures_unless_it_is_of_version_1():
    scene = replace(SCENE, caption="{length}")
    first, *later = (cue.moment for cue in performance_of(scene).lecturer.cues)
    assert [moment.quoted for moment in later] == [first.picture] * 2
    assert [stop.caption for stop in from_version_1(scene).stops] == ["{length}"] * 2
