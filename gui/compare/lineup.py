"""Choosing the recipes to compare, and their common budget."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QWidget

from annealab.engine.compare.contenders import (
    MOST_RACING,
    READY_MADE,
    STOCK,
    Contender,
    check_contenders,
    common_budget,
)
from annealab.engine.recipes.preset_files import saved_presets
from annealab.engine.recipes.presets import for_problem_of
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.support.text import phrase
from annealab.gui.common.menu_building import calling
from annealab.gui.common.widgets import Button, label, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session

CURRENT = phrase("Current settings")


class Lineup(QWidget):
    """A row of boxes with a contender each, and the field for their budget."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.own: dict[str, Contender] = {}  # those that a scene brought
        self.further: list[str] = []  # of them, any for which there is no box
        self.ready_made = QMenu(self)
        for title in READY_MADE:
            self.ready_made.addAction(tr(title), calling(self.line_up, title))
        self.boxes = [QComboBox() for _ in range(MOST_RACING)]
        for place, box in enumerate(self.boxes):
            box.setAccessibleName(tr("Recipe {number}").format(number=place + 1))
            box.setMinimumWidth(80)
            box.view().setMinimumWidth(200)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.activated.connect(lambda: self.further.clear())
            box.activated.connect(self.changed)
            box.currentIndexChanged.connect(self.share_width)
        self.budget = QLineEdit()
        self.budget.setFixedWidth(100)
        self.budget.setAccessibleName(tr("Proposals for each run"))
        self.budget.editingFinished.connect(self.take_budget)
        ready_made = Button(tr("Ready-made"), menu=self.ready_made)
        self.setLayout(
            row(ready_made, *self.boxes, 8, self.budget, label(tr("proposals each"), "muted"))
        )
        self.offer([*next(iter(READY_MADE.values())), None, None])

    def offer(self, chosen: list[str | None]) -> None:
        names = dict.fromkeys([*STOCK, CURRENT, *saved_presets(), *self.own])
        for place, (box, name) in enumerate(zip(self.boxes, chosen, strict=False)):
            box.clear()
            for each in [None] * (place > 0) + [*names]:
                box.addItem(self.label_of(each) if each else tr("none"), each)
            box.setCurrentIndex(max(0, box.findData(name)))

    def share_width(self) -> None:
        """An empty place leaves its room to the names."""
        for box in self.boxes:
            box.setMaximumWidth(260 if box.currentData() else 80)

    def label_of(self, name: str) -> str:
        if name in self.own:
            return self.own[name].label
        return tr(name) if name in (*STOCK, CURRENT) else name

    def restore(self, contenders: Sequence[Contender], budget: int) -> None:
        self.own = {f"scene/{each.label}": each for each in contenders}  # no preset is so named
        self.offer([*self.own, None, None, None])
        self.further = list(self.own)[len(self.boxes) :]
        self.budget.setText(f"{budget:,}")

    def take_over(self, other: "Lineup") -> None:
        self.own, self.further = other.own, other.further
        self.offer([box.currentData() for box in other.boxes])
        self.budget.setText(other.budget.text())

    def refresh(self) -> None:
        self.offer([box.currentData() for box in self.boxes])

    def line_up(self, title: str) -> None:
        self.offer([*READY_MADE[title], None, None])
        self.further = []
        self.changed.emit()

    def take_budget(self) -> None:
        if self.budget.isModified():
            self.budget.setModified(False)
            self.changed.emit()

    @property
    def follows_watch(self) -> bool:
        return any(box.currentData() == CURRENT for box in self.boxes)

    def use_only_the_first(self, only: bool) -> None:
        for box in self.boxes[1:]:
            box.setEnabled(not only)

    def chosen(self, only_the_first: bool) -> tuple[list[Contender], int]:
        """The contenders, all on the problem that Watch has, and their budget."""
        session, contenders = self.session, []
        assert session.cities
        names = [*filter(None, (box.currentData() for box in self.boxes)), *self.further]
        for name in dict.fromkeys(names[:1] if only_the_first else names):
            listed = (STOCK | self.own).get(name)
            recipe = (
                session.recipe if name == CURRENT else recipe_of(listed.spec if listed else name)
            )
            spec = spec_of(for_problem_of(session.shown_recipe, recipe))
            contenders.append(Contender(self.label_of(name), spec))
        usual = common_budget(contenders, len(session.cities))
        self.budget.setPlaceholderText(f"{usual:,}")
        budget = PROPOSALS.checked(self.budget.text().replace(",", "")) or usual
        check_contenders(contenders, budget)
        return contenders, budget
