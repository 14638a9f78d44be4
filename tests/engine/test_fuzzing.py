"""Damaged copies of good files must open or be refused. ANNEALAB_DAMAGED sets how many."""

import json
import os
import random

import numpy as np
import pytest

from annealab.engine.algorithms.annealing.typed_cooling import temperatures_by
from annealab.engine.compare.statistics import report_on
from annealab.engine.compare.tables import ranking_sheet
from annealab.engine.lecture.kinds.run_scene import run_of
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.opening.reading import read_cities
from annealab.engine.recipes.formula.latex import latex_of
from annealab.engine.recipes.formula.parsing import parsed
from annealab.engine.runs.run import Run
from annealab.engine.support.folders import ROOT
from annealab.engine.support.text import InputError

COPIES = int(os.environ.get("ANNEALAB_DAMAGED", 150))
SEED = int(os.environ.get("ANNEALAB_SEED", 1))
SPLINTERS = [
    *",;\t\n\"'()[]{}<>:-+.^*/=0 ",
    "1e999",
    "-1",
    "nan",
    "inf",
    "9" * 30,
    "1:05",
    "é北",
    "²",
    "\0",
    "\r\n",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    0.5,
    10**30,
    10**40,
    1e300,
    float("nan"),
    "\ud800",
    [{}],
    "",
    "x",
    [],
    {},
    [[]],
    [0],
    [-1, 2],
    ["a"],
    {"a": 1},
]
FORMULAS = [
    "t0/(1+step)",
    "t0*(1-step/steps)^2",
    "max(0.9*t, t/(1+t*ln(1.1)/(3*sigma)))",
    "exp(-n)*acceptance",
]


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 6])):
        at, other = (rng.randrange(len(text) + 1) for _ in "ab")
        piece = rng.choice(
            [
                rng.choice(SPLINTERS),
                rng.choice(SPLINTERS) * 40,
                "",
                text[other : other + rng.choice([3, 60])],
            ]
        )
        text = text[:at] + piece + text[at + rng.choice([0, 1, 1, 4, 50]) :]
    return text


def with_a_wrong_value(value, rng, depth=0):
    if not (isinstance(value, list | dict) and value) or (depth and rng.random() < 0.15):
        return rng.choice(VALUES)
    copy, key = value.copy(), rng.choice(range(len(value)) if isinstance(value, list) else [*value])
    copy[key] = with_a_wrong_value(value[key], rng, depth + 1)
    if rng.random() < 0.05:
        del copy[key]
    return copy


def try_copies(make, read, copies=COPIES):
    """Gives the share that was read. A failure shows its input."""
    rng, good = random.Random(SEED), 0
    for _ in range(copies):
        text = make(rng)
        try:
            read(text)
            good += 1
        except InputError as refusal:
            assert str(refusal)
        except Exception as error:
            error.add_note(repr(text[:3000]))
            raise
    return good / copies


def test_tables(write):
    def read(text):
        cities = read_cities(write(text)).cities
        assert np.isfinite(cities.points).all()
        assert not np.isnan(cities.length(np.arange(len(cities))))

    files = sorted((ROOT / "tests/samples/everyday").iterdir())
    binary = (".xlsx", ".kmz", ".mat", ".npy")
    texts = [each.read_text("utf-8", "replace") for each in files if each.suffix not in binary]
    assert 0.1 < try_copies(lambda rng: damaged(rng.choice(texts), rng), read) < 0.9


def test_formulas():
    def read(text):
        assert latex_of(parsed(text)) and len(temperatures_by(parsed(text), 9, 9, 9, 9))

    assert 0.02 < try_copies(lambda rng: damaged(rng.choice(FORMULAS), rng), read) < 0.9


@pytest.mark.slow
def test_scenes_and_lectures(write):
    def read(text):
        if lecture := read_cities(write(text)).lecture:
            saved = lecture_bytes(lecture)
            assert json.loads(lecture_bytes(read_lecture(saved.decode()))) == json.loads(saved)
            for scene in lecture.scenes:
                if isinstance(scene, SeedsScene) and scene.outcomes:
                    ranking_sheet(report_on(scene.batch(), list(scene.outcomes)), None)
            for scene in map(run_of, lecture.scenes):  # kernels check no bounds
                run = Run(scene.cities, scene.recipe, scene.seed, scene.interventions)
                run.advance(6_000)
                assert sorted(run.tour()) == sorted(run.best_tour()) == list(range(len(run.cities)))

    saved = [
        json.loads(each.read_text("utf-8")) for each in sorted(ROOT.glob("tests/formats/version-*"))
    ]
    assert (
        0.02
        < try_copies(
            lambda rng: json.dumps(with_a_wrong_value(rng.choice(saved), rng)),
            read,
            max(COPIES, 3_600),
        )
        < 0.9
    )
