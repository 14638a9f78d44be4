import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.run import Run
from annealab.gui.common.sums import sum_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("Crystal", "crystal"),
        ("The loop", "loop"),
        ("Markov chain", "markov"),
        ("Stop rules", "stop-rules"),
    ],
)
def test_each_picture_becomes_a_scene_that_opens_in_its_page(launch, name, tag):
    user = launch("china34")
    user.press("Ctrl+3")
    theory = user.window.views.theory
    user.click(theory, name)
    user.wait(user.window.capture.scene)
    user.window.grab()
    user.press("K")
    (scene,) = read_lecture(lecture_bytes(Lecture(user.session.programme.scenes)).decode()).scenes
    user.click(theory, "Landscape")
    user.window.capture.restore(scene)
    user.wait(lambda: (now := user.window.capture.scene()) and now.tag == tag)
    assert scene.tag == tag and Rehearsals().complete([replace(scene, stops=())])[0].stills[0]


def test_a_click_on_a_tour_starts_the_chain_there(launch, qtbot):
    user = launch("ten")
    user.press("Ctrl+3")
    user.click(user.window.views.theory, "Markov chain")
    page = user.window.views.theory.pages.currentWidget()
    qtbot.mouseClick(
        page.view, Qt.MouseButton.LeftButton, pos=QPoint(*page.view.nodes()[0][3].astype(int))
    )
    assert user.window.capture.scene().start == 3 and page.chain.shares[3] == 1


@pytest.mark.slow
def test_step_tells_a_birth_in_six_beats_in_place_of_the_map(launch):
    user = launch("twenty", "--preset", "genetic")
    watch = user.window.watch
    user.pause()
    assert watch.population.isVisible()
    before, beats = user.snapshot.proposals, []
    for _ in range(7):
        user.window.commands.step.trigger()
        user.settle()
        user.window.grab()
        beats.append((watch.birth.shown.birth.number - before, watch.birth.shown.beat))
    assert beats == [*((1, beat) for beat in range(6)), (2, 0)] and not watch.map.isVisible()
    user.finish()
    assert watch.map.isVisible() and not watch.birth.isVisible()


@pytest.mark.slow
def test_a_race_is_wound_back_to_the_same_tours(launch):
    user = launch("twenty")
    user.press("Ctrl+2")
    page, seen = user.window.views.compare.race, []
    page.worker.pause()
    for at in (3_000, 900_000, 3_000):
        page.timeline.sought.emit(at)
        user.wait(
            lambda at=at: (
                page.frame
                and page.frame.lanes[0].snapshot.proposals == at
                and not page.worker.player.seeking
            )
        )
        user.qtbot.wait(60)
        seen.append([lane.tour.tolist() for lane in page.frame.lanes])
    assert seen[0] == seen[2] != seen[1]


def test_only_a_newcomer_without_a_file_is_welcomed(launch):
    user = launch("ten", ready=False)
    assert not user.window.notice.text
    user.leave()
    user = launch()
    assert user.window.notice.text.startswith("A round trip")
    user.window.notice.closer.click()
    user.leave()
    assert not launch(ready=False).window.notice.text


@pytest.mark.parametrize("name", ["ten", "china", "grid-30"])
@pytest.mark.parametrize("goal", ["shortest", "longest"])
def test_the_lengths_of_a_decision_add_up_as_they_are_written(name, goal):
    run = Run(example_cities(name), Recipe(goal=goal), 1)
    for _ in range(150):
        written, rise = sum_of(decision := run.next_decision()), decision.rise
        terms = [
            float(re.sub("[\xa0,]", "", each).replace("−", "-"))
            for each in written.terms.split(" ")
        ]
        unit = 10.0 ** -len(written.rise.partition(".")[2])
        assert abs(sum(terms)) == pytest.approx(
            float(written.rise.replace(",", "")), abs=unit / 100
        )
        assert sum(terms) == pytest.approx(rise, abs=0.51 * unit)
        assert np.abs(terms) == pytest.approx(
            [*decision.added_lengths, *decision.dropped_lengths], abs=unit
        )
        run.advance(1)
