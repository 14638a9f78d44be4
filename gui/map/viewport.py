"""Which part of the map is on screen. Both axes always have one scale."""

from dataclasses import dataclass, replace

import numpy as np

from annealab.engine.support.arrays import Floats

MOST_ZOOM, LEAST_ZOOM = 1e6, 0.25

MARGIN = 0.065  # of the shorter side


@dataclass(frozen=True)
class Viewport:
    centre: tuple[float, float]  # on the map
    extent: tuple[float, float]  # what has to fit at a zoom of 1
    zoom: float = 1
    size: tuple[float, float] = (1, 1)  # in pixels
    least_margin: float = 0  # in pixels

    @classmethod
    def around(cls, places: Floats) -> "Viewport":
        low, high = places.min(axis=0), places.max(axis=0)
        extent = high - low if (high > low).any() else np.maximum(1.0, np.abs(high))
        centre = (low + high) / 2
        return cls(tuple(centre.tolist()), tuple(np.maximum(extent, extent.max() * 1e-9).tolist()))

    @property
    def scale(self) -> float:
        border = 2 * max(MARGIN * min(self.size), min(self.least_margin, min(self.size) / 4))
        return self.zoom * min((self.size[axis] - border) / self.extent[axis] for axis in (0, 1))

    def to_screen(self, places: Floats) -> Floats:
        """Screen coordinates for rows that hold one place each, or the two ends of a line."""
        screen, scale = np.empty(places.shape), self.scale
        for axis in range(places.shape[1]):
            y = axis % 2
            screen[:, axis] = (places[:, axis] - self.centre[y]) * (-scale if y else scale)
            screen[:, axis] += self.size[y] / 2
        return screen

    def to_map(self, screen: Floats) -> Floats:
        return (screen - np.array(self.size) / 2) / (self.scale, -self.scale) + self.centre

    def resized(self, width: float, height: float) -> "Viewport":
        return replace(self, size=(max(1, width), max(1, height)))

    def panned(self, dx: float, dy: float) -> "Viewport":
        x, y = self.centre
        return replace(self, centre=(x - dx / self.scale, y + dy / self.scale))

    def zoomed(self, factor: float, x: float, y: float) -> "Viewport":
        """The place under (x, y) stays there."""
        zoom = min(MOST_ZOOM, max(LEAST_ZOOM, self.zoom * factor))
        dx, dy = x - self.size[0] / 2, y - self.size[1] / 2
        return replace(self.panned(-dx, -dy), zoom=zoom).panned(dx, dy)
