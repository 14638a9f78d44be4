"""`large-step` beside LKH, fast-tsp and the annealing libraries: one thread each, on shuffled cities.

python tests/benchmarks/outrun.py [race] [quality] [small] [large]

`race` is the time to come within 1% of the optimum.
"""

import multiprocessing
import sys
import time
from functools import cache

import common
import numpy as np
import peers

from annealab.engine.cities.optima import known_length
from annealab.engine.recipes.presets import LARGE_STEP, PRESETS
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.runs.solving import solve

SEVEN = ["pr1002", "fl1400", "pr2392", "pcb3038", "fnl4461", "rl5915", "usa13509"]
HARD = ["d2103", "fl3795"]  # these and the seven were used in tuning
UNSEEN = ["vm1084", "d1655", "rl1889", "u2319", "nu3496", "pla7397", "ja9847"]
NOT_PLANAR = ["gr666", "si1032", "pa561"]
SEEDS, WITHIN = (101, 102, 103), 0.01
PATIENCE = 8  # seconds, after which a solver is given up


@cache
def instance(name):
    cities = common.load(name)
    return cities, known_length(cities, LARGE_STEP.problem).length


def timed(name, seed, solver):
    """Seconds, and the gap."""
    original, optimum = instance(name)
    cities, began = common.shuffled(original, seed), time.perf_counter()
    tour = solver(cities)
    seconds = time.perf_counter() - began
    assert sorted(tour) == list(range(len(cities)))
    return seconds, cities.length(tour) / optimum - 1


def ours(name, seed, recipe=LARGE_STEP, **limits):
    return timed(name, seed, lambda cities: solve(cities, recipe.changed(**limits), seed)[1].tour)


def run_lkh(name, seed, settings):
    return timed(name, seed, lambda cities: peers.lkh(cities, seed, settings))


def lkh(name, seed, settings, patience=PATIENCE):
    """In a process, since it cannot be stopped."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        try:
            return pool.apply_async(run_lkh, (name, seed, settings)).get(patience)
        except multiprocessing.TimeoutError:
            return np.inf, np.inf


def fast_tsp_within(name, seed, patience):
    """It has no target, so it is given ever longer until it succeeds, and only that call counts."""
    allowed = 2e-5 * len(instance(name)[0])
    while True:
        seconds, gap = timed(name, seed, lambda cities, s=allowed: peers.fast_tsp(cities, s))
        if gap <= WITHIN or seconds > patience:
            return seconds, gap
        allowed *= 1.4


def race():
    print(f"{'':10}{'ours':>8}{'worst':>8}{'fast-tsp':>10}{'LKH tuned':>10}{'LKH':>8}{'ratio':>8}")
    for names in (SEVEN, HARD, UNSEEN):
        ratios = []
        for name in names:
            target = (1 + WITHIN) * instance(name)[1]

            def times(results):
                return [seconds if gap <= WITHIN else np.inf for seconds, gap in results]

            own = times(ours(name, seed, target=target) for seed in SEEDS)
            tuned = np.median(times(lkh(name, seed, peers.LKH_TUNED) for seed in SEEDS))
            fast = np.median(
                times(fast_tsp_within(name, seed, min(PATIENCE, tuned)) for seed in SEEDS)
            )
            # Its defaults are only waited for while they could still be the fastest.
            patience, settings = (
                min(PATIENCE, tuned, fast),
                f"OPTIMUM = {int(target)}\nSTOP_AT_OPTIMUM = YES\n",
            )
            usual = np.median(times(lkh(name, seed, settings, patience) for seed in SEEDS))
            ratios.append(min(fast, tuned, usual) / np.median(own))
            print(
                f"{name:10}{np.median(own):8.3f}{max(own):8.3f}{fast:10.2f}{tuned:10.2f}{usual:8.2f}{ratios[-1]:8.1f}",
                flush=True,
            )
        print(f"geometric mean {np.exp(np.log(ratios).mean()):.1f}")


def quality():
    for names in (SEVEN, HARD, UNSEEN + NOT_PLANAR):
        means = []
        for name in names:
            seconds, gap = np.mean([ours(name, seed) for seed in SEEDS], axis=0)
            means.append(gap)
            print(
                f"{name:10} {gap:.2%}, {1000 * seconds / len(instance(name)[0]):.2f} ms a city",
                flush=True,
            )
        print(f"mean {np.mean(means):.2%}")


def small():
    """Every instance of up to 200 cities whose optimum is known."""
    found = {}
    for path in sorted(
        common.instance_path("pr1002").parent.parent.glob("[tw][sa]*/*.tsp")
    ):  # not wild/
        if path.stat().st_size < 200_000 and path.stem != "linhp318":
            cities = common.load(path.stem)
            if len(cities) <= 200 and known_length(cities, LARGE_STEP.problem):
                optimum = instance(path.stem)[1]
                found[path.stem] = sum(
                    ours(path.stem, seed, target=optimum)[1] <= 0 for seed in range(100, 110)
                )
    print(
        len(found),
        "instances; fewer than ten of ten:",
        {name: n for name, n in found.items() if n < 10},
    )


def large():
    for name in ("pla85900", "ch71009", "mona-lisa100K"):
        soon, _ = ours(name, SEEDS[0], target=1.015 * instance(name)[1])
        _, gap = ours(name, SEEDS[0], seconds=15)
        seconds, auto = ours(name, SEEDS[0], PRESETS["auto"].recipe)
        print(
            f"{name:14} 1.5% in {soon:.1f} s; {gap:.2%} in 15 s; auto {auto:.2%} in {seconds:.0f} s",
            flush=True,
        )


def curves(strongest):
    """Draw docs/outrun.svg. `strongest` gives more lines, for a name and a seed."""
    import matplotlib

    matplotlib.use("agg")
    from matplotlib import pyplot

    pyplot.rcParams.update({"font.size": 9, "svg.hashsalt": "annealab", "svg.fonttype": "none"})
    figure, panels = pyplot.subplots(1, 3, figsize=(10, 3.8), sharey=True, layout="constrained")
    seed = SEEDS[0]
    for axes, name in zip(panels, ("pr1002", "fl1400", "fnl4461"), strict=True):
        count, run = (
            len(instance(name)[0]),
            solve(instance(name)[0], PRESETS["textbook"].recipe.changed(proposals=1), 0)[0],
        )
        hot, cold = float(run.plan.t0), 0.06 * run.segment.problem.spacing
        lines = {
            **strongest(name, seed),
            "Annealab large-step": [
                ours(name, seed, proposals=round(count * each))
                for each in (0.03, 0.1, 0.4, 2, 8, 32)
            ],
            "Annealab auto": [
                ours(name, seed, PRESETS["auto"].recipe, proposals=count * each)
                for each in (500, 3_000, 22_000)
            ],
            "fast-tsp": [
                timed(name, seed, lambda c, s=s: peers.fast_tsp(c, s))
                for s in (0.03, 0.1, 0.4, 1.5, 6)
            ],
            "LKH tuned": [lkh(name, seed, peers.LKH_TUNED)],
            "LKH defaults": [lkh(name, seed, "", patience=45)],
        }
        if count < 1_200:
            lines["simanneal"] = [
                timed(
                    name,
                    seed,
                    lambda c, hot=hot, cold=cold: np.array(
                        peers.reversing_annealer(c, hot, cold, 2_000_000).anneal()[0]
                    ),
                )
            ]
            lines["scikit-opt"] = [
                timed(
                    name,
                    seed,
                    lambda c, hot=hot, cold=cold: peers.scikit_opt(c, hot, cold, 30_000),
                )
            ]
            lines["python-tsp"] = [timed(name, seed, lambda c: peers.python_tsp(c, 8))]
        for place, (label, points) in enumerate(lines.items()):
            seconds, gaps = np.transpose(points)
            print(name, label, " ".join(f"{s:.2f} s {g:.2%};" for s, g in points), flush=True)
            axes.plot(
                seconds,
                100 * gaps,
                marker="os^Dv<>PXhd"[place],
                markersize=4,
                color="black" if place == 0 else f"C{place - 1}",
                linewidth=2 if label.startswith("Annealab") else 1,
                label=label,
                clip_on=False,
            )
        axes.axhline(1, color="0.7", linewidth=0.8, zorder=0)
        axes.set(title=name, xscale="log", xlabel="seconds, with all preparation")
        axes.set_yscale("symlog", linthresh=0.1, linscale=0.5)
        axes.xaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_major_formatter("{x:g}%")
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set(ylabel="gap to the optimum", ylim=(0, 3_000))
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    figure.savefig(common.ROOT / "docs/outrun.svg", metadata={"Date": None})


if __name__ == "__main__":
    warm_up_for(preset.recipe for preset in PRESETS.values())
    for part in (race, quality, small, large):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
