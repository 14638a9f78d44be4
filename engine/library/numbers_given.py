"""Arrays from the caller: copied, and checked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from annealab.engine.cities.cities import Cities, unless_counting
from annealab.engine.support.arrays import LARGEST_NUMBER, Floats
from annealab.engine.support.text import InputError


def numbers_of(value: Any, what: str) -> Floats:
    """A copy, so that the caller is free to change the original."""
    try:
        if np.iscomplexobj(value):
            raise TypeError
        numbers: Floats = np.ma.filled(np.ma.array(value, float, copy=True), np.nan)
    except (ValueError, TypeError, OverflowError):
        raise InputError("{what} must be numbers, in rows of equal length", what=what) from None
    if not numbers.size:
        raise InputError("there are no cities")
    return np.array(numbers, order="C")


def check_usable(numbers: Floats, what: str, advice: str = "") -> None:
    if not (usable := np.abs(numbers) <= LARGEST_NUMBER).all():
        row, column = np.argwhere(~usable)[0].tolist()
        template = "{what}[{row}][{column}] is {value}, which is not a usable number"
        facts = {"what": what, "row": row, "column": column, "value": numbers[row, column]}
        raise InputError(template + advice, **facts)


def is_frame(value: object) -> bool:
    return hasattr(value, "columns") and hasattr(value, "to_numpy")


def with_labels(cities: Cities, labels: Sequence[object]) -> Cities:
    """Words become names, and numbers ids. An index of 0, 1, 2, … is no labelling."""
    if not labels or list(labels) == list(range(len(cities))):
        return cities
    texts = tuple(map(str, labels))
    if any(isinstance(label, str) for label in labels):
        return replace(cities, names=texts)
    return replace(cities, ids=unless_counting(texts))
