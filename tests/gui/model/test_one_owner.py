"""The header, the map, saved files and optima describe the same cities, and no work is lost."""

import shutil
import threading

import pytest
from oracles import length
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel

from annealab.engine.cities import editing
from annealab.engine.cities.tolls import with_river
from annealab.engine.compare.contenders import STOCK
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.reading import read_cities
from annealab.engine.recipes.preset_files import preset_folder, write_preset
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.support.folders import ROOT, settings_folder
from annealab.engine.support.tasks import ThreadTask

QUICK = ("--proposals", 100_000)
LECTURE = ROOT / "tests/formats/version-1.lecture"


def go_to(user, proposal):
    user.pause()
    user.session.seek(proposal)
    user.settle()


def save(user, action, path):
    action.trigger()
    name_the_file(user, path)


def name_the_file(user, path):
    dialog = user.dialog(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    user.wait(lambda: path.name in user.window.notice.text)


def asking(user):
    return [each for each in user.window.findChildren(QDialog) if each.isVisible()]


@pytest.fixture
def wound_back(launch):
    """Twenty cities, three more, and then back to before those."""
    user = launch("twenty", *QUICK)
    go_to(user, 20_000)
    for place in range(3):
        user.add_city(place, 9)
    go_to(user, 30_000)
    go_to(user, 5_000)
    return user


@pytest.mark.slow
def test_before_an_edit_everything_speaks_of_the_earlier_cities(wound_back, tmp_path):
    user = wound_back
    assert user.window.top_bar.count.text() == "20 cities, before your edits"
    for action in (user.window.commands.save_route, user.window.commands.save_cities):
        save(user, action, path := tmp_path / f"{id(action)}.csv")
        assert len(read_cities(path).cities) == 20
    user.press("G")
    assert "24.5222" in user.window.notice.text and not user.window.close()
    user.click(user.dialog(), "Save…")
    name_the_file(user, tmp_path / "all.csv")
    assert len(read_cities(tmp_path / "all.csv").cities) == 23


@pytest.mark.slow
def test_a_branch_before_an_edit_keeps_the_edit(wound_back, tmp_path):
    user = wound_back
    user.press("Down", "S")
    user.finish()
    save(user, user.window.commands.save_route, tmp_path / "route.csv")
    assert user.window.top_bar.count.text() == "23 cities"
    assert (
        len(user.window.map.chart.cities) == len(read_cities(tmp_path / "route.csv").cities) == 23
    )
    user.press("G")
    user.wait(lambda: user.frame.known)
    assert user.frame.known.length <= user.frame.result.length + 1e-9 and not user.window.close()


def test_an_edit_in_the_past_loses_no_later_one(wound_back):
    wound_back.add_city(9, 9)
    assert len(wound_back.snapshot.cities) == 24
    wound_back.press("Ctrl+Z")
    assert len(wound_back.snapshot.cities) == 23


@pytest.mark.slow
def test_a_branch_before_a_change_of_settings_keeps_the_settings(launch):
    user = launch("twenty", *QUICK)
    for proposal in (40_000, 20_000):
        go_to(user, proposal)
    user.session.change_settings(user.session.recipe.changed(cooling="constant"))
    go_to(user, 5_000)
    user.press("H")
    assert user.snapshot.recipe["cooling"] == user.session.recipe["cooling"] == "constant"


@pytest.mark.slow
def test_an_optimum_is_drawn_only_over_the_history_of_its_own_cities(wound_back):
    user, line = wound_back, wound_back.window.watch.plots.energy.known
    assert line.xData.tolist() == [0, 20_000] and line.yData[0] == pytest.approx(24.522234)
    go_to(user, 30_000)
    assert not len(line.xData)
    user.press("G")
    user.wait(lambda: user.frame.known)
    assert line.xData[0] == 20_000 and line.yData[0] > 25


@pytest.mark.slow
def test_a_batch_keeps_its_own_optimum_when_other_cities_are_opened(launch):
    user = launch("uniform-12")
    user.press("Ctrl+2")
    compare = user.window.views.compare
    compare.lineup.budget.setText("50000")
    user.click(compare, "Many seeds")
    compare.batch.runs.setValue(2)
    user.click(compare.batch, "Run")
    user.wait(lambda: compare.batch.report and compare.batch.runner.task is None)
    user.open_cities(example_cities("china34"))
    user.settle()
    user.click(compare.batch, "How good is it?")
    user.wait(lambda: "proved" in user.window.notice.text)
    best = compare.batch.report.summaries[0].lengths[0]
    assert "Uniform" in user.window.notice.text and compare.batch.knowns[0].length == pytest.approx(
        best
    )
    user.press("Ctrl+1")
    assert user.frame.known.length == 16384.8385 and not user.window.notice.text


def crash(user, name="crashed"):
    """Leave on disk what a crash would, once recovery has had its turn."""
    recovery = user.window.recovery
    user.wait(lambda: not any(job.task for job in recovery.jobs.values()))
    recovery.keep_scene()
    recovery.keep_lecture()
    user.wait(lambda: not any(job.task for job in recovery.jobs.values()))
    for path in recovery.folder.glob(f"{recovery.stem.name}.[sl][ce]*"):
        shutil.copy(path, path.with_stem(name))


def crashed_files():
    return sorted(path.suffix for path in settings_folder().glob("recovery/crashed.[sl][ce]*"))


@pytest.mark.parametrize("keys", [[], ["R"]], ids=["in the run", "before a restart"])
@pytest.mark.slow
def test_restored_edits_are_unsaved_and_cancel_loses_nothing(launch, keys):
    user = launch("twenty", *QUICK, "--seed", 77)
    user.add_city(9, 9)
    user.press(*keys, "K")
    crash(user)
    undecided = launch("ten")
    undecided.click(undecided.dialog(), "Cancel")
    undecided.leave()
    assert crashed_files() == [".lecture", ".scene"]

    heir = launch("ten")
    heir.click(heir.dialog(), "Restore it")
    heir.wait(lambda: len(heir.session.cities) == 21)
    assert heir.session.seed == 77 and heir.session.unsaved and heir.session.programme.unsaved
    assert not heir.window.close() and not crashed_files()
    assert heir.window.recovery.stem.with_suffix(".scene").exists()


@pytest.mark.slow
def test_a_living_copys_files_are_left_alone_and_discard_removes_a_dead_ones(launch):
    crash(launch("twenty", *QUICK))
    heir = launch("ten")
    heir.click(heir.dialog(), "Discard")
    assert not crashed_files() and not launch("ten").window.recovery.orphans


@pytest.mark.slow
def test_recovery_that_fails_says_so_once_there_is_something_to_lose(launch, tmp_path):
    user = launch("ten", *QUICK)
    user.window.recovery.stem = tmp_path / "gone" / "kept"
    crash(user)
    assert not user.window.notice.text
    user.add_city(9, 9)
    crash(user)
    assert "would not survive a crash" in user.window.notice.text


@pytest.mark.parametrize("answer", ["Cancel", "Replace it", "Keep it as a scene"])
@pytest.mark.slow
def test_a_scene_on_other_cities_asks_before_it_replaces_the_run(launch, write, answer):
    user = launch(write("1 2\n3 4\n5 0\n7 7\n9 1"), *QUICK)
    user.window.opener.open(LECTURE)
    user.wait(lambda: user.session.programme.scenes)
    user.window.commands.show_scene.trigger()
    user.click(user.dialog(), answer)
    user.settle()
    assert len(user.session.cities) == (5 if answer == "Cancel" else 10)
    assert (5 in [len(scene.cities) for scene in user.session.programme.scenes]) == (
        "Keep" in answer
    )
    if answer != "Cancel":  # a run that a scene holds is replaced without a question
        user.window.open_router.show_scene(RunScene(example_cities("twenty")))
        assert not asking(user)


@pytest.mark.slow
def test_undo_goes_back_through_scenes_captions_and_cities_in_turn(launch, qtbot):
    user = launch("ten", *QUICK)
    programme = user.session.programme
    user.press("K")
    user.add_city(9, 9)
    user.window.write_on_scene()
    qtbot.keyClicks(user.window.editor.form.caption, "Some words")
    user.window.commands.remove_scene.trigger()
    states = []
    for _ in range(4):
        user.press("Ctrl+Z")
        states.append(([scene.caption for scene in programme.scenes], len(user.session.cities)))
    assert states == [(["Some words"], 11), ([""], 11), ([""], 10), ([], 10)]
    assert not user.window.notice.text  # its Undo would have undone something else
    user.press(*["Ctrl+Y"] * 3)
    assert (programme.scene.caption, len(user.session.cities)) == ("Some words", 11)


@pytest.mark.slow
def test_no_button_of_a_notice_takes_the_place_of_another(launch):
    user = launch("ten")
    notice, job = user.window.notice, user.window.exporter.job
    job.start(ThreadTask(lambda cancelled, _: cancelled.wait()), print, print)
    notice.follow(job, "Rendering…")
    notice.tell("The scene was removed.", ("Undo", print))
    user.wait(notice.work.isVisible)
    before = notice.work.geometry()
    assert not before.intersects(notice.message.geometry())
    notice.dismiss()
    assert notice.work.geometry() == before


def test_an_earlier_run_that_ended_far_above_sets_no_scale(launch):
    user = launch("uniform-1000", "--preset", "genetic", "--proposals", 2_000)
    user.finish()
    user.session.choose_method(TEXTBOOK.changed(move="neighbour", proposals=300_000))
    user.settle()
    user.finish()
    curves = user.snapshot.curves
    assert (
        user.frame.ghosts
        and user.window.watch.plots.energy.y_span[1]
        < 1.6 * curves.energy[curves.proposals >= 1_200].max()
        < user.frame.ghosts[0].energy[-1]
    )


@pytest.mark.slow
def test_language_and_rewinding_leave_computing_times_alone(launch):
    user = launch("china34", "--proposals", 2_000_000)
    user.finish()
    seconds = user.frame.result.seconds
    user.press("Ctrl+2")
    user.wait(lambda: (race := user.window.views.compare.race.frame) and race.over)
    lanes = [lane.seconds for lane in user.window.views.compare.race.frame.lanes]
    user.switch_language("zh")
    user.wait(lambda: user.window.views.compare.race.frame)
    assert [lane.seconds for lane in user.window.views.compare.race.frame.lanes] == lanes
    go_to(user, 1_000)
    go_to(user, 2_000_000)
    assert user.frame.result.seconds == seconds


def test_the_large_number_is_the_length_of_the_tour_on_the_map(launch):
    user = launch("china34", "--preset", "kang", "--set", "stop_steps=12")
    user.finish()
    shown = float(user.window.watch.plots.energy.readout.value.replace(",", ""))
    assert user.snapshot.energy > shown + 100
    assert shown == pytest.approx(length(user.session.cities, user.snapshot.best_tour), abs=0.1)


def test_starting_and_ending_at_one_city_makes_a_round_trip_from_home(launch):
    user = launch("ten", *QUICK)
    user.session.pin("first", 4)
    user.session.pin("last", 4)
    user.settle()
    assert user.snapshot.closed and user.snapshot.tour[0] == 4 and user.frame.known.proved
    user.session.pin("last", 7)
    user.settle()
    assert not user.snapshot.closed and user.snapshot.tour[[0, -1]].tolist() == [4, 7]


def test_a_saved_preset_leaves_the_problem_alone(launch):
    preset_folder().mkdir(parents=True)
    write_preset(preset_folder() / "Mine.json", TEXTBOOK)
    user = launch("ten", "--set", "first_city=3")
    user.choose(user.window.methods, "Mine")
    user.settle()
    assert (user.snapshot.closed, user.snapshot.tour[0], user.snapshot.recipe.move) == (
        False,
        2,
        "reverse",
    )
    assert user.window.top_bar.method.text() == "Method: Mine"


def test_a_route_is_not_saved_over_the_open_file(launch, write):
    path = write("x,y\n1,2\n3,4\n5,0\n7,7\n", "mine.csv")
    user = launch(path, *QUICK)
    save(user, user.window.commands.save_route, path)
    assert "overwrite" in user.window.notice.text and path.read_text().startswith("x,y")


def test_a_file_with_other_columns_is_not_saved_over(launch, write):
    path = write("name,x,y,phone\nA,0,0,555\nB,3,4,556\nC,9,1,557\n", "shops.csv")
    user, before = launch(path, *QUICK), path.read_text()
    user.add_city(9, 9)
    save(user, user.window.commands.save_cities, path)
    assert "would be lost" in user.window.notice.text and path.read_text() == before
    assert user.session.unsaved


def test_a_quit_that_is_called_off_leaves_the_edits_unsaved(launch):
    user = launch("ten", *QUICK)
    user.add_city(9, 9)
    user.press("K")
    user.window.close()
    user.click(user.dialog(), "Discard")
    user.click(user.dialog(), "Cancel")
    assert user.window.isVisible() and user.session.unsaved


@pytest.mark.slow
def test_a_second_crash_does_not_hide_the_edits_of_the_first(launch):
    user = launch("twenty", *QUICK)
    user.add_city(9, 9)
    crash(user)
    undecided = launch("ten")
    undecided.click(undecided.dialog(), "Cancel")
    crash(undecided, "crashed again")
    undecided.leave()
    heir = launch("ten")
    assert any("edited cities" in each.text() for each in heir.dialog().findChildren(QLabel))
    heir.click(heir.dialog(), "Restore it")
    heir.wait(lambda: len(heir.session.cities) == 21)


def test_a_scene_asks_before_it_replaces_a_batch(launch):
    user = launch("ten", *QUICK)
    rivals = {"contenders": (STOCK["Quench"],), "budget": 500, "runs": 2, "position": 2}
    first, second = (SeedsScene(user.session.cities, seed=seed, **rivals) for seed in (1, 7))
    user.window.open_router.show_scene(first)
    batch = user.window.views.compare.batch
    user.wait(lambda: batch.report and batch.runner.task is None)
    user.open_cities(example_cities("twenty"))
    user.settle()
    user.window.open_router.show_scene(second)
    user.click(user.dialog(), "Keep them as a scene")
    assert user.session.programme.scene.outcomes == batch.report.outcomes


def test_an_edit_survives_a_refusal_that_overtakes_it_in_a_busy_worker(launch):
    user, gate = launch("twenty", "--preset", "genetic"), threading.Event()
    user.session.worker.send(lambda _: gate.wait())
    user.session.edit(lambda cities: editing.removed(cities, 3))
    user.session.choose_recipe(user.session.recipe.changed(route="open", first_city=99))
    gate.set()
    user.settle()
    assert len(user.snapshot.cities) == 19 and user.session.unsaved and user.window.notice.text


def test_choosing_the_same_settings_in_the_past_keeps_the_future(launch):
    user = launch("twenty")
    user.pause()
    user.session.seek(5000)
    user.settle()
    user.session.hold(1.0)
    user.session.seek(1000)
    user.settle()
    user.session.change_settings(user.session.recipe)
    user.settle()
    assert [each.at for each in user.frame.interventions] == [5000]


def test_a_save_that_ends_late_does_not_give_its_file_to_the_next_lecture(launch, tmp_path):
    user = launch("twenty")
    programme, path = user.session.programme, tmp_path / "old.lecture"
    programme.load((user.session.scene(),), path=path)
    user.window.lecture.save_lecture(in_place=True)
    programme.load(())
    user.wait(lambda: user.window.notice.text.startswith("Saved"))
    assert path.exists() and programme.path is None


def test_a_river_is_saved_whole_before_the_cities_are_left(launch, tmp_path):
    user, left = launch("circle-20"), []
    user.session.edit(lambda cities: with_river(cities, cities.points[[0, 10]] + 1, 100))
    user.settle()
    user.window.saver.guard(lambda: left.append(user.session.unsaved))
    user.click(user.dialog(), "Save…")
    (dialog := user.dialog(QFileDialog)).reject()
    dialog.fileSelected.emit(str(tmp_path / "river.scene"))
    user.wait(lambda: left)
    assert left == [False] and read_cities(tmp_path / "river.scene").cities.river.toll == 100
