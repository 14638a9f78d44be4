"""A picture as cities: stipple points by weighted Voronoi relaxation, dense where it is dark."""

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.files.read.pictures import on_paper, picture_in
from annealab.engine.files.tables.choices import Ambiguous
from annealab.engine.preparation.curve import curve_order
from annealab.engine.support.arrays import Floats
from annealab.engine.support.tasks import Progress
from annealab.engine.support.text import InputError

FEWEST_POINTS, MOST_POINTS = 1_000, 100_000
WORKING_SIDE = 1_200  # pixels
GRAINS_A_POINT = 14  # dark sample points for each city
ROUNDS = 12


class IsPicture(Ambiguous):
    """Raised for a picture, when the number of points to make of it has not been given."""


def picture_cities(
    name: str, data: bytes, count: int | None, invert: bool, progress: Progress
) -> Cities:
    if count is None or not FEWEST_POINTS <= count <= MOST_POINTS:
        template = "a picture can be made into {fewest:,} to {most:,} cities"
        raise IsPicture(template, fewest=FEWEST_POINTS, most=MOST_POINTS).settled_by("--points N")
    brightness = brightness_in(data)
    return Cities(name, stipple(brightness if invert else 1 - brightness, count, progress))


def brightness_in(data: bytes) -> Floats:
    """From 0 to 1, with the bottom row first. What is transparent counts as white."""
    from PIL import ImageOps

    grey = on_paper(picture_in(data, WORKING_SIDE)).convert("L")
    scale = WORKING_SIDE / max(grey.size)
    grey = grey.resize((max(1, round(grey.width * scale)), max(1, round(grey.height * scale))))
    return np.asarray(ImageOps.autocontrast(grey, cutoff=0.1), float)[::-1] / 255


def stipple(darkness: Floats, count: int, progress: Progress) -> Floats:
    """Lloyd's method on dark sample points: each city moves to the centre of its nearest."""
    from scipy.spatial import KDTree

    # The darkness of a drawn tour goes as the square root of its cities' density.
    density = np.where(darkness > 0.04, darkness, 0) ** 2
    if not density.any():
        raise InputError("the picture is blank")
    pixels = np.argwhere(density)[:, ::-1].astype(float)
    order = curve_order(pixels)
    pixels, weights = pixels[order], density[density > 0][order]

    # Even steps along a space-filling curve spread the grains, and the first points, evenly.
    rng, grain_count = np.random.default_rng(0), count * GRAINS_A_POINT
    marks = (np.arange(grain_count) + rng.random(grain_count)) / grain_count * weights.sum()
    under = np.searchsorted(np.cumsum(weights), marks).clip(max=len(pixels) - 1)
    grains, pull = pixels[under] + rng.random((grain_count, 2)), weights[under]
    points = grains[GRAINS_A_POINT // 2 :: GRAINS_A_POINT].copy()
    for done in range(ROUNDS):
        progress(done / ROUNDS)
        owner = KDTree(points, balanced_tree=False).query(grains, workers=-1)[1]
        mass = np.bincount(owner, pull, count)
        for axis in (0, 1):
            moment = np.bincount(owner, pull * grains[:, axis], count)
            np.divide(moment, mass, out=points[:, axis], where=mass > 0)
    return points.round(3)
