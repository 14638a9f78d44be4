"""The outlines of the land, projected for a map. Fill them by the odd-even rule."""

from functools import cache, lru_cache

import numpy as np

from annealab.engine.cities.metrics import EARTH_RADIUS_KM
from annealab.engine.cities.projection import HORIZON, Projection, Region, World
from annealab.engine.support.arrays import Floats
from annealab.engine.support.folders import ASSETS

PLACES_TRIED, OFFSHORE = 40, 0.3  # degrees


@cache
def coasts() -> list[Floats]:
    with np.load(ASSETS / "land.npz") as land:
        corners = np.cumsum(land["steps"].T, axis=0) * land["unit"]
        return np.split(corners, np.cumsum(land["sizes"])[:-1])


def share_on_land(points: Floats) -> float:
    """Of some of these longitudes and latitudes. The coasts are rough, so near them counts too."""
    starts, ends = (
        np.vstack([ring[part] for ring in coasts()]).T for part in (np.s_[:-1], np.s_[1:])
    )
    short = np.abs(starts[0] - ends[0]) < 180  # the others only cross the date line
    starts, ends = starts[:, short].copy(), ends[:, short].copy()
    sample, on_land = points[:: len(points) // PLACES_TRIED + 1], 0
    for x, y in sample:
        crossed = (starts[0] <= x) != (
            ends[0] <= x
        )  # by the meridian, on which land and sea alternate
        (x0, y0), (x1, y1) = starts[:, crossed], ends[:, crossed]
        inside = (y0 + (y1 - y0) * (x - x0) / (x1 - x0) > y).sum() % 2
        on_land += bool(inside or np.hypot(starts[0] - x, starts[1] - y).min() < OFFSHORE)
    return on_land / len(sample)


@lru_cache(maxsize=8)
def land_rings(projection: Projection) -> list[Floats]:
    if isinstance(projection, World):
        return world_rings(projection)
    return region_rings(projection) if isinstance(projection, Region) else []


def ring_by_ring(corners: Floats) -> list[Floats]:
    return np.split(corners, np.cumsum([len(ring) for ring in coasts()])[:-1])


def world_rings(world: World) -> list[Floats]:
    rings = []
    corners = np.vstack(coasts())
    for ring, places in zip(coasts(), ring_by_ring(world.forward(corners)), strict=True):
        if np.ptp(places[:, 0]) < EARTH_RADIUS_KM:
            rings.append(places)
            continue
        east, north = np.unwrap(world.east_of_centre(ring[:, 0]), period=360), ring[:, 1]
        if abs(east[-1] - east[0]) > 180:  # Antarctica: go round twice more, and close at the pole
            lap = east[-1] - east[0]
            east, north = np.concatenate([east - lap, east, east + lap]), np.tile(north, 3)
            down = np.linspace(north[0], -90, 20)
            east = np.concatenate([east, np.full(20, east[-1]), np.full(20, east[0])])
            rings.append(
                world.place(east.clip(-180, 180), np.concatenate([north, down, down[::-1]]))
            )
            continue
        for lap in (-360, 0, 360):  # a coast that crosses the seam shows on both sides
            if (np.abs(east + lap) < 180).any():
                rings.append(world.place((east + lap).clip(-180, 180), north))
    return rings


def region_rings(region: Region) -> list[Floats]:
    """The coasts on a regional map. What lies beyond its horizon is moved onto the horizon."""
    horizon = 2 * EARTH_RADIUS_KM * np.sin(HORIZON / 2)
    places = region.forward(np.vstack(coasts()))
    reach = np.hypot(*places.T)
    drawn_in = places * (horizon / np.maximum(horizon, reach))[:, None]
    rings = []
    for ring, whole, far in zip(*map(ring_by_ring, (drawn_in, places, reach)), strict=True):
        if far.min() < horizon:
            rings.append(ring)
            if area(whole) > np.pi * EARTH_RADIUS_KM**2 * 2:  # around the antipode, so inside out
                angles = np.linspace(0, 2 * np.pi, 360)
                rings.append(horizon * np.column_stack([np.cos(angles), np.sin(angles)]))
    return rings


def area(ring: Floats) -> float:
    x, y = ring.T
    return abs(float(x[:-1] @ y[1:] - x[1:] @ y[:-1])) / 2


def world_outline(world: World) -> Floats:
    north = np.linspace(-90, 90, 91)
    return world.place(np.repeat([-180.0, 180.0], len(north)), np.append(north, north[::-1]))
