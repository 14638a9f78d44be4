"""From cities' coordinates to a flat map and back. North is up, and so is y."""

from dataclasses import dataclass, field

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import EARTH_RADIUS_KM, unit_vectors
from annealab.engine.support.arrays import Floats, Indices

WIDEST_REGION = np.radians(62)  # from its centre; anything larger is shown on a world map
HORIZON = np.radians(100)
LONGEST_PIECE = np.radians(2)
MOST_PIECES = 6_000  # besides one for each edge


@dataclass(frozen=True)
class Projection:
    """The map of cities in a plane, which may be turned or mirrored.

    Some files list latitude first, count west as positive, or count y downwards.
    """

    exchanged: bool = field(default=False, kw_only=True)
    signs: tuple[int, int] = field(default=(1, 1), kw_only=True)

    def forward(self, points: Floats) -> Floats:
        return (points[:, ::-1] if self.exchanged else points) * self.signs

    def inverse(self, places: Floats) -> Floats:
        return (places * self.signs)[:, :: -1 if self.exchanged else 1]

    def turned(self) -> "Projection":
        return Projection(exchanged=not self.exchanged, signs=self.signs)

    def mirrored(self, axis: int) -> "Projection":
        x, y = self.signs
        return Projection(exchanged=self.exchanged, signs=(x, -y) if axis else (-x, y))


@dataclass(frozen=True)
class Region(Projection):
    """Lambert's azimuthal equal-area projection, in kilometres. It has no seam and no pole."""

    longitude: float = 0
    latitude: float = 0

    @property
    def axes(self) -> Floats:
        """East, north and up at the centre."""
        around = [[self.longitude + 90, 0], [self.longitude, self.latitude + 90]]
        return unit_vectors(np.array([*around, [self.longitude, self.latitude]]))

    def forward(self, points: Floats) -> Floats:
        local = unit_vectors(points) @ self.axes.T
        return EARTH_RADIUS_KM * local[:, :2] * np.sqrt(2 / np.maximum(1 + local[:, 2:], 1e-12))

    def inverse(self, places: Floats) -> Floats:
        flat = places / EARTH_RADIUS_KM
        square = np.minimum((flat**2).sum(axis=1, keepdims=True), 4)
        return degrees_of(np.hstack([flat * np.sqrt(1 - square / 4), 1 - square / 2]) @ self.axes)


@dataclass(frozen=True)
class World(Projection):
    """Kavrayskiy's seventh projection, in kilometres. Its seam is opposite `longitude`."""

    longitude: float = 0

    def east_of_centre(self, longitudes: Floats) -> Floats:
        return (longitudes - self.longitude + 180) % 360 - 180

    def forward(self, points: Floats) -> Floats:
        return self.place(self.east_of_centre(points[:, 0]), points[:, 1])

    def place(self, east: Floats, latitudes: Floats) -> Floats:
        return (
            np.radians(np.column_stack([east * narrowing(latitudes), latitudes])) * EARTH_RADIUS_KM
        )

    def inverse(self, places: Floats) -> Floats:
        east, latitudes = np.degrees(places / EARTH_RADIUS_KM).T
        latitudes = latitudes.clip(-90, 90)
        east = (east / narrowing(latitudes)).clip(-180, 179.999)
        return np.column_stack([(east + self.longitude + 180) % 360 - 180, latitudes])


def narrowing(latitudes: Floats) -> Floats:
    return 1.5 * np.sqrt(1 / 3 - (latitudes.clip(-90, 90) / 180) ** 2)


def degrees_of(vectors: Floats) -> Floats:
    x, y, z = vectors.T
    return np.degrees(np.column_stack([np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))]))


def fitting_projection(cities: Cities) -> Projection:
    if not cities.on_the_globe:
        return Projection()
    vectors = unit_vectors(cities.points)
    middle = (vectors.min(axis=0) + vectors.max(axis=0)) / 2
    if (vectors @ middle).min() > np.cos(WIDEST_REGION) * np.linalg.norm(middle):
        return Region(*degrees_of(middle[None])[0])
    longitudes = np.sort(cities.points[:, 0] % 360)
    gaps = np.diff(longitudes, append=longitudes[0] + 360)
    if gaps.max() < 100:  # all round the globe: the familiar map, cut at the Bering Strait
        return World(longitude=11)
    return World(longitude=float(longitudes[gaps.argmax()] + gaps.max() / 2 - 180))


def great_circles(projection: Projection, starts: Floats, ends: Floats) -> tuple[Floats, Indices]:
    """Edges between unit vectors as short straight pieces on the map, and each piece's edge."""
    angles = 2 * np.arcsin(np.minimum(1, np.linalg.norm(ends - starts, axis=1) / 2))
    counts = (angles / max(LONGEST_PIECE, angles.sum() / MOST_PIECES)).astype(int) + 1
    edge = np.repeat(np.arange(len(counts)), counts + 1)
    along = (np.arange(len(edge)) - (np.cumsum(counts + 1) - counts - 1)[edge]) / counts[edge]
    turn = np.maximum(angles, 1e-9)[edge]
    vectors = starts[edge] * np.sin((1 - along) * turn)[:, None]
    corners = degrees_of(vectors + ends[edge] * np.sin(along * turn)[:, None])
    places = projection.forward(corners)
    first = np.flatnonzero(along < 1)
    pieces, edge = np.hstack([places[first], places[first + 1]]), edge[first]
    if not isinstance(projection, World):
        return pieces, edge

    east, north = projection.east_of_centre(corners[:, 0]), corners[:, 1]
    cut = np.flatnonzero(np.abs(east[first + 1] - east[first]) > 180)
    a, b = first[cut], first[cut] + 1
    seam = 180 * np.sign(east[a])
    share = (seam - east[a]) / np.where(
        east[b] + 2 * seam == east[a], 1, east[b] + 2 * seam - east[a]
    )
    crossing = north[a] + (north[b] - north[a]) * share
    pieces[cut, 2:] = projection.place(seam, crossing)
    beyond = np.hstack([projection.place(-seam, crossing), places[b]])
    return np.vstack([pieces, beyond]), np.append(edge, edge[cut])
