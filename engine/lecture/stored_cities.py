"""How a file keeps the cities of a scene, and their edits."""

from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import MOST_CITIES, MOST_MATRIX_CITIES, Cities, check_count
from annealab.engine.cities.difference import Difference
from annealab.engine.cities.editing import NEW, keys_of, origins_in, unused_ids
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.files.read.tsplib import ids_from
from annealab.engine.support.json_files import Fields, Rows

LARGEST_KEY = 2**53


def cities_in(fields: Fields) -> Cities:
    points = fields.numbers("points", -1, 2)
    count, metric = len(points), Metric[fields.choice("metric", Metric.__members__)]
    cities = Cities(fields.text("name"), points, metric, fields.texts("names", count))
    if metric == Metric.EXPLICIT:
        check_count(count, MOST_MATRIX_CITIES)
        matrix = fields.numbers("matrix", count, count)
        cities = matrix_cities(cities.name, matrix, points, cities.names)
    keys = fields.indices("keys", LARGEST_KEY) if "keys" in fields else None
    fields.check("keys", keys is None or len(keys) == count)
    numeric = any(type(id) is not str for id in fields.take("ids", list, default=[])[:1])
    ids = ids_from(fields.numbers("ids", count)) if numeric else fields.texts("ids", count)
    return replace(
        cities, laid_out=fields.take("laid_out", bool, default=False), ids=ids, keys=keys
    )


def edited_in(fields: Fields, before: Cities, shelf: list[Cities]) -> Cities:
    """The cities after one edit. Version 1 refers to a whole copy of them."""
    if "cities" not in fields:
        return after_difference(fields, before)
    after = shelf[fields.whole("cities", 0, len(shelf) - 1)]
    fields.check("cities", after.metric == before.metric)
    origins = origins_in(before, after).tolist()
    fresh = iter(unused_ids(before.ids, len(after)) if before.ids else ())
    ids = before.ids and tuple(next(fresh) if old == NEW else before.ids[old] for old in origins)
    return replace(after, ids=ids, lineage=before.lineage)


def after_difference(fields: Fields, before: Cities) -> Cities:
    dropped, keys = fields.indices("dropped", len(before)), fields.indices("keys", LARGEST_KEY)
    added = len(keys)
    count = len(before) - len(dropped) + added
    check_count(count, MOST_CITIES if before.matrix is None else MOST_MATRIX_CITIES)
    inserted = fields.indices("inserted", count)
    fields.check("inserted", len(inserted) == added)
    fields.check("keys", not np.isin(keys, np.delete(keys_of(before), dropped)).any())
    points = fields.numbers("points", added, 2) if added else np.zeros((0, 2))
    ids, rows = fields.texts("ids", added), None
    fields.check("ids", len(ids) == (added if before.ids else 0))
    if before.matrix is not None:
        rows = fields.numbers("rows", added, count) if added else np.zeros((0, count))
        among = rows[:, inserted]
        fields.check("rows", (rows >= 0).all() and (among == among.T).all() and not among.trace())
    names = fields.texts("names", added)
    return Difference(dropped, inserted, keys, points, names, ids, rows).rebuilt(before)


def cities_fields(cities: Cities) -> dict[str, Any]:
    fields = {"name": cities.name, "metric": cities.metric.name, "laid_out": cities.laid_out}
    return {
        **fields,
        **({"names": cities.names} if cities.names else {}),
        **({"ids": cities.ids} if cities.ids else {}),
        **({} if cities.keys is None else {"keys": cities.keys.tolist()}),
        "points": Rows(cities.points.tolist()),
        **({} if cities.matrix is None else {"matrix": Rows(cities.matrix.tolist())}),
    }


def difference_fields(difference: Difference) -> dict[str, Any]:
    parts = {key: value for key, value in vars(difference).items() if key != "only_names"}
    return {
        key: np.asarray(value, object).tolist()
        for key, value in parts.items()
        if value is not None and len(value)
    }
