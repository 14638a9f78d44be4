"""Wilcoxon's signed-rank test, exact even with ties, and Holm's correction."""

import math
from functools import lru_cache

import numpy as np

from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import Text, phrase

SIGNIFICANCE = 0.05
METHOD = phrase("Wilcoxon's exact signed-rank test on paired seeds, with Holm's correction.")


def signed_rank_test(differences: Floats) -> tuple[float, bool]:
    """The two-sided p, and whether the positive differences outweigh the others.

    Zeros are left out. Equal sizes share their ranks, which are doubled to keep them whole.
    """
    decided = differences[differences != 0]
    _, group, sizes = np.unique(np.abs(decided), return_inverse=True, return_counts=True)
    ranks = (2 * np.cumsum(sizes) - sizes + 1)[group]
    positive, negative = int(ranks[decided > 0].sum()), int(ranks[decided < 0].sum())
    return min(
        1.0, 2 * chance_of_at_most(min(positive, negative), tuple(sorted(ranks.tolist())))
    ), positive >= negative


@lru_cache(4096)
def chance_of_at_most(total: int, ranks: tuple[int, ...]) -> float:
    """That the ranks which win a coin toss add up to no more than this."""
    ways, reach = np.zeros(total + 1), 0
    ways[0] = 1
    for rank in ranks:
        if rank <= total:
            reach = min(total, reach + rank)
            ways[rank : reach + 1] += ways[: reach + 1 - rank]
    return math.ldexp(ways.sum(), -len(ranks))


def holm(values: list[float]) -> list[float]:
    order = np.argsort(values)
    stepped = np.maximum.accumulate(np.array(values)[order] * np.arange(len(values), 0, -1))
    return np.minimum(1, stepped)[np.argsort(order)].tolist()


def seeds_needed(contenders: int) -> int:
    """With fewer, even a win on every seed would not pass."""
    pairs = math.comb(contenders, 2)
    return math.floor(math.log2(2 * pairs / SIGNIFICANCE)) + 1 if pairs else 0


def too_few_seeds(seeds: int, needed: int) -> Text:
    template = (
        "There are too few seeds to tell any difference from luck: the test needs "
        "{needed}, not {seeds}."
    )
    return Text(template, seeds=seeds, needed=needed)
