import numpy as np
import pytest
from oracles import distance, finished, length

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.land import land_rings
from annealab.engine.cities.metrics import Metric, unit_vectors
from annealab.engine.cities.projection import (
    Projection,
    Region,
    World,
    fitting_projection,
    great_circles,
)
from annealab.engine.preparation.neighbours import find_neighbours
from annealab.engine.recipes.recipe import Recipe


def places(points):
    return Cities("test", np.array(points, float), Metric.GREAT_CIRCLE)


DICE = np.random.default_rng(0)
DATE_LINE = places(
    np.column_stack([(DICE.uniform(170, 190, 200) + 180) % 360 - 180, DICE.uniform(-9, 9, 200)])
)
POLE = places(DICE.uniform((-180, -90), (180, -84), (200, 2)))


def test_great_circle_kilometres():
    tour = np.arange(2)
    assert places([(-0.1278, 51.5074), (2.3522, 48.8566)]).length(tour, False) == pytest.approx(
        343.6, abs=0.2
    )
    assert places([(179.5, 0), (-179.5, 0)]).length(tour, False) == pytest.approx(111.195, abs=1e-3)
    assert places([(0, 90), (77, -90)]).length(tour, False) == pytest.approx(20015.1, abs=0.1)


@pytest.mark.parametrize("cities", [DATE_LINE, POLE])
def test_neighbours_reach_across_the_date_line_and_the_pole(cities):
    near = find_neighbours(cities).near
    for city in range(200):
        assert (
            min(set(range(200)) - {city}, key=lambda other: distance(cities, city, other))
            in near[city]
        )


def test_a_ring_round_the_pole_is_solved():
    ring = places([(longitude, 89) for longitude in DICE.permutation(36) * 10 - 180])
    tour = finished(ring, Recipe(proposals=200_000)).best_tour()
    assert length(ring, tour) == pytest.approx(2 * np.pi * 111.195, rel=2e-3)


@pytest.mark.parametrize("cities", [DATE_LINE, POLE])
def test_a_region_is_shown_whole_and_true_to_scale(cities):
    shown = fitting_projection(cities).forward(cities.points)
    on_the_map = np.hypot(*(shown - np.roll(shown, -1, axis=0)).T)
    assert on_the_map == pytest.approx(cities.legs(np.arange(200)), rel=0.01)


@pytest.mark.parametrize(
    "projection", [Region(100, 60), World(11), Projection().turned().mirrored(0)]
)
def test_a_projection_can_be_undone(projection):
    points = DICE.uniform((-179, -20), (179, 89), (50, 2))
    assert projection.inverse(projection.forward(points)) == pytest.approx(points)


def test_a_long_edge_curves_and_is_cut_at_the_seam():
    world, (tokyo, seattle) = World(), unit_vectors(np.array([[139.7, 35.7], [-122.3, 47.6]]))
    pieces, _ = great_circles(world, tokyo[None], seattle[None])
    assert np.hypot(*(pieces[:, 2:] - pieces[:, :2]).T).max() < 400
    assert world.inverse(pieces[:, :2])[:, 1].max() == pytest.approx(54.6, abs=0.5)


def is_land(projection, longitude, latitude):
    x, y = projection.forward(np.array([[longitude, latitude]], float))[0]
    crossings = 0
    for ring in land_rings(projection):
        (ax, ay), (bx, by) = ring.T, np.roll(ring, -1, axis=0).T
        spans = (ay > y) != (by > y)
        crossings += (ax[spans] + (y - ay[spans]) * (bx - ax)[spans] / (by - ay)[spans] > x).sum()
    return crossings % 2 == 1


@pytest.mark.parametrize(
    ("projection", "land", "sea"),
    [
        (World(11), [(2, 47), (-177, 67), (0, -85), (134, -25)], [(-30, 30), (51, 42), (-175, 0)]),
        (World(170), [(-5, 20), (-14, 20), (0, -85), (-100, 40)], [(-30, 30), (180, 0)]),
        (Region(-64, -34), [(-64, -34), (20, -20)], [(-40, -40), (-100, -30)]),  # opposite China
        (Region(0, -90), [(0, -88)], [(0, -60)]),
        (Region(180, 65), [(175, 67), (-150, 65)], [(180, 55)]),
    ],
)
def test_land_is_where_it_should_be(projection, land, sea):
    assert [is_land(projection, *point) for point in land + sea] == [True] * len(land) + [
        False
    ] * len(sea)


def test_a_latitude_beyond_the_pole_which_tsplib_allows_still_has_a_place():
    assert np.isfinite(World().forward(np.array([[10.0, 120.0], [10.0, -170.0]]))).all()
