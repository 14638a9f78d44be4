"""Mean energy and heat capacity against temperature, measured from a run's samples."""

from typing import NamedTuple

import numpy as np

from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.acceptance import K
from annealab.engine.runs.snapshot import Chains, Snapshot
from annealab.engine.support.arrays import Floats, Indices

BANDS = 32
FEWEST_CHAINS = 4  # in a band; with fewer, its error could not be told


class Freezing(NamedTuple):
    """One value for each band of temperature that the run has been through."""

    temperature: Floats
    energy: Floats
    capacity: Floats  # Var(f) / (k·t²), which is d⟨f⟩/dt in equilibrium
    error: Floats  # the standard error of the capacity
    proposals: Floats  # a moment at which the run was there


def freezing_of(snapshot: Snapshot) -> Freezing:
    """The variance is that within chains plus that between them, about the trend of cooling.

    A tour that is still sliding downhill varies too, but that is drift, and no heat. So the
    variance counts only as far as the tour climbs back what it falls, as in equilibrium.
    """
    chains = snapshot.chains
    fresh = np.diff(chains.mean, prepend=np.nan) != 0
    fresh |= np.diff(chains.temperature, prepend=np.nan) != 0
    kept = fresh & (chains.temperature > 0) & (chains.proposals > 0.01 * snapshot.proposals)
    kept &= chains.proposals > snapshot.span[0]  # earlier chains were on other cities
    if not kept.any():
        return Freezing(*np.zeros((5, 0)))
    rows, logs = np.flatnonzero(kept), np.log(chains.temperature[kept])
    band = ((logs - logs.min()) * (BANDS - 1e-9) / max(np.ptp(logs), 2)).astype(int)
    groups: list[Indices] = []
    for each in np.unique(band):
        too_few = groups and len(groups[-1]) < FEWEST_CHAINS <= len(rows) / FEWEST_CHAINS
        groups.append(np.append(groups.pop() if too_few else rows[:0], rows[band == each]))
    earlier = np.maximum.accumulate(np.where(fresh, np.arange(len(fresh)), 0))[
        np.maximum(0, np.arange(len(fresh)) - 1)
    ]
    recipe = snapshot.recipe
    return Freezing(
        *np.transpose([measured(chains, group, earlier[group], recipe) for group in groups])
    )


def measured(chains: Chains, rows: Indices, before: Indices, recipe: Recipe) -> tuple[float, ...]:
    """One band, from the chains at these rows. Each began about at its row in `before`."""
    logs, means = np.log(chains.temperature[rows]), chains.mean[rows]
    x, y = logs - logs.mean(), means - means.mean()
    sloped = x @ x > 1e-18
    residual = y - x * (x @ y) / (x @ x) if sloped else y
    between = residual @ residual / max(1, len(y) - 1 - sloped)
    within = chains.variance[rows]
    climbed = (chains.climbed[rows] - chains.climbed[before]).sum()
    drift = abs((chains.energy[rows] - chains.energy[before]).sum())
    balance = (climbed / (climbed + drift)) ** 2 if drift else 1.0
    # Chains that follow each other are alike, and so count as fewer.
    likeness = np.clip(residual[1:] @ residual[:-1] / (residual @ residual or 1), 0, 0.9)
    independent = max(1.0, len(rows) * (1 - likeness) / (1 + likeness) - 1)
    variance = within.mean() + between
    error = np.sqrt((within.var() + 2 * between**2) / independent)
    error = (
        np.hypot(balance * error, balance * (1 - balance) * variance) if len(rows) > 1 else variance
    )
    t = np.exp(logs.mean())
    scale = 1 / (recipe[K] * t * t)
    return (
        t,
        means.mean(),
        balance * variance * scale,
        error * scale,
        chains.proposals[rows][len(y) // 2],
    )
