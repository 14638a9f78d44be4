"""Matrices in which some roads are missing, and going by way of other cities instead."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import keys_of
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import InputError, Text, excerpt

NOWHERE = -9999  # as scipy marks the start of a path


class NoTour(InputError):
    """No tour keeps to the roads, but one could go by way of other cities."""

    option = "--detours, to go by way of other cities"
    cities: Cities

    def among(self, cities: Cities) -> InputError:
        self.cities = cities
        return InputError("{cause}", cause=self.text) if cities.roads else self


def road_graph(matrix: Floats) -> Any:
    """For scipy, which would take a plain zero for a missing road."""
    from scipy.sparse.csgraph import csgraph_from_dense

    return csgraph_from_dense(matrix, null_value=np.inf)


def check_reachable(cities: Cities, closed: bool) -> None:
    from scipy.sparse.csgraph import connected_components

    assert cities.matrix is not None
    connection = "strong" if closed else "weak"
    _, part_of = connected_components(np.isfinite(cities.matrix), connection=connection)
    if (elsewhere := np.flatnonzero(part_of != part_of[0])).size:
        raise InputError(
            "no tour exists, since no roads lead from “{one}” to “{other}” and back",
            one=excerpt(cities.label(0)),
            other=excerpt(cities.label(int(elsewhere[0]))),
        )


def check_no_dead_end(cities: Cities, closed: bool) -> None:
    assert cities.matrix is not None
    roads = np.isfinite(cities.matrix)
    dead_ends = np.flatnonzero((roads | roads.T).sum(axis=1) == 2)  # itself and one other
    if len(cities) > 2 and len(dead_ends) > (0 if closed else 2):
        raise NoTour(
            "no tour visits each city only once, since “{city}” is a dead end",
            city=excerpt(cities.label(int(dead_ends[-1]))),
        ).among(cities)


def with_detours(cities: Cities) -> Cities:
    """Each distance becomes that of the shortest way, which may pass through other cities."""
    from scipy.sparse.csgraph import shortest_path

    if cities.matrix is None or cities.roads:
        return cities
    if cities.matrix.min() < 0:
        raise InputError("with negative costs, there is no shortest way through other cities")
    matrix = shortest_path(road_graph(cities.matrix))
    matrix = matrix if cities.directed else np.minimum(matrix, matrix.T)
    note = Text("Legs may go by way of other cities, and pass through them again.")
    roads = replace(cities, notes=())
    return replace(cities, matrix=matrix, roads=roads, notes=(*cities.notes, note))


def cities_passed(cities: Cities, origins: Indices, destinations: Indices) -> Iterator[list[str]]:
    """For each leg, the labels of the cities that it passes through."""
    if (roads := cities.roads) is None or roads.matrix is None:
        yield from ([] for _ in origins)
        return
    from scipy.sparse.csgraph import dijkstra

    place = np.searchsorted(keys_of(roads), keys_of(cities)).clip(max=len(roads) - 1)
    _, previous = dijkstra(
        road_graph(roads.matrix), indices=place[origins], return_predecessors=True
    )
    for before, origin, city in zip(previous, place[origins], place[destinations], strict=True):
        passed = []
        while (city := before[city]) not in (origin, NOWHERE):
            passed.append(roads.label(city))
        yield passed[::-1]
