import json
from itertools import combinations, pairwise

import numpy as np
import pytest
from oracles import all_tours, distance, length, planar, scattered

import annealab
from annealab.engine.cities import editing
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.metrics import Metric
from annealab.engine.cities.tolls import with_river, without_river
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import ChangeCities, TimedIntervention
from annealab.main import main

LINE = np.array([(-20, -100), (30, -10), (-40, 20), (10, 60.0)])


def crossings(a, b):
    """By solving for the point where two lines meet."""
    shares = (np.linalg.solve(np.transpose([b - a, c - d]), c - a) for c, d in pairwise(LINE))
    return sum(((each > 0) & (each < 1)).all() for each in shares)


def test_each_crossing_costs_the_toll():
    dry = scattered(40, Metric.EUC_2D)
    wet, counts = with_river(dry, LINE, 7.5), set()
    for a, b in combinations(range(40), 2):
        counts.add(count := crossings(dry.points[a], dry.points[b]))
        assert wet.matrix[a, b] == wet.matrix[b, a] == distance(dry, a, b) + 7.5 * count
    assert counts == {0, 1, 2, 3} and without_river(wet).checksum == dry.checksum


def test_on_the_globe_a_leg_takes_the_short_way_round():
    dry = Cities("", np.array([(170, 0), (-170, 5), (10, 0), (-10, 0.0)]), Metric.GREAT_CIRCLE)
    wet = with_river(dry, np.array([(180, -20), (180, 20.0)]), 1)
    tolls = wet.matrix - with_river(dry, wet.river.line, 0).matrix
    assert (tolls[0, 1], tolls[2, 3], tolls[0, 2]) == pytest.approx(
        (1, 0, 0)
    ) and wet.length_unit == "km"


def test_a_leg_through_a_bend_crosses_once():
    wet = with_river(planar([(-1, 0), (1, 0)]), np.array([(0, -1), (0, 0), (0, 1.0)]), 5)
    assert wet.matrix[0, 1] == 7


@pytest.mark.parametrize("toll", [500, -500])
def test_the_library_and_the_command_find_the_best_tour_with_tolls(toll, tmp_path, capsys):
    points = scattered(8).points
    np.savetxt(tmp_path / "a.txt", points)
    tolls = {
        (a, b): toll * crossings(points[a], points[b]) for a in range(8) for b in range(8) if a != b
    }
    best = min(
        length(planar(points), tour) + sum(map(tolls.get, pairwise(tour + tour[:1])))
        for tour in all_tours(8)
    )
    assert annealab.solve(points, river=LINE, toll=toll, proposals=50_000).length == pytest.approx(
        best
    )
    river = ",".join(map(str, LINE.ravel()))
    main(
        [
            "solve",
            str(tmp_path / "a.txt"),
            f"--river={river}",
            "--toll",
            str(toll),
            "--proposals",
            "5e4",
            "--json",
        ]
    )
    assert json.loads(capsys.readouterr().out)["length"] == pytest.approx(best)


def test_edits_and_scenes_keep_the_river():
    wet = with_river(dry := scattered(9), LINE, 40)
    edited = editing.removed(
        editing.moved(editing.added(wet, np.ones((1, 2))), 0, np.array([99, 3.0])), 4
    )
    scene = RunScene(wet, Recipe(), 1, (TimedIntervention(5, ChangeCities.between(wet, edited)),))
    (opened,) = read_lecture(lecture_bytes(Lecture((scene,), single=True)).decode()).scenes
    assert (
        opened.cities.checksum == wet.checksum
        and without_river(opened.cities).checksum == dry.checksum
    )
    assert np.array_equal(
        opened.latest[0].matrix, with_river(planar(edited.points), LINE, 40).matrix
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"river": LINE}, "toll"),
        ({"river": [1, 2], "toll": 1}, "2 to 40"),
        ({"river": LINE, "toll": 1e99}, "between"),
    ],
)
def test_a_river_that_makes_no_sense_is_refused(options, message):
    with pytest.raises(annealab.InputError, match=message):
        annealab.load("ten", **options)
