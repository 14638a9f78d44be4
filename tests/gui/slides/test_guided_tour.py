"""Each claim in the captions of the lecture that ships, against the run that is shown."""

import math
import re
from itertools import combinations

import numpy as np
import pytest
from oracles import length

from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.opening.lectures import guided_tour
from annealab.gui.slides.facts import tours_text
from annealab.gui.slides.slide import caption_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def moments():
    scenes = guided_tour().scenes
    lecturer, found = Lecturer(scenes, Rehearsals().complete(scenes)), {}
    for at in range(len(lecturer.cues)):
        lecturer.rest_at(at)
        found.setdefault(lecturer.frame().scene.title, []).append(lecturer.frame())
    return found


def said(moment):
    return caption_of(moment).plain()


def measured(snapshot, tour):
    return f"{length(snapshot.cities, tour):,.0f} km"


def test_there_are_twelve_scenes_and_every_figure_is_filled_in(moments):
    captions = [said(moment) for scene in moments.values() for moment in scene]
    assert len(moments) == 12 and not [words for words in captions if re.search("[{}–]|  ", words)]


@pytest.mark.parametrize("count", [3, 10, 16, 60, 700])
def test_the_number_of_tours(count):
    exact, text = math.factorial(count - 1) // 2, tours_text(count, closed=True)
    if count <= 15:
        assert text == f"{exact:,}"
    else:
        lead, power = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")).split("\xa0×\xa010")
        assert round(exact / 10 ** int(power), 1) == float(lead)


def test_the_problem(moments):
    start, end = moments["The travelling salesman"]
    assert start.scene.recipe["start"] == "random" and start.picture.snapshot.proposals == 0
    assert measured(start.picture.snapshot, start.picture.snapshot.tour) in said(start)
    assert measured(end.picture.snapshot, end.picture.result.tour) in said(end)
    assert f"only {end.picture.result.proposals:,} small" in said(end)


def test_metal(moments):
    hot, cold = (moment.picture for moment in moments["An idea from metalwork"])
    assert hot.snapshot.shares.mean() < 0.5 and cold.result.length < 0.7 * hot.snapshot.energy


def test_greed_is_stuck_though_shorter_tours_exist(moments):
    end = moments["Greed gets stuck"][-1]
    cities, tour = end.picture.snapshot.cities, end.picture.result.tour.tolist()
    pairs = [(i, j) for i, j in combinations(range(len(tour)), 2) if 1 < j - i < len(tour) - 1]
    reversals = (tour[:i] + tour[i:j][::-1] + tour[j:] for i, j in pairs)
    assert min(cities.length(np.array(other)) for other in reversals) > length(cities, tour)
    assert f"none of the {len(pairs):,} possible" in said(end)
    annealed = moments["The travelling salesman"][-1].picture
    assert annealed.snapshot.cities is cities and annealed.result.length < 0.97 * length(
        cities, tour
    )


def test_the_landscape(moments):
    _, cold, warm, cooled = (moment.picture for moment in moments["The landscape"])
    ridge = 10 + int(cold.heights[10:30].argmax())
    assert cold.walkers.max() < ridge and 0.3 < (warm.walkers > ridge).mean() < 0.8
    share = (cooled.walkers >= ridge).mean()
    assert share > 0.75 and f"{share:.0%}" in said(moments["The landscape"][-1])
    assert cold.descender == warm.descender == cooled.descender < ridge


def test_one_decision(moments):
    decision = moments["One decision"][-1].picture.decision
    assert decision.rise > 0 and decision.accepted and decision.chance < decision.probability < 0.9
    assert decision.probability == pytest.approx(math.exp(-decision.rise / decision.kt))


def test_hot_warm_and_cold(moments):
    start, end = (moment.picture.lanes for moment in moments["Hot, warm and cold"])
    hot, warm, cold = (lane.snapshot for lane in end)
    assert len({tuple(lane.snapshot.tour) for lane in start}) == 1
    assert hot.energy > 0.7 * start[0].snapshot.energy
    assert np.ptp(cold.curves.energy[cold.curves.proposals > 0.05 * cold.proposals]) < 1e-6
    assert warm.energy < 1.2 * cold.energy and warm.acceptance_rate > 0 and warm.shares.min() < 0.5


def test_a_full_anneal(moments):
    _, molten, freezing, frozen = moments["A full anneal"]
    assert (molten.picture.snapshot.shares == 1).mean() < 0.1
    snapshot = freezing.picture.snapshot
    assert snapshot.acceptance_rate < 0.1 < 0.25 < molten.picture.snapshot.acceptance_rate
    assert 0.5 < (snapshot.shares >= 0.75).mean() < 0.9
    assert frozen.picture.snapshot.temperature == 0
    assert measured(snapshot, frozen.picture.result.tour) in said(frozen)


def test_where_it_froze(moments):
    high, low = moments["Where it froze"]
    measurements, before = high.picture.freezing, moments["A full anneal"][0].scene
    assert all(
        getattr(high.scene, key) == getattr(before, key) for key in ("cities", "recipe", "seed")
    )
    at = [moment.picture.snapshot.temperature for moment in (high, low)]
    there, later = np.interp(at, measurements.temperature, measurements.capacity)
    assert there > 0.7 * measurements.capacity.max() and later < 0.2 * there
    assert (low.picture.snapshot.shares == 1).mean() > 0.6


def test_quench_against_slow_cooling(moments):
    _, midway, end = moments["Quench, or cool slowly?"]
    quench, slow = midway.picture.lanes
    assert quench.result and quench.snapshot.energy < 0.6 * slow.snapshot.energy
    quenched, cooled = (lane.result.length for lane in end.picture.lanes)
    assert f"Slow cooling ends {1 - cooled / quenched:.1%} shorter" in said(end)


def test_against_the_genetic_algorithm_and_whether_that_was_luck(moments):
    race, seeds = moments["Against the genetic algorithm"][-1], moments["Was it luck?"][-1]
    annealed, bred = (lane.result for lane in race.picture.lanes)
    assert annealed.proposals == bred.proposals == 100_000 and annealed.length < bred.length
    assert said(race).startswith("Annealing ends")
    ours, theirs = ([o.length for o in seeds.picture.summaries[c].outcomes] for c in (0, 1))
    wins = sum(a < b for a, b in zip(ours, theirs, strict=True))
    assert f"Annealing beats Genetic: better on {wins} of 30" in said(seeds) and wins > 21
    assert annealed.length in ours and bred.length in theirs


def test_the_finale(moments):
    start, end = moments["The whole world"]
    assert said(start).startswith("10,000 cities")
    assert measured(end.picture.snapshot, end.picture.result.tour) in said(end)
