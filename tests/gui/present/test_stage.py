import json
import os
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QFileDialog

from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.support.folders import ROOT
from annealab.gui.export.export_dialog import ExportDialog

LECTURE = ROOT / "tests/formats/version-2.lecture"


class Speaker:
    def __init__(self, user):
        self.user, self.presenter = user, user.window.presenter
        user.wait(
            lambda: self.presenter.on_stage and all(map(self.is_rehearsed, self.presenter.scenes))
        )
        self.stage = self.presenter.displays.stage

    def is_rehearsed(self, scene):
        return self.user.session.rehearser.of(scene).show

    def press(self, *keys):
        presenter = self.presenter
        for key in keys:
            self.user.qtbot.keySequence(self.stage, key)
            for _ in range(2):
                presenter.worker.refresh()
                self.user.wait(
                    lambda: presenter.worker.up_to_date and not presenter.frame.moment.moving
                )
        self.stage.repaint()
        return presenter.frame.moment


@pytest.fixture
def speaker(launch):
    return Speaker(launch(LECTURE, "--present", ready=False))


def test_a_slide_is_reached_by_its_number_or_from_the_overview(speaker):
    assert speaker.press("4", "Return").place == (4, 5)
    assert (
        speaker.press("9", "Return").place == (4, 5) and "number 5" in speaker.presenter.hall.hint
    )
    assert speaker.press("1", "Esc").place == (4, 5) and speaker.stage.isFullScreen()
    assert speaker.press("O", "Home", "Right").place == (4, 5)
    assert (
        speaker.press("Return").place == (2, 5) and speaker.presenter.displays.overview.isHidden()
    )


def test_the_speaker_steers_a_live_run_and_returns_to_the_lecture(speaker, qtbot):
    rehearsed = speaker.press("4", "Return", "Right")
    still = rehearsed.resting or rehearsed.picture
    live = speaker.press("L", "Q").picture
    assert (live.snapshot.temperature, live.held) == (0, True) and speaker.presenter.on_stage
    assert speaker.press("R").picture.snapshot.temperature > 0
    assert [speaker.press("Right").beat for _ in range(3)] == [0, 1, 2]
    hall = speaker.presenter.hall
    view, zoom = hall.live_map, hall.live_map.viewport.zoom
    speaker.press("-")
    assert view.viewport.zoom < zoom
    city = (
        (view.screen_place(3) - hall.on_map(view, QPointF())) * hall.projector.look.scale
    ).toPoint()
    qtbot.mousePress(speaker.stage.view, Qt.MouseButton.LeftButton, pos=city)
    qtbot.mouseRelease(speaker.stage.view, Qt.MouseButton.LeftButton, pos=city + QPoint(40, 0))
    points = speaker.press("T").picture.snapshot.cities.points
    assert np.flatnonzero((points != still.snapshot.cities.points).any(axis=1)).tolist() == [3]
    back = speaker.press("PgDown")
    assert (back.resting or back.picture) is still and back.caption == "Now {best}"
    assert view.viewport.zoom == zoom and not speaker.user.window.isActiveWindow()


def test_the_spotlight_dims_all_but_one_place(speaker):
    def green():
        image = speaker.stage.grab().toImage()
        return [
            image.pixelColor(image.width() // 2 + dx, image.height() // 2).green()
            for dx in (0, 250)
        ]

    speaker.press("3", "Return")
    speaker.user.wait(lambda: green() == [192, 192])
    speaker.press("S")
    assert green()[0] == 192 > 2 * green()[1]


def test_presenting_again_prepares_nothing_twice(speaker, monkeypatch):
    speaker.press("Shift+Q")
    monkeypatch.setattr(RunScene, "rehearse", None)
    speaker.user.session.programme.move(3, 0)
    speaker.user.window.commands.present.trigger()
    assert speaker.press("Right").picture.snapshot.proposals == 2_000


def test_the_screen_stays_awake_for_as_long_as_the_stage_is_open(launch, monkeypatch):
    events = []

    @contextmanager
    def presenting(**_):
        events.append("awake")
        yield
        events.append("released")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    speaker = Speaker(launch(LECTURE, "--loop", ready=False))
    speaker.user.wait(lambda: events == ["awake"])
    speaker.stage.close()
    speaker.user.wait(lambda: events == ["awake", "released"])


@pytest.mark.slow
def test_ctrl_e_exports_the_slide_on_stage(speaker, tmp_path):
    speaker.press("5", "Return", "Right", "Ctrl+E")
    dialog = speaker.stage.findChild(ExportDialog)
    dialog.format.setCurrentIndex(dialog.format.findData(".svg"))
    dialog.accept()
    (asking := speaker.stage.findChild(QFileDialog)).fileSelected.emit(str(tmp_path / "a.svg"))
    asking.reject()
    speaker.user.wait(lambda: "Saved" in speaker.presenter.hall.hint)
    assert "of them" in (tmp_path / "a.svg").read_text("utf-8")


TWO_DISPLAYS = """
import json, os, sys
from PySide6.QtTest import QTest
from annealab.engine.commands.arguments import parse
from annealab.gui.app.launch import make_window
from annealab.gui.common.application import make_application

make_application()
window = make_window(parse([sys.argv[1], "--present", "--language", "en"]))
while not window.presenter.on_stage:
    QTest.qWait(20)
displays, seen = window.presenter.displays, []
for key in "TD":
    QTest.keySequence(displays.speaker, key)
    QTest.qWait(600)
    seen.append([displays.stage.x(), displays.speaker.x(), window.presenter.hall.ratio])
window.preferences.choose_display(0)
QTest.keySequence(displays.speaker, "F5")
QTest.qWait(100)
words = [displays.speaker.notes.words.plain(), displays.speaker.next.moment.scene.title]
print(json.dumps([*seen, displays.stage.x(), words]), flush=True)
os._exit(0)
"""


@pytest.mark.slow
def test_with_two_displays_the_speaker_has_a_view_of_their_own(tmp_path):
    screens = [
        dict(name=name, x=x, y=0, width=1280, height=720, logicalDpi=dpi, logicalBaseDpi=96)
        for name, x, dpi in (("laptop", 0, 192), ("projector", 1280, 96))
    ]
    (tmp_path / "screens.json").write_text(json.dumps(dict(screens=screens)))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}
    done = subprocess.run(
        [sys.executable, "-c", TWO_DISPLAYS, LECTURE],
        env=environment,
        cwd=tmp_path,
        capture_output=True,
        timeout=120,
    )
    first, swapped, automatic, words = json.loads(done.stdout)
    assert first[0] > first[1] and swapped[0] < swapped[1] and automatic == first[0]
    assert (first[2], swapped[2]) == (1, 2)  # each display's own density
    assert words == ["Say 10.", "The rule"]
