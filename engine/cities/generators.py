"""Generated sets of cities, of any size. The same size always gives the same cities."""

import math

import numpy as np

from annealab.engine.support.arrays import Floats

WIDTH, HEIGHT = 1400.0, 1000.0


def uniform(count: int) -> Floats:
    return np.random.default_rng(count).uniform(0, (WIDTH, HEIGHT), (count, 2))


def clustered(count: int) -> Floats:
    """Towns of different sizes, with a thin countryside between them."""
    rng = np.random.default_rng(count + 1)
    towns = max(2, round(math.sqrt(count) / 2))
    centres = rng.uniform(0.1, 0.9, (towns, 2)) * (WIDTH, HEIGHT)
    radii = rng.uniform(0.09, 0.2, towns) * HEIGHT / math.sqrt(towns)
    town = rng.integers(towns, size=count)
    points = centres[town] + rng.normal(size=(count, 2)) * radii[town, None]
    rural = rng.random(count) < 0.3
    points[rural] = uniform(count)[rural]
    return points


def circle(count: int) -> Floats:
    angles = np.random.default_rng(count).permutation(count) * math.tau / count
    return HEIGHT / 2 * np.column_stack([np.cos(angles), np.sin(angles)])


def grid(count: int) -> Floats:
    rows, columns = np.divmod(np.arange(count), math.ceil(math.sqrt(count)))
    return 10.0 * np.column_stack([columns, rows])
