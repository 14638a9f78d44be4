from itertools import pairwise

import numpy as np
import pytest
from oracles import length, scattered

from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.presets import PRESETS, TEXTBOOK
from annealab.engine.runs.interventions import Hold
from annealab.engine.runs.run import Run
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.theory import loop
from annealab.engine.theory.few_cities import few_of
from annealab.engine.theory.freezing import freezing_of
from annealab.engine.theory.markov import MarkovChain
from annealab.engine.theory.sampler import sampled_lengths
from annealab.engine.theory.stop_rules import CHAIN, TEMPERATURES, firings_on


@pytest.mark.parametrize("warmth", [0.15, 1])
def test_the_matrix_is_what_the_real_kernel_does(warmth):
    chain = MarkovChain(cities := scattered(5))
    run, t = Run(cities, TEXTBOOK, 2, edge_history=False), warmth * chain.spread
    run.intervene(Hold(t))
    run.advance(100)
    counts = np.zeros((12, 12))
    for _ in range(600):
        seen = np.abs(sampled_lengths(run, 2000, apart=1)[:, None] - chain.lengths).argmin(axis=1)
        np.add.at(counts, (seen[:-1], seen[1:]), 1)
    visits, matrix = counts.sum(axis=1, keepdims=True), chain.matrix(t)
    assert (
        visits.min() > 100
        and (np.abs(counts / visits - matrix) <= 5 * np.sqrt(matrix * (1 - matrix) / visits)).all()
    )
    assert (law := chain.frame(t).law) @ matrix == pytest.approx(law)


def test_the_lit_lines_are_those_of_the_real_run():
    frames = list(loop.frames_of(cities := scattered(8), 3))
    (run := Run(cities, loop.RECIPE, 3)).advance()
    lines = [frame.line for frame in frames]
    assert [lines.count(each) for each in (loop.PROPOSE, loop.ACCEPT, loop.COOL)] == [
        run.proposals,
        run.state.accepted,
        70,
    ]
    assert frames[-1].run.tour.tolist() == run.tour().tolist()
    for frame, following in pairwise(frames):
        assert frame.line != loop.ACCEPT or frame.length == pytest.approx(
            length(cities, following.run.tour)
        )
        assert not frame.decision or frame.decision.kt == pytest.approx(frame.temperature)


def test_each_stop_rule_is_marked_on_the_one_run():
    frame = firings_on(cities := scattered(20), 1, 0.5, lambda: None)
    assert len(frame.firings) == 6 and frame.steps[-1] == TEMPERATURES
    run, by_rule = Run(cities, frame.recipe, 1), {each.rule: each for each in frame.firings}
    for firing in frame.firings:
        run.advance_to(firing.step * CHAIN)
        assert length(cities, run.best_tour()) == pytest.approx(firing.length)
    cold, t0 = by_rule["cold"], frame.recipe["t0"]
    assert (
        t0 * 0.9**cold.step < cold.value <= t0 * 0.9 ** (cold.step - 1)
        and by_rule["steps"].step == 25
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_tour_that_only_slides_downhill_makes_no_peak(seed):
    (
        run := Run(scattered(280), TEXTBOOK.changed(cooling="linear", proposals=500_000), seed)
    ).advance()
    t, _, capacity, error, _ = freezing_of(snapshot_of(run))
    assert (
        capacity[t < 0.1 * t.max()].max() < 0.25 * capacity[t > 0.5 * t.max()].mean()
        and error[-1] > 0
    )


def test_a_few_cities_keep_their_names_and_distances():
    europe = example_cities("europe")
    few = few_of(europe, 5)
    numbers = np.array([europe.names.index(name) for name in few.names])
    assert (
        len(set(numbers)) == 5
        and few.length(np.arange(5)) == europe.distances(numbers, np.roll(numbers, -1)).sum()
    )


@pytest.mark.parametrize("crossover", ["one-point", "order", "mapped"])
@pytest.mark.parametrize("route", ["closed", "open"])
def test_step_foretells_the_real_child_across_generations(crossover, route):
    cities, closed = scattered(9), route == "closed"
    run = Run(
        cities, PRESETS["genetic"].recipe.changed(population=5, crossover=crossover, route=route), 1
    )
    born = []
    for _ in range(40):
        members, birth = snapshot_of(run).members, run.next_decision()
        if len(birth.elders) == 1 and born:  # the children so far are now the parents
            assert {tuple(each.mutant) for each in born} <= set(map(tuple, members.tours))
            born = []
        assert birth.parents.tolist() == members.tours[list(birth.ranks)].tolist()
        assert birth.length == pytest.approx(length(cities, birth.mutant, closed))
        assert members.lengths.tolist() == sorted(
            members.lengths
        ) and birth.chances.sum() == pytest.approx(1)
        changed = np.flatnonzero(birth.child != birth.mutant)
        assert (birth.mutated or ()) == tuple(changed[[0, -1]] if len(changed) else ())
        giver = birth.parents[int(crossover == "mapped")]
        kept = birth.from_second if crossover == "mapped" else ~birth.from_second
        assert (birth.child[kept] == giver[kept]).all()
        born.append(birth)
        run.advance(1)
