"""Draws the tour. The longer its lines are on screen, the thinner and fainter they are."""

from functools import cache

import numpy as np
from PySide6.QtGui import QColor

from annealab.engine.algorithms.story import MarkedEdges
from annealab.engine.cities.chart import Chart, edges_of
from annealab.engine.kernels import raster
from annealab.engine.runs.snapshot import Snapshot
from annealab.engine.support.arrays import Floats, Indices
from annealab.gui.common.theme import Theme
from annealab.gui.map.surfaces import Colours, Pixels, Strokes, Vectors
from annealab.gui.map.viewport import Viewport

HEAT_LEVELS = 64
TOUR_PIXELS, HAZE_PIXELS = 260_000, 200_000  # pixels of long lines that a frame has time for
MOST_CURVED_EDGES = 1_500
MOST_MEASURED = 2_000  # edges, from which the length of all is estimated
CLEAR_COVER = 0.1  # the share of the map that lines may cover before they turn to haze
CELL, RIVER = 48, 7  # pixels


@cache
def heat_colours(theme: Theme) -> Indices:
    stops, channels = zip(
        *((at, QColor(colour).getRgb()) for at, colour in theme.heat), strict=True
    )
    levels = np.linspace(0, 1, HEAT_LEVELS + 1)
    red, green, blue = (
        np.interp(levels, stops, c).round().astype(np.uint32) for c in np.array(channels).T[:3]
    )
    return red << 16 | green << 8 | blue


def rgb(colour: str) -> int:
    return QColor(colour).rgb() & 0xFFFFFF


def with_opacity(colours: Indices | int, opacity: Floats) -> Colours:
    return (opacity * 255).astype(np.uint32) << 24 | np.asarray(colours, np.uint32)


def path_of(tour: Indices, closed: bool) -> Indices:
    return np.append(tour, tour[0]) if closed else tour


class Canvas:
    """Draws tours on one surface.

    If a tangled tour has too many long edges to draw in one frame, only a sample of them is drawn.
    """

    def __init__(
        self, surface: Pixels | Vectors, chart: Chart, viewport: Viewport, weight: float
    ) -> None:

        self.surface, self.chart = surface, chart
        self.ratio, (width, height) = surface.ratio, surface.size
        self.area, self.viewport = width * height, viewport.resized(width, height)
        # Cities that crowd together leave room only for thin lines, however empty the rest is.
        stride = len(chart.places) // 20_000 + 1
        dots = self.dots_in_view(chart.places[::stride])
        cells = np.bincount((dots // (CELL * self.ratio)).astype(int) @ [1, 512], minlength=1)
        spacing = CELL * np.sqrt(max(1, int(np.count_nonzero(cells))) / max(1, stride * len(dots)))
        roomy = 0.5 * (stride * len(dots) < 120)
        self.roominess = float(
            np.clip(0.3 * spacing**0.57, 0.55 if stride > 1 else 0.7, 2.4) + roomy
        )
        self.boldness = self.roominess * self.ratio * (1 + (weight - 1) * min(1, spacing / 4))
        self.dots = dots if stride == 1 or self.roominess < 0.7 else self.dots_in_view(chart.places)

    def dots_in_view(self, places: Floats) -> Floats:
        dots, (width, height) = self.viewport.to_screen(places), self.viewport.size
        x, y = dots.T
        return dots[(x > 0) & (x < width) & (y > 0) & (y < height)]

    def clipped(self, places: Floats) -> tuple[Floats, Floats]:
        """Lines on screen, and their lengths."""
        lines, lengths = self.viewport.to_screen(places), np.empty(len(places))
        width, height = self.viewport.size
        raster.clip(lines, -8.0, -8.0, width + 8.0, height + 8.0, lengths)
        return lines, lengths

    def strokes(self, path: Indices, stride: int, budget: float) -> Strokes:
        strokes = Strokes(path, stride, 0, 1)
        apart = strokes.size // MOST_MEASURED + 1
        sample = strokes.edges(np.arange(0, strokes.size, apart))
        _, lengths = self.clipped(self.chart.places.take(sample, axis=0).reshape(-1, 4))
        long = apart * lengths[lengths > raster.SHORT * self.ratio].sum()
        share = budget * self.surface.capacity / max(1, long)
        if self.chart.vectors is not None and strokes.size > MOST_CURVED_EDGES:
            curved = apart * int((self.chart.cities.distances(*sample.T) > 1000).sum())
            share = min(share, MOST_CURVED_EDGES * self.surface.capacity / max(1, curved))
        return Strokes(path, stride, float(apart * lengths.sum()), min(1.0, share))

    def draw(self, strokes: Strokes, levels: Floats, palette: Colours, thickness: float) -> None:
        """Each edge takes the colour at its level, from 0 to 1, in the palette."""
        left = self.surface.draw_short_edges(
            self.chart, self.viewport, strokes, levels, palette, thickness
        )
        places, owners = self.chart.lines(strokes.edges(left))
        lines, lengths = self.clipped(places)
        shades = (levels[left[owners[lengths > 0]] % len(levels)] * (len(palette) - 1)).astype(int)
        self.surface.draw_lines(lines.compress(lengths > 0, axis=0), palette[shades], thickness)

    def draw_plain(
        self, tour: Indices, closed: bool, colour: str, opacity: float, weight: float
    ) -> None:
        strokes, thickness = (
            self.strokes(path_of(tour, closed), 1, TOUR_PIXELS / weight),
            self.boldness * weight,
        )
        opacity *= np.clip(
            3 * CLEAR_COVER * self.area / max(1.0, strokes.length * thickness), 0.15, 1
        )
        self.draw(strokes, np.zeros(1), with_opacity(rgb(colour), np.array([opacity])), thickness)

    def draw_differences(
        self, tour: Indices, closed: bool, unshared: Floats, colour: str, theme: Theme
    ) -> None:
        """What all tours share is grey."""
        self.draw_plain(tour, closed, theme.muted, 0.4 if unshared.any() else 1, 0.8)
        own = self.strokes(edges_of(tour, closed)[unshared > 0].ravel(), 2, TOUR_PIXELS)
        if own.size:
            self.draw(own, np.zeros(1), with_opacity(rgb(colour), np.ones(1)), 1.35 * self.boldness)

    def draw_heat(self, snapshot: Snapshot, theme: Theme) -> None:
        colours, levels = heat_colours(theme), np.linspace(0, 1, HEAT_LEVELS + 1)
        legs = self.strokes(path_of(snapshot.tour, snapshot.closed), 1, TOUR_PIXELS)
        clarity = min(1.0, CLEAR_COVER * self.area / max(1.0, legs.length * self.boldness))
        thickness = max(min(self.boldness, self.ratio), self.boldness * clarity**0.5)

        # The hotter the tour, the more its passing edges blend into those just dropped:
        # it has to read as a haze, not as a strobe.
        frozen = snapshot.shares.sum() / len(snapshot.tour)
        fleeting = min(0.9, 0.42 + 0.75 * frozen) * max(0.4, clarity**0.5)
        if len(recent := snapshot.dropped[: 5 * len(snapshot.tour) + 100]):
            fading = (0.27 * (1 - levels) ** 4 + 0.04) * max(0.5, clarity**0.5)
            haze, palette = (
                self.strokes(recent.ravel(), 2, HAZE_PIXELS),
                with_opacity(colours[HEAT_LEVELS // 5], fading),
            )
            self.draw(haze, snapshot.dropped_ages, palette, max(0.6 * thickness, 0.9 * self.ratio))
        strength = np.minimum(1, fleeting + levels * (1 - fleeting) * 2)
        if legs.size:
            self.draw(legs, snapshot.shares, with_opacity(colours, strength), thickness)

    def draw_marked(self, marked: MarkedEdges, theme: Theme) -> None:
        levels, strokes = (
            np.linspace(0, 1, HEAT_LEVELS + 1),
            self.strokes(marked.edges.ravel(), 2, TOUR_PIXELS),
        )
        if len(marked.names) == 1:
            palette, thickness = with_opacity(rgb(theme.optimum), 0.25 + 0.75 * levels), 1.3
        else:
            clarity = min(
                1.0, 2 * CLEAR_COVER * self.area / max(1.0, strokes.length * self.boldness)
            )
            palette, thickness = (
                with_opacity(heat_colours(theme), (0.2 + 0.8 * levels**0.7) * max(0.3, clarity)),
                max(0.5, clarity),
            )
        if strokes.size:
            self.draw(strokes, marked.levels, palette, thickness * self.boldness)

    def draw_river(self, theme: Theme) -> None:
        lines, lengths = self.clipped(self.chart.river_lines())
        colours = with_opacity(rgb(theme.water), np.ones(len(lines)))
        self.surface.draw_lines(lines[lengths > 0], colours[lengths > 0], RIVER * self.ratio)

    def draw_cities(self, theme: Theme, dimmed: bool) -> None:
        opacity = int((130 if dimmed else 255) * np.clip(self.roominess - 0.7, 0, 1))
        radius = self.boldness * float(np.clip(0.5 + 0.25 * self.roominess, 0.7, 1.35))
        if opacity:
            self.surface.draw_dots(self.dots, opacity << 24 | rgb(theme.city), radius)
