"""Changing cities by hand. Each edit gives new Cities, in which every city keeps its key."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.tolls import with_river_of, without_river
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import InputError

NEW = -1


def keys_of(cities: Cities) -> Indices:
    return np.arange(len(cities)) if cities.keys is None else cities.keys


def origins_in(before: Cities, after: Cities) -> Indices:
    """For each city, its number before, or NEW."""
    _, old, new = np.intersect1d(keys_of(before), keys_of(after), return_indices=True)
    origins = np.full(len(after), NEW)
    origins[new] = old
    return origins


def highest_id(ids: Iterable[str]) -> int:
    return max((int(id) for id in ids if id.isdecimal() and len(id) < 19), default=0)


def unused_ids(ids: Iterable[str], count: int, retired: int = 0) -> tuple[str, ...]:
    """Ids for new cities, which follow the highest one in use."""
    last = max(retired, highest_id(ids))
    return tuple(str(last + 1 + number) for number in range(count))


def retired_with(dropped: Iterable[int], cities: Cities) -> int:
    if cities.ids:
        return max(cities.retired, highest_id(cities.ids[city] for city in dropped))
    keys = keys_of(cities)
    return max([cities.retired, *(int(keys[city]) + 1 for city in dropped)])


def successor(city: int, before: Cities, after: Cities) -> int | None:
    """Where a city stands after edits, unless it was deleted."""
    found = np.flatnonzero(keys_of(after) == keys_of(before)[city])
    return int(found[0]) if len(found) else None


def city_with(key: int, cities: Cities) -> int:
    found = np.flatnonzero(keys_of(cities) == key)
    if not len(found):
        raise InputError("that city is no longer there")
    return int(found[0])


def check_has_places(cities: Cities) -> None:
    if cities.matrix is not None:
        raise InputError("a distance matrix has no places, so cities cannot be added or moved")


def added(cities: Cities, points: Floats, name: str = "") -> Cities:
    if cities.river:
        return with_river_of(cities, added(without_river(cities), points, name))
    check_has_places(cities)
    keys = keys_of(cities)
    names = cities.names or ("",) * len(cities) * bool(name)
    first_key = max(keys.max() + 1, 0 if cities.ids else cities.retired)
    return replace(
        cities,
        points=np.vstack([cities.points, points]),
        z=None if cities.z is None else np.append(cities.z, heights_at(points, cities)),
        names=names and names + (name,) * len(points),
        keys=np.append(keys, first_key + np.arange(len(points))),
        ids=cities.ids and cities.ids + unused_ids(cities.ids, len(points), cities.retired),
        notes=(),
    )


def heights_at(points: Floats, cities: Cities) -> Floats:
    """A new city lies as high as the one that is nearest on the map."""
    assert cities.z is not None
    return cities.z[[np.hypot(*(cities.points - point).T).argmin() for point in points]]


def moved(cities: Cities, city: int, point: Floats) -> Cities:
    if cities.river:
        return with_river_of(cities, moved(without_river(cities), city, point))
    check_has_places(cities)
    points = cities.points.copy()
    points[city] = point
    return replace(cities, points=points, notes=())


def removed(cities: Cities, city: int) -> Cities:
    if len(cities) == 1:
        raise InputError("the last city cannot be deleted")
    kept = np.delete(np.arange(len(cities)), city)
    return replace(only(cities, kept), retired=retired_with([city], cities))


def only(cities: Cities, kept: Indices) -> Cities:
    return replace(
        cities,
        points=cities.points[kept],
        z=None if cities.z is None else cities.z[kept],
        names=cities.names and tuple(map(cities.names.__getitem__, kept.tolist())),
        matrix=None if cities.matrix is None else cities.matrix[np.ix_(kept, kept)],
        keys=keys_of(cities)[kept],
        ids=cities.ids and tuple(map(cities.ids.__getitem__, kept.tolist())),
        notes=(),
    )


def renamed(cities: Cities, city: int, name: str) -> Cities:
    names = cities.names or ("",) * len(cities)
    return replace(cities, names=(*names[:city], name.strip(), *names[city + 1 :]))
