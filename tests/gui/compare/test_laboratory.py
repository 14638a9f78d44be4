import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from annealab.engine.compare.contenders import READY_MADE, STOCK
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.playback.pace import Pace
from annealab.gui.compare.batch_plots import short_names
from annealab.gui.compare.contender_dialog import ContenderDialog

pytestmark = pytest.mark.slow
LEFT = Qt.MouseButton.LeftButton


def field_of(form, key):
    fields = [part for each in form.fields for part in (each, *each.parameters)]
    return next(field for field in fields if field.setting.key == key)


def pick(form, key, label):
    box = field_of(form, key).control
    box.setCurrentIndex(box.findText(label))
    box.activated.emit(box.currentIndex())


def type_into(user, line, text):
    line.setFocus()
    line.selectAll()
    user.qtbot.keyClicks(line, text)


def run_batch(user, compare, budget=""):
    compare.lineup.budget.setText(budget)
    user.click(compare.batch, "Run")
    user.wait(lambda: compare.batch.study and compare.batch.runner.task is None)


def test_a_formula_is_typeset_and_previewed_as_it_is_typed(launch):
    user = launch("china34", "--preset", "textbook")
    user.press("Ctrl+,")
    panel = user.window.watch.settings
    pick(panel.form, "cooling", "Your own formula")
    user.settle()
    edit, run = field_of(panel.form, "formula").control, user.session.setup
    type_into(user, edit.line, "t0/(1+stpe)")
    assert "▸stpe" in edit.problem.text() and not panel.preview.draft
    user.qtbot.keyClick(edit.line, Qt.Key.Key_Return)
    assert edit.line.cursorPosition() == 6 and user.session.setup is run
    type_into(user, edit.line, "t0/(1+step)")
    _, previewed, _ = panel.preview.drafted(user.frame)
    assert edit.typeset.current and "frac" in edit.typeset.latex and user.session.setup is run
    user.qtbot.keyClick(edit.line, Qt.Key.Key_Return)
    user.settle()
    assert np.unique(user.frame.planned[1])[::-1] == pytest.approx(previewed)
    assert previewed[:3] == pytest.approx(user.frame.numbers["t0"] / np.arange(1, 4))


def test_a_mixture_shows_each_move_and_a_rule_its_own_test(launch):
    user = launch("china34", "--preset", "textbook", "--set", "acceptance=threshold")
    user.press("Ctrl+,")
    form = user.window.watch.settings.form
    pick(form, "move", "A mixture")
    user.settle()
    type_into(user, line := field_of(form, "move").weights.lines["swap"], "3")
    user.qtbot.keyClick(line, Qt.Key.Key_Return)
    user.pause()
    user.session.seek(50_000)
    user.press(*["Right"] * 5)
    assert user.snapshot.recipe["move"] == "reverse+shift+3*swap"
    curves = user.window.watch.plots.acceptance.moves
    assert [key for key, (_, caption) in curves.items() if caption.isVisible()] == [
        "reverse",
        "shift",
        "swap",
    ]
    words = user.window.watch.microscope.words()
    assert words[3].startswith("The threshold is") and "since Δ" in words[5]


@pytest.mark.parametrize(
    ("preset", "top", "stride"), [("tabu", "Blocked", 340), ("ants", "Trails", 1)]
)
def test_a_rival_has_its_own_plots_marks_and_step(launch, preset, top, stride):
    user = launch("china34", "--preset", preset)
    user.pause()
    user.session.seek(3_400)
    user.settle()
    assert user.window.watch.plots.temperature.readout.title == top and len(
        user.window.map.marked_on(user.frame).edges
    )
    for _ in range(6):
        user.press("Right")
        user.window.grab()
    assert user.snapshot.proposals == 3_400 + stride
    user.press("Left")
    assert user.snapshot.proposals == 3_400 and all(user.window.watch.microscope.words())


def test_a_river_is_drawn_paid_for_and_undone(launch):
    user = launch("circle-20")
    view, dry = user.window.map, user.session.cities
    user.window.commands.draw_river.trigger()
    user.drag(
        view, QPoint(view.width() // 2 + 9, 3), QPoint(view.width() // 2 + 9, view.height() - 3)
    )
    dialog = user.dialog()
    dialog.findChild(QLineEdit).setText("100")
    dialog.accept()
    user.settle()
    user.finish()
    around = dry.length(np.argsort(np.arctan2(*(dry.points - dry.points.mean(axis=0)).T)))
    assert user.frame.result.length == pytest.approx(around + 200) and user.session.unsaved
    user.add_city(*dry.points[0] + 1)
    assert user.session.cities.river and len(user.snapshot.tour) == 21
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.session.cities is dry


def test_advice_can_be_tried_with_one_click(launch):
    user = launch("uniform-80", "--preset", "textbook:t0=0.01", "--proposals", "3e5")
    user.finish()
    before = user.frame.result.length
    user.click(user.window.watch.summary, "Try it")
    user.settle()
    user.finish()
    assert user.frame.result.length < before and not user.frame.diagnosis


def test_a_contender_is_edited_and_raced_against_time(launch):
    user = launch("china34")
    user.session.choose_pace(Pace("flat-out"))
    user.press("Ctrl+2")
    compare = user.window.views.compare
    user.choose(compare.lineup.chips[1].menu(), "Simulated annealing")
    user.choose(compare.lineup.chips[1].menu(), "Change its settings")
    dialog, race = user.dialog(ContenderDialog), compare.race
    pick(dialog.form, "cooling", "Your own formula")
    line = field_of(dialog.form, "formula").control.line
    assert dialog.focusWidget() is line and line.selectedText() == line.text()
    type_into(user, line, "0.5*")
    user.click(dialog, "OK")
    assert dialog.isVisible()
    type_into(user, line, "0.5*t")
    user.click(dialog, "OK")
    user.wait(lambda: race.frame and race.frame.over and "0.5*t" in race.frame.lanes[1].label)
    assert (
        race.frame.lanes[1].label == "Simulated annealing, t ← 0.5*t"
        and user.session.recipe["cooling"] == "geometric"
    )

    for name in ("Time", "Log gap"):
        user.click(race, name)
    (x, y), lane = race.plot.curves[0].getData(), race.frame.lanes[0]
    assert x[-1] == pytest.approx(lane.seconds)
    assert 10 ** y[-1] == pytest.approx(max(1e-4, lane.snapshot.energy / race.known.length - 1))
    whole, at = race.plot.y_span, QPointF(race.plot.rect().center())
    plain = (
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(
        race.plot.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, 240), *plain)
    )
    assert np.ptp(race.plot.y_span) == pytest.approx(0.64 * np.ptp(whole))
    user.qtbot.mouseDClick(race.plot.viewport(), LEFT)
    assert race.plot.y_span == whole


def test_a_grid_on_two_sets_opens_its_runs_and_survives_as_a_scene(launch, tmp_path):
    np.savetxt(other := tmp_path / "other.txt", np.random.default_rng(0).random((30, 2)) * 1000)
    user = launch("uniform-40")
    user.session.choose_pace(Pace("flat-out"))
    user.press("Ctrl+2")
    compare = user.window.views.compare
    user.click(compare, "Many seeds")
    compare.batch.runs.setValue(3)
    user.vary([other], t0="1, 100", chain_length="1, 5, 50")
    run_batch(user, compare)
    results = compare.batch.results
    assert "too few seeds" in user.window.notice.text and compare.batch.study.runs_done == 36
    assert results.grid.shown.columns[1] == "other" and results.grid.shown.gaps.shape == (6, 2)

    results.grid.grab()
    user.qtbot.mouseClick(results.grid, LEFT, pos=results.grid.boxes[0, 1].center().toPoint())
    assert results.grid.shown.gaps.shape == (2, 3) and results.boxes.isVisible()
    saved = lecture_bytes(Lecture((compare.batch.moment().scene,), single=True))
    (scene,) = read_lecture(saved.decode()).scenes
    assert [(each.cell, each.recipe(None)) for each in scene.contenders] == [
        (each.cell, each.recipe(None)) for each in compare.batch.report.batch.contenders
    ]

    (_, outcome), *others = results.boxes.spots
    results.pick(outcome)
    user.wait(lambda: user.frame.result and user.frame.result.length == outcome.length)
    assert len(others) == 2 and user.session.cities.name == "other"
    assert sorted(map(len, compare.instances())) == [30, 40]


def test_plots_keep_the_part_of_a_name_that_tells_recipes_apart():
    assert short_names(["Annealing", "Annealing, t ← max(t, 1)"]) == ["Annealing", "t ← max(t, 1)"]
    assert short_names(rivals := ["Annealing, k = 2", "Tabu search"]) == rivals


def test_long_results_are_lost_only_with_consent(launch, monkeypatch, tmp_path):
    monkeypatch.setattr("annealab.gui.compare.batch_page.WORTH_A_QUESTION", 0)
    user = launch("ten")
    user.press("Ctrl+2")
    compare = user.window.views.compare
    compare.pages.turn_to(batch := compare.batch)
    compare.lineup.budget.setText("500")
    batch.go.click()
    user.wait(lambda: batch.study and batch.runner.task is None)
    first = batch.study
    for deed in (batch.go.click, user.window.close):
        deed()
        user.click(user.dialog(), "Cancel")
        assert batch.study is first and user.window.isVisible()
    batch.go.click()
    user.click(user.dialog(), "Discard")
    user.wait(lambda: batch.study is not first and batch.runner.task is None)
    assert batch.unsaved
    batch.export_to(tmp_path / "report")
    user.wait(lambda: not batch.unsaved)


def test_the_four_moves_differ_in_the_move_alone():
    recipes = [STOCK[name].recipe(None) for name in READY_MADE["Four moves"]]
    assert len({each.move for each in recipes}) == 4
    assert all(each.changed(move="swap") == recipes[0] for each in recipes)
