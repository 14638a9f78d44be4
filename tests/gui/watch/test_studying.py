import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QLineEdit

from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.preset_files import recipe_named
from annealab.engine.recipes.recipe import SETTINGS
from annealab.engine.runs.run import Run
from annealab.gui.watch.fields import Field
from annealab.gui.watch.formula import latex_number


def fields_of(user):
    user.press("Ctrl+,")
    return {field.setting.key: field for field in user.window.watch.settings.findChildren(Field)}


def enter(user, field, text):
    field.control.selectAll()
    user.qtbot.keyClicks(field.control, text)
    user.qtbot.keyClick(field.control, Qt.Key.Key_Return)
    user.settle()


def select(user, field, option):
    field.control.setCurrentIndex(field.control.findData(option))
    field.control.activated.emit(field.control.currentIndex())
    user.settle()


def go_to(user, proposal):
    user.session.seek(proposal)
    user.settle()


@pytest.mark.slow
def test_the_panel_is_hidden_until_asked_for_and_has_every_setting(launch):
    user = launch("ten", "--preset", "kang")
    assert not user.window.watch.settings.isVisible()
    fields = fields_of(user)
    assert fields.keys() == SETTINGS.keys()
    assert (fields["cooling"].numbers.latex, fields["chain"].numbers.latex) == (
        r"\alpha = 0.92",
        "L = 1000",
    )
    user.wait(lambda: fields["cooling"].formula.current)
    assert fields["alpha"].isVisible() and not fields["decrement"].isVisible()

    select(user, fields["cooling"], "linear")
    enter(user, fields["decrement"], "7")
    assert (user.snapshot.recipe["cooling"], user.frame.numbers["decrement"]) == ("linear", 7)
    assert user.window.top_bar.method.text() == "Method: Custom" and user.frame.ghosts


@pytest.mark.slow
def test_a_wrong_or_refused_value_says_why_and_keeps_the_run(launch):
    user = launch("ten", "--preset", "kang")
    user.pause()
    fields, recipe = fields_of(user), user.session.recipe
    enter(user, fields["alpha"], "2")
    assert "between 0 and 1" in fields["alpha"].problem.text()
    user.session.change_settings(recipe.changed(route="open", first_city=99))
    user.wait(lambda: "last city is number 10" in user.window.notice.text)
    assert user.session.recipe == user.snapshot.recipe == recipe


def test_arrow_keys_work_the_control_that_has_the_focus(launch):
    user = launch("ten")
    box = fields_of(user)["cooling"].control
    box.setFocus()
    user.qtbot.keyClick(box, Qt.Key.Key_Down)
    user.settle()
    assert (user.snapshot.recipe["cooling"], user.frame.held) == ("linear", False)


def test_a_preset_can_be_fitted_saved_and_chosen_again(launch):
    user = launch("ten", "--preset", "kang")
    user.choose(user.window.methods, "&Fit its temperatures")
    user.settle()
    assert user.frame.numbers["t0"] < 1
    user.window.commands.save_preset.trigger()
    user.dialog().findChild(QLineEdit).setText("Mine")
    user.click(user.dialog(), "OK")
    user.choose(user.window.methods, "Auto")
    user.choose(user.window.methods, "Mine")
    user.press("Ctrl+,")
    assert user.window.watch.settings.isVisible()
    assert user.session.recipe == recipe_named("Mine") and user.session.recipe["alpha"] == 0.92


@pytest.mark.slow
def test_step_tells_the_real_next_proposal_in_beats(launch):
    user = launch("twenty", "--preset", "textbook")
    user.pause()
    go_to(user, 1000)
    user.press("U")
    scope, decision = user.window.watch.microscope, user.frame.decision
    told = []
    for _ in range(4):
        told.append(sum(bool(line.text()) for line in scope.lines))
        user.press("Right")
    assert told == [1, 2, 3, 4] and scope.lines[4].text().startswith("Accepted, since r < P.")
    assert user.window.map.told.beat == 4 and f"{decision.chance:.3g}" in scope.lines[3].text()
    user.window.grab()
    before = user.snapshot.energy
    user.press("Right")
    assert user.snapshot.energy == pytest.approx(before + decision.rise) and scope.beat == 0
    user.press("Left")
    assert (user.frame.decision.number, scope.beat, user.snapshot.energy) == (
        decision.number,
        4,
        before,
    )
    user.press("T")
    assert user.snapshot.proposals == 8000
    user.press("Space")
    assert not scope.isVisible()


@pytest.mark.slow
def test_a_slow_pace_animates_the_beats(launch):
    user = launch("ten")
    user.session.choose_pace(Pace("rate", 2))
    user.wait(lambda: user.frame.decision and user.window.watch.microscope.beat == 4)
    number = user.frame.decision.number
    user.wait(lambda: user.frame.decision.number > number)
    assert user.window.watch.microscope.beat < 4


@pytest.mark.slow
def test_the_timeline_and_the_plots_go_to_a_moment(launch):
    user = launch("china34")
    user.pause()
    timeline, plot = user.window.watch.transport.timeline, user.window.watch.plots.energy
    user.drag(timeline, QPoint(20, 10), QPoint(round(timeline.x_of(0.5)), 10))
    assert user.snapshot.proposals == pytest.approx(user.frame.expected / 2, rel=0.01)
    spot = plot.mapFromScene(plot.box.mapViewToScene(QPointF(1e6, plot.y_span[1])))
    user.qtbot.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=spot + QPoint(0, 20))
    user.settle()
    assert user.snapshot.proposals == pytest.approx(1e6, rel=0.02) and user.frame.rewound
    alone = Run(user.snapshot.cities, user.snapshot.recipe, 1)
    alone.advance(user.snapshot.proposals)
    assert alone.tour().tolist() == user.snapshot.tour.tolist()


@pytest.mark.slow
def test_changing_a_setting_in_the_past_branches(launch):
    user = launch("china34")
    user.pause()
    go_to(user, 2_000_000)
    go_to(user, 500_000)
    temperature = user.snapshot.temperature
    select(user, fields_of(user)["cooling"], "constant")
    assert (user.snapshot.proposals, user.frame.marks) == (500_000, ((500_000, "settings"),))
    assert (
        user.frame.ghosts[0].proposals[-1] == 2_000_000
        and len(user.window.watch.plots.energy.ghost.xData) > 50
    )
    go_to(user, 1_500_000)
    assert user.snapshot.temperature == temperature


@pytest.mark.slow
def test_hands_on_the_temperature(launch):
    user = launch("twenty", "--preset", "textbook")
    user.wait(lambda: user.snapshot.proposals > 50_000)
    user.press("H")
    held, plot = user.snapshot.temperature, user.window.watch.plots.temperature
    assert user.frame.held and user.window.commands.hold.isChecked()
    user.pause()
    handle = plot.mapFromScene(plot.handle.pos())
    user.drag(plot.viewport(), handle, handle + QPoint(0, 30))
    assert 0 < user.snapshot.temperature < 0.7 * held
    user.press("Q")
    user.wait(lambda: "none of 170 neighbours is shorter" in user.window.notice.remark.words.text())
    user.pause()
    user.press("S")
    assert not user.frame.held and user.snapshot.temperature == pytest.approx(held, rel=0.1)
    user.press("Shift+R")
    assert [word for _, word in user.frame.marks][-3:] == ["quench", "resume", "reheat"]


def test_the_summary_diagnoses_a_bad_schedule(launch):
    user = launch("twenty", "--preset", "textbook", "--set", "t0=1e9", "--proposals", 100_000)
    user.session.choose_pace(Pace("flat-out"))
    user.wait(lambda: user.frame.result)
    assert "too hot" in user.window.watch.summary.diagnosis.text()


@pytest.mark.parametrize(
    ("value", "latex"),
    [
        (0.9999912, "0.9999912"),
        (1e-8, "10^{-8}"),
        (2.5e-7, r"2.5 \times 10^{-7}"),
        (12345, "12345"),
    ],
)
def test_numbers_in_formulas(value, latex):
    assert latex_number(value) == latex
