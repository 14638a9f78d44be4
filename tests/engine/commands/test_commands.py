import csv
import json
import os
import re
import shlex
import subprocess
import sys

import pytest
from oracles import length

from annealab.engine.opening.examples import example_cities
from annealab.engine.support.folders import ROOT


def test_info(command, write):
    path = write("name,lat,lon\nOslo,59.9,10.7\nRome,41.9,12.5\n")
    _, facts, _ = command("info", path, "--tour", write("2 1", "a.tour"), "--json")
    assert facts == {
        "name": "cities",
        "cities": 2,
        "kind": "geographic",
        "metric": "GREAT_CIRCLE",
        "first": {"name": "Oslo", "x": 10.7, "y": 59.9, "label": "Oslo"},
        "notes": [],
        "symmetric": True,
        "unit": "km",
        "read_as": "table, latitude then longitude, in kilometres",
        "tour_length": pytest.approx(2 * 2005.3, abs=1),
    }


def test_solve(command, tmp_path):
    files = (
        "--out",
        tmp_path / "a.tour",
        "--out",
        tmp_path / "a.csv",
        "--trace",
        tmp_path / "t.csv",
    )
    _, result, _ = command(
        "solve",
        "twenty",
        "--preset",
        "textbook",
        "--seed",
        7,
        "--proposals",
        50_000,
        *files,
        "--json",
    )
    assert set(result) == {
        "length",
        "tour",
        "labels",
        "seed",
        "proposals",
        "accepted",
        "temperatures",
        "anneals",
        "stop",
        "seconds",
    }
    assert (result["seed"], result["proposals"], result["temperatures"], result["stop"]) == (
        7,
        50_000,
        500,
        "proposals",
    )
    assert result["length"] == pytest.approx(length(example_cities("twenty"), result["tour"]))
    assert result["tour"][0] == 0 and result["tour"][1] < result["tour"][-1]
    assert (
        command("info", "twenty", "--tour", tmp_path / "a.tour", "--json")[1]["tour_length"]
        == result["length"]
    )
    last = list(csv.DictReader((tmp_path / "t.csv").read_text().splitlines()))[-1]
    assert (int(last["proposals"]), float(last["best_energy"])) == (
        50_000,
        pytest.approx(result["length"]),
    )


def test_limits(command):
    assert command("solve", "china34", "--target", 20_000, "--json")[1]["stop"] == "target"
    assert (
        command("solve", "china34", "--preset", "swap-reheat", "--seconds", 0.05, "--json")[1][
            "stop"
        ]
        == "seconds"
    )


def test_a_parameter_brings_its_rule_with_it(command):
    settings = command("settings", "--set", "t0=50", "--set", "first-city=2", "--json")[1]
    assert [settings[key]["value"] for key in ("first", "t0", "route")] == ["given", 50, "open"]
    assert "stop_unchanged=2" in command("settings", "--preset", "kang")[1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["info", "missing.tsp"], "missing.tsp: No such file"),
        (["solve", "nowhere"], "The examples are: europe"),
        (["solve", "uniform-2000000"], "limit of 1,000,000"),
        (["solve", "ten", "--preset", "best"], "The presets are: auto, large-step"),
        (["solve", "ten", "--set", "cooling"], "KEY=VALUE"),
        (["solve", "ten", "--set", "p0=0.9"], "p0 is used only with first=range"),
        (["solve", "ten", "--set", "last_city=11"], "last city is number 10"),
        (["solve", "ten", "--proposals", "0"], "whole number from 1"),
        (["solve", "ten", "--out", "a.doc"], "must end in one of .csv"),
        (["solve", "ten", "--out", "no/folder/a.csv"], "folder does not exist"),
    ],
)
def test_bad_input_gets_status_2_and_one_message(command, words, message):
    status, out, err = command(*words)
    (line,) = (line for line in err.splitlines() if not line.startswith("read "))
    assert (status, out) == (2, "") and message in line


def test_an_ambiguous_file_names_the_option_and_the_input_is_never_overwritten(command, write):
    path = write("Oslo,59.9,10.7\nRome,41.9,12.5\n", "a.csv")
    assert "--coordinates" in command("info", path)[2]
    assert "overwrite" in command("solve", path, "--coordinates", "lat,lon", "--out", path)[2]


@pytest.mark.slow
def test_the_manuals_commands_run(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    lines = re.findall(
        r"(?m)^annealab ([^\[\n]*)$", "".join(re.findall(r"(?s)```sh\n(.*?)```", manual))
    )
    assert len(lines) > 5 and [line for line in lines if command(*shlex.split(line))[0]] == []


def python(*words, **options):
    return subprocess.run(
        [sys.executable, *map(str, words)], capture_output=True, text=True, **options
    )


@pytest.mark.slow
def test_commands_never_import_qt():
    script = "import annealab.main as main, sys; main.main(['info', 'ten']); print('numba' in sys.modules); main.main(['solve', 'ten'])"
    out = python("-c", script + "; print('PySide6' in sys.modules)", cwd=ROOT).stdout
    assert out.count("False") == 2 and "2.690670" in out


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":987"}])
def test_no_display_gives_one_sentence(display):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    done = python(ROOT / "main.py", env=kept | display)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "no display" in done.stderr


def with_ctrl_c(*words):
    """It comes once a run is under way, and as on Windows: in a thread, so that it ends no wait."""
    script = (
        "import signal, sys, threading, annealab.main as main, annealab.engine.runs.run as r\n"
        "real, presses = r.Run.advance_to, [threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])]\n"
        "def advance(run, *a): run.proposals > 1000 and presses and presses.pop().start(); return real(run, *a)\n"
        "r.Run.advance_to = advance; sys.exit(main.main())"
    )
    command = [sys.executable, "-c", script, *words, "--proposals", "1e12"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, timeout=100)


@pytest.mark.slow
def test_ctrl_c_ends_a_batch_without_waiting_for_its_runs(tmp_path):
    done = with_ctrl_c("compare", "china34", "--jobs", "1", "--out", tmp_path / "report")
    assert done.returncode == 130 and b"Traceback" not in done.stderr


@pytest.mark.slow
def test_ctrl_c_prints_and_saves_the_best_tour(tmp_path):
    solving = with_ctrl_c("solve", "china34", "--json", "--out", tmp_path / "a.tour")
    result = json.loads(solving.stdout)
    assert (solving.returncode, result["stop"], sorted(result["tour"])) == (
        130,
        "interrupted",
        list(range(34)),
    )
    assert "DIMENSION : 34" in (tmp_path / "a.tour").read_text()
