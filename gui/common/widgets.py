"""Small widgets and layouts that the panels share."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QStackedWidget,
    QTableWidget,
    QVBoxLayout,
    QWidget,
)

from annealab.gui.common.failures import handler
from annealab.gui.common.theme import font

STRETCH = None
Control = TypeVar("Control", bound=QWidget)
Part = QWidget | QLayout | int | None  # a number is a space of so many pixels


def label(
    text: str = "", tone: str = "", pixels: int = 0, weight: int = 400, wrap: bool = False
) -> QLabel:
    """Always plain text, so that a name such as <b>x</b> stays what it is."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("tone", tone)
    if pixels:
        made.setFont(font(pixels, weight))
    return made


def named(control: Control, name: str) -> Control:
    """For a control that has no label beside it."""
    control.setAccessibleName(name)
    control.setToolTip(name)
    return control


def restyle(widget: QWidget, name: str, value: object) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


class ElidedLabel(QLabel):
    """Gives way with an ellipsis when there is no room."""

    def __init__(self, tone: str = "", pixels: int = 14, weight: int = 400) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("tone", tone)
        self.setFont(font(pixels, weight))

    @handler
    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


class Button(QPushButton):
    """A click never takes the focus, so the space bar goes on meaning play and pause."""

    def __init__(self, text: str = "", tip: str = "", menu: QMenu | None = None) -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setIconSize(QSize(18, 18))
        self.setAutoDefault(False)
        self.setToolTip(tip)
        if menu:
            self.setMenu(menu)


class ActionButton(Button):
    """It shows its action's words, or else its icon."""

    def __init__(self, action: QAction, worded: bool = True, quiet: bool = False) -> None:
        super().__init__()
        self.action, self.worded = action, worded
        self.setProperty("quiet", quiet)
        self.setCheckable(action.isCheckable())
        self.clicked.connect(self.trigger)
        action.changed.connect(self.follow)
        self.follow()

    def trigger(self) -> None:
        self.action.trigger()
        self.follow()

    def set_worded(self, worded: bool) -> None:
        self.worded = worded
        self.follow()

    def follow(self) -> None:
        action = self.action
        self.setText(action.iconText() if self.worded else "")
        self.setAccessibleName(action.iconText())
        self.setIcon(QIcon() if self.worded else action.icon())
        self.setToolTip(action.toolTip())
        self.setEnabled(action.isEnabled())
        self.setChecked(action.isChecked())


def filled(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def row(*parts: Part, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return filled(QVBoxLayout(), parts, spacing, margin)


class Pages(QStackedWidget):
    """Pages with a row of buttons to choose among them. The caller places the buttons."""

    def __init__(self, pages: dict[str, QWidget]) -> None:
        super().__init__()
        self.buttons = [Button(title) for title in pages]
        group = QButtonGroup(self)
        for place, (button, page) in enumerate(zip(self.buttons, pages.values(), strict=True)):
            self.addWidget(page)
            button.setCheckable(True)
            group.addButton(button, place)
        self.buttons[0].setChecked(True)
        group.idClicked.connect(self.setCurrentIndex)

    def turn_to(self, page: QWidget) -> None:
        self.buttons[self.indexOf(page)].click()


def plain_table(name: str) -> QTableWidget:
    table = QTableWidget()
    table.setAccessibleName(name)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.verticalHeader().setDefaultSectionSize(24)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    return table
