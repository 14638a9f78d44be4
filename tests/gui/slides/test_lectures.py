"""Each claim in the lectures that ship, against the run that is shown."""

import math
import re
from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pytest
from oracles import length

from annealab.engine.lecture.cues import moments_of
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.markup import ALL
from annealab.engine.lecture.rehearsal import Rehearsals, rehearsal_key, remarks_on
from annealab.engine.lecture.rescaling import scenes_with
from annealab.engine.lecture.scene import PARTS, Lecture
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.lectures import course, guided_tour
from annealab.engine.support.typesetting import drawing_of
from annealab.gui.slides.facts import tours_text
from annealab.gui.slides.race_plots import colours_by_method
from annealab.gui.slides.slide import caption_of, notes_of, words_on

pytestmark = pytest.mark.slow
SCENES = course().scenes


@pytest.fixture(scope="module")
def rehearsals():
    return Rehearsals().complete(SCENES)


@pytest.fixture(scope="module")
def stops(rehearsals):
    """For each scene by its title, the last moment at each of its stops."""
    return {
        scene.title: [*{m.stop: m for m in moments_of(scene, each.stills)}.values()]
        for scene, each in zip(SCENES, rehearsals, strict=True)
    }


def said(moment):
    return " ".join(words.plain() for words in words_on(replace(moment, presses=ALL))).replace(
        "\xa0", " "
    )


def measured(picture):
    return length(picture.snapshot.cities, picture.tour)


def lengths_in(moment):
    return [measured(lane) for lane in moment.picture.lanes]


def km(picture):
    return f"{measured(picture):,.0f} km"


def test_every_scene_has_notes_and_all_its_figures_and_formulas(stops, rehearsals):
    assert len(stops) == len(SCENES) and not remarks_on(SCENES, rehearsals)
    for moment in (moment for scene in stops.values() for moment in scene):
        for words in (caption_of(moment), notes_of(moment)):
            assert set(words.names) == dict(words.figures).keys() and all(
                drawing_of(*each) for each in words.formulas
            )
            assert all(value not in ("", "–") for _, value in words.figures)
        assert len(moment.scene.notes) > 80


def test_the_guided_tour_is_a_part_of_the_course_and_shows_no_temperature_before_heat():
    tour = guided_tour().scenes
    assert {(rehearsal_key(s), s.caption) for s in tour} < {
        (rehearsal_key(s), s.caption) for s in SCENES
    }
    assert all("odds" in s.hidden for s in tour[:3]) and tour[4].tag == "crystal"


def test_the_course_can_be_saved_and_opened():
    saved = lecture_bytes(Lecture(SCENES))
    opened = read_lecture(saved.decode()).scenes
    assert [(s.tag, s.stops, s.notes, s.claim, s.keeps_cities, s.hidden) for s in opened] == [
        (s.tag, s.stops, s.notes, s.claim, s.keeps_cities, tuple(sorted(s.hidden, key=PARTS.index)))
        for s in SCENES
    ]


@pytest.mark.parametrize("count", [3, 10, 16, 60, 700])
@pytest.mark.parametrize("reversible", [True, False])
def test_the_number_of_tours(count, reversible):
    exact, text = math.factorial(count - 1) // (1 + reversible), tours_text(count - 1, reversible)
    if count <= 15:
        assert text == f"{exact:,}"
    else:
        lead, power = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")).split("\xa0×\xa010")
        assert round(exact / 10 ** int(power), 1) == float(lead)


def test_the_numbers_that_are_written_out(stops):
    def years(cities):
        return math.factorial(cities - 1) / 2e9 / (365.25 * 86_400)

    table = said(stops["Too many to try"][0])
    assert all(f"{n}\t{math.factorial(n - 1) // 2:,}" in table for n in (5, 10))
    assert f"{math.factorial(19) / 2e16:.1f} \\times 10^{{16}}" in table
    assert (round(years(20)), round(years(25), -6)) == (2, 10_000_000)
    odds = [math.exp(-100 / t) for t in (1000, 100, 10)]
    assert f"{odds[0]:.0%}\t{odds[1]:.0%}\t{odds[2]:.3%}" in said(stops["The same rise"][1])


def test_the_problem(stops):
    _, random, short = stops["The travelling salesman"]
    assert random.scene.recipe["start"] == "random" and random.picture.snapshot.proposals == 0
    assert km(random.picture) in said(random) and km(short.picture) in said(short)


def check_decision(moment):
    """The sum on the slide adds up, and is the change that reversing the stretch makes."""
    decision, snapshot = moment.picture.decision, moment.picture.snapshot
    terms, rise = re.search(r"Δ = (.*?) = (\S+), ", said(moment).replace("−", "-")).groups()
    numbers = [int(re.sub("[ ,]", "", each)) for each in re.findall(r"[-+]? ?[\d,]+", terms)]
    assert len(numbers) == 4 and sum(numbers) == int(rise.replace(",", "")) == round(decision.rise)
    tour = np.roll(snapshot.tour, -snapshot.tour.tolist().index(decision.stretch[0])).tolist()
    after = length(
        snapshot.cities, tour[: len(decision.stretch)][::-1] + tour[len(decision.stretch) :]
    )
    assert after - measured(moment.picture) == pytest.approx(decision.rise)
    assert f"{after if decision.accepted else measured(moment.picture):,.0f} km" in said(moment)
    return decision


def test_a_move_and_two_decisions(stops):
    assert check_decision(stops["A small change"][1]).rise < 0
    passed, refused = map(check_decision, stops["Two decisions"][1:])
    assert passed.chance < passed.probability and refused.chance > refused.probability
    for each in (passed, refused):
        assert each.rise > 0 and each.probability == pytest.approx(math.exp(-each.rise / each.kt))


def test_greed_is_stuck_well_above_a_shorter_tour(stops):
    end = stops["Greed gets stuck"][-1]
    cities, tour = end.picture.snapshot.cities, end.picture.tour.tolist()
    pairs = [(i, j) for i, j in combinations(range(len(tour)), 2) if 1 < j - i < len(tour) - 1]
    reversals = (tour[:i] + tour[i:j][::-1] + tour[j:] for i, j in pairs)
    assert min(cities.length(np.array(other)) for other in reversals) > length(cities, tour)
    assert f"none of the {len(pairs):,} possible" in said(end)
    both = stops["Yet a shorter tour exists"][0]
    stuck, shorter = lengths_in(both)
    assert stuck == pytest.approx(length(cities, tour)) and shorter < 0.9 * stuck
    own, other = (
        [frozenset(edge) for edge in zip(lane.tour, np.roll(lane.tour, -1), strict=True)]
        for lane in both.picture.lanes
    )
    assert both.picture.lanes[0].unshared.tolist() == [edge not in other for edge in own]


def test_a_quench_leaves_defects_and_slow_cooling_a_crystal(stops):
    def without_six_neighbours(frame):
        apart = np.linalg.norm(frame.atoms[:397, None] - frame.atoms, axis=2)
        return ((apart < 1.2).sum(axis=1) != 7).sum()

    hot, quenched, melted, cooled = (moment.picture for moment in stops["An idea from metalwork"])
    assert (
        min(map(without_six_neighbours, (hot, melted))) > 150
        and without_six_neighbours(quenched) > 30
    )
    assert without_six_neighbours(cooled) == cooled.defects == 0


def test_the_landscapes(stops):
    _, cold, warm, cooled = (moment.picture for moment in stops["Heat crosses ridges"])
    ridge = 10 + int(cold.heights[10:30].argmax())
    assert cold.walkers.max() < ridge and 0.3 < (warm.walkers > ridge).mean() < 0.8
    share = (cooled.walkers >= ridge).mean()
    assert share > 0.75 and f"{share:.0%}" in said(stops["Heat crosses ridges"][-1])
    assert stops["A landscape of tours"][-1].picture.walkers.max() < ridge


def test_warm_beats_hot_and_cold(stops):
    start, end = (moment.picture.lanes for moment in stops["Hot, warm and cold"])
    hot, warm, cold = end
    assert len({tuple(lane.tour) for lane in start}) == 1 and measured(hot) > 0.7 * measured(
        start[0]
    )
    assert np.ptp(cold.snapshot.curves.energy[cold.snapshot.curves.proposals > 50_000]) < 1e-6
    assert measured(warm) < 0.97 * measured(cold) and warm.snapshot.shares.min() < 0.5


def test_the_loop(stops):
    start, chain, end = (moment.picture for moment in stops["The whole algorithm"])
    assert chain.run.snapshot.proposals == 3 and chain.temperature == pytest.approx(
        0.95 * start.temperature
    )
    assert end.temperature < 0.05 * start.temperature and km(end.run) in said(
        stops["The whole algorithm"][-1]
    )


def test_a_full_anneal(stops):
    _, molten, freezing, frozen = stops["A full anneal"]
    snapshot = freezing.picture.snapshot
    assert (molten.picture.snapshot.shares == 1).mean() < 0.1 and 0.5 < (
        snapshot.shares >= 0.75
    ).mean() < 0.9
    assert snapshot.acceptance_rate < 0.1 < 0.25 < molten.picture.snapshot.acceptance_rate
    assert frozen.picture.snapshot.temperature == 0 and km(frozen.picture) in said(frozen)


def test_boltzmanns_law(stops):
    _, hot, cooler, cold = moments = stops["The law, checked"]
    table = hot.scene.cities.distances(*np.indices((10, 10)))
    tours = np.array([(0, *rest) for rest in permutations(range(1, 10)) if rest[0] < rest[-1]])
    lengths = table[tours, np.roll(tours, -1, axis=1)].sum(axis=1)
    weights = [np.exp((lengths.min() - lengths) / each.picture.temperature) for each in moments[1:]]
    assert f"all {len(tours):,} tours" in said(moments[0]) and weights[0].min() > 0.8
    assert f"{1 / weights[2].sum():.0%} of the time" in said(cold)
    assert (
        hot.picture.mean
        > cooler.picture.mean
        == pytest.approx(np.average(lengths, weights=weights[1]))
    )
    assert max(each.picture.distance for each in moments[1:]) < 0.06


def test_the_heat_capacity_has_a_peak_where_the_slope_is_steepest(stops):
    _, high, low = stops["Where it freezes"]
    t, mean, capacity, error, _ = high.picture.freezing
    at = [moment.picture.snapshot.temperature for moment in (high, low)]
    there, later = np.interp(at, t, capacity)
    assert (
        there > 0.85 * capacity.max()
        and max(later, capacity[-1]) < 0.2 * there
        and there > 5 * error.max()
    )
    assert there == pytest.approx(
        np.diff(np.interp([0.7 * at[0], 1.3 * at[0]], t, mean))[0] / (0.6 * at[0]), rel=0.2
    )


def test_the_markov_chain_forgets_its_start(stops):
    start, spread, settled = (moment.picture for moment in stops["Probability flows"])
    other, same, cooled = (moment.picture for moment in stops["The start is forgotten"])
    law = np.exp(
        -np.array([length(start.cities, tour) for tour in start.tours]) / start.temperature
    )
    assert (
        start.shares[11] == other.shares[5] == 1
        and law.argmin() == 11
        and spread.shares.max() < 0.3
    )
    for frame in (settled, same):
        assert frame.shares == pytest.approx(law / law.sum(), abs=0.012)
    assert set(start.matrix[np.tril_indices(12, -1)]) == {0, 0.2} and cooled.shares[0] > 0.75


def test_the_choices_of_a_schedule(stops):
    starts = stops["Too cold, right and too hot"][-1]
    cold, right, hot = lengths_in(starts)
    assert (
        1.03 * right < cold < hot / 2
        and len({lane.snapshot.proposals for lane in starts.picture.lanes}) == 1
    )
    assert starts.picture.lanes[1].snapshot.curves.acceptance_rate[100:200].mean() > 0.7
    schedules = stops["Four schedules race"][-1]
    *others, logarithmic = lengths_in(schedules)
    assert (
        max(others) < 1.03 * min(others) < 0.9 * logarithmic
        and schedules.picture.lanes[3].snapshot.temperature > 100
    )
    short, long = stops["Short and long chains"][-1].picture.lanes
    assert (short.snapshot.proposals, long.snapshot.proposals) == (
        35 * 60,
        35 * 300 * 60,
    ) and measured(short) > 1.2 * measured(long)
    first, *_, before_last, last = stops["Six rules on one run"][-1].picture.firings
    assert first.length > before_last.length == last.length and before_last.step < last.step


def test_the_worked_examples(stops):
    _, midway, end = stops["A worked example"]
    recipe, snapshot = end.scene.recipe, midway.picture.snapshot
    assert [
        recipe[key] for key in ("t0", "alpha", "chain_length", "chain_unit", "stop_unchanged")
    ] == [280, 0.92, 100, "n", 2]
    assert (
        0.4 < snapshot.proposals / end.picture.snapshot.proposals < 0.5 < snapshot.acceptance_rate
    )
    assert end.picture.result.stop.key == "unchanged"
    race = stops["Another move: swap two cities"][-1]
    reversal, once, reheated = lengths_in(race)
    assert once > reheated > reversal and race.picture.lanes[1].snapshot.proposals < 500
    seeds = stops["The move matters too"][-1]
    assert f"Reversal beats Swap: better on {wins_in(seeds)} of 30" in said(seeds)


def wins_in(moment):
    ours, theirs = ([o.length for o in moment.picture.summaries[c].outcomes] for c in (0, 1))
    return sum(a < b - 1e-6 for a, b in zip(ours, theirs, strict=True))


def test_the_genetic_algorithm(stops):
    first, born = (moment.picture for moment in stops["A child is born"])
    birth, members = born.decision, first.snapshot.members
    assert birth.number == 7
    (cut,), (mother, father) = birth.cuts, birth.parents.tolist()
    assert (members.generation, members.size, birth.by_wheel) == (1, 12, True) and birth.mutated
    assert birth.child.tolist() == mother[:cut] + [
        city for city in father if city not in mother[:cut]
    ]
    start, shared, end = (moment.picture for moment in stops["Generation after generation"])
    assert np.abs(shared.decision.copies - 12 * shared.decision.chances).max() < 1
    assert end.snapshot.curves.diversity[-1] < 0.2 < 0.5 < start.snapshot.curves.diversity[-1]


def test_edge_assembly(stops):
    assert "2 separate loops" in said(stops["A crossover made for tours"][-1])
    start, end = stops["Sixty tours come to agree"]
    assert (start.picture.snapshot.marked.levels < 1).mean() > 0.2
    assert end.picture.snapshot.marked.levels.tolist() == [1] * 700 and km(end.picture) in said(end)


def test_the_recap(stops):
    _, midway, end = stops["Quench, or cool slowly?"]
    quench, slow = midway.picture.lanes
    assert quench.result and measured(quench) < 0.6 * measured(slow)
    quenched, cooled = lengths_in(end)
    assert f"Annealing ends {1 - cooled / quenched:.1%} shorter" in said(end)
    race, seeds = stops["Against the genetic algorithm"][-1], stops["Was it luck?"][-1]
    assert {lane.result.proposals for lane in race.picture.lanes} == {100_000}
    assert (
        f"Annealing beats Genetic: better on {wins_in(seeds)} of 30" in said(seeds)
        and 21 < wins_in(seeds) < 30
    )
    start, end = stops["The whole world"]
    assert said(start).startswith("10,000 cities") and km(end.picture) in said(end)


def test_a_method_keeps_its_colour():
    contests = [scene.contenders for scene in guided_tour().scenes if hasattr(scene, "contenders")]
    colours = {
        (c.label, colour)
        for each in contests
        for c, colour in zip(each, colours_by_method([c.recipe(1) for c in each]), strict=True)
    }
    assert (
        len(colours) == len(dict(colours))
        and len({dict(colours)[name] for name in ("Annealing", "Quench", "Genetic")}) == 3
    )


def test_on_other_cities_a_caption_that_has_become_false_is_flagged():
    titles = ("Yet a shorter tour exists", "Greed gets stuck", "Was it luck?", "A worked example")
    circle, chosen = (
        example_cities("circle-12"),
        [scene for title in titles for scene in SCENES if scene.title == title],
    )
    scenes = scenes_with(circle, chosen)
    rehearsals = Rehearsals().complete(scenes)
    # On a circle, descent finds the optimum, so no shorter tour exists.
    assert [str(each) for each in remarks_on(scenes, rehearsals)] == [
        "scene 1: the first caption is not true of this run; reword it"
    ]
    verdict = said([*moments_of(scenes[2], rehearsals[2].stills)][-1])
    assert "Annealing" in verdict and "Genetic" in verdict and "Quench" not in verdict
    assert scenes[3] is chosen[3] and scenes_with(circle, chosen[3:])[0].claim == "own cities"
