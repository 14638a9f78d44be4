import csv
import json
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from oracles import scattered

import annealab
from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import Outcome
from annealab.engine.compare.contenders import Contender
from annealab.engine.compare.documents import latex, markdown
from annealab.engine.compare.experiment import Experiment, warnings_on
from annealab.engine.compare.statistics import report_on
from annealab.engine.compare.study import Study
from annealab.engine.compare.sweeps import sweep_of
from annealab.engine.compare.tables import Section, Sheet, instances_grid
from annealab.engine.support.text import InputError, Text
from annealab.main import main

CITIES = scattered(60)


def batch_of(spec, *sweeps, proposals=None, runs=30):
    sweeps = tuple(map(sweep_of, sweeps))
    return Experiment((CITIES,), (Contender("base", spec),), sweeps, 1, runs, proposals).batches()[
        0
    ]


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("spec", "sweep", "held"),
    [
        ("textbook", "alpha=0.5,0.9,0.999", ["t0", "chain_length"]),
        ("auto", "t0=1,100", ["alpha", "chain_length"]),
        ("textbook", "chain_length=10,50000", ["t0", "alpha"]),
        ("textbook", "k=1,10", ["t0", "alpha", "chain_length"]),
        ("textbook", "formula=0.9*t,max(0,t-1)", ["t0", "chain_length"]),
        ("textbook:cooling=linear", "t0=5,50", ["decrement", "chain_length"]),
        ("textbook:chain_unit=n", "alpha=0.5,0.9", ["chain_length"]),
        ("ants", "ants=5,500", ["evaporation"]),
    ],
)
def test_a_sweep_holds_what_was_fitted_and_lets_each_schedule_finish(spec, sweep, held):
    (base,), batch = batch_of(spec).fits, batch_of(spec, sweep)
    for fit in batch.fits:
        assert [fit.values[key] for key in held] == [base.values[key] for key in held]
    assert not warnings_on([batch])


def test_faster_cooling_shows_in_a_sweep():
    rows = annealab.compare(CITIES, "textbook:chain_length=200", 6, sweep={"alpha": [0.1, 0.99]})
    fast, slow = (np.mean([row["length"] for row in rows[at : at + 6]]) for at in (0, 6))
    assert fast > 1.3 * slow and rows[0]["proposals"] < rows[6]["proposals"] / 50


def test_what_would_mislead_is_said_before_the_runs():
    few, short = map(
        str, warnings_on([batch_of("textbook", "alpha=0.9,0.999", proposals=50_000, runs=5)])
    )
    assert "needs 6, not 5" in few and "Factor α = 0.999" in short and "ends 1 of" in short


@pytest.mark.parametrize(
    ("spec", "sweeps", "message"),
    [
        ("auto", ["alpha=0.9,,0.5"], "needs values"),
        ("auto", ["alpha=0.9", "alpha=0.5"], "swept twice"),
        ("auto", ["alpha=0.9,0.90"], "twice"),
        ("auto", ["population=10,20"], "only with algorithm=genetic"),
        ("genetic", ["k=1,2"], "only with algorithm=anneal"),
        ("auto", [f"{key}={','.join('123456')}" for key in ("k", "t0", "anneals")], "216 recipes"),
    ],
)
def test_a_sweep_that_makes_no_sense_is_refused(spec, sweeps, message):
    with pytest.raises(InputError, match=message):
        batch_of(spec, *sweeps)


@pytest.mark.slow
def test_a_grid_on_two_sets_is_reported_and_repeats(tmp_path, capsys, monkeypatch):
    words = "compare twenty --preset textbook:proposals=5000 china34 --sweep t0=1,50 --sweep chain_length=5,40 --runs 3"
    assert main([*words.split(), "--out", str(tmp_path)]) == 0
    out, err = capsys.readouterr()
    assert (
        "too few seeds" in err and "Mean gaps on all sets" in out and "Simulated annealing" in out
    )
    runs = rows_of(tmp_path / "runs.csv")
    assert len({(row["cities"], row["label"], row["seed"]) for row in runs}) == len(runs) == 24
    for row, source in ((runs[4], "twenty"), (runs[-1], "china34")):
        main(["solve", source, "--preset", row["preset"], "--seed", row["seed"], "--json"])
        solved = json.loads(capsys.readouterr().out)
        assert (solved["length"], solved["proposals"]) == (
            float(row["length"]),
            int(row["proposals"]),
        )
    assert (
        len(rows_of(tmp_path / "pairs.csv")) == 12 and len(list(tmp_path.glob("grid-*.pdf"))) == 2
    )
    last = rows_of(tmp_path / "bands.csv")[-1]
    assert float(last["median"]) == pytest.approx(
        np.median([float(row["length"]) for row in runs[-3:]])
    )
    assert {row["t0"] for row in rows_of(tmp_path / "settings.csv")} == {"1", "50"}
    assert_compiles(tmp_path)

    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(Path("command.txt").read_text())[1:]) == 0
    assert [row["length"] for row in rows_of(tmp_path / "runs.csv")] == [
        row["length"] for row in runs
    ]
    assert main(["compare", "ten", "--runs", "2", "--proposals", "100", "--out", "."]) == 0
    assert not [
        *tmp_path.glob("grid*"),
        *tmp_path.glob("pairs.csv"),
    ]  # they belonged to the last report


def assert_compiles(folder):
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")
    document = r"\documentclass[a4paper]{article}\begin{document}\input{table}\end{document}"
    (folder / "paper.tex").write_text(document)
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper"],
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout[-2000:]


def sections_naming(*names):
    sheet = Sheet(
        [Text("rank"), Text("recipe"), Text("mean")], [["1 ≈", name, "5%"] for name in names]
    )
    return [Section(Text("{name}", name=names[0]), sheet, [Text("{name}.", name=names[0])])]


def test_names_stay_text_in_markdown():
    assert r"\<b\>\_\$1\|\&\\input{x}" in markdown(sections_naming("<b>_$1|&\\input{x}"), str)


@pytest.mark.slow
def test_latex_compiles_whatever_the_names(tmp_path):
    greek = [
        chr(code) for code in (*range(0x391, 0x3A2), *range(0x3A3, 0x3AA), *range(0x3B1, 0x3CA))
    ]
    names = [
        "<b>_$1|&\\input{x} #~^",
        " ".join(greek),
        "t₀ n² ά µ ϕ é “ü” ← × ≤",
        "[1] *",
        *"abcdefghij" * 9,
    ]
    (tmp_path / "table.tex").write_text(latex(sections_naming(*names), str), "utf-8")
    assert_compiles(tmp_path)


@pytest.mark.slow
def test_a_reader_who_leaves_early_costs_no_report(tmp_path):
    words = [
        sys.executable,
        "-m",
        "annealab.main",
        *["compare", "ten", "--runs", "2", "--proposals", "100"],
    ]
    with subprocess.Popen(
        [*words, "--out", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        process.stdout.close()
    assert process.returncode == 0 and len(rows_of(tmp_path / "runs.csv")) == 2


def test_the_library_takes_several_sets_and_a_grid():
    sweep = {"move": ["swap", "3*reverse+swap"], "alpha": [0.5, 0.9]}
    rows = annealab.compare(["ten", CITIES, CITIES], "textbook", 2, sweep=sweep, proposals=2000)
    assert len(rows) == 24 and len({row["cities"] for row in rows}) == 3
    assert "mean gap" in repr(rows) and len(rows.plot().get_axes()) == 6


def test_a_recipe_that_alone_has_run_on_a_harder_set_keeps_its_rank():
    def report(cities, lengths):
        batch = Experiment((cities,), contenders, (), 1, 2, 100).batches()[0]
        outcomes = (
            Outcome(place, 1, each, 100, 1, 0.1, "proposals", np.ones((2, 2)))
            for place, each in enumerate(lengths)
        )
        return report_on(batch, [*outcomes])

    contenders, sets = (
        (Contender("good", "auto"), Contender("poor", "textbook")),
        (CITIES, replace(scattered(70), name="harder")),
    )
    study = Study(
        Experiment(sets, contenders, (), 1, 2, 100),
        (report(sets[0], [101, 102]), report(sets[1], [150])),
    )
    assert instances_grid(study, [KnownLength(100, "optimum")] * 2).rows == ["good", "poor"]


def test_a_report_says_what_was_cut_short_and_marks_no_ties_without_a_test():
    grid = annealab.compare(
        "twenty", "textbook:alpha=0.9", runs=3, proposals=2000, sweep={"chain_length": [5, 5000]}
    )
    assert "The budget ends 1 of the schedules" in repr(grid) and "≈" not in repr(grid)
    assert grid[0]["gap"] == pytest.approx(grid[0]["length"] / 24.522234 - 1, abs=1e-6)


def test_equal_means_share_a_rank():
    runs = annealab.compare("ten", ["auto", "textbook", "swap-once"], runs=8, proposals=50_000)
    assert "shares the best mean" in repr(runs) and "\n1 ≈" in repr(runs)
