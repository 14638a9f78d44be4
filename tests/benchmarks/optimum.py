"""`edge-assembly` beside GA-EAX, and `large-step` beside Concorde's linkern, on shuffled cities.

python tests/benchmarks/optimum.py [--ga-eax PROGRAM] [--linkern PROGRAM] PART…

The parts are optimum, near, curves, threads, own-rule, hard and large. The first three need the peers.
"""

import argparse
from pathlib import Path

import common
import numpy as np
import peers
from outrun import SEEDS, curves, instance, ours

from annealab.engine.recipes.presets import LARGE_STEP, PRESETS
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.support.threads import using_threads

ASSEMBLY = PRESETS["edge-assembly"].recipe
TUNED = ["pr1002", "pr2392"]  # with others, which docs/performance.md names
UNSEEN = ["vm1084", "fl1400", "d1655", "rl1889", "pcb3038", "fnl4461"]
FOR_LINKERN = ["pr1002", "fl1400", "pr2392", "pcb3038", "fnl4461", "rl5915", "usa13509"]
UNSEEN_FOR_LINKERN = ["vm1084", "d1655", "rl1889", "u2319", "nu3496", "pla7397"]
HARD = ["d2103", "u2319"]
FIVE_SEEDS = (*SEEDS, 104, 105)


def geometric_mean(values):
    return np.exp(np.log(values).mean())


def race(names, recipe, peer, program, gap, patience):
    """Median seconds to a gap. A run that does not get there counts as its patience."""
    ratios = []
    for name in names:
        cities, best = instance(name)
        target, own, theirs = int(best * (1 + gap)), [], []
        for seed in FIVE_SEEDS:
            with using_threads(1):
                seconds, reached = ours(name, seed, recipe, target=target, seconds=patience)
            own.append(seconds if reached <= gap else patience)
            seconds, length = peer(program, common.shuffled(cities, seed), seed, target, patience)
            theirs.append(min(seconds, patience) if length <= target else patience)
        ratios.append(np.median(theirs) / np.median(own))
        missed = f"missed {own.count(patience)} and {theirs.count(patience)}"
        print(
            f"{name:10}{np.median(own):8.3f}{np.median(theirs):8.3f}{ratios[-1]:6.1f}  {missed}",
            flush=True,
        )
    print(f"to {gap:.2%}: geometric mean {geometric_mean(ratios):.2f}", flush=True)


def threads():
    for name in ("vm1084", "rl1889", "pcb3038"):
        times = []
        for count in (1, 2) * 3:
            with using_threads(count):
                times.append(ours(name, SEEDS[0], ASSEMBLY)[0])
        one, two = np.median(times[::2]), np.median(times[1::2])
        print(f"{name:10}{one:7.2f}{two:7.2f}{one / two:6.2f}", flush=True)


def own_rule(names=(*TUNED, *UNSEEN[:4]), seeds=range(101, 111)):
    for name in names:
        seconds, gaps = np.transpose([ours(name, seed, ASSEMBLY) for seed in seeds])
        found = f"{(gaps <= 0).sum()} of {len(gaps)} optimal"
        print(f"{name:10} {found}, worst {gaps.max():.4%}, {seconds.mean():.1f} s", flush=True)


def large():
    own_rule(
        ("pcb3038", "fnl4461", "rl5915", "pla7397", "rl11849", "usa13509", "d15112"), SEEDS[:1]
    )


def optimum():
    for names in (TUNED, UNSEEN):
        race(names, ASSEMBLY, peers.ga_eax, given.ga_eax, 0, patience=50)


def near():
    for gap in (0.01, 0.0025):
        for names in (FOR_LINKERN, UNSEEN_FOR_LINKERN):
            race(names, LARGE_STEP, peers.linkern, given.linkern, gap, patience=20)


@using_threads(1)
def strongest(name, seed):
    """The seconds to each of some gaps."""
    cities, best = instance(name)
    targets = [int(best * (1 + gap)) for gap in (0.02, 0.01, 0.0025, 0.0005, 0)]

    def line(peer, program, patience):
        ends = (
            peer(program, common.shuffled(cities, seed), seed, each, patience) for each in targets
        )
        return [(seconds, length / best - 1) for seconds, length in ends]

    return {
        "Annealab edge-assembly": [ours(name, seed, ASSEMBLY, target=each) for each in targets],
        "GA-EAX": line(peers.ga_eax, given.ga_eax, 60),
        "linkern": line(peers.linkern, given.linkern, 20),
    }


if __name__ == "__main__":
    parts = {"optimum": optimum, "near": near, "curves": lambda: curves(strongest)}
    parts |= {
        "threads": threads,
        "own-rule": own_rule,
        "large": large,
        "hard": lambda: own_rule(HARD, SEEDS),
    }
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="+", choices=parts)
    for option in ("--ga-eax", "--linkern"):
        parser.add_argument(option, type=lambda path: Path(path).resolve(), metavar="PROGRAM")
    given = parser.parse_args()
    warm_up_for(preset.recipe for preset in PRESETS.values())
    for part in given.parts:
        parts[part]()
