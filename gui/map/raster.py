"""Smooth lines and dots, drawn straight into pixels.

QPainter needs 36 ms for a tangled tour of 1,000 cities, and cannot give each edge its own colour.
"""

import math

import numpy as np
from numpy.typing import NDArray

from engine.cities import Floats
from engine.kernels.cache import mark_compiled
from engine.kernels.jit import inlined, kernel

Pixels = NDArray[np.uint32]  # 0xAARRGGBB


@inlined
def blend(pixels: Pixels, place: int, colour: int, weight: float) -> None:
    """Mix in a colour, with a weight from 0 to 256."""
    at, share = np.uint64(place), int(weight)
    old = np.int64(pixels[at])
    outer = ((colour & 0xFF00FF) * share + (old & 0xFF00FF) * (256 - share) + 0x800080) >> 8
    green = ((colour & 0xFF00) * share + (old & 0xFF00) * (256 - share) + 0x8000) >> 8
    pixels[at] = 0xFF000000 | (outer & 0xFF00FF) | (green & 0xFF00)


@kernel
def clip(
    lines: Floats, left: float, top: float, right: float, bottom: float, lengths: Floats
) -> None:
    """Cut each line down to the rectangle, and give what is left of its length."""
    for line in range(len(lines)):
        x, y = lines[line, 0], lines[line, 1]
        dx, dy = lines[line, 2] - x, lines[line, 3] - y
        enter, leave = 0.0, 1.0
        for towards, room in ((-dx, x - left), (dx, right - x), (-dy, y - top), (dy, bottom - y)):
            if room < 0 and towards >= 0:
                leave = -1.0
            elif room < 0:
                enter = max(enter, room / towards)
            elif towards > room:
                leave = min(leave, room / towards)
        lengths[line] = max(0.0, leave - enter) * math.sqrt(dx * dx + dy * dy)
        lines[line, 0], lines[line, 1] = x + enter * dx, y + enter * dy
        lines[line, 2], lines[line, 3] = x + leave * dx, y + leave * dy


@kernel
def draw_lines(
    pixels: Pixels, width: int, lines: Floats, colours: Pixels, thickness: float
) -> None:
    height = len(pixels) // width
    for line in range(len(lines)):
        # Walk along whichever axis the line follows more, called u, and paint across it in v.
        u0, v0, u1, v1 = lines[line, 0], lines[line, 1], lines[line, 2], lines[line, 3]
        u_size, v_size, u_step, v_step = width, height, 1, width
        if abs(v1 - v0) > abs(u1 - u0):
            u0, v0, u1, v1 = v0, u0, v1, u1
            u_size, v_size, u_step, v_step = height, width, width, 1
        if u1 < u0:
            u0, v0, u1, v1 = u1, v1, u0, v0
        if not u1 > u0:
            continue
        slope = (v1 - v0) / (u1 - u0)
        half = 0.5 * thickness * math.sqrt(1 + slope * slope)
        colour = int(np.int64(colours[line]))
        opacity = (colour >> 24) * (256 / 255)
        for u in range(max(0, int(u0)), min(u_size, int(u1) + 1)):
            weight = opacity * max(0.0, min(u + 1.0, u1) - max(float(u), u0))
            middle = v0 + slope * (u + 0.5 - u0)
            low, high = max(0.0, middle - half), middle + half
            for v in range(int(low), min(v_size, int(high + 1))):
                covered = min(v + 1.0, high) - max(float(v), low)
                blend(pixels, u * u_step + v * v_step, colour, weight * covered)


@kernel
def draw_dots(pixels: Pixels, width: int, centres: Floats, colour: int, radius: float) -> None:
    height, opacity = len(pixels) // width, (colour >> 24) * (256 / 255)
    for dot in range(len(centres)):
        x, y = centres[dot, 0], centres[dot, 1]
        if not (-radius < x < width + radius and -radius < y < height + radius):
            continue
        for row in range(max(0, int(y - radius - 0.5)), min(height, int(y + radius + 1.5))):
            for column in range(max(0, int(x - radius - 0.5)), min(width, int(x + radius + 1.5))):
                dx, dy = column + 0.5 - x, row + 0.5 - y
                covered = min(1.0, max(0.0, radius + 0.5 - math.sqrt(dx * dx + dy * dy)))
                blend(pixels, row * width + column, colour, opacity * covered)


def warm_up() -> None:
    pixels, lines = np.zeros(4, np.uint32), np.zeros((2, 4))
    clip(lines, 0.0, 0.0, 1.0, 1.0, np.zeros(2))
    draw_lines(pixels, 2, lines, pixels, 1.0)
    draw_dots(pixels, 2, np.zeros((2, 2)), 0, 1.0)
    mark_compiled("map")
