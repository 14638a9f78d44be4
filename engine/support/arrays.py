"""Names for the kinds of numpy array that are passed around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.integer[Any]]
Edges = Indices  # a row of two cities for each

LARGEST_NUMBER = 1e100  # squares and sums of squares stay finite
Mask = NDArray[np.bool_]
