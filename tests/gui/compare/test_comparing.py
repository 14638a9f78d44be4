import pytest
from oracles import length
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QLineEdit

from annealab.engine.playback.pace import Pace
from annealab.gui.compare.by_hand import HandTour


def spot(plot, x, y):
    return plot.mapFromScene(plot.box.mapViewToScene(QPointF(x, y)))


def comparing(launch, name):
    user = launch(name)
    user.session.choose_pace(Pace("flat-out"))
    user.press("Ctrl+2")
    compare = user.window.views.compare
    compare.lineup.budget.setText("40,000")
    return user, compare


@pytest.mark.slow
def test_the_genetic_algorithm_can_be_watched_and_rewound(launch):
    user = launch("china34", "--preset", "genetic")
    user.pause()
    user.session.seek(30_000)
    user.settle()
    first, plots = user.snapshot, user.window.watch.plots
    assert (
        plots.temperature.readout.title == "Diversity"
        and not user.window.commands.quench.isEnabled()
    )
    assert plots.energy.current.getData()[1][-1] == first.curves.mean_energy[-1] > first.best_energy
    user.press("Shift+Right", "Shift+Left", "Ctrl+,")
    assert (user.snapshot.proposals, user.snapshot.tour.tolist()) == (30_000, first.tour.tolist())


@pytest.mark.slow
def test_a_ready_made_race_and_a_tour_by_hand(launch):
    user, compare = comparing(launch, "ten")
    race = compare.race
    user.choose(compare.lineup.ready_made, "Four moves")
    user.wait(lambda: race.frame and race.frame.budget == 40_000 and race.frame.over)
    assert [
        pane.readout.title.removesuffix(", ended") for pane in race.panes if pane.isVisible()
    ] == [
        "Swap",
        "Shift",
        "Reversal",
        "Neighbour",
    ]
    assert not user.frame.playing and not user.window.commands.quench.isEnabled()

    user.click(race, "Draw your own tour…")
    dialog = user.dialog(HandTour)
    for city in range(10):
        assert not dialog.ok.isEnabled()
        user.qtbot.mouseClick(
            dialog.map, Qt.MouseButton.LeftButton, pos=dialog.map.screen_place(city).toPoint()
        )
    dialog.grab()
    user.click(dialog, "Use this tour")
    user.wait(lambda: len(race.plot.by_hand.yData))
    assert race.plot.by_hand.yData[0] == pytest.approx(length(user.session.cities, range(10)))
    user.press("Ctrl+1")
    assert user.window.commands.reheat.isEnabled() and user.window.size().toTuple() == (1280, 720)


@pytest.mark.slow
def test_a_batch_fills_in_exports_and_replays_a_dot(launch, tmp_path):
    user, compare = comparing(launch, "uniform-60")
    batch, results = compare.batch, compare.batch.results
    user.click(compare, "Many seeds")
    batch.runs.setValue(8)
    user.click(batch, "Run")
    user.wait(
        lambda: batch.report and len(batch.report.outcomes) == 16 and batch.runner.task is None
    )
    assert "Simulated annealing beats Greedy descent" in results.conclusion.text()
    assert results.table.rowCount() == 2

    user.click(batch, "How good is it?")
    user.wait(lambda: "proved" in user.window.notice.text)
    assert results.table.horizontalHeaderItem(3).text() == "mean gap to optimum"
    user.click(batch, "Write a report…")
    dialog, folder = user.dialog(), tmp_path / "new" / "report"
    dialog.findChild(QLineEdit).setText(str(folder))
    dialog.accept()
    user.wait(lambda: "Wrote the report" in user.window.notice.text)
    assert (
        '--preset quench --label "Greedy descent" --runs 8' in (folder / "command.txt").read_text()
    )

    x, worst = max(results.boxes.spots, key=lambda dot: dot[1].length)
    user.qtbot.mouseClick(
        results.boxes.viewport(),
        Qt.MouseButton.LeftButton,
        pos=spot(results.boxes, x, worst.length),
    )
    user.wait(lambda: user.frame.result and user.frame.result.length == worst.length)
    assert (
        user.window.map.isVisible()
        and user.frame.result.seed == worst.seed
        and user.frame.known.proved
    )


@pytest.mark.slow
def test_stopping_a_sweep_keeps_what_finished(launch):
    user, compare = comparing(launch, "uniform-60")
    batch = compare.batch
    user.click(compare, "Many seeds")
    compare.lineup.budget.setText("2e6")
    batch.runs.setValue(1000)
    dialog = user.vary(cooling="linear, fast")
    assert dialog.isVisible() and "one of geometric" in dialog.problem.text()
    dialog.rows[0].values.setText("linear, geometric")
    user.click(dialog, "OK")
    user.click(batch, "Run")
    user.wait(lambda: batch.report and len(batch.report.summaries) == 2)
    user.click(batch, "Stop")
    user.wait(lambda: batch.go.text() == "Run")
    assert 2 <= len(batch.report.outcomes) < 2000 and batch.report.summaries[0].label == "Linear"


@pytest.mark.slow
def test_the_theory_view(launch):
    user = launch("ten", "--preset", "textbook")
    user.press("Ctrl+3")
    theory = user.window.views.theory
    page = theory.landscape
    user.wait(lambda: page.landscape.frames)
    user.drag(page.curve.viewport(), spot(page.curve, 15, 0.1), spot(page.curve, 25, 0.1))
    assert page.landscape.heights[16:25] == pytest.approx(0.1, abs=0.02)

    user.click(theory, "Boltzmann")
    user.wait(lambda: theory.boltzmann.histogram and theory.boltzmann.histogram.samples > 30_000)
    assert (
        theory.boltzmann.histogram.tours == 181_440 and theory.boltzmann.histogram.distance < 0.04
    )
    assert not page.timer.isActive()

    user.click(theory, "Freezing")
    page = theory.freezing
    user.click(page, "Take the run to its end")
    user.wait(lambda: user.frame.result and page.exact.size and len(page.freezing.energy) > 25)
    user.qtbot.mouseClick(
        page.plots[1].viewport(),
        Qt.MouseButton.LeftButton,
        pos=QPoint(spot(page.plots[1], 1, 0).x(), 40),
    )
    user.settle()
    assert user.window.map.isVisible() and user.snapshot.temperature == pytest.approx(0.1, rel=0.1)
