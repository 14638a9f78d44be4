"""Distance matrices: their checks, and a picture for those that come without one."""

from dataclasses import replace

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import ordinary
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.roads import road_graph
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import Text, excerpt, format_number

LANDMARKS = 200
MOST_PAIRS_NAMED = 3
LAID_OUT = Text("The map is laid out from the distances, by multidimensional scaling.")


def matrix_cities(
    name: str,
    matrix: Floats,
    points: Floats | None = None,
    names: tuple[str, ...] = (),
    ids: tuple[str, ...] = (),
) -> Cities:
    """The diagonal is ignored. Two directions that differ only by rounding are made equal."""
    matrix = np.array(matrix, float, order="C")
    np.fill_diagonal(matrix, 0)
    unequal = ~np.isclose(matrix, matrix.T, rtol=1e-12, atol=0)
    matrix = np.where(unequal, matrix, np.minimum(matrix, matrix.T))
    drawn = layout(matrix) if points is None else points
    cities = Cities(name, drawn, Metric.EXPLICIT, names, matrix, points is None, ids=ids)
    return replace(cities, notes=odd_pairs(cities) + (LAID_OUT,) * cities.laid_out)


def odd_pairs(cities: Cities) -> tuple[Text, ...]:
    """Notes on the few pairs that depend on the direction, since those may be slips."""
    assert cities.matrix is not None
    pairs, unequal = len(cities) * (len(cities) - 1) // 2, cities.matrix != cities.matrix.T
    if not 0 < unequal.sum() // 2 <= min(MOST_PAIRS_NAMED, max(1, pairs // 5)):
        return ()
    template = "From {one} to {other} is {there}, but the way back is {back}."

    def cost(origin: int, destination: int) -> Text | str:
        value = float(cities.distances(origin, np.array(destination)))
        return Text("missing") if value == np.inf else format_number(value, 12)

    return tuple(
        Text(
            template,
            one=excerpt(cities.label(a)),
            other=excerpt(cities.label(b)),
            there=cost(a, b),
            back=cost(b, a),
        )
        for a, b in np.argwhere(np.triu(unequal)).tolist()
    )


def drawn_at(cities: Cities, points: Floats, in_degrees: bool) -> Cities:
    notes = tuple(note for note in cities.notes if note is not LAID_OUT)
    return replace(cities, points=points, laid_out=False, in_degrees=in_degrees, notes=notes)


def apart_from(landmarks: Indices, matrix: Floats) -> Floats:
    """A column for each landmark. Where many roads are missing, it follows the others."""
    usual = ordinary(matrix)
    if np.isinf(matrix).mean() < 0.1:
        return (usual[:, landmarks] + usual[landmarks].T) / 2
    from scipy.sparse.csgraph import dijkstra

    roads = road_graph(np.where(np.isinf(matrix), np.inf, usual))
    apart = dijkstra(roads, directed=False, indices=landmarks).T
    return np.minimum(apart, 1.5 * apart.max(where=np.isfinite(apart), initial=0))


def layout(matrix: Floats) -> Floats:
    """Classical scaling of a few landmarks, among which the other cities are then placed."""
    landmarks = np.unique(np.linspace(0, len(matrix) - 1, LANDMARKS).astype(int))
    apart = apart_from(landmarks, matrix)
    unit = apart.max() or 1
    squares = (apart / unit) ** 2
    squares -= squares[landmarks].mean(axis=0)
    inner = squares[landmarks]
    values, vectors = np.linalg.eigh(-0.5 * (inner - inner.mean(axis=1, keepdims=True)))
    points = np.zeros((len(matrix), 2))
    for axis, (value, vector) in enumerate(zip(values[::-1][:2], vectors.T[::-1], strict=False)):
        if value > 1e-12:
            facing = np.sign(vector[np.abs(vector).argmax()])
            points[:, axis] = -0.5 * unit * facing * squares @ vector / np.sqrt(value)
    return points
