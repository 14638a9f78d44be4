import numpy as np
import pytest
from oracles import length
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QMenu

from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.reading import Pasted, read_cities
from annealab.gui.app.menus import RecentMenu
from annealab.gui.files.gallery import Gallery
from annealab.gui.files.importing import ImportDialog

TSPLIB = "NAME: box\nDIMENSION: 5\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 30 40\n3 30 0\n4 0 40\n5 15 0\n"


def answer_with(user, path):
    dialog = user.dialog(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


@pytest.mark.slow
def test_the_open_dialog_plays_a_tsplib_file_and_remembers_it(launch, write):
    user, path = launch("ten"), write(TSPLIB, "a box 盒.tsp")
    user.click(user.window, "Open…")
    answer_with(user, path)
    user.wait(lambda: user.snapshot.cities.name == "box" and user.snapshot.best_energy == 140)
    assert user.frame.playing and user.window.notice.text == "Read as TSPLIB, EUC_2D, with no unit."
    user.window.opener.open("ten")
    user.wait(lambda: user.snapshot.cities.name == "Ten")
    user.choose(user.window.findChild(RecentMenu), "a box 盒.tsp")
    user.wait(lambda: user.snapshot.cities.name == "box")


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), *how))


@pytest.mark.slow
def test_a_bad_file_leaves_the_run_alone(launch, write):
    user = launch("ten")
    setup = user.session.setup
    drop(user, write(TSPLIB.replace("30 40", "30 <b>x")))
    user.wait(lambda: "line 6: “<b>x”" in user.window.notice.text)
    made = user.snapshot.proposals
    user.wait(lambda: user.snapshot.proposals > made)
    assert user.session.setup is setup
    assert all(
        label.textFormat() == Qt.TextFormat.PlainText for label in user.window.findChildren(QLabel)
    )


@pytest.mark.slow
def test_a_bad_file_at_the_start_is_explained_over_the_example(launch, tmp_path):
    user = launch(tmp_path / "missing.tsp")
    assert user.snapshot.cities.name == "Europe" and "No such file" in user.window.notice.text


@pytest.mark.slow
def test_a_dropped_tour_becomes_an_overlay(launch, write):
    user = launch(write(TSPLIB))
    drop(user, write("TYPE: TOUR\nTOUR_SECTION\n1 5 3 2 4 -1", "a.tour"))
    user.wait(lambda: user.window.map.loaded)
    assert (
        user.window.notice.text == "The loaded tour has length 140."
        and user.window.map.layers["loaded"]
    )


def test_reading_can_be_cancelled(launch, write, qtbot):
    user = launch("ten")
    user.window.opener.open(write("1 2\n" * 900_000))
    user.window.notice.stop.click()
    qtbot.waitUntil(lambda: not any(thread.is_alive() for thread in user.window.opener.job.threads))
    user.settle()
    assert user.snapshot.cities.name == "Ten"


@pytest.mark.slow
def test_an_ambiguous_table_is_asked_about_and_the_answer_can_be_changed(launch):
    user = launch("ten")
    QApplication.clipboard().setText("Oslo 59.9 10.7\nRome 41.9 12.5\nParis 48.9 2.4")
    user.press("Ctrl+V")
    dialog = user.dialog(ImportDialog)
    user.wait(lambda: dialog.table.rowCount() == 3)
    assert not dialog.ok.isEnabled()
    dialog.maps.setCurrentRow(2)
    user.click(dialog, "Open")
    user.wait(lambda: user.snapshot.cities.kind == "geographic")
    assert user.snapshot.cities.points[0].tolist() == [10.7, 59.9]

    user.click(user.window.notice.message, "Change…")
    dialog = user.dialog(ImportDialog)
    user.wait(dialog.ok.isEnabled)
    dialog.maps.setCurrentRow(0)
    dialog.options.boxes["name_column"].setCurrentIndex(0)
    dialog.options.boxes["name_column"].activated.emit(0)
    user.click(dialog, "Open")
    user.wait(lambda: user.snapshot.cities.kind == "planar")
    assert user.snapshot.cities.names == ()


@pytest.mark.slow
def test_the_gallery(launch):
    user = launch("ten")
    user.click(user.window, "Examples")
    gallery = user.dialog(Gallery)
    user.wait(lambda: gallery.job.task is None)
    gallery.tiles.setCurrentItem(gallery.tiles.findItems("Grid", Qt.MatchFlag.MatchExactly)[0])
    gallery.count.setValue(49)
    user.click(gallery, "Open")
    user.wait(lambda: (user.snapshot.cities.name, len(user.snapshot.cities)) == ("Grid", 49))


@pytest.mark.slow
def test_a_picture_asks_for_a_number_of_cities(launch, tmp_path):
    Image.linear_gradient("L").save(tmp_path / "shade.jpg")
    user = launch("ten")
    drop(user, tmp_path / "shade.jpg")
    user.dialog().findChild(QLineEdit).setText("1,200")
    user.click(user.dialog(), "OK")
    user.wait(lambda: len(user.snapshot.cities) == 1200)


@pytest.mark.slow
def test_saving_the_route(launch, tmp_path):
    user = launch("china")
    user.pause()
    user.press("Ctrl+S")
    answer_with(user, tmp_path / "trip.gpx")
    user.wait(lambda: "Saved" in user.window.notice.text)
    saved = read_cities(tmp_path / "trip.gpx").cities
    assert length(saved, range(31)) == pytest.approx(user.snapshot.best_energy)


def menu_on(user, city, text):
    view = user.window.map
    at = view.screen_place(city).toPoint()
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    menu = next(menu for menu in view.findChildren(QMenu) if menu.isVisible())
    user.choose(menu, text)
    menu.close()
    user.settle()


@pytest.mark.slow
def test_edits_are_absorbed_by_the_run_and_can_be_undone(launch):
    user = launch("ten")
    view, original, setup = user.window.map, user.snapshot.cities, user.session.setup
    user.wait(lambda: user.snapshot.proposals)
    user.press("E")
    spot = QPoint(30, 300)
    user.qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=spot)
    user.settle()
    assert (view.screen_place(10) - spot).manhattanLength() < 1e-6
    user.drag(view, spot, QPoint(40, 200))
    assert (view.screen_place(10) - QPoint(40, 200)).manhattanLength() < 1e-6
    menu_on(user, 10, "Rename")
    user.dialog().findChild(QLineEdit).setText("<b>x</b>")
    user.click(user.dialog(), "OK")
    menu_on(user, 0, "Delete")
    assert user.snapshot.cities.names == (*original.names[1:], "<b>x</b>")
    user.drag(view, QPoint(400, 300), QPoint(420, 310), Qt.KeyboardModifier.ShiftModifier)
    snapshot = user.snapshot
    assert len(snapshot.cities) > 10 and user.frame.known is None and user.frame.playing
    assert snapshot.energy == pytest.approx(length(snapshot.cities, snapshot.tour))
    assert user.session.setup is setup and "edit" in [word for _, word in user.frame.marks]

    user.press(*["Ctrl+Z"] * 5)
    assert user.snapshot.cities is original and user.frame.known and not user.session.unsaved
    user.press("Ctrl+Y")
    assert len(user.snapshot.cities) == 11


def test_a_refusal_in_the_past_keeps_later_edits(launch):
    user = launch("ten")
    user.wait(lambda: user.snapshot.proposals > 10)
    menu_on(user, 0, "Delete")
    user.pause()
    user.session.seek(5)
    user.settle()
    user.session.choose_recipe(user.session.recipe.changed(route="open", first_city=99))
    user.wait(lambda: "last city" in user.window.notice.text)
    assert (len(user.snapshot.cities), len(user.session.document.cities)) == (10, 9)
    assert user.session.unsaved and user.session.recipe["route"] == "closed"


@pytest.mark.slow
def test_unsaved_edits_are_asked_about(launch, tmp_path):
    user = launch("ten")
    menu_on(user, 0, "Delete")
    user.window.opener.open("twenty")
    user.click(user.dialog(), "Cancel")
    assert len(user.session.cities) == 9
    assert not user.window.close()
    user.click(user.dialog(), "Save…")
    answer_with(user, tmp_path / "nine")
    user.wait(lambda: not user.window.isVisible())
    assert np.array_equal(
        read_cities(tmp_path / "nine.csv").cities.points, user.session.cities.points
    )


@pytest.mark.slow
def test_a_routes_ends_are_picked_on_the_map_and_follow_their_cities(launch):
    user = launch("ten")
    menu_on(user, 4, "Start the route")
    menu_on(user, 7, "End the route")
    menu_on(user, 0, "Delete")
    tour, names = user.snapshot.tour, user.snapshot.cities.names
    assert (names[tour[0]], names[tour[-1]], user.snapshot.closed) == ("E", "H", False)
    user.press("R")
    assert user.snapshot.tour[0] == 3 and "open route" in user.window.top_bar.count.text()
    user.open_cities(read_cities(Pasted(TSPLIB)).cities)
    assert user.session.recipe["route"] == "closed"


def test_an_edit_that_was_aimed_at_other_cities_does_not_touch_those_just_opened(launch, qtbot):
    user = launch("china34")
    user.press("E")
    editor, china = user.window.watch.editor, example_cities("china")
    editor.rename(0)
    user.open_cities(china)  # the map still shows the old ones
    qtbot.mouseClick(user.window.map, Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    user.settle()
    user.click(user.dialog(), "OK")
    assert user.session.cities is china and not user.session.unsaved
