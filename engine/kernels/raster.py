"""Smooth lines and dots, drawn straight into pixels.

QPainter needs 36 ms for a tangled tour of 1,000 cities, and cannot give each edge its own colour.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.support.arrays import Floats, Indices

Pixels = NDArray[np.uint32]  # 0xAARRGGBB
Ends = tuple[float, float, float, float]
SPECK, SHORT = 3, 12  # pixels


class Lens(NamedTuple):
    x: float  # the place on the map that is in the middle
    y: float
    scale: float
    width: int
    height: int
    ratio: float
    curved: bool  # long edges bend, so they may show though their chords do not


class Polyline(NamedTuple):
    cities: Indices
    places: Floats
    stride: int
    share: float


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


@shared
def draw_line(pixels: Pixels, width: int, ends: Ends, colour: int, thickness: float) -> None:
    """Step along whichever axis the line follows more, called u, and paint across it in v."""
    u0, v0, u1, v1 = ends
    u_size, v_size, u_step, v_step = width, len(pixels) // width, 1, width
    if abs(v1 - v0) > abs(u1 - u0):
        u0, v0, u1, v1 = v0, u0, v1, u1
        u_size, v_size, u_step, v_step = v_size, width, width, 1
    if u1 < u0:
        u0, v0, u1, v1 = u1, v1, u0, v0
    if not u1 > u0:
        return
    slope = (v1 - v0) / (u1 - u0)
    half, opacity = 0.5 * thickness * math.sqrt(1 + slope * slope), (colour >> 24) * (256 / 255)
    for u in range(max(0, int(u0)), min(u_size, int(u1) + 1)):
        weight = opacity * max(0.0, min(u + 1.0, u1) - max(float(u), u0))
        middle = v0 + slope * (u + 0.5 - u0)
        low, high = max(0.0, middle - half), middle + half
        for v in range(int(low), min(v_size, int(high + 1))):
            covered = min(v + 1.0, high) - max(float(v), low)
            blend(pixels, u * u_step + v * v_step, colour, weight * covered)


@kernel
def draw_lines(
    pixels: Pixels, width: int, lines: Floats, colours: Pixels, thickness: float
) -> None:
    for line in range(len(lines)):
        ends = (lines[line, 0], lines[line, 1], lines[line, 2], lines[line, 3])
        draw_line(pixels, width, ends, int(np.int64(colours[line])), thickness)


@inlined
def draw_speck(pixels: Pixels, lens: Lens, ends: Ends, colour: int, coverage: float) -> None:
    """A line of a few pixels, as that many points: its shape would not show."""
    x0, y0, x1, y1 = ends
    points = int(max(abs(x1 - x0), abs(y1 - y0))) + 1
    weight, dx, dy = (
        (colour >> 24) * min(1.0, coverage / points),
        (x1 - x0) / points,
        (y1 - y0) / points,
    )
    for point in range(points):
        x, y = x0 + (point + 0.5) * dx, y0 + (point + 0.5) * dy
        if (x >= 0) & (x < lens.width) & (y >= 0) & (y < lens.height):
            blend(pixels, int(y) * lens.width + int(x), colour, weight)


@kernel
def draw_path(
    pixels: Pixels,
    lens: Lens,
    path: Polyline,
    levels: Floats,
    palette: Pixels,
    thickness: float,
    left: Indices,
) -> int:
    """Draw the short edges, list in `left` the long ones that are wanted, and count those."""
    count, middle_x, middle_y = 0, lens.width / 2, lens.height / 2
    for edge in range(len(left)):
        at = edge * path.stride
        x0, y0 = (
            (path.places[at, 0] - lens.x) * lens.scale,
            (lens.y - path.places[at, 1]) * lens.scale,
        )
        x1, y1 = (
            (path.places[at + 1, 0] - lens.x) * lens.scale,
            (lens.y - path.places[at + 1, 1]) * lens.scale,
        )
        length = math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        reach = 8 + (length if lens.curved else 0)
        if min(x0, x1) > middle_x + reach or max(x0, x1) < -middle_x - reach:
            continue
        if min(y0, y1) > middle_y + reach or max(y0, y1) < -middle_y - reach:
            continue
        if length > SHORT * lens.ratio:
            a, b = path.cities[at], path.cities[at + 1]
            lottery = (a + b) * 0.6180339887 + a * b * 0.41421356
            left[count] = edge
            count += lottery - math.floor(lottery) < path.share
            continue
        level = levels[edge if len(levels) > 1 else 0]
        colour = int(np.int64(palette[int(level * (len(palette) - 1))]))
        ends = (x0 + middle_x, y0 + middle_y, x1 + middle_x, y1 + middle_y)
        if length < SPECK and thickness < 1:
            draw_speck(pixels, lens, ends, colour, length * thickness)
        else:
            draw_line(pixels, lens.width, ends, colour, thickness)
    return count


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
    path = Polyline(np.zeros(2, np.int64), np.zeros((2, 2)), 1, 1.0)
    lens = Lens(0.0, 0.0, 1.0, 2, 2, 1.0, False)
    draw_path(pixels, lens, path, np.zeros(1), pixels, 1.0, np.zeros(1, np.int64))
    draw_dots(pixels, 2, np.zeros((2, 2)), 0, 1.0)
