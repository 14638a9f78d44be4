"""Distances that depend on the direction: the gaps on TSPLIB's ATSP, and a race with LKH.

    ANNEALAB_DATA=… python tests/benchmarks/directed.py

LKH is run through elkai, and is told to stop at the same length. Both clocks begin with the matrix
in memory, with its cities shuffled, and include all preparation.
"""

import csv
import os
import time
from pathlib import Path

import common
import numpy as np

from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.opening.loading import load
from annealab.engine.recipes.presets import LARGE_STEP
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.runs.solving import solve

SEEDS = range(1, 11)


def ours_to(target, cities, seed):
    began = time.perf_counter()
    fresh = matrix_cities("", cities.matrix, cities.points)
    _, result = solve(fresh, LARGE_STEP.changed(target=target), seed)
    return time.perf_counter() - began if result.length <= target else np.inf


def lkh_to(target, cities, seed):
    from elkai import _elkai

    rows = "\n".join(" ".join(map(str, row)) for row in cities.matrix.astype(int).tolist())
    problem = f"TYPE : ATSP\nDIMENSION : {len(cities)}\nEDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT : FULL_MATRIX\nEDGE_WEIGHT_SECTION\n{rows}\n"
    settings = f"RUNS = 10\nSEED = {seed}\nOPTIMUM = {target}\nSTOP_AT_OPTIMUM = YES\nPROBLEM_FILE = :stdin:\n"
    began = time.perf_counter()
    tour = np.array(_elkai.solve_problem(settings, problem)) - 1
    return time.perf_counter() - began if cities.measure(tour) <= target else np.inf


def main():
    folder, ratios, gaps = Path(os.environ["ANNEALAB_DATA"], "atsp"), [], []
    print("| instance | optima of 10 | `large-step` gap | `auto` gap | ms to 1% | LKH's | ratio |")
    for row in csv.DictReader((folder / "optima.tsv").read_text().splitlines(), delimiter="\t"):
        cities, best = load(folder / f"{row['name']}.atsp").cities, int(row["best"])
        warm_up_for([Recipe(), LARGE_STEP], cities)
        sets = {seed: common.shuffled(cities, seed) for seed in SEEDS}
        large, auto = (
            100 * (np.array([solve(sets[s], recipe, s)[1].length for s in SEEDS]) / best - 1)
            for recipe in (LARGE_STEP, Recipe())
        )
        ours, theirs = (
            1000 * np.median([race(int(1.01 * best), sets[s], s) for s in SEEDS])
            for race in (ours_to, lkh_to)
        )
        ratios.append(theirs / ours)
        gaps.append((large.mean(), auto.mean()))
        print(
            f"| {row['name']} | {(large == 0).sum()} | {large.mean():.2f}% | {auto.mean():.2f}% | {ours:.1f} | {theirs:.1f} | {ratios[-1]:.1f} |",
            flush=True,
        )
    print("mean gaps", np.mean(gaps, axis=0), "geometric mean ratio", np.exp(np.log(ratios).mean()))


if __name__ == "__main__":
    main()
