"""Small helpers for filling menus."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

Item = QAction | QMenu | None  # None is a separator


def menu(title: str, parent: QWidget, *items: Item) -> QMenu:
    made = QMenu(title, parent)
    for item in items:
        if item is None:
            made.addSeparator()
        elif isinstance(item, QMenu):
            made.addMenu(item)
        else:
            made.addAction(item)
    return made


def calling(function: Callable[[Any], object], argument: object) -> Callable[[], object]:
    """A slot that takes nothing, so that Qt does not pass it an action's checked state."""
    return lambda: function(argument)


def add_choice(to: QMenu, text: str, chosen: bool, choose: Callable[[], object]) -> QAction:
    action = to.addAction(text, choose)
    action.setCheckable(True)
    action.setChecked(chosen)
    return action
