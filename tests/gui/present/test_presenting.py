from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from annealab.engine.lecture.cues import whole_moment
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.examples import example_cities
from annealab.engine.opening.reading import read_cities
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.folders import ROOT
from annealab.gui.common.words import length_text
from annealab.gui.export.export_dialog import ExportDialog
from annealab.gui.slides.slide import facts_of, slide_type

LECTURE = ROOT / "tests/formats/version-1.lecture"
QUICK = ("--preset", "textbook", "--proposals", 50_000)


def written_on(user):
    user.window.write_on_scene()
    return user.window.editor.form


def reopened(launch, user, tmp_path):
    save_lecture(tmp_path / "a.scene", Lecture((user.window.capture.scene(),), single=True))
    other = launch(tmp_path / "a.scene")
    other.wait(lambda: other.window.capture.awaited is None)
    return other


@pytest.mark.slow
def test_a_scene_restores_the_run_its_future_and_the_view(launch, tmp_path):
    user = launch("china34", *QUICK, "--seed", 9)
    user.pause()
    for position, key in ((10_000, "Up"), (20_000, "S")):
        user.session.seek(position)
        user.settle()
        user.press(key)
        user.pause()
    user.session.seek(15_000)
    user.press("+", "M", "Right")
    other = reopened(launch, user, tmp_path)
    assert other.snapshot.tour.tolist() == user.snapshot.tour.tolist() and other.frame.decision
    assert other.frame.interventions == user.frame.interventions and other.frame.rewound
    assert other.window.map.framing == user.window.map.framing and not other.window.notice.text


@pytest.mark.slow
def test_a_scene_that_replays_otherwise_shows_todays_run_over_its_saved_tour(launch, write):
    text = (ROOT / "tests/formats/version-1.scene").read_text("utf-8")
    path = write(text.replace('"seed": 5', '"seed": 6'), "a.scene")
    user, scene = launch(path), read_cities(path).lecture.scenes[0]
    user.wait(lambda: "replays the run differently" in user.window.notice.text)
    user.settle()
    overlay = user.window.map.overlay_on(user.frame)
    assert overlay.route.tour.tolist() == scene.reached.tour.tolist() != user.snapshot.tour.tolist()
    assert user.snapshot.proposals == scene.position and len(user.frame.marks) > 3
    assert user.window.capture.scene().caption == scene.caption


@pytest.mark.parametrize("place", range(1, 6))
@pytest.mark.slow
def test_each_view_restores_and_captures_its_scene(launch, place):
    user, scene = launch("twenty"), read_cities(LECTURE).lecture.scenes[place]
    user.window.capture.restore(scene)

    def restored():
        now = user.window.capture.scene()
        facts = ("tag", "position", "budget", "temperature" if place > 3 else "seed")
        same = now and all(getattr(now, key, 0) == getattr(scene, key, 0) for key in facts)
        labels = [[c.label for c in getattr(each, "contenders", ())] for each in (now, scene)]
        return same and labels[0] == labels[1]

    user.wait(restored)


def test_a_race_and_a_batch_open_with_what_they_had_reached(launch):
    user = launch("ten")
    race, seeds = read_cities(LECTURE.with_name("version-1-results.lecture")).lecture.scenes
    user.window.capture.restore(replace(race, seed=2))
    user.wait(lambda: "saved tour" in user.window.notice.text)
    page = user.window.views.compare
    user.wait(lambda: page.race.frame.lanes[1].snapshot.proposals == 900)
    assert [lane.overlay.tolist() for lane in page.race.frame.lanes] == [
        lane.tour.tolist() for lane in race.lanes
    ]
    user.window.open_router.show_scene(seeds)
    user.wait(lambda: page.batch.report and not page.batch.runner.task)
    now = user.window.capture.scene()
    assert (now.position, now.runs, set(now.outcomes)) == (3, 5, set(seeds.outcomes))


def test_the_opening_shows_while_the_rest_is_prepared_and_only_shift_q_ends_it(launch, qtbot):
    user = launch("uniform-200", "--proposals", 1e13)
    presenter = user.window.presenter
    user.window.commands.present.trigger()
    user.wait(lambda: presenter.hall.moment.picture and presenter.hall.prepared is not None)
    qtbot.keyClick(presenter.displays.stage, Qt.Key.Key_Q)
    assert presenter.displays.stage.isFullScreen() and "Shift+Q" in presenter.hall.hint
    qtbot.keySequence(presenter.displays.stage, "Shift+Q")
    assert not (presenter.on_stage or user.session.rehearser.rehearsals.working)


def test_a_scene_that_cannot_be_prepared_leaves_the_stage_and_says_why(launch):
    user = launch("ten")
    impossible = Recipe(route="open", first_city=99)
    user.window.presenter.present([RunScene(user.session.cities, impossible)])
    user.wait(lambda: not user.window.presenter.on_stage)
    assert "the last city is number 10" in user.window.notice.text


def test_ctrl_s_in_the_lecture_panel_saves_the_lecture(launch, qtbot):
    user = launch("ten", *QUICK)
    user.press("K")
    qtbot.keySequence(written_on(user).title, "Ctrl+S")
    assert [d.windowTitle() for d in user.window.findChildren(QFileDialog)] == ["Save the lecture"]


@pytest.mark.slow
def test_a_lecture_shows_its_first_scene_unless_the_users_own_cities_are_open(launch, write):
    user = launch("twenty")
    user.window.opener.open(LECTURE)
    user.wait(lambda: len(user.snapshot.cities) == 10)
    assert user.window.lecture_panel.name.text() == "version-1"
    owner = launch(write("1 2\n3 4\n5 0\n7 7"))
    owner.window.opener.open(LECTURE)
    owner.wait(lambda: "still open" in owner.window.notice.text)
    assert len(owner.session.cities) == 4


def test_a_race_on_the_open_cities_leaves_the_run_in_watch_alone(launch):
    user = launch("ten")
    user.press("Ctrl+2")
    user.wait(lambda: user.window.views.compare.race.frame)
    run, scene = user.session.setup, user.window.capture.scene()
    user.press("Ctrl+1")
    user.window.open_router.show_scene(scene)
    assert user.session.setup is run and user.window.views.compare.isVisible()


@pytest.mark.slow
def test_the_guided_tour_leaves_the_users_lecture_open(launch):
    user = launch("ten", *QUICK)
    user.press("K")
    user.window.commands.guided_tour.trigger()
    user.wait(lambda: user.window.presenter.on_stage)
    assert len(user.window.lecture.programme.scenes) == 1


def test_the_names_offered_for_captions_are_those_that_are_filled_in(launch, qtbot):
    scenes = read_cities(LECTURE).lecture.scenes
    openings = [whole_moment(each.scene, each.stills) for each in Rehearsals().complete(scenes)]
    for moment in openings:
        assert sorted(facts_of(moment)) == sorted(slide_type(moment.scene).offered_names())
    race = openings[2]
    least = min(lane.snapshot.best_energy for lane in race.picture.lanes)
    assert facts_of(race)["best"] == length_text(least, race.scene.cities)
    user = launch("ten", *QUICK)
    user.press("K")
    form = written_on(user)
    qtbot.keyClicks(form.caption, "{best} {verdict}")
    assert user.window.editor.problem.text().endswith("fill in {verdict}.")


def on_stage(user):
    presenter = user.window.presenter
    user.wait(lambda: presenter.on_stage)
    lecturer = presenter.performance.lecturer
    user.wait(lambda: all(cue.ready and cue.moment.picture for cue in lecturer.cues))
    return presenter.displays.stage, lecturer


@pytest.mark.slow
def test_two_keys_drive_a_lecture_whichever_widget_has_the_focus(launch, qtbot):
    user = launch(LECTURE, "--present", ready=False)
    stage, lecturer = on_stage(user)
    (field := user.window.lecture_panel.list).setFocus()
    user.window.activateWindow()
    user.wait(field.hasFocus)
    for key, order in ((Qt.Key.Key_PageDown, 1), (Qt.Key.Key_PageUp, -1)):
        for at in list(range(len(lecturer.cues)))[::order][1:]:
            qtbot.keyClick(field, key)
            user.wait(lambda at=at: lecturer.at == at and not lecturer.moving)
            user.wait(lambda: stage.view.hall.moment.stop == lecturer.cue.moment.stop)
            assert stage.grab().toImage().pixelColor(1, 1).name() == "#0c0f16"
    assert user.window.lecture.programme.current == 0


@pytest.mark.slow
def test_blanking_pauses_and_escape_loses_nothing(launch, qtbot):
    user = launch(LECTURE, "--loop", "--theme", "light", ready=False)
    stage, lecturer = on_stage(user)
    user.wait(lambda: lecturer.at > 0)
    qtbot.keyClick(stage, Qt.Key.Key_Period)
    user.wait(lambda: user.window.presenter.performance.paused)
    assert stage.grab().toImage().pixelColor(1, 1).name() == "#000000"
    clock = lecturer.clock
    for key, full in [(Qt.Key.Key_Escape, False)] * 2 + [(Qt.Key.Key_F5, True)] * 2:
        qtbot.keyClick(stage, key)
        qtbot.wait(20)
        assert stage.isVisible() and stage.isFullScreen() == full and lecturer.clock == clock
    qtbot.keyClick(stage, Qt.Key.Key_B)
    user.wait(lambda: lecturer.clock > clock)
    assert stage.grab().toImage().pixelColor(1, 1).name() == "#ffffff"


def save_as(user, path):
    dialog = user.dialog(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    user.wait(lambda: "Saved" in user.window.notice.text)


@pytest.mark.slow
def test_a_lecture_is_put_together_and_saved(launch, qtbot, tmp_path):
    user = launch("ten", *QUICK)
    window, programme = user.window, user.window.lecture.programme
    user.press("K", "N", "K", "N", "K", "Ctrl+Up")
    seeds = [scene.seed for scene in programme.scenes]
    form = written_on(user)
    qtbot.keyClicks(form.caption, "Kept {cities}")
    user.click(form, "Add a stop")
    user.open_cities(example_cities("twenty"))
    user.settle()
    window.commands.own_cities_here.trigger()
    user.wait(lambda: len(programme.scene.cities) == 20)
    programme.select(0)
    window.commands.remove_scene.trigger()
    window.close()
    user.click(user.dialog(), "Cancel")
    window.commands.save_lecture.trigger()
    save_as(user, tmp_path / "演 讲.lecture")
    first, second = read_cities(tmp_path / "演 讲.lecture").lecture.scenes
    assert [first.seed, second.seed] == seeds[1:] and not programme.unsaved
    assert (first.caption, [stop.kind for stop in first.stops]) == (
        "Kept {cities}",
        ["uphill", "end"],
    )
    assert (len(first.cities), len(second.cities)) == (20, 10)


@pytest.mark.slow
def test_a_picture_is_copied_and_exported(launch, tmp_path):
    user = launch("china34", *QUICK)
    user.press("Ctrl+C")
    assert QApplication.clipboard().image().size().toTuple() == (1920, 1080)
    user.window.commands.export_picture.trigger()
    dialog = user.dialog(ExportDialog)
    dialog.format.setCurrentIndex(dialog.format.findData(".svg"))
    dialog.accept()
    save_as(user, tmp_path / "a.svg")
    assert "Temperature" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.slow
def test_a_cancelled_video_leaves_nothing_behind(launch, tmp_path):
    user, folder = launch("china34"), tmp_path / "videos"
    folder.mkdir()
    user.window.commands.export_video.trigger()
    user.dialog(ExportDialog).accept()
    user.dialog(QFileDialog).fileSelected.emit(str(folder / "a.mp4"))
    user.wait(lambda: user.window.notice.bar.value() > 11)
    user.window.exporter.close()
    assert not list(folder.iterdir())


def test_a_change_of_language_keeps_the_scene_and_the_lecture(launch):
    user = launch("china34", *QUICK)
    user.press("K")
    user.pause()
    tour = user.snapshot.tour.tolist()
    user.switch_language("zh")
    assert user.snapshot.tour.tolist() == tour and user.window.lecture.programme.unsaved
    assert user.window.watch.plots.temperature.readout.title == "温度"


@pytest.mark.slow
def test_a_plan_that_reaches_far_beyond_the_axis_is_drawn_only_within_it(launch):
    user = launch("ten", "--proposals", 1e14)
    user.session.choose_pace(Pace("rate", 1))
    user.press("R", "Ctrl+C")
    plot = user.window.watch.plots.temperature
    assert plot.planned.getData()[0].max() == plot.x_span[1] < 1_000


def test_seconds_that_are_committed_after_their_scene_has_gone_change_nothing(launch):
    user = launch("ten", *QUICK)
    user.press("K")
    form, programme = written_on(user), user.window.lecture.programme
    form.stops.seconds.valueChanged.emit(3)
    assert programme.scene.stops[0].seconds == 15
    programme.remove()
    form.stops.seconds.valueChanged.emit(4)
