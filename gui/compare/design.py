"""What Many seeds varies besides the recipes and the seeds, and the dialog for choosing it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLineEdit, QSpinBox, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.contenders import Contender
from annealab.engine.compare.experiment import MOST_INSTANCES, Experiment
from annealab.engine.compare.sweeps import Sweep, sweep_of
from annealab.engine.opening.loading import load
from annealab.engine.recipes.presets import PROBLEM
from annealab.engine.recipes.recipe import SETTINGS, Recipe, owners_of, settings_for
from annealab.engine.support.tasks import ProcessTask
from annealab.engine.support.text import InputError, in_brief
from annealab.gui.background.jobs import Job
from annealab.gui.common.failures import handler
from annealab.gui.common.prompts import Dialog, file_dialog
from annealab.gui.common.widgets import STRETCH, Button, ElidedLabel, label, named, row
from annealab.gui.common.words import said, sentence, tr

MOST_SWEEPS = 3
UNSWEPT = PROBLEM | {"algorithm", "tour", "seconds"}


@dataclass(frozen=True, eq=False)
class Design:
    sweeps: tuple[Sweep, ...] = ()
    others: tuple[tuple[Path, Cities], ...] = ()  # besides the cities in Watch
    first_seed: int = 1
    own_budgets: bool = False

    @property
    def summary(self) -> str:
        settings = " × ".join(tr(SETTINGS[sweep.key].label) for sweep in self.sweeps)
        sets = tr("also on {names}").format(
            names=", ".join(in_brief(each.name, 20) for _, each in self.others)
        )
        return " · ".join(filter(None, (settings, sets * bool(self.others))))


def load_all(paths: list[Path]) -> list[tuple[Path, Cities]]:
    return [(path, load(path).cities) for path in paths]


def full_name(key: str) -> str:
    """A parameter is named with the choice that it belongs to."""
    owners = [SETTINGS[choice] for choice, _ in owners_of(SETTINGS[key]) if choice != "algorithm"]
    names = [tr(each.label) for each in (*owners[:1], SETTINGS[key])]
    return tr("{place}: {cause}").format(place=names[0], cause=names[1]) if owners else names[0]


class SweepRow(QWidget):
    def __init__(self, recipe: Recipe, sweep: Sweep | None) -> None:
        super().__init__()
        self.setting, self.values = (
            named(QComboBox(), tr("Setting to sweep")),
            named(QLineEdit(), tr("Values to try")),
        )
        self.setting.addItem(tr("none"), None)
        for key in SETTINGS:
            if key in settings_for(str(recipe["algorithm"])).keys() - UNSWEPT or (
                sweep and key == sweep.key
            ):
                self.setting.addItem(full_name(key), key)
        self.setting.setMaxVisibleItems(20)
        self.setting.setFixedWidth(270)
        self.setting.view().setMinimumWidth(self.setting.view().sizeHintForColumn(0) + 30)
        self.setting.setCurrentIndex(self.setting.findData(sweep.key) if sweep else 0)
        self.setting.currentIndexChanged.connect(self.suggest)
        self.values.setMinimumWidth(280)
        self.suggest()
        if sweep:
            self.values.setText(", ".join(sweep.values))
        self.setLayout(row(self.setting, self.values))

    def suggest(self) -> None:
        setting = SETTINGS.get(self.setting.currentData())
        self.values.setEnabled(setting is not None)
        self.values.setText(
            ", ".join(key for key in getattr(setting, "options", ()) if key != "fitted")
        )
        self.values.setCursorPosition(0)
        self.values.setPlaceholderText(tr("values, with commas between them") if setting else "")
        self.values.setToolTip(said(setting.accepts) if setting else "")

    def sweep(self) -> Sweep | None:
        key = self.setting.currentData()
        return sweep_of(f"{key}={self.values.text()}") if key else None


class DesignDialog(Dialog):
    chosen = Signal(object)  # a Design

    def __init__(self, parent: QWidget, design: Design, base: Contender, cities: Cities) -> None:
        super().__init__(parent, tr("Vary"))
        self.base, self.cities, self.others, self.job = base, cities, design.others, Job(self)
        sweeps = [*design.sweeps, *[None] * MOST_SWEEPS][:MOST_SWEEPS]
        self.rows = [SweepRow(base.recipe(1), sweep) for sweep in sweeps]
        self.names, add, self.remove = (
            ElidedLabel(),
            Button(tr("Add files…")),
            Button(tr("Remove them")),
        )
        add.clicked.connect(self.browse)
        self.remove.clicked.connect(lambda: self.take_others(()))
        self.first_seed = named(
            QSpinBox(minimum=0, maximum=10**9, value=min(10**9, design.first_seed)),
            tr("First seed"),
        )
        self.own_budgets = QCheckBox(tr("Give each recipe its own budget, unless one is typed"))
        self.own_budgets.setChecked(design.own_budgets)
        self.problem, self.ok = label(tone="warning", wrap=True), self.button(tr("OK"))
        self.job.ended.connect(lambda: self.ok.setEnabled(True))
        held = tr(
            "“{name}” is run with every combination of these values. What was fitted for it stays "
            "the same in all."
        )
        sets = row(self.names, self.remove, add)
        sets.setStretch(0, 1)
        self.compose(
            label(tr("Settings"), weight=700),
            label(held.format(name=in_brief(base.name, 60)), "muted", 13, wrap=True),
            *self.rows,
            8,
            label(tr("Cities"), weight=700),
            sets,
            8,
            row(self.own_budgets, STRETCH, label(tr("First seed")), self.first_seed),
            self.problem,
            buttons=(STRETCH, self.cancel, self.ok),
        )
        self.finished.connect(self.job.close)
        self.take_others(self.others)

    def browse(self) -> None:
        folder = str(self.others[-1][0].parent) if self.others else ""
        dialog = file_dialog(self, tr("Add files…"), folder, lambda _: None)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.add(list(map(Path, names))))
        dialog.open()

    def add(self, paths: list[Path]) -> None:
        self.job.start(
            ProcessTask(load_all, paths[:MOST_INSTANCES]),
            lambda found: self.take_others((*self.others, *found)),
            self.refuse,
        )
        self.ok.setEnabled(False)

    def take_others(self, others: Iterable[tuple[Path, Cities]]) -> None:
        distinct = {
            each[1].checksum: each for each in others if each[1].checksum != self.cities.checksum
        }
        self.others = tuple(distinct.values())
        sets = [self.cities, *(cities for _, cities in self.others)]
        self.names.setText(", ".join(in_brief(each.name, 30) for each in sets))
        self.remove.setVisible(bool(self.others))
        self.problem.hide()

    def refuse(self, error: InputError) -> None:
        self.problem.setText(sentence(error.text))
        self.problem.show()

    @handler
    def accept(self) -> None:
        try:
            sweeps = tuple(filter(None, (each.sweep() for each in self.rows)))
            Experiment((self.cities, *(cities for _, cities in self.others)), (self.base,), sweeps)
        except InputError as error:
            self.refuse(error)
            return
        self.chosen.emit(
            Design(sweeps, self.others, self.first_seed.value(), self.own_budgets.isChecked())
        )
        super().accept()
