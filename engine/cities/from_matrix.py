"""Distance matrices: their checks, and a picture for those that come without one."""

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.matrices import without_huge_entries
from annealab.engine.cities.metrics import Metric
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError, Text

LANDMARKS = 200


def matrix_cities(
    name: str, matrix: Floats, points: Floats | None = None, names: tuple[str, ...] = ()
) -> Cities:
    matrix = np.array(matrix, float, order="C")
    np.fill_diagonal(matrix, 0)
    unequal = ~np.isclose(matrix, matrix.T, rtol=1e-12, atol=0)
    if unequal.any():
        row, column = np.unravel_index(unequal.argmax(), matrix.shape)
        raise InputError(
            "the matrix is not symmetric: row {row}, column {column} is {there:.12g}, "
            "but row {column}, column {row} is {back:.12g}",
            row=row + 1,
            column=column + 1,
            there=matrix[row, column],
            back=matrix[column, row],
        )
    if matrix.min() < 0:
        row, column = np.unravel_index(matrix.argmin(), matrix.shape)
        raise InputError(
            "row {row}, column {column} is a negative distance", row=row + 1, column=column + 1
        )
    matrix = np.minimum(matrix, matrix.T)
    if points is not None:
        return Cities(name, points, Metric.EXPLICIT, names, matrix)
    note = Text("The map is laid out from the distances, by multidimensional scaling.")
    return Cities(
        name, layout(without_huge_entries(matrix)), Metric.EXPLICIT, names, matrix, True, (note,)
    )


def layout(matrix: Floats) -> Floats:
    """Classical scaling of a few landmarks, among which the other cities are then placed."""
    landmarks = np.unique(np.linspace(0, len(matrix) - 1, LANDMARKS).astype(int))
    unit = matrix.max() or 1
    squares = (matrix[:, landmarks] / unit) ** 2
    squares -= squares[landmarks].mean(axis=0)
    inner = squares[landmarks]
    values, vectors = np.linalg.eigh(-0.5 * (inner - inner.mean(axis=1, keepdims=True)))
    points = np.zeros((len(matrix), 2))
    for axis, (value, vector) in enumerate(zip(values[::-1][:2], vectors.T[::-1], strict=False)):
        if value > 1e-12:
            facing = np.sign(vector[np.abs(vector).argmax()])
            points[:, axis] = -0.5 * unit * facing * squares @ vector / np.sqrt(value)
    return points
