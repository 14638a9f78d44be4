import numpy as np
import pytest
from oracles import planar
from scipy.spatial import Delaunay

from annealab.engine.cities import generators
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.preparation import greedy
from annealab.engine.preparation.neighbours import FRAME, NEAR, near_places
from annealab.engine.preparation.spatial_index import spatial_index_of


@pytest.mark.parametrize("count", [2, 3, 8, 3_000])
@pytest.mark.parametrize("spread", [1, 4])
def test_the_links_are_the_shortest_of_qhulls_edges(count, spread):
    places = np.random.default_rng(count).uniform(-1, 1, (count, 2)) ** spread
    jittered = places + np.random.default_rng(0).uniform(-1e-7, 1e-7, places.shape)
    starts, ends = Delaunay(
        np.vstack([jittered, FRAME]), qhull_options="Qz Q12"
    ).vertex_neighbor_vertices
    near, linked = near_places(places)
    agreeing = 0
    for place in range(count):
        theirs = [other for other in ends[starts[place] : starts[place + 1]] if other < count]
        theirs.sort(key=lambda other: np.hypot(*(jittered[other] - jittered[place])))
        agreeing += near[place, : linked[place]].tolist() == theirs[:NEAR]
    assert agreeing >= count * (1 if spread == 1 else 0.5)  # Qhull merges points that crowd
    assert (near != np.arange(count)[:, None]).all() and near.min() >= 0


LINE = np.arange(4_000.0)[:, None] * (1, 2)


@pytest.mark.parametrize(
    "points",
    [
        generators.circle(4_000),
        generators.grid(4_096),
        LINE,
        np.vstack([generators.grid(900), [[1e15, 0]]]),
    ],
    ids=["circle", "grid", "line", "one far city"],
)
def test_shapes_that_break_triangulations_still_get_sound_neighbours(points):
    spatial_index = spatial_index_of(planar(points))
    near, count = spatial_index.neighbours.near, len(points)
    assert 0 <= near.min() <= near.max() < count and (near != np.arange(count)[:, None]).all()
    assert sorted(spatial_index.greedy_order) == list(range(count))
    if count > 1_000:
        cities = spatial_index.renumbered
        for city in range(0, count, 97):
            nearest = np.sort(cities.distances(city, np.arange(count)))[1]
            assert cities.distances(city, near[city]).min() == pytest.approx(nearest)


def test_one_very_far_city_leaves_the_others_neighbours_alone():
    points = generators.uniform(3_000)
    alone, beside = (
        spatial_index_of(planar(each)) for each in (points, np.vstack([points, [[1e12, 0]]]))
    )
    assert beside.neighbours.spacing == pytest.approx(alone.neighbours.spacing, rel=0.02)


def test_a_matrix_full_of_ties_takes_few_rounds_to_join(monkeypatch):
    rounds, real = [], greedy.nearest_among
    monkeypatch.setattr(greedy, "nearest_among", lambda *given: rounds.append(1) or real(*given))
    order = spatial_index_of(matrix_cities("", np.ones((600, 600)))).greedy_order
    assert sorted(order) == list(range(600)) and len(rounds) < 20
