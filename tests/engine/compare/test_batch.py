import csv
import json
import shlex
from itertools import product
from pathlib import Path
from threading import Event

import numpy as np
import pytest
from oracles import finished, scattered

from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.compare.contenders import READY_MADE, STOCK, Contender, costliest
from annealab.engine.compare.paired_test import holm, seeds_needed, signed_rank_test
from annealab.engine.compare.race import Race
from annealab.engine.compare.statistics import report_on
from annealab.engine.compare.sweeps import combinations_of, sweep_of, variant_of
from annealab.engine.compare.tables import ranking_sheet
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.preset_files import write_preset
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.support.text import InputError
from annealab.main import main

CITIES = scattered(40)
THREE = [STOCK[name] for name in ("Auto", "Quench", "Genetic")]


def swept(bases, sweep):
    return [
        variant_of(bases[0], changes, True, str)
        for changes in combinations_of([sweep_of(sweep)], 1)
    ]


def facts(outcomes):
    return sorted((o.contender, o.seed, o.length, o.proposals) for o in outcomes)


def test_results_do_not_depend_on_the_threads():
    batch = Batch(CITIES, THREE, 5, 4, 20_000)
    one, many = (facts(batch.outcomes(Event(), jobs)) for jobs in (1, 5))
    assert one == many and [seed for _, seed, *_ in one] == [5, 6, 7, 8] * 3


def test_cancelling_keeps_the_finished_runs_and_no_others():
    batch, cancelled, kept = Batch(CITIES, THREE[:1], 1, 500, 500_000), Event(), []
    for outcome in batch.outcomes(cancelled, 2):
        kept.append(outcome)
        cancelled.set()
    assert 1 <= len(kept) < 50 and {outcome.stop for outcome in kept} == {"descended"}


def report_of(*lengths):
    batch = Batch(
        CITIES, [Contender(name, "auto") for name in "ABC"[: len(lengths)]], 0, len(lengths[0]), 10
    )
    outcomes = [
        Outcome(place, seed, value, 10, 0, 0.5, "proposals", np.array([[0, 10], [99, value]]))
        for place, row in enumerate(lengths)
        for seed, value in enumerate(row)
    ]
    return report_on(batch, outcomes[::-1])


def test_the_summary_against_figures_worked_by_hand():
    (summary,) = report_of([2, 4, 4, 4, 5, 5, 7, 9]).summaries.values()
    assert (summary.lengths[0], summary.mean, summary.quartiles[1]) == (2, 5, 4.5)
    assert summary.deviation == pytest.approx((32 / 7) ** 0.5)
    assert summary.interval == pytest.approx((3.2125, 6.7875), abs=1e-4)  # t = 2.3646
    assert summary.counts[:2] == [(2, 1), (4, 3)] and summary.bands[:, -1].tolist() == [4, 4.5, 5.5]


def test_paired_tests_are_exact_corrected_and_put_in_words():
    base = np.array([50, 10, 30, 80, 20, 60, 40, 70.0])
    first, second, third = report_of(base + np.arange(1, 9), base, base).comparisons
    assert (first.better, first.worse, first.wins, first.p) == (
        "B",
        "A",
        8,
        pytest.approx(3 * 2 / 2**8),
    )
    assert "C beats A" in str(second.verdict) and "the same length on all 8" in str(third.verdict)
    mixed = report_of([1, 5, 3, 9, 1, 1], [2, 3, 6, 5, 2, 2])
    assert "could be luck" in str(mixed.comparisons[0].verdict)
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


@pytest.mark.slow
def test_compare_writes_a_report_that_solve_and_its_own_command_repeat(
    tmp_path, capsys, monkeypatch
):
    def runs():
        return list(csv.DictReader((tmp_path / "runs.csv").read_text().splitlines()))

    words = "compare uniform-30 --preset textbook --preset swap-reheat --sweep k=1,2 --runs 3 --proposals 9000 --bound"
    assert main([*words.split(), "--out", str(tmp_path)]) == 0
    assert "mean gap to optimum" in capsys.readouterr().out
    first = runs()
    figures = {
        f"{name}.{suffix}" for name in ("lengths", "progress") for suffix in ("svg", "pdf", "png")
    }
    assert len(first) == 12 and figures | {"table.md", "table.tex"} < {
        path.name for path in tmp_path.iterdir()
    }
    for row in first[::4]:
        main(
            [
                "solve",
                "uniform-30",
                "--preset",
                row["preset"],
                "--seed",
                row["seed"],
                "--proposals",
                "9000",
                "--json",
            ]
        )
        assert json.loads(capsys.readouterr().out)["length"] == float(row["length"])
    monkeypatch.chdir(tmp_path)
    unlike = {"seconds": 0, "cities": ""}
    assert main(shlex.split((tmp_path / "command.txt").read_text())[1:]) == 0
    assert [row | unlike for row in runs()] == [row | unlike for row in first]


@pytest.mark.parametrize(
    ("contenders", "message"),
    [
        ([STOCK["Auto"]] * 2, "twice"),
        ([STOCK["Swap and reheat"]], "by the clock"),
        (swept(THREE[:1], "goal=shortest,longest"), "one problem"),
    ],
)
def test_unfair_or_unrepeatable_batches_are_refused(contenders, message):
    with pytest.raises(InputError, match=message):
        Batch(CITIES, contenders, 1, 2, None)


@pytest.mark.parametrize(
    "recipe",
    [
        *(p.recipe for p in PRESETS.values()),
        Recipe(start="given", tour="2,1,3", route="open", first_city=2, anneals=None),
    ],
)
def test_a_recipe_in_one_word_reads_back(recipe):
    assert recipe_of(spec_of(recipe)) == recipe


@pytest.mark.parametrize("title", READY_MADE)
def test_a_race_keeps_its_lanes_level_and_ends_as_each_would_alone(title):
    contenders = [STOCK[name] for name in READY_MADE[title]]
    race = Race(CITIES, contenders, 2, 30_000, Pace("duration", 10))
    assert (
        len(
            {
                lane.snapshot.curves.energy[0]
                for lane in race.frame().lanes
                if lane.label != "Genetic algorithm"
            }
        )
        == 1
    )
    while race.busy:
        race.tick(0.02, 1)
        assert len({run.proposals for run in race.runs if not run.stop}) <= 1
    for contender, lane in zip(contenders, race.frame().lanes, strict=True):
        alone = finished(CITIES, contender.recipe(30_000), 2)
        assert lane.result.tour.tolist() == alone.best_tour().tolist()


def test_ties_are_tested_exactly():
    """Twelve wins and four losses of one size are the sign test: 2·2517/2¹⁶."""
    (pair,) = report_of([0.1] * 12 + [0.9] * 4, [0.3] * 12 + [0.7] * 4).comparisons
    assert pair.p == 2 * 2517 / 2**16


@pytest.mark.parametrize("seed", range(20))
def test_the_signed_rank_test_against_every_way_to_give_the_signs(seed):
    differences = np.random.default_rng(seed).integers(-3, 6, 11).astype(float)
    sizes = np.abs(differences[differences != 0])
    ranks = np.array([(sizes < size).sum() + ((sizes == size).sum() + 1) / 2 for size in sizes])
    seen = ranks @ np.sign(differences[differences != 0])
    sums = np.array(list(product((-1, 1), repeat=len(ranks)))) @ ranks
    assert signed_rank_test(differences) == (
        pytest.approx((abs(sums) >= abs(seen)).mean()),
        seen >= 0,
    )


@pytest.mark.parametrize("count", [2, 3])
def test_the_seeds_needed_are_the_fewest_that_can_pass(count):
    def conclusion(seeds):
        return str(
            report_of(
                *(np.arange(seeds) * (1 + row) + 100 * row for row in range(count))
            ).conclusion[0]
        )

    needed = seeds_needed(count)
    assert "A beats" in conclusion(needed)
    assert f"too few seeds to tell any difference from luck: the test needs {needed}" in conclusion(
        needed - 1
    )


def test_the_ranking_names_those_that_cannot_be_told_from_the_best():
    base = np.arange(12.0) + 10
    report = report_of(base + 5, base + np.resize([1, -0.9], 12), base)
    assert [row[:2] for row in ranking_sheet(report, None).rows] == [
        ["1", "C"],
        ["2 ≈", "B"],
        ["3", "A"],
    ]
    assert str(report.conclusion[0]) == "C has the best mean. These cannot be told from it: B."


def test_a_contender_whose_proposals_are_far_more_work_is_named():
    usual, quench, bred = (
        Contender(name, name) for name in ("textbook", "quench", "edge-assembly")
    )
    assert costliest([usual, quench], 442) is None and costliest([usual, bred], 442) is bred


def test_a_reports_command_needs_no_preset_file(command, tmp_path, monkeypatch):
    write_preset(preset := tmp_path / "mine.json", recipe_of("textbook:move=swap"))
    command(
        "compare",
        "twenty",
        "--preset",
        preset,
        "--runs",
        3,
        "--proposals",
        2000,
        "--out",
        tmp_path / "r",
    )
    preset.unlink()
    monkeypatch.chdir(tmp_path / "r")
    lengths = Path("lengths.csv").read_text().replace("Twenty", "compared-cities")
    assert command(*shlex.split(Path("command.txt").read_text())[1:])[0] == 0
    assert Path("lengths.csv").read_text() == lengths
