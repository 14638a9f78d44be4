"""Metropolis walkers on a curve: the smallest picture of why annealing escapes a valley."""

from dataclasses import dataclass

import numpy as np

from annealab.engine.recipes.rules.acceptance import boltzmann_factor
from annealab.engine.support.arrays import Floats, Indices

PLACES, WALKERS = 41, 3_000
START = 2
FRAMES_A_SECOND, STEPS_A_FRAME, FRAMES_A_DESCENT = 40, 14, 6


def two_valleys() -> Floats:
    """Heights from 0 to 1: a near, shallow valley and a far, deep one."""
    x = np.linspace(0, 1, PLACES)
    return (
        0.85 - 0.5 * np.exp(-(((x - 0.24) / 0.14) ** 2)) - 0.8 * np.exp(-(((x - 0.73) / 0.15) ** 2))
    )


@dataclass(frozen=True, eq=False)
class LandscapeFrame:
    temperature: float
    heights: Floats
    walkers: Indices
    descender: int
    seen: Floats
    law: Floats

    @property
    def deepest_share(self) -> float:
        """Of the walkers, those on the slopes that lead down to the lowest place."""
        left = right = int(self.heights.argmin())
        while left > 0 and self.heights[left - 1] >= self.heights[left]:
            left -= 1
        while right < PLACES - 1 and self.heights[right + 1] >= self.heights[right]:
            right += 1
        return float(self.seen[left : right + 1].sum())


class Landscape:
    def __init__(self, heights: Floats | None = None) -> None:
        self.heights = two_valleys() if heights is None else heights.copy()
        self.rng = np.random.default_rng(0)
        self.release()

    def release(self) -> None:
        """Put the walkers, and the one that only descends, on the first slope."""
        self.walkers, self.descender = np.full(WALKERS, START), START
        self.frames = 0

    def advance(self, temperature: float) -> None:
        """By one frame: slowly at first, so that the walkers can be seen to set out."""
        self.frames += 1
        self.walk(temperature, min(STEPS_A_FRAME, self.frames // 12))
        if self.frames % FRAMES_A_DESCENT == 0:
            self.descend()

    def frame(self, temperature: float) -> LandscapeFrame:
        heights, walkers = self.heights.copy(), self.walkers.astype(np.int8)
        law = self.law(temperature)
        return LandscapeFrame(temperature, heights, walkers, self.descender, self.seen(), law)

    def redraw(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Along a stroke between two places and heights."""
        (x0, y0), (x1, y1) = sorted([start, end])
        places = np.arange(max(0, round(x0)), min(PLACES - 1, round(x1)) + 1)
        self.heights[places] = np.interp(places, [x0, x1], [y0, y1]).clip(0, 1)

    def walk(self, temperature: float, steps: int) -> None:
        """Each walker draws one of its neighbours, of which the two ends have only one."""
        for _ in range(steps):
            drawn = np.abs(self.walkers + self.rng.choice([-1, 1], WALKERS))
            drawn[drawn == PLACES] = PLACES - 2
            odds = boltzmann_factor(self.heights[drawn] - self.heights[self.walkers], temperature)
            self.walkers = np.where(self.rng.random(WALKERS) < odds, drawn, self.walkers)

    def descend(self) -> None:
        here = self.descender
        near = [place for place in (here, here - 1, here + 1) if 0 <= place < PLACES]
        self.descender = min(near, key=lambda place: self.heights[place])

    def seen(self) -> Floats:
        return np.bincount(self.walkers, minlength=PLACES) / WALKERS

    def law(self, temperature: float) -> Floats:
        """P(i) ∝ |N(i)|·exp(−f(i)/t)."""
        weights = 2 * np.exp((self.heights.min() - self.heights) / temperature)
        weights[[0, -1]] /= 2
        return weights / weights.sum()
