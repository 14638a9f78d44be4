"""Round numbers for axes, and ranges that change seldom, since each change redraws an axis."""

import math

import numpy as np

from annealab.engine.support.arrays import Floats
from annealab.gui.common.words import brief

Ticks = list[tuple[float, str]]
Span = tuple[float, float]


def round_step(span: float, most: int) -> float:
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * size for size in (1, 2, 5, 10, 20) if span / (power * size) <= most)


def linear_ticks(span: Span, most: int) -> Ticks:
    low, high = span
    step = round_step(high - low, most)
    values = np.arange(math.ceil(low / step), math.floor(high / step) + 1) * step
    digits = math.floor(math.log10(max(abs(low), abs(high)))) - math.floor(math.log10(step)) + 1
    return [(value, brief(value, max(3, digits))) for value in values.tolist()]


def log_ticks(span: Span, most: int) -> Ticks:
    """Ticks for an axis whose span is given as logarithms."""
    low, high = span
    decades = range(math.floor(low), math.ceil(high) + 1)
    values: list[float] = []
    for leads in ((1, 2, 5), (1, 3), (1,)):
        rounder = [decade + math.log10(lead) for decade in decades for lead in leads]
        rounder = [value for value in rounder if low <= value <= high]
        if not values or (len(values) > most and len(rounder) > 1):
            values = rounder
    return [(value, brief(10**value)) for value in values[:: math.ceil(len(values) / most) or 1]]


def extent(*curves: Floats) -> Span | None:
    values = np.concatenate(curves)
    values = values[np.isfinite(values)]
    return (float(values.min()), float(values.max())) if len(values) else None


def steady(shown: Span | None, needed: Span, least: float) -> Span:
    """Keep the shown span while it holds what is needed without much waste; else widen it."""
    low, high = needed
    size = max(high - low, least)
    if shown and shown[0] <= low and high <= shown[1] and shown[1] - shown[0] < 1.5 * size:
        return shown
    middle = (low + high) / 2
    return middle - 0.62 * size, middle + 0.57 * size


def thinned(x: Floats, y: Floats, points: float) -> tuple[Floats, Floats]:
    """Thin a curve to about one point in two pixels. The same points stay as it grows."""
    stride = 2 ** max(0, math.ceil(math.log2(max(1, len(x)) / max(8, points))))
    return np.append(x[:-1:stride], x[-1:]), np.append(y[:-1:stride], y[-1:])


def percent_ticks(span: Span, most: int) -> Ticks:
    return [(value, f"{100 * value:g}%") for value, _ in linear_ticks(span, most + (most > 2))]
