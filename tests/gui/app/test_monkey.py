"""Random actions on the real window. ANNEALAB_ACTIONS sets how many, and ANNEALAB_SEED the seed."""

import os
import random
import re
import threading
from collections import Counter
from functools import partial
from unittest.mock import patch

import numpy as np
import pytest
from oracles import length
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
)

from annealab.engine.cities import editing
from annealab.engine.files.read.tours import read_tour
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.opening.reading import read_cities
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.support.folders import ROOT
from annealab.gui.app import windows
from annealab.gui.common.painting import Drawing
from annealab.gui.common.words import tr
from annealab.gui.map.map_view import MapView
from annealab.gui.plots.plot import Plot
from annealab.gui.watch.timeline import Timeline

pytestmark = pytest.mark.slow
ACTIONS = int(os.environ.get("ANNEALAB_ACTIONS", 500))
SEED = int(os.environ.get("ANNEALAB_SEED", 1))
ACTIONS_A_WINDOW = 250
FILES = {
    "a plane.csv": "name,x,y\n" + "".join(f"c{i},{i * 37 % 101},{i * i % 53}\n" for i in range(40)),
    "城市.csv": "城市,经度,纬度\n北京,116.4,39.9\n上海,121.5,31.2\n广州,113.3,23.1\n成都,104.1,30.7\n西安,108.9,34.3\n",
    "matrix.txt": "0 3 4 5 6\n3 0 5 4 2\n4 5 0 3 9\n5 4 3 0 1\n6 2 9 1 0\n",
    "one way.csv": ",A,B,C,D,E\nA,,1:05,-,0:40,2:00\nB,1:00,,0:30,-,0:55\nC,3:00,0:35,,0:20,-\nD,0:45,-,0:25,,1:10\nE,2:10,0:50,1:30,1:15,\n",
    "star.csv": "from,to,km\nAsh,Birch,1\nAsh,Cedar,2\nAsh,Dale,4\n",
    "towns.txt": "Paris\nLyon\nXyzzy\nNice\nLille\n",
    "solid.csv": "x,y,z\n" + "".join(f"{i * 37 % 101},{i * i % 53},{i}\n" for i in range(9)),
    "profits.txt": "0 -3 4 -5\n-3 0 5 4\n4 5 0 -9\n-5 4 -9 0\n",
    "same.txt": "1 1\n" * 6,
    "unclear.csv": "Oslo,59.9,10.7\nRome,41.9,12.5\n",
    "bad.txt": "1 2\n3 x y\n",
    "empty.txt": "",
    "cut.scene": (ROOT / "tests/formats/version-1.scene").read_text("utf-8")[:900],
}
EXAMPLES = ["ten", "china", "china34", "uniform-1", "uniform-3", "grid-150", "nowhere"]
TYPED = [
    "",
    "0",
    "1",
    "7",
    "0.5",
    "-1",
    "1e9",
    "300",
    "<b>{x}",
    "北京",
    "1,2",
    "0.9*t",
    "t/(step-3)",
]
MARKDOWN = [
    "{best}",
    "**a",
    "\n\n+ one\n+ two",
    "$\\frac{1}{$",
    "$e^{x}$",
    "\n|a|b|\n|-|-|\n",
    "{",
    "<img>",
]
FIELDS = (QComboBox, QLineEdit, QCheckBox, QPlainTextEdit)
LEFT = Qt.MouseButton.LeftButton


class Monkey:
    def __init__(self, user, rng, folder):
        self.user, self.rng, self.folder = user, rng, folder
        self.qtbot = user.qtbot
        self.session, self.runs = user.session, []
        self.edited = None  # what the last edit, undo or redo made of the cities
        self.session.history.changed.connect(self.note_edit)
        self.session.refused.connect(self.forget_edit)
        self.session.worker.started.connect(self.runs.append)
        self.session.worker.frame.connect(self.check)
        self.watch(user.window)

    def watch(self, window):
        self.user.window = self.window = window
        for part in (window.views, window.presenter):
            part.crashed.connect(self.user.crashes.append)

    def follow_window(self):
        """A change of language replaces it."""
        if windows.current() is not self.window:
            self.watch(windows.current())

    def note_edit(self):
        self.edited = self.session.document and self.session.document.cities

    def forget_edit(self):
        """An edit is refused, with a message, if the recipe cannot be fitted to its outcome."""
        self.edited = None

    def check(self, frame):
        snapshot, setup = frame.snapshot, self.session.setup
        assert self.runs.count(setup) <= 1, "a run that was left came back"
        assert snapshot.cities.lineage == setup.cities.lineage
        assert snapshot.cities.kind != "geographic" or abs(snapshot.cities.points[:, 1]).max() <= 90
        for tour, reported in (
            (snapshot.tour, snapshot.energy),
            (snapshot.best_tour, snapshot.best_energy),
        ):
            assert sorted(tour) == list(range(len(snapshot.cities)))
            assert reported == pytest.approx(
                length(snapshot.cities, tour, snapshot.closed), abs=1e-6
            )

    def check_at_rest(self):
        """Once all is obeyed, what is on screen is what was last asked for."""
        self.user.wait(lambda: self.window.opener.job.task is None and self.session.frame)
        self.user.pause()
        frame = self.session.frame
        assert self.window.map.frame is frame and self.session.setup.seed == self.session.seed
        self.check_agreement()

    def check_agreement(self):
        """The header, the map, any optimum, saved files and the recovery file: the same cities."""
        self.follow_window()
        window, session, frame = self.window, self.session, self.session.frame
        if frame is None or window.map.frame is not frame:  # a new window awaits its first frame
            return
        cities, problem = window.map.chart.cities, frame.snapshot.recipe
        header = window.top_bar.count.text()
        assert cities is frame.snapshot.cities is session.cities
        assert re.match(r"[\d,]+", header)[0].replace(",", "") == str(len(cities))
        assert (tr("open route") in header) != frame.snapshot.closed
        if frame.known:
            assert problem.sign * (frame.snapshot.best_energy - frame.known.length) > -1e-4
        compare = window.views.compare
        if compare and compare.batch.study and compare.batch.knowns[0]:
            sign, known = compare.batch.report.batch.recipe(0).sign, compare.batch.knowns[0]
            assert all(
                sign * (each.length - known.length) > -1e-4
                for each in compare.batch.report.outcomes
            )
        if session.up_to_date:
            # Nothing that was edited is lost, and closing would ask about it.
            assert (
                self.edited is None
                or self.edited is session.document.cities
                or self.edited.lineage != cities.lineage
            )
            assert frame.rewound or cities is session.document.cities
            assert ("•" in window.windowTitle()) == (
                session.document.cities is not session.document.saved
            )
        self.check_files(cities, frame)

    def check_files(self, cities, frame):
        """What the window would hand to its writers now is written and read back here."""
        window, tour = self.window, self.folder.parent / "checked.tour"
        with (
            patch.object(
                window.saver, "ask_where", lambda title, name, formats, write, spared: write(tour)
            ),
            patch("annealab.gui.files.saver.ProcessTask", lambda write, *what: write(*what)),
            patch.object(window.saver, "start"),
        ):
            window.saver.save_route()
        assert read_tour(tour, cities).length == pytest.approx(frame.snapshot.best_energy, abs=1e-6)
        kept = self.folder.parent / "checked.scene"
        with patch.object(
            window.recovery, "keep", lambda _, lecture, precious: save_lecture(kept, lecture)
        ):
            window.recovery.keep_scene()
        if self.session.up_to_date:
            reading, latest = read_cities(kept), self.session.document.cities
            assert (
                reading.cities.checksum == latest.checksum
                and reading.lecture.unsaved == self.session.unsaved
            )

    def visible(self, kind, within):
        return [part for part in within.findChildren(kind) if part.isVisible() and part.isEnabled()]

    def act(self):
        self.follow_window()
        if dialogs := self.visible(QDialog, self.window):
            self.answer(dialogs[-1])
            return "answer"
        if self.window.presenter.on_stage:
            self.present()
            return "present"
        deed = self.rng.choice(
            [self.command] * 14
            + [self.touch, self.mouse] * 4
            + [self.seek, self.method, self.edit, self.branch, self.menu] * 2
            + [self.open, self.pace, self.resize, self.scene, self.wheel]
        )
        deed()
        return deed.__name__

    def command(self):
        commands = self.window.commands
        slow = (commands.guided_tour, commands.certify, commands.examples, commands.export_video)
        action = self.rng.choice(
            [a for a in commands.all if a.isEnabled() and a is not commands.quit]
        )
        if action not in slow or self.rng.random() < 0.05:
            action.trigger()
        if self.rng.random() < 0.002:
            self.window.wants_language.emit(self.rng.choice(["en", "zh"]))
            self.qtbot.wait(20)

    def touch(self, within=None):
        within = within or self.window
        buttons = [b for b in self.visible(QPushButton, within) if not b.menu()]
        control = self.rng.choice(
            buttons + [part for kind in FIELDS for part in self.visible(kind, within)]
        )
        if isinstance(control, QPushButton | QCheckBox):
            control.click()
        elif isinstance(control, QPlainTextEdit) and not control.isReadOnly():
            control.insertPlainText(self.rng.choice(MARKDOWN))
        elif isinstance(control, QComboBox) and control.count():
            control.setCurrentIndex(self.rng.randrange(control.count()))
            control.activated.emit(control.currentIndex())
        elif isinstance(control, QLineEdit):
            control.selectAll()
            control.insert(self.rng.choice(TYPED))
            control.editingFinished.emit()

    def menu(self):
        """Those of buttons hold the contenders, the ready-made races and the paces."""
        button = self.rng.choice([b for b in self.visible(QPushButton, self.window) if b.menu()])
        button.menu().aboutToShow.emit()
        commands = self.window.commands.all
        items = [
            a
            for a in button.menu().actions()
            if a.isEnabled() and not a.menu() and a not in commands
        ]
        if items:
            self.rng.choice(items).trigger()

    def wheel(self):
        if widgets := self.visible(MapView, self.window) + [
            plot.viewport() for plot in self.visible(Plot, self.window)
        ]:
            widget, turn = self.rng.choice(widgets), QPoint(0, self.rng.choice([-600, 120, 600]))
            at = QPointF(self.rng.randrange(widget.width()), self.rng.randrange(widget.height()))
            plain = (
                Qt.MouseButton.NoButton,
                Qt.KeyboardModifier.NoModifier,
                Qt.ScrollPhase.NoScrollPhase,
            )
            QApplication.sendEvent(widget, QWheelEvent(at, at, QPoint(), turn, *plain, False))

    def mouse(self):
        plots = [
            plot.viewport()
            for plot in self.visible(Plot, self.window)
            + self.visible(QAbstractItemView, self.window)
        ]
        others = [
            part
            for kind in (MapView, Timeline, QSlider, Drawing)
            for part in self.visible(kind, self.window)
        ]
        if widgets := plots + others * 2:
            widget = self.rng.choice(widgets)
            start, end = (
                QPoint(self.rng.randrange(widget.width()), self.rng.randrange(widget.height()))
                for _ in "ab"
            )
            self.qtbot.mousePress(widget, LEFT, pos=start)
            self.qtbot.mouseRelease(widget, LEFT, pos=self.rng.choice([start, end]))

    def seek(self):
        if frame := self.session.frame:
            self.session.seek(self.rng.randrange(min(300_000, frame.expected) + 2))

    def edit(self):
        def change(cities):
            city = self.rng.randrange(len(cities))
            point = cities.points[city] * 0.9
            edits = (
                editing.removed,
                partial(editing.moved, point=point),
                partial(editing.renamed, name="x"),
            )
            return self.rng.choice([*edits, lambda cities, _: editing.added(cities, point[None])])(
                cities, city
            )

        if self.rng.random() < 0.2 and self.session.document:
            self.session.pin(self.rng.choice(["first", "last"]), self.rng.randrange(4))
        else:
            self.session.edit(change)

    def branch(self):
        """Go back before some intervention, and do something else there."""
        if (frame := self.session.frame) and frame.interventions:
            self.session.seek(self.rng.choice(frame.interventions).at // 2)
            self.user.settle()
            self.check_agreement()
            self.rng.choice([self.window.commands.cooler, self.window.commands.reheat]).trigger()

    def method(self):
        self.window.methods.choose(self.rng.choice(list(PRESETS)))
        if self.rng.random() < 0.7:
            self.session.choose_recipe(
                self.session.recipe.changed(proposals=self.rng.choice([1, 500, 20_000]))
            )

    def scene(self):
        if count := len(self.window.lecture.programme.scenes):
            self.window.lecture.programme.select(self.rng.randrange(count))
            self.rng.choice([self.window.commands.show_scene.trigger, self.window.write_on_scene])()

    def pace(self):
        self.session.choose_pace(
            self.rng.choice([Pace("flat-out"), Pace("rate", 2), Pace("duration", 1)])
        )

    def resize(self):
        self.window.resize(self.rng.randrange(900, 1500), self.rng.randrange(560, 900))

    def some_file(self):
        return self.rng.choice(
            [*sorted(self.folder.glob("[!.]*.*")), *sorted(ROOT.glob("tests/formats/*.lecture"))]
        )

    def open(self):
        self.window.opener.open(self.rng.choice([self.some_file(), self.rng.choice(EXAMPLES)]))
        if self.rng.random() < 0.5:
            self.check_at_rest()

    def answer(self, dialog):
        if isinstance(dialog, QFileDialog):
            saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            name = (
                self.rng.choice(["saved", "saved", "no folder/saved"])
                + f".{dialog.defaultSuffix()}"
            )
            choosing_a_folder = dialog.fileMode() == QFileDialog.FileMode.Directory
            path = (
                self.folder / name
                if saving
                else self.folder / "report"
                if choosing_a_folder
                else self.some_file()
            )
            dialog.reject()
            if self.rng.random() < 0.5:
                dialog.fileSelected.emit(str(path))
        elif self.rng.random() < 0.2:
            dialog.reject()
        else:
            self.touch(dialog)

    def present(self):
        stage = self.window.presenter.displays.stage
        self.qtbot.wait(self.rng.choice([0, 0, 0, 60]))
        keys = "PgUp B Esc F5 Home End L L R H Q U Up Left Right Shift+Left + P S O D 2 Return Shift+Q Shift+Q"
        self.qtbot.keySequence(stage, self.rng.choice(["PgDown"] * 6 + keys.split()))
        if self.rng.random() < 0.2:
            start, end = (
                QPoint(self.rng.randrange(400), self.rng.randrange(400)) for _ in range(2)
            )
            self.qtbot.mousePress(stage.view, Qt.MouseButton.LeftButton, pos=start)
            self.qtbot.mouseRelease(stage.view, Qt.MouseButton.LeftButton, pos=end)


@pytest.mark.parametrize("round_", range(max(1, ACTIONS // ACTIONS_A_WINDOW)))
def test_random_actions_keep_tours_valid_lengths_true_and_threads_few(launch, tmp_path, round_):
    folder, rng = tmp_path / "files", random.Random(SEED * 100_000 + round_)
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
    user = launch(rng.choice(EXAMPLES[:3]), "--proposals", 50_000)
    monkey, done = Monkey(user, rng, folder), Counter()
    for _ in range(ACTIONS_A_WINDOW):
        done[monkey.act()] += 1
        user.qtbot.wait(rng.choice([0, 0, 1, 1, 15]))
        QApplication.processEvents()
        monkey.check_agreement()
        assert not user.crashes and threading.active_count() < 30 + 2 * os.cpu_count()
    monkey.window.presenter.close()
    monkey.follow_window()
    monkey.check_at_rest()
    assert done["command"] > 20 and np.isfinite(user.snapshot.energy)
