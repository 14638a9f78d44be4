"""Metropolis's rule for soft discs."""

import math

import numpy as np

from annealab.engine.kernels.jit import inlined, kernel
from annealab.engine.support.arrays import Floats, Indices

REACH = 1.6  # in spacings of the crystal; beyond it the repulsion is too weak to count
# Atoms move slowly, so those near each one are listed only every few sweeps.
NEAR, MOST_NEAR, SWEEPS_A_LIST = 2.4, 48, 15


@inlined
def energy_at(atoms: Floats, near: Indices, x: float, y: float) -> float:
    """The repulsion of the atoms nearby, which falls with the twelfth power of their distance."""
    energy = 0.0
    for other in near:
        squared = (atoms[0, other] - x) ** 2 + (atoms[1, other] - y) ** 2
        if squared < REACH * REACH:
            energy += 1 / (squared**6 + 1e-30)
    return energy


@inlined
def list_near(atoms: Floats, atom: int, near: Indices) -> int:
    count, x, y = 0, atoms[0, atom], atoms[1, atom]
    for other in range(atoms.shape[1]):
        is_near = (atoms[0, other] - x) ** 2 + (atoms[1, other] - y) ** 2 < NEAR * NEAR
        if is_near and other != atom and count < len(near):
            near[count], count = other, count + 1
    return count


@kernel
def jiggle(atoms: Floats, near: Indices, t: float, step: float, draws: Floats) -> None:
    """Each atom with a row in `near` is offered a step in turn. `draws` are random fractions."""
    free, counts = len(near), near[:, 0]
    for draw in range(len(draws)):
        atom = draw % free
        x, y = atoms[0, atom], atoms[1, atom]
        if draw // free % SWEEPS_A_LIST == 0:
            counts[atom] = list_near(atoms, atom, near[atom, 1:])
        others = near[atom, 1 : 1 + counts[atom]]
        to_x, to_y = x + step * (2 * draws[draw, 0] - 1), y + step * (2 * draws[draw, 1] - 1)
        rise = energy_at(atoms, others, to_x, to_y) - energy_at(atoms, others, x, y)
        if rise < 0 or draws[draw, 2] < math.exp(-rise / t):
            atoms[0, atom], atoms[1, atom] = to_x, to_y


def warm_up() -> None:
    jiggle(np.zeros((2, 1)), np.zeros((1, 2), np.int64), 1.0, 1.0, np.zeros((0, 3)))
