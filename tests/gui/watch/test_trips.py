"""A trip in the window: towns by name, driving times, missing roads and the itinerary."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from annealab.engine.cities import editing
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.reading import Pasted
from annealab.engine.runs.run import Run
from annealab.gui.files.importing import ImportDialog
from annealab.gui.files.town_dialog import TownDialog

TIMES = ",Ash,Birch,Cedar,Dale\nAsh,,0:10,9:00,5:00\nBirch,5:00,,0:20,9:00\nCedar,9:00,5:00,,0:40\nDale,1:20,9:00,5:00,\n"


def copied(user):
    user.click(user.window.watch.itinerary, "Copy")
    return [line.split("\t") for line in QApplication.clipboard().text().split("\n")]


def choose(dialog, user, key, value):
    user.wait(lambda: dialog.options.boxes[key].isVisible() and not dialog.job.task)
    box = dialog.options.boxes[key]
    box.setCurrentIndex(box.findData(value))
    box.activated.emit(box.currentIndex())


def test_the_itinerary_follows_the_direction_the_map_and_the_home(launch, write):
    user = launch(write(TIMES), "--proposals", "2000")
    user.finish()
    user.press("I")
    panel, view = user.window.watch.itinerary, user.window.map
    assert panel.isVisible() and not user.window.watch.plots.isVisible()
    assert copied(user) == [
        ["City", "Leg (min)", "So far (min)"], ["Ash", "", ""], ["Birch", "10", "10"],
        ["Cedar", "20", "30"], ["Dale", "40", "70"], ["Ash", "80", "150"],
    ]  # fmt: skip
    assert panel.model.cell(4, 3) == "2 h 30 min"
    user.qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.screen_place(2).toPoint())
    assert panel.chosen == 2
    user.click(panel, "Start here")
    user.settle()
    assert [row[0] for row in copied(user)[1:]] == ["Cedar", "Dale", "Ash", "Birch", "Cedar"]
    (scene,) = read_lecture(lecture_bytes(Lecture((user.session.scene(),), True)).decode()).scenes
    again = Run(scene.cities, scene.recipe, scene.seed, scene.interventions)
    again.advance()
    assert (again.best_tour().tolist(), again.cities.unit) == ([2, 3, 0, 1], "min")
    user.press("R")
    assert user.window.watch.plots.isVisible() or user.frame.result


@pytest.mark.slow
def test_without_a_tour_the_window_offers_detours_and_keeps_its_run(launch):
    user = launch("ten")
    user.window.opener.open(Pasted("from,to,km\nAsh,Birch,1\nAsh,Cedar,2\nAsh,Dale,4"))
    user.wait(lambda: "dead end" in user.window.notice.text)
    assert len(user.session.cities) == 10
    user.click(user.window.notice.message, "Go by way of other cities")
    user.wait(lambda: len(user.session.cities) == 4)
    user.finish()
    user.press("I")
    rows = copied(user)
    assert rows[-1][2] == "14" and [row[3] for row in rows[1:]] == ["", "", "Ash", "Ash", ""]


@pytest.mark.slow
def test_names_that_were_not_found_are_mended_in_the_dialog(launch):
    user = launch("ten")
    user.window.opener.open(Pasted("Paris\nMarseile\nLyon\nXyzzy\nNantes"))
    dialog = user.dialog(ImportDialog)
    user.wait(lambda: dialog.matches.unknown == ["Marseile", "Xyzzy"])
    assert not dialog.ok.isEnabled()
    user.click(dialog, "Choose its town…")
    user.click(user.dialog(TownDialog), "OK")
    user.wait(lambda: dialog.matches.unknown == ["Xyzzy"])
    user.click(dialog, "Leave it out")
    user.click(dialog, "Open")
    user.wait(lambda: len(user.session.cities) == 4)
    assert user.session.cities.points[1].round().tolist() == [5, 43]

    user.press("A")
    asking = user.dialog(TownDialog)
    asking.field.setText("Valence")
    user.click(asking, "OK")
    user.wait(lambda: len(user.session.cities) == 5)
    assert (user.session.cities.names[4], user.session.cities.points[4].round().tolist()) == (
        "Valence",
        [5, 45],
    )
    user.press("Ctrl+Z")
    assert len(user.session.cities) == 4


@pytest.mark.slow
def test_the_dialog_settles_zeros_and_measures(launch):
    user = launch("ten")
    user.window.opener.open(
        Pasted("0,10,0,25,10\n10,0,10,0,30\n0,10,0,10,0\n25,0,10,0,10\n10,30,0,10,0")
    )
    dialog = user.dialog(ImportDialog)
    choose(dialog, user, "missing", "0")
    user.click(dialog, "Open")
    user.wait(lambda: len(user.session.cities) == 5)
    assert user.session.cities.matrix[0, 2] == np.inf

    user.window.opener.open(Pasted("from,to,km,min\nA,B,1,7\nB,C,2,8\nA,C,3,9"))
    user.wait(lambda: len(user.session.cities) == 3)
    user.click(user.window.notice.message, "Change…")
    dialog = user.dialog(ImportDialog)
    choose(dialog, user, "measure", "min")
    user.click(dialog, "Open")
    user.wait(lambda: user.session.cities.unit == "min")
    assert user.session.cities.matrix[0].tolist() == [0, 7, 9]


@pytest.mark.slow
def test_bare_degrees_are_offered_in_one_click(launch, write):
    user = launch(write("48.85 2.35\n52.52 13.4\n40.42 -3.7\n41.9 12.5\n"))
    assert user.session.cities.kind == "planar"
    user.click(user.window.notice.message, "Read as degrees")
    user.wait(lambda: user.session.cities.kind == "geographic")
    assert user.session.cities.points[0].tolist() == [2.35, 48.85]


def test_negative_costs_are_plotted_and_a_missing_road_is_stepped(launch, write):
    path = write("0 -3 inf -5 -8\n-3 0 -5 -4 -2\ninf -5 0 -9 -7\n-5 -4 -9 0 -6\n-8 -2 -7 -6 0")
    user = launch(path, "--preset", "textbook")
    user.pause()
    low, high = user.window.watch.plots.energy.y_span
    assert low <= user.snapshot.best_energy < min(0, high)
    panel = user.window.watch.microscope
    while not (user.frame.decision and user.frame.decision.rise == np.inf and panel.beat > 2):
        user.press("Right")
    panel.grab()
    assert "missing road" in panel.lines[2].text()


@pytest.mark.slow
def test_detours_keep_the_deletion_that_called_for_them(launch, write):
    user = launch(write("from,to,km\nA,B,1\nB,C,2\nC,D,3\nD,E,4\nE,A,5"))
    user.session.edit(lambda cities: editing.removed(cities, 4))
    user.wait(lambda: "dead end" in user.window.notice.text)
    user.click(user.window.notice.message, "Go by way of other cities")
    user.wait(lambda: len(user.session.cities) == 4)
    assert user.session.unsaved and user.snapshot.best_energy >= 12


def test_pasted_towns_are_named_after_their_country_and_are_not_run_by_the_last_polish(launch):
    user = launch("uniform-60", "--preset", "textbook", "--proposals", 2000)
    user.finish()
    user.press("P")
    assert user.session.recipe.move == "large-step"
    user.window.opener.open(Pasted("Warsaw\nKraków\nPoznań\nGdańsk"))
    user.wait(lambda: len(user.session.cities) == 4)
    assert (user.session.cities.name, user.session.recipe.move) == ("Poland", "reverse")
