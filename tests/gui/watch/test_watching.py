import numpy as np
import pytest
from oracles import finished, length
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from annealab.engine.opening.examples import example_cities
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.presets import PRESETS
from annealab.gui.common.theme import DARK, LIGHT


def test_it_opens_on_an_example_and_the_three_signals_feed_the_plots(launch):
    user, heard = launch(), {}
    worker, plots = user.session.worker, user.window.watch.plots
    for name in ("temperature", "energy", "acceptance_rate"):
        getattr(worker, name).connect(lambda value, _, name=name: heard.update({name: value}))
    user.wait(lambda: user.snapshot.proposals > 20_000)
    user.press("Space")
    snapshot = user.snapshot
    assert not user.frame.playing and snapshot.cities.name == "Europe"
    assert heard == {name: getattr(snapshot, name) for name in heard} and len(heard) == 3
    assert snapshot.energy == pytest.approx(length(snapshot.cities, snapshot.tour))
    assert plots.energy.current.getData()[1][-1] == snapshot.energy
    assert 10 ** plots.temperature.actual.getData()[1][-1] == pytest.approx(snapshot.temperature)
    assert plots.acceptance.all.getData()[1][-1] == snapshot.acceptance_rate
    assert len({plot.box.viewRange()[0][1] for plot in plots.plots}) == 1


def test_the_window_ends_where_the_engine_alone_ends(launch):
    user = launch("china34", "--preset", "kang", "--seed", 4)
    user.press("Space", "Right", "Right", "Space")
    user.choose(user.window.watch.paces, "Flat out")
    user.wait(lambda: user.frame.result)
    alone = finished(example_cities("china34"), PRESETS["kang"].recipe, 4)
    assert (user.frame.result.tour.tolist(), user.frame.result.proposals) == (
        alone.best_tour().tolist(),
        alone.proposals,
    )
    summary = user.window.watch.summary
    assert summary.isVisible() and "length stopped changing" in summary.reason.text()
    assert summary.facts["gap"][0].text() == "gap to the optimum, 16,384.8"
    user.click(summary, "Itinerary")
    user.click(user.window.watch.itinerary, "Copy the order")
    assert QApplication.clipboard().text().split() == [str(city + 1) for city in alone.best_tour()]


@pytest.mark.slow
def test_nothing_is_sent_or_painted_while_paused(launch, qtbot):
    user, events = launch("ten"), []
    user.pause()
    qtbot.wait(300)
    user.session.worker.frame.connect(events.append)
    user.window.map.painting.connect(events.append)
    qtbot.wait(200)
    assert events == []


@pytest.mark.slow
def test_no_frame_of_an_old_run_follows_a_new_one(launch):
    user, seen = launch("uniform-300"), []
    user.session.worker.frame.connect(lambda frame: seen.append(len(frame.snapshot.cities)))
    for count in range(301, 310):
        user.open_cities(example_cities(f"uniform-{count}"))
        user.qtbot.wait(5)
    user.wait(lambda: 309 in seen)
    assert seen == sorted(seen)


def test_seed_preset_and_pace(launch):
    user = launch("twenty")
    user.window.commands.choose_seed.trigger()
    user.dialog().findChild(QLineEdit).setText("12345678901")
    user.click(user.dialog(), "OK")
    user.choose(user.window.methods, "Quench")
    user.choose(user.window.watch.paces, "Flat out")
    user.wait(lambda: user.frame.result and user.snapshot.recipe == PRESETS["quench"].recipe)
    assert (
        user.frame.result.seed == 12345678901
        and user.window.top_bar.method.text() == "Method: Quench"
    )
    assert "none of 170 neighbours is shorter" in user.window.watch.summary.reason.text()


@pytest.mark.slow
def test_settings_are_remembered(launch):
    user = launch("ten")
    user.choose(user.window.methods, "Textbook")
    user.choose(user.window.watch.paces, "10 proposals")
    user.press("Ctrl+L", "B")
    user.leave()
    again = launch("ten")
    assert (again.session.pace, again.session.recipe) == (
        Pace("rate", 10),
        PRESETS["textbook"].recipe,
    )
    assert again.window.look.theme is LIGHT and again.window.map.layers["best"]


@pytest.mark.slow
def test_damaged_settings_give_way_to_defaults(launch, tmp_path):
    (tmp_path / "settings").mkdir()
    junk = "[General]\ntheme=7\npreset=gone\ngeometry=x\nrecent=@Invalid()\n[pace]\nby=rate\namount=-3\n"
    (tmp_path / "settings" / "window.ini").write_text(junk)
    user = launch("ten")
    assert (user.session.pace, user.window.look.theme, user.window.preferences.recent) == (
        Pace(),
        DARK,
        [],
    )


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=lambda theme: theme.name)
@pytest.mark.slow
def test_the_map_draws_the_best_tour_true_to_shape(launch, write, theme):
    user = launch(write("0 0\n30 0\n30 40\n0 40"), "--proposals", 1000)
    user.window.look.choose(theme.name)
    user.window.notice.dismiss()
    user.session.choose_pace(Pace("flat-out"))
    user.wait(lambda: user.frame.result)
    view = user.window.map
    image, (a, b, c, _) = view.grab().toImage(), [view.screen_place(city) for city in range(4)]
    assert (b.x() - a.x()) / (b.y() - c.y()) == pytest.approx(3 / 4)

    def colour_at(point):
        return image.pixelColor(int(point.x()), int(point.y()))

    assert colour_at((b + c) / 2) == QColor(theme.energy) and colour_at(c) == QColor(theme.city)
    assert colour_at((a + c) / 2) == QColor(theme.canvas)


def test_zoom_keeps_the_place_under_the_pointer_and_a_drag_pans(launch):
    user = launch("twenty")
    view = user.window.map
    before, apart = view.screen_place(3), view.screen_place(3) - view.screen_place(4)
    buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        view, QWheelEvent(before, before, QPoint(), QPoint(0, 240), *buttons, False)
    )
    assert (view.screen_place(3) - before).manhattanLength() < 1e-6
    assert (view.screen_place(3) - view.screen_place(4)).x() == pytest.approx(apart.x() * 1.25**2)
    user.drag(view, QPoint(100, 100), QPoint(130, 90))
    assert (view.screen_place(3) - before - QPointF(30, -10)).manhattanLength() < 1e-6
    user.press("0", "X")
    turned = view.screen_place(3) - view.screen_place(4)
    assert turned.x() / turned.y() == pytest.approx(apart.y() / apart.x())


@pytest.mark.parametrize("name", ["uniform-1", "uniform-2", "grid-4", "circle-3000", "capitals"])
@pytest.mark.parametrize("route", ["closed", "open"])
@pytest.mark.slow
def test_any_size_and_route_can_be_drawn(launch, name, route):
    user = launch(name, "--set", f"route={route}", "--set", "start=random", "--proposals", 20_000)
    user.press("B", "Right", "Right", "+")
    user.finish()
    user.window.grab()
    assert len(np.unique(user.window.map.pixels.pixels)) > 1 and user.window.size().toTuple() == (
        1280,
        720,
    )


def test_a_preset_that_cannot_serve_the_goal_is_refused_in_words(launch):
    user = launch("ten", "--set", "goal=longest")
    user.window.methods.choose("large-step")
    assert "cannot seek the longest" in user.window.notice.text and user.session.recipe.sign < 0


def test_a_very_large_tour_is_stretched_while_zooming_and_sharp_at_rest(launch, monkeypatch):
    def pixels():
        image = view.grab().toImage()
        return np.frombuffer(image.constBits(), np.uint32).copy()

    monkeypatch.setattr("annealab.gui.map.map_view.MOST_DRAWN_AT_ONCE", 10)
    user = launch("uniform-500")
    user.pause()
    view = user.window.map
    view.place_labels()
    view.label_timer.setInterval(10**6)
    before = pixels()
    view.zoom(1.5)
    stretched = pixels()
    view.latest.coming.result()
    renewed = pixels()
    view.place_labels()
    sharp = pixels()
    assert np.array_equal(renewed, sharp)
    assert 0 < (stretched != sharp).mean() < (before != sharp).mean()


def test_polish_breeds_a_middling_set_and_keeps_the_best_tour(launch):
    user = launch("uniform-300", "--preset", "quench")
    user.finish()
    rough = user.snapshot.best_energy
    user.press("P")
    user.wait(lambda: user.snapshot.recipe["algorithm"] == "edge-assembly" and user.snapshot.marked)
    user.pause()
    user.press(*["Right"] * 8)
    user.wait(lambda: user.frame.decision)
    user.window.grab()
    assert user.snapshot.curves.best_energy[0] == pytest.approx(rough)
    user.finish()
    assert user.snapshot.best_energy < 0.97 * rough


def test_the_land_is_stretched_while_zooming_and_drawn_anew_at_rest(launch):
    user = launch("china")
    user.pause()
    view = user.window.map
    view.place_labels()
    view.grab()
    view.zoom(1.3)
    view.grab()
    rough = view.pixels.backdrop
    assert view.backdrops.stretched
    user.wait(lambda: not view.backdrops.stretched)
    one, other = (
        np.frombuffer(image.constBits(), np.uint32) for image in (rough, view.pixels.backdrop)
    )
    assert 0.9 < (one == other).mean() < 1


def test_the_end_key_skips_to_the_result_unless_the_run_is_held(launch):
    user = launch("china34", "--proposals", 200_000)
    user.press("H")
    assert not user.window.commands.to_the_end.isEnabled()
    user.press("S", "R", "End")
    assert user.frame.result.proposals == user.snapshot.proposals > 100_000
