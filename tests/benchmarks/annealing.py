"""Speed beside simanneal, the quality of `auto`, every preset's rate, and the time a seek takes.

python tests/benchmarks/annealing.py [speed] [quality] [presets] [seeks]
"""

import math
import sys
import time

import common
import numpy as np
import peers

from annealab.engine.cities.optima import known_length
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.player import Player
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.runs.run import Run
from annealab.engine.runs.solving import solve

TUNED_ON = ["pr1002", "pr2392", "fnl4461"]
OTHERS = ["kroA200", "gr666", "si1032", "dsj1000", "u1817", "nu3496", "fl3795", "rl5915"]


def simanneal_rate(cities, hot, cold, steps=300_000):
    peer, began = peers.reversing_annealer(cities, hot, cold, steps), time.perf_counter()
    peer.anneal()
    return steps / (time.perf_counter() - began)


def speed():
    cities, ratios = common.load("pr1002"), []
    for seed in range(3):
        run, result = solve(cities, PRESETS["textbook"].recipe, seed)
        ours = result.proposals / result.seconds
        theirs = simanneal_rate(cities, run.plan.t0, run.state.temperature)
        ratios.append(ours / theirs)
    print(
        f"textbook {ours / 1e6:.0f}M/s, simanneal {theirs / 1e6:.3f}M/s: {np.median(ratios):.0f}×"
    )


def crossings_worth_removing(cities, tour):
    """Counts every reversal that would shorten the tour, whether its edges cross or not."""
    following, legs = np.roll(tour, -1), cities.legs(tour)
    count = 0
    for i in range(len(tour) - 2):
        rest = slice(i + 2, len(tour) - (i == 0))
        added = cities.distances(tour[i], tour[rest]) + cities.distances(
            following[i], following[rest]
        )
        count += (added < legs[i] + legs[rest] - 1e-9).sum()
    return count


def quality():
    recipe = PRESETS["auto"].recipe
    for name in TUNED_ON + OTHERS:
        original, gaps, seconds, left = common.load(name), [], [], 0
        for seed in range(100, 105 if name in TUNED_ON else 102):
            cities = common.shuffled(original, seed)
            _, result = solve(cities, recipe, seed)
            gaps.append(known_length(original, recipe.problem).gap(result.length))
            seconds.append(result.seconds)
            left += crossings_worth_removing(cities, result.tour)
        print(
            f"{name:10} gap {np.mean(gaps):.2%} (worst {max(gaps):.2%}), "
            f"{1000 * np.mean(seconds) / len(original):.2f} ms a city, {left} useful reversals left"
        )


def presets():
    """A run of a few hundred proposals is over in microseconds, so set-up is timed apart."""
    cities = common.load("china34")
    for name, preset in PRESETS.items():
        if not preset.recipe.move:
            continue
        proposals = seconds = set_up = runs = 0
        while seconds < 0.3:
            began = time.perf_counter()
            run = Run(cities, preset.recipe, runs, edge_history=False)
            ready = time.perf_counter()
            run.advance(5_000_000)
            seconds, set_up = seconds + time.perf_counter() - ready, set_up + ready - began
            proposals, runs = proposals + run.proposals, runs + 1
        print(
            f"{name:12} {proposals / seconds / 1e6:5.1f}M proposals/s, set-up {1000 * set_up / runs:.1f} ms"
        )


def seeks():
    for name in ("pr1002", "uniform-10000", "world"):
        player = Player(Run(common.load(name), PRESETS["auto"].recipe, 1), Pace("flat-out"))
        player.play()
        while player.playing:
            player.tick(1 / 60, 1 / 60)
        times = []
        for proposal in np.random.default_rng(0).integers(player.run.proposals, size=60):
            began = time.perf_counter()
            player.seek(int(proposal))
            while player.pending_seek:
                player.tick(0, math.inf)
                player.frame()
            times.append(1000 * (time.perf_counter() - began))
        print(
            f"{name:14} seek: median {np.median(times):.0f} ms, worst {max(times):.0f} ms; "
            f"{len(player.replay.entries)} checkpoints, {player.replay.size_in_bytes / 1e6:.0f} MB"
        )


if __name__ == "__main__":
    warm_up_for(preset.recipe for preset in PRESETS.values())
    for part in (speed, quality, presets, seeks):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
