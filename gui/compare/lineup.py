"""Choosing the recipes to compare, and their common budget."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy, QWidget

from annealab.engine.compare.contenders import (
    MOST_CONTENDERS,
    READY_MADE,
    STOCK,
    Contender,
)
from annealab.engine.recipes.preset_files import saved_presets
from annealab.engine.recipes.presets import PRESETS, for_problem_of
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.recipes.specs import recipe_of, spec_of
from annealab.engine.support.text import InputError, phrase
from annealab.gui.common.failures import handler
from annealab.gui.common.menu_building import calling
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button, label, named, row
from annealab.gui.common.words import literal, tr
from annealab.gui.compare.contender_dialog import ContenderDialog, usual_name
from annealab.gui.model.session import Session

CURRENT = phrase("The settings in Watch")
MOST_SHOWN, MOST_REMEMBERED = 5, 8
Entry = (
    str | Contender
)  # a key of STOCK, CURRENT or a saved preset's name; or one of the user's own


class Chip(Button):
    """A contender's name, which gives way with an ellipsis."""

    def __init__(self, menu: QMenu) -> None:
        super().__init__(menu=menu)
        self.name = ""
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_name(self, name: str) -> None:
        self.name = name
        self.setAccessibleName(name)
        self.updateGeometry()
        self.elide()

    @handler
    def sizeHint(self) -> QSize:
        return QSize(
            min(380, self.fontMetrics().horizontalAdvance(self.name) + 32),
            super().sizeHint().height(),
        )

    @handler
    def minimumSizeHint(self) -> QSize:
        return QSize(60, super().sizeHint().height())

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.elide()

    def elide(self) -> None:
        self.setText(
            literal(
                self.fontMetrics().elidedText(
                    self.name, Qt.TextElideMode.ElideMiddle, self.width() - 28
                )
            )
        )


class Lineup(QWidget):
    """A button for each contender, one to add another, and the field for their budget."""

    changed = Signal()
    failed = Signal(object)

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.look = session, look
        self.entries: list[Entry] = [*next(iter(READY_MADE.values()))]
        self.own: dict[Contender, None] = {}  # all that the user has made, so that none is lost
        self.in_use = MOST_CONTENDERS  # how many of them the page takes
        self.ready_made = QMenu(self)
        for title in READY_MADE:
            self.ready_made.addAction(tr(title), calling(self.line_up, title))
        self.chips = [Chip(self.menu_for(place)) for place in range(MOST_SHOWN)]
        self.more, self.add = label(tone="muted"), Button("+", tr("Add a recipe"))
        self.add.setAccessibleName(tr("Add a recipe"))
        self.additions = self.menu_for(None)
        self.add.clicked.connect(
            lambda: self.additions.popup(self.add.mapToGlobal(self.add.rect().bottomLeft()))
        )
        self.budget = named(QLineEdit(), tr("Proposals for each run"))
        self.budget.setFixedWidth(100)
        self.budget.editingFinished.connect(self.take_budget)
        ready_made = Button(tr("Ready-made"), menu=self.ready_made)
        self.setLayout(
            row(
                ready_made,
                8,
                *self.chips,
                self.more,
                self.add,
                8,
                self.budget,
                label(tr("proposals"), "muted"),
            )
        )
        self.refresh()

    def menu_for(self, place: int | None) -> QMenu:
        def fill() -> None:
            menu.clear()
            if place is not None:
                menu.addAction(tr("Change its settings…"), calling(self.edit, place))
                menu.addAction(tr("Remove"), lambda: self.put(place)).setEnabled(
                    len(self.entries) > 1
                )
                menu.addSeparator()
            at = len(self.entries) if place is None else place
            labels = (each.label for each in PRESETS.values())
            offered: list[Entry] = [*labels, CURRENT, *saved_presets()]
            offered += [*self.own][-MOST_REMEMBERED:]
            for entry in offered:
                menu.addAction(literal(self.name_of(entry)), calling(partial(self.put, at), entry))

        menu = QMenu(self)
        menu.aboutToShow.connect(fill)
        return menu

    def put(self, place: int, *entry: Entry) -> None:
        self.entries[place : place + 1] = entry
        self.own |= {each: None for each in entry if isinstance(each, Contender)}
        self.refresh()
        self.changed.emit()

    def edit(self, place: int) -> None:
        try:
            contender = self.contender(entry := self.entries[place])
        except InputError as error:
            self.failed.emit(error)
            return
        usual = usual_name(recipe_of(contender.spec))
        named_by_hand = isinstance(entry, Contender) and entry.label != usual
        dialog = ContenderDialog(self, self.look, contender, contender.name * named_by_hand)
        dialog.chosen.connect(partial(self.put, place))
        dialog.open()

    def name_of(self, entry: Entry) -> str:
        if isinstance(entry, Contender):
            return entry.name
        return (
            tr(STOCK[entry].label) if entry in STOCK else tr(entry) if entry == CURRENT else entry
        )

    def refresh(self) -> None:
        for place, chip in enumerate(self.chips):
            chip.setVisible(place < len(self.entries))
            chip.setEnabled(place < self.in_use)
            chip.set_name(self.name_of(self.entries[place]) if place < len(self.entries) else "")
        self.more.setText(tr("and {count} more").format(count=len(self.entries) - MOST_SHOWN))
        self.more.setVisible(len(self.entries) > MOST_SHOWN)
        self.add.setVisible(len(self.entries) < self.in_use)

    def use_only(self, count: int) -> None:
        self.in_use = count
        self.refresh()

    def restore(self, contenders: Sequence[Contender], budget: int) -> None:
        self.entries = [*contenders]
        self.budget.setText(f"{budget:,}" if budget else "")
        self.refresh()

    def take_over(self, other: "Lineup") -> None:
        self.entries, self.own = other.entries, other.own
        self.budget.setText(other.budget.text())
        self.refresh()

    def line_up(self, title: str) -> None:
        self.entries = [*READY_MADE[title]]
        self.refresh()
        self.changed.emit()

    def take_budget(self) -> None:
        if self.budget.isModified():
            self.budget.setModified(False)
            self.changed.emit()

    @property
    def follows_watch(self) -> bool:
        return CURRENT in self.entries

    def contender(self, entry: Entry) -> Contender:
        """On the problem that Watch has."""
        listed = entry if isinstance(entry, Contender) else STOCK.get(entry)
        recipe = (
            self.session.recipe
            if entry == CURRENT
            else recipe_of(listed.spec if listed else str(entry))
        )
        spec = spec_of(for_problem_of(self.session.shown_recipe, recipe))
        made = Contender(self.name_of(entry), spec, cell=listed.cell if listed else None)
        return replace(made, label=usual_name(recipe_of(made.spec))) if entry == CURRENT else made

    def contenders(self) -> list[Contender]:
        """One that is listed twice runs once, and two with one name are numbered."""
        found: dict[str, Contender] = {}
        for each in dict.fromkeys(map(self.contender, self.entries[: self.in_use])):
            name = f"{each.label} ({len(found) + 1})" if each.label in found else each.label
            found[name] = replace(each, label=name)
        return list(found.values())

    def budget_for(self, usual: int | None) -> int | None:
        """What is typed, or else this. None leaves each recipe its own."""
        self.budget.setPlaceholderText(f"{usual:,}" if usual else tr("their own"))
        return PROPOSALS.checked(self.budget.text().replace(",", "")) or usual
