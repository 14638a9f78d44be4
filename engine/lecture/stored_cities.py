"""How a file keeps the cities of a scene, and their edits."""

from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import MOST_CITIES, MOST_MATRIX_CITIES, Cities, check_count
from annealab.engine.cities.difference import Difference
from annealab.engine.cities.editing import NEW, keys_of, origins_in, unused_ids
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.cities.metrics import SOLID, Metric
from annealab.engine.cities.tolls import LARGEST_TOLL, with_river, without_river
from annealab.engine.cities.units import UNITS
from annealab.engine.files.read.tsplib import ids_from
from annealab.engine.support.json_files import Fields, Rows

LARGEST_KEY, LARGEST_ID = 2**53, 10**100


def cities_in(fields: Fields) -> Cities:
    points = fields.numbers("points", -1, 2)
    count, metric = len(points), Metric[fields.choice("metric", Metric.__members__)]
    cities = Cities(fields.text("name"), points, metric, fields.texts("names", count))
    if metric == Metric.EXPLICIT:
        check_count(count, MOST_MATRIX_CITIES)
        matrix = fields.distances("matrix", count, count)
        cities = matrix_cities(cities.name, matrix, points, cities.names)
    keys = fields.indices("keys", LARGEST_KEY) if "keys" in fields else None
    fields.check("keys", keys is None or len(keys) == count)
    numeric = any(type(id) is not str for id in fields.take("ids", list, default=[])[:1])
    ids = ids_from(fields.numbers("ids", count)) if numeric else fields.texts("ids", count)
    fields.check("unit", (unit := fields.take("unit", str, default="")) in ("", *UNITS))
    in_degrees = fields.take("in_degrees", bool, default=False)
    fields.check("in_degrees", not in_degrees or np.abs(points).max() <= 360)
    cities = replace(
        cities,
        laid_out=fields.take("laid_out", bool, default=False),
        notes=(),
        ids=ids,
        keys=keys,
        retired=fields.whole("retired", 0, LARGEST_ID) if "retired" in fields else 0,
        z=fields.numbers("z", count) if metric in SOLID else None,
        unit=unit,
        in_degrees=in_degrees,
        roads=cities_in(fields.part("roads")) if "roads" in fields else None,
    )
    if "river" not in fields:
        return cities
    river = fields.part("river")
    return with_river(cities, river.numbers("line", -1, 2), river.number("toll", -LARGEST_TOLL))


def edited_in(fields: Fields, before: Cities, city_sets: list[Cities]) -> Cities:
    """The cities after one edit. Version 1 refers to a whole copy of them."""
    if "cities" not in fields:
        return after_difference(fields, before)
    after = city_sets[fields.whole("cities", 0, len(city_sets) - 1)]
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
    ids, rows, columns, z = fields.texts("ids", added), None, None, None
    fields.check("ids", len(ids) == (added if before.ids else 0))
    if before.matrix is not None:
        rows = fields.distances("rows", added, count) if added else np.zeros((0, count))
        columns = fields.distances("columns", added, count) if "columns" in fields else None
        fields.check("rows", not rows[:, inserted].diagonal().any())
    if before.z is not None:
        z = fields.numbers("z", added) if added else np.zeros(0)
    names = fields.texts("names", added)
    return Difference(dropped, inserted, keys, points, names, ids, rows, columns, z).rebuilt(before)


def cities_fields(cities: Cities) -> dict[str, Any]:
    if river := cities.river:
        return cities_fields(without_river(cities)) | {
            "river": {"line": river.line.tolist(), "toll": river.toll}
        }
    fields = {"name": cities.name, "metric": cities.metric.name, "laid_out": cities.laid_out}
    return {
        **fields,
        **({"names": cities.names} if cities.names else {}),
        **({"ids": cities.ids} if cities.ids else {}),
        **({} if cities.keys is None else {"keys": cities.keys.tolist()}),
        **({"retired": cities.retired} if cities.retired else {}),
        "points": Rows(cities.points.tolist()),
        **({} if cities.z is None else {"z": cities.z.tolist()}),
        **({"unit": cities.unit} if cities.unit else {}),
        **({"in_degrees": True} if cities.in_degrees else {}),
        **({} if cities.matrix is None else {"matrix": Rows(listed(cities.matrix))}),
        **({"roads": cities_fields(cities.roads)} if cities.roads else {}),
    }


def listed(values: Any) -> list[Any]:
    """JSON has no infinity, so a missing road is written as null."""
    objects = np.asarray(values, object)
    objects[objects == np.inf] = None
    return objects.tolist()


def difference_fields(difference: Difference) -> dict[str, Any]:
    parts = {key: value for key, value in vars(difference).items() if key != "only_names"}
    return {key: listed(value) for key, value in parts.items() if value is not None and len(value)}
