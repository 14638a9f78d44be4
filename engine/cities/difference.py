"""An edit of the cities, stored as only what it changed."""

from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import NEW, keys_of, origins_in, retired_with
from annealab.engine.support.arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Difference:
    """A city that was moved or renamed is dropped, and inserted again under the same key."""

    dropped: Indices  # positions before the edit
    inserted: Indices  # positions after it; the fields below describe these cities
    keys: Indices
    points: Floats
    names: tuple[str, ...]
    ids: tuple[str, ...]
    rows: Floats | None  # of a matrix
    columns: Floats | None = None  # of a matrix, each as a row, if they differ from its rows
    z: Floats | None = None
    only_names: bool = False

    def applied_to(self, before: Cities) -> Cities:
        if (after := outcomes.get(self)) is None:
            after = outcomes.setdefault(self, self.rebuilt(before))
        return after

    def rebuilt(self, before: Cities) -> Cities:
        kept = np.delete(np.arange(len(before)), self.dropped)
        count = len(kept) + len(self.inserted)
        slots = np.delete(np.arange(count), self.inserted)

        def merged(old: NDArray[Any], new: NDArray[Any]) -> NDArray[Any]:
            values = np.empty((count, *old.shape[1:]), old.dtype)
            values[slots], values[self.inserted] = old[kept], new
            return values

        def merged_words(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
            if not any(old) and not any(new):
                return ()
            return tuple(merged(words(old, len(before)), words(new, len(self.inserted))))

        matrix = None
        if before.matrix is not None and self.rows is not None:
            matrix = np.empty((count, count))
            matrix[np.ix_(slots, slots)] = before.matrix[np.ix_(kept, kept)]
            columns = self.rows if self.columns is None else self.columns
            matrix[:, self.inserted], matrix[self.inserted] = columns.T, self.rows
        return replace(
            before,
            points=merged(before.points, self.points),
            keys=merged(keys_of(before), self.keys),
            names=merged_words(before.names, self.names),
            ids=merged_words(before.ids, self.ids),
            matrix=matrix,
            z=None if before.z is None or self.z is None else merged(before.z, self.z),
            retired=retired_with(self.dropped, before),
            notes=(),
        )


# While anyone holds an edit's outcome, a replay gives that very object, so `is` can compare cities.
outcomes: WeakValueDictionary[Difference, Cities] = WeakValueDictionary()


def words(given: tuple[str, ...], count: int) -> NDArray[np.object_]:
    return np.array(given, object) if given else np.full(count, "", object)


def difference(before: Cities, after: Cities) -> Difference:
    origins = origins_in(before, after)
    unmoved = (origins != NEW) & (before.points[origins] == after.points).all(axis=1)
    if (np.diff(origins[unmoved]) < 0).any():  # only a file made by hand reorders its cities
        unmoved[:] = False
    same = unmoved.copy()
    if before.names or after.names:
        same &= words(before.names, len(before))[origins] == words(after.names, len(after))
    inserted = np.flatnonzero(~same)
    found = Difference(
        dropped=np.delete(np.arange(len(before)), origins[same]),
        inserted=inserted,
        keys=keys_of(after)[inserted],
        points=after.points[inserted],
        names=after.names and tuple(after.names[city] for city in inserted),
        ids=after.ids and tuple(after.ids[city] for city in inserted),
        rows=None if after.matrix is None else after.matrix[inserted],
        columns=after.matrix.T[inserted] if after.matrix is not None and after.directed else None,
        z=None if after.z is None else after.z[inserted],
        only_names=len(before) == len(after) and bool(unmoved.all()),
    )
    outcomes[found] = after
    return found
