import csv
import json
import shlex
from threading import Event

import numpy as np
import pytest
from oracles import finished, scattered

from annealab.engine.compare import report_files as documents
from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.compare.contenders import READY_MADE, STOCK, Contender, swept
from annealab.engine.compare.race import Race
from annealab.engine.compare.statistics import holm, report_on
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.support.text import InputError
from annealab.main import main

CITIES = scattered(40)
THREE = [STOCK[name] for name in ("Auto", "Quench", "Genetic")]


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
    assert "could be luck" in str(report_of([1, 5, 3, 9], [2, 3, 6, 5]).comparisons[0].verdict)
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_a_sweep_needs_every_value():
    with pytest.raises(InputError, match="needs values"):
        swept(THREE[:1], "alpha=0.9,,0.5")


def test_names_stay_text_in_markdown_and_latex():
    rows = [["<b>_$1|&\\input{x}", "5%"]]
    assert r"\<b\>\_\$1\|\&\\input{x}" in documents.markdown(["a", "b"], rows, [])
    assert (
        r"\textless{}b\textgreater{}\_\$1\textbar{}\&\textbackslash{}input\{x\}"
        in documents.latex(["a", "b"], rows, [])
    )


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
    assert main(shlex.split((tmp_path / "command.txt").read_text())[1:]) == 0
    assert [row | {"seconds": 0} for row in runs()] == [row | {"seconds": 0} for row in first]


@pytest.mark.parametrize(
    ("contenders", "message"),
    [
        ([STOCK["Auto"]] * 2, "twice"),
        ([STOCK["Swap and reheat"]], "by the clock"),
        (swept(THREE[:1], "goal=shortest,longest"), "one problem"),
        (swept(THREE[:1], "population=10,20"), "only with algorithm=genetic"),
        (swept(THREE[2:], "k=1,2"), "only with algorithm=anneal"),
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
                if lane.label != "Genetic"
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
