from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QFileDialog

from annealab.engine.lecture.kinds.word_scenes import TextScene
from annealab.engine.lecture.lecture_files import lecture_bytes, save_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.opening.reading import read_cities
from annealab.engine.support.folders import ROOT
from annealab.gui.common.words import length_text

QUICK = ("--preset", "textbook", "--proposals", 50_000)


def test_the_slide_follows_the_typing_and_undo_takes_back_every_change(launch, qtbot):
    user = launch("ten", *QUICK)
    window, programme, states = user.window, user.session.programme, [None]
    commands, form = window.commands, window.editor.form

    def state():
        return lecture_bytes(Lecture(programme.scenes)) if programme.scenes else None

    def drag_last_to_the_top():
        window.lecture_panel.list.model().moveRow(QModelIndex(), 2, QModelIndex(), 0)
        user.wait(lambda: programme.scenes[0].tag == "watch")

    for change in (
        commands.add_slides["question"].trigger,
        lambda: qtbot.keyClicks(form.title, "Why $x$?"),
        lambda: qtbot.keyClicks(form.caption, "Ask {cities}"),
        lambda: (form.stops.turn_to(1), qtbot.keyClicks(form.caption, "So")),
        lambda: qtbot.keyClicks(form.notes, "Wait"),
        commands.add_scene.trigger,
        lambda: form.toggle("key"),
        commands.duplicate_scene.trigger,
        form.stops.add_stop,
        drag_last_to_the_top,
        lambda: (user.session.choose_seed(7), user.settle(), commands.update_scene.trigger()),
        commands.remove_scene.trigger,
    ):
        change()
        assert state() != states[-1] and window.editor.preview.moment.scene is programme.scene
        states.append(state())
    for expected in states[-2::-1]:
        form.caption.setFocus()
        qtbot.keySequence(form.caption, "Ctrl+Z")
        assert state() == expected
    assert window.map.isVisible()
    for expected in states[1:-1]:
        commands.redo.trigger()
        assert state() == expected
    updated, question, _ = programme.scenes
    assert (updated.seed, updated.hidden, len(updated.stops)) == (7, ("key",), 2)
    assert (question.caption, question.stops[0].caption, question.notes) == (
        "Ask {cities}",
        "So",
        "Wait",
    )


@pytest.mark.slow
def test_a_picture_is_added_and_a_file_that_is_none_is_refused(launch, tmp_path):
    user = launch("ten", *QUICK)
    programme = user.session.programme
    Image.new("RGB", (40, 30), "#00c040").save(tmp_path / "a.bmp")
    (tmp_path / "b.png").write_text("words")
    for name in ("a.bmp", "b.png"):
        user.window.commands.add_slides["picture"].trigger()
        (dialog := user.dialog(QFileDialog)).fileSelected.emit(str(tmp_path / name))
        dialog.reject()
        user.wait(lambda: not user.window.lecture.reading.task)
    preview = user.window.editor.preview
    assert preview.grab().toImage().pixelColor(preview.rect().center()).name() == "#00c040"
    assert len(programme.scenes) == 1 and "b.png: this is not a PNG" in user.window.notice.text


def test_a_formula_that_cannot_be_typeset_is_pointed_out(launch, qtbot):
    user = launch("ten", *QUICK)
    user.window.commands.add_slides["text"].trigger()
    qtbot.keyClicks(user.window.editor.form.caption, r"$\frac{1$")
    assert user.window.editor.problem.text().endswith(r"typeset: \frac{1")
    qtbot.keyClick(user.window.editor.form.caption, Qt.Key.Key_Escape)
    assert user.window.map.isVisible()


@pytest.mark.slow
def test_the_notice_of_an_opened_scene_has_its_figures(launch, tmp_path):
    run = read_cities(ROOT / "tests/formats/version-2.lecture").lecture.first_run
    save_lecture(
        tmp_path / "a.scene",
        Lecture((replace(run, position=900, caption="**{best}**"),), single=True),
    )
    user = launch(tmp_path / "a.scene")
    user.wait(lambda: user.window.notice.text and user.snapshot.proposals == 900)
    assert user.window.notice.text == "A run " + length_text(user.snapshot.best_energy, run.cities)


def test_the_panel_never_widens_a_small_window(launch):
    user = launch("ten", *QUICK, "--size", "940x700")
    for keys in (["K"], ["Ctrl+2"], ["K"], ["Ctrl+3"], ["Ctrl+1"]):
        user.press(*keys)
        assert user.window.width() == 940
    assert user.window.lecture_panel.isVisible()


def test_the_course_opens_with_no_field_in_focus_and_new_cities_come_to_the_front(launch):
    user = launch("ten")
    user.window.commands.course.trigger()
    user.wait(user.window.editor.isVisible)
    assert not user.window.editor.isAncestorOf(user.window.focusWidget())
    user.window.opener.open("twenty")
    user.wait(user.window.map.isVisible)


def test_a_button_counts_the_false_captions_and_goes_to_them(launch):
    user = launch("ten")
    true, panel = TextScene(user.session.cities), user.window.lecture_panel
    user.session.programme.load((true, true, replace(true, claim="own cities")))
    user.window.commands.scenes.setChecked(True)
    user.wait(panel.marked.isVisible)
    user.click(panel, "⚠ 1 to check")
    assert user.session.programme.current == 2 and "not true" in user.window.editor.problem.text()
