"""Finding the tight groups, or towns, in which cities lie.

The constants were chosen on families 0 to 2 of the sets in `tests/benchmarks/towns.py`. With HOT
from 0.4 to 1.2, the mean gap changed by only 0.1%. The weights are what the time allows.
"""

from typing import NamedTuple

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.kernels.annealing.town_moves import Towns
from annealab.engine.preparation.greedy import nearest_among
from annealab.engine.preparation.neighbours import Neighbours, typical
from annealab.engine.support.arrays import Floats, Indices

MOST_CITIES_IN_TOWNS = 20_000  # larger sets are not melted, and keep the order of their start
GROWTH = 3  # of the reach, from one level to the next
NEAR_TOWNS = 6
# A level counts if it has clearly fewer towns than the last, no town holds nearly all cities, and
# the gaps between its towns are noticeable beside those between its cities.
FEWER, LARGEST_TOWN, NOTICEABLE = 0.6, 0.9, 0.05
HOT, COLD = 0.5, 0.1  # times a level's spacing: the temperatures between which its order freezes
# A town gets so many cities' proposals: in the prelude, in the schedule, and once it has frozen.
WEIGHT_BEFORE, WEIGHT_DURING, WEIGHT_AFTER = 3, 0.8, 0.1
# Shares of the budget. A move between towns takes about three times as long as another, and these
# keep a whole run within 1.5 times its time without towns.
LONGEST_PRELUDE, MOST_TOWN_SHARE = 0.22, 0.08

NO_TOWNS = Towns(np.zeros((0, 0), np.uint32), np.zeros((0, 0), np.uint32), np.zeros(0, np.uint32))


class Level(NamedTuple):
    town_of: Indices  # for each city
    near: Indices  # for each town, itself and some near towns
    spacing: float  # the typical gap from a town to its nearest


def levels_of(cities: Cities, neighbours: Neighbours) -> list[Level]:
    """Single linkage: cities within reach of each other are joined, with an ever longer reach."""
    count, levels, reach = len(cities), list[Level](), 0.0
    if count > MOST_CITIES_IN_TOWNS:
        return levels
    town_of: Indices = np.arange(count)
    edges = edges_to(neighbours.near, town_of)
    streets = cities.distances(town_of[:, None], neighbours.near).min(axis=1).sum()
    while (lengths := cities.distances(*edges)).size:
        merged = components(town_of.max() + 1, town_of[edges[:, lengths <= reach]])
        if (towns := merged.max() + 1) == 1:
            break
        if towns < len(merged):
            town_of = merged[town_of]
            leaders = np.unique(town_of, return_index=True)[1]
            near = nearest_among(cities, leaders)
            edges = np.hstack([edges, edges_to(near, leaders)])
            edges = edges[:, town_of[edges[0]] != town_of[edges[1]]]
            gaps = gaps_between(town_of, edges, lengths := cities.distances(*edges))
            if levels and reach < COLD * levels[-1].spacing:  # its towns only gained stragglers
                levels.pop()
            if (
                towns <= FEWER * (len(levels[-1].near) if levels else count)
                and np.bincount(town_of).max() < LARGEST_TOWN * count
                and gaps.sum() > NOTICEABLE * streets
            ):
                others = town_of[near][:, np.arange(NEAR_TOWNS) % near.shape[1]]
                levels.append(
                    Level(town_of, np.column_stack([np.arange(towns), others]), typical(gaps))
                )
        reach = max(GROWTH * max(reach, neighbours.spacing), lengths.min(initial=np.inf))
    return levels


def edges_to(near: Indices, cities: Indices) -> Indices:
    return np.array([np.repeat(cities, near.shape[1]), near.ravel()])


def components(count: int, edges: Indices) -> Indices:
    """For each of `count` nodes, the number of its connected part."""
    root = np.arange(count)
    while (edges := np.sort(root[edges], axis=0)[:, root[edges[0]] != root[edges[1]]]).size:
        root[edges[1]] = edges[0]
        while (root != root[root]).any():
            root = root[root]
    return np.unique(root, return_inverse=True)[1]


def gaps_between(town_of: Indices, edges: Indices, lengths: Floats) -> Floats:
    """For each town, the shortest of the edges that leave it."""
    gaps = np.full(town_of.max() + 1, lengths.max(initial=0))
    np.minimum.at(gaps, town_of[edges[0]], lengths)
    return gaps


class TownSchedule(NamedTuple):
    """Towns freeze at a higher temperature than their streets, often before the schedule's t₀."""

    start: float  # k·t of a prelude that leads down to t₀
    floor: float
    prelude_share: float  # of the budget
    town_share: float  # of the draws after it


def schedule_for(levels: list[Level], count: int, first_temperature: float) -> TownSchedule:
    spacings = np.array([level.spacing for level in levels])
    towns = np.array([len(level.near) for level in levels])
    # The share of each level's freezing that lies above the first temperature.
    above = np.log(np.clip(first_temperature / spacings, COLD, HOT) / HOT) / np.log(COLD / HOT)
    before = WEIGHT_BEFORE * towns @ above
    during = WEIGHT_DURING * towns @ (1 - above) + WEIGHT_AFTER * towns.sum()
    return TownSchedule(
        start=HOT * spacings.max(initial=0),
        floor=max(first_temperature, COLD * spacings.min(initial=np.inf)),
        prelude_share=min(LONGEST_PRELUDE, before / (before + count)),
        town_share=min(MOST_TOWN_SHARE, during / (during + count)),
    )


def for_kernels(levels: list[Level], closed: bool) -> Towns:
    """An open route's extra city counts as in the first city's town, but is never drawn."""
    if not levels:
        return NO_TOWNS
    town_of, rows, members, first = [], [], [], 0
    for number, level in enumerate(levels):
        count, sizes = len(level.town_of), np.bincount(level.town_of)
        facts = np.broadcast_arrays(number, number * count + np.cumsum(sizes) - sizes, sizes)
        rows.append(np.column_stack([*facts, first + level.near]))
        members.append(np.argsort(level.town_of, kind="stable"))
        town_of.append(first + np.append(level.town_of, level.town_of[: not closed]))
        first += len(sizes)
    parts = (np.array(town_of), np.vstack(rows), np.concatenate(members))
    return Towns(*(part.astype(np.uint32, "C") for part in parts))
