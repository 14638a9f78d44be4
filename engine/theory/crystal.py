"""Atoms under Metropolis's rule. Cooled slowly they form a crystal, and quenched they do not."""

import math
from dataclasses import dataclass

import numpy as np

from annealab.engine.kernels.atoms import MOST_NEAR, jiggle
from annealab.engine.support.arrays import Floats

RINGS = 11  # around the middle atom of the perfect crystal; the next ring is the mould
FREE = 1 + 3 * RINGS * (RINGS + 1)
MOLTEN, FROZEN = 12.0, 0.001  # temperatures
SWEEPS_A_FRAME = 30
BOND, SETTLED = (
    1.35,
    0.75,
)  # the furthest neighbour; and the least order of an atom that is in place


@dataclass(frozen=True, eq=False)
class CrystalFrame:
    temperature: float
    atoms: Floats  # a row each; those of the mould come last
    order: Floats  # from 0 to 1: how nearly each atom's neighbours make a regular hexagon

    @property
    def defects(self) -> int:
        return int((self.order < SETTLED).sum())


def perfect_crystal() -> Floats:
    """With a spacing of 1, from the middle outwards."""
    steps = np.arange(-RINGS - 1, RINGS + 2)
    a, b = (each.ravel() for each in np.meshgrid(steps, steps))
    ring = np.abs([a, b, a + b]).max(axis=0)
    kept = np.argsort(ring, kind="stable")[: (ring <= RINGS + 1).sum()]
    return np.column_stack([a + b / 2, b * math.sqrt(3) / 2])[kept]


class Crystal:
    about_to_seek = False

    def __init__(self, temperature: float, seed: int, atoms: Floats | None = None) -> None:
        """Without `atoms` it begins as a melt."""
        self.rng, self.temperature, self.busy = np.random.default_rng(seed), MOLTEN, True
        self.cooling = 0.0  # what the temperature loses in a frame
        self.atoms = np.array((perfect_crystal() if atoms is None else atoms).T, float, order="C")
        if atoms is None:
            scatter = self.rng.random((2, FREE))
            turn = np.exp(1j * math.tau * scatter[1]) * 0.85 * RINGS * np.sqrt(scatter[0])
            self.atoms[:, :FREE] = turn.real, turn.imag
            self.advance(4 * SWEEPS_A_FRAME)
        self.temperature = temperature

    def advance(self, sweeps: int = SWEEPS_A_FRAME) -> None:
        t, draws = float(self.temperature), self.rng.random((sweeps * FREE, 3))
        near = np.empty((FREE, 1 + MOST_NEAR), np.int64)
        jiggle(self.atoms, near, t, min(0.2, 0.11 * math.sqrt(t)), draws)

    def steer(self, temperature: float, frames_to_freeze: int = 0) -> None:
        self.temperature = temperature
        self.cooling = temperature / frames_to_freeze if frames_to_freeze else 0

    def pause(self) -> None:
        self.busy = False

    def resume(self) -> None:
        self.busy = True

    def tick(self, passed: float, allowed: float) -> bool:
        if self.busy:
            self.temperature = max(FROZEN, self.temperature - self.cooling)
            self.advance()
        return self.busy

    def frame(self) -> CrystalFrame:
        atoms = self.atoms.T.astype(np.float32)
        across, up = (np.subtract.outer(each, each) for each in atoms.T)
        a, b = np.nonzero((across**2 + up**2 < BOND**2) & ~np.eye(len(atoms), dtype=bool))
        turns = np.exp(6j * np.arctan2(up[a, b], across[a, b]))
        sums = np.bincount(a, turns.real, len(atoms)) + 1j * np.bincount(a, turns.imag, len(atoms))
        order = np.abs(sums) / np.maximum(6, np.bincount(a, minlength=len(atoms)))
        order[FREE:] = 1
        return CrystalFrame(self.temperature, self.atoms.T.copy(), order)
