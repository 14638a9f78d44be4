"""Names for the kinds of numpy array that are passed around, and how edges are compared."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Edges = Indices  # a row of two cities for each

LARGEST_NUMBER = 1e100  # squares and sums of squares stay finite


def edge_keys(edges: Edges, directed: bool = False) -> Indices:
    """One number for each edge, which equal edges share."""
    return (edges if directed else np.sort(edges)).astype(np.int64) @ (2**32, 1)


def edges_without(edges: Edges, others: Edges) -> Edges:
    return edges[~np.isin(edge_keys(edges), edge_keys(others))]
