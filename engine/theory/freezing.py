"""Mean energy and heat capacity against temperature, measured from a run's samples."""

from typing import NamedTuple

import numpy as np

from annealab.engine.recipes.rules.acceptance import K
from annealab.engine.runs.snapshot import Snapshot
from annealab.engine.support.arrays import Floats

BANDS = 32


class Freezing(NamedTuple):
    """One value for each band of temperature that the run has been through."""

    temperature: Floats
    energy: Floats
    capacity: Floats  # Var(f) / (k·t²), which is d⟨f⟩/dt in equilibrium
    proposals: Floats  # a moment at which the run was there


def freezing_of(snapshot: Snapshot) -> Freezing:
    """The variance is that within chains plus that between them, about the trend of cooling."""
    chains = snapshot.chains
    fresh = np.diff(chains.mean, prepend=np.nan) != 0
    fresh |= np.diff(chains.temperature, prepend=np.nan) != 0
    kept = fresh & (chains.temperature > 0) & (chains.proposals > 0.01 * snapshot.proposals)
    kept &= chains.proposals > snapshot.span[0]  # earlier chains were on other cities
    if not kept.any():
        return Freezing(*np.zeros((4, 0)))
    logs = np.log(chains.temperature[kept])
    means, variances, proposals = chains.mean[kept], chains.variance[kept], chains.proposals[kept]
    band = ((logs - logs.min()) * (BANDS - 1e-9) / max(np.ptp(logs), 2)).astype(int)
    rows = []
    for inside in (band == each for each in np.unique(band)):
        x, y = logs[inside] - logs[inside].mean(), means[inside] - means[inside].mean()
        sloped = x @ x > 1e-18
        residual = y - x * (x @ y) / (x @ x) if sloped else y
        between = residual @ residual / max(1, len(y) - 1 - sloped)
        t = np.exp(logs[inside].mean())
        capacity = (variances[inside].mean() + between) / t / t / snapshot.recipe[K]
        rows.append((t, means[inside].mean(), capacity, proposals[inside][len(y) // 2]))
    return Freezing(*np.transpose(rows))
