"""`auto` beside `large-step` on stops that lie in towns. Usage: towns.py [FAMILY]

Families 0 to 2 were used in tuning. Any other number gives other sets of the same kinds.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import common  # noqa: F401
import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.presets import LARGE_STEP
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.compiling import warm_up_for
from annealab.engine.runs.solving import solve

SHAPES = [
    (5, 500),
    (12, 240),
    (10, 3000),
    (25, 500),
    (30, 1500),
    (60, 600),
    (150, 750),
    (300, 1200),
]
RADII = (0, 0.01, 0.5, 3, 10)  # in a square of 1,000; at 0, the places are repeated
SEEDS = (1, 2)


def stops(towns, count, radius, seed, uneven=False, rural=0, regions=0):
    rng = np.random.default_rng(seed)
    centres = rng.uniform(0, 1000, (towns, 2))
    if regions:
        middles = rng.uniform(0, 1000, (regions, 2))[rng.integers(regions, size=towns)]
        centres = middles + 20 * rng.normal(size=(towns, 2))
    sizes = 1 / np.arange(1, towns + 1) if uneven else np.ones(towns)
    points = centres[rng.choice(towns, count, p=sizes / sizes.sum())]
    points += radius * rng.normal(size=(count, 2))
    scattered = rng.random(count) < rural
    points[scattered] = rng.uniform(0, 1000, (scattered.sum(), 2))
    return points


def family(number):
    for towns, count in SHAPES:
        for radius in RADII:
            yield (
                f"{count} in {towns} of radius {radius}",
                stops(towns, count, radius, towns + count + number),
            )
    yield "uneven towns", stops(40, 1000, 1, 1 + number, uneven=True)
    yield "unevenly repeated", stops(80, 1000, 0, 2 + number, uneven=True)
    yield "with countryside", stops(20, 800, 1, 3 + number, rural=0.05)
    yield "in regions", stops(60, 900, 0.3, 4 + number, regions=8)


def gaps(named):
    cities = Cities(*named)
    reference = solve(cities, LARGE_STEP, 1)[1].length
    found = [solve(cities, Recipe(), seed)[1].length / reference - 1 for seed in SEEDS]
    print(f"{cities.name:32}", *(f"{gap:7.2%}" for gap in found), flush=True)
    return found


if __name__ == "__main__":
    warm_up_for([Recipe(), LARGE_STEP])
    with ThreadPoolExecutor(2) as pool:
        everything = np.array(list(pool.map(gaps, family(int(sys.argv[1]) if sys.argv[1:] else 3))))
    print(f"mean {everything.mean():.2%}, worst {everything.max():.2%}")
