"""The whole window can be worked by keyboard and by a screen reader, on a small screen."""

import re
from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollBar,
    QWidget,
)

from annealab.gui.background.jobs import Job
from annealab.gui.common.prompts import confirm

CONTROLS = (
    QAbstractButton
    | QAbstractSlider
    | QAbstractSpinBox
    | QComboBox
    | QLineEdit
    | QPlainTextEdit
    | QAbstractItemView
)


def reached_by_arrows(part):
    return isinstance(part, QAbstractButton) and part.group()


def every_page(user):
    views = user.window.views
    user.press("K", "Ctrl+,", "Right")
    yield
    user.press("Ctrl+,")
    user.session.seek(10**9)
    user.settle()
    yield
    for key, view in (("Ctrl+2", "compare"), ("Ctrl+3", "theory")):
        user.press(key)
        for button in getattr(views, view).pages.buttons:
            button.click()
            yield


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.slow
def test_every_control_has_a_name_and_takes_the_focus_and_the_window_fits(launch, language):
    user = launch("china34", "--proposals", 10_000, "--language", language)
    for _ in every_page(user):
        controls = [
            part
            for part in user.window.findChildren(QWidget)
            if isinstance(part, CONTROLS)
            and part.isVisible()
            and not isinstance(part, QScrollBar | QHeaderView)
            and not isinstance(part.parent(), QAbstractSpinBox)
        ]
        names = {
            part: QAccessible.queryAccessibleInterface(part).text(QAccessible.Text.Name)
            for part in controls
        }
        assert (
            len(controls) > 8
            and [part for part in controls if not (names[part].strip() or part.accessibleName())]
            == []
        )
        assert [
            names[part]
            for part in controls
            if not (part.focusPolicy() & Qt.FocusPolicy.TabFocus or reached_by_arrows(part))
        ] == []
        least = user.window.minimumSizeHint()
        assert least.width() <= 1280 and least.height() <= 690


def test_no_two_commands_share_a_key(launch):
    window = launch("ten").window
    keys = Counter(key.toString() for action in window.commands.all for key in action.shortcuts())
    assert max(keys.values()) == 1
    for menu in window.findChildren(QMenu):
        letters = [
            m.lower() for action in menu.actions() for m in re.findall(r"&(\w)", action.text())
        ]
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]


def test_enter_presses_the_button_of_a_question_that_has_the_focus(launch, qtbot):
    user, answers = launch("ten"), []
    for tabs in range(3):
        confirm(
            user.window, "?", {word: partial(answers.append, word) for word in ("Save", "Discard")}
        )
        dialog = user.dialog()
        user.wait(dialog.isActiveWindow)
        for key in [Qt.Key.Key_Backtab] * tabs + [Qt.Key.Key_Return]:
            qtbot.keyClick(dialog.focusWidget(), key)
    assert answers == ["Save", "Discard"]


@pytest.mark.parametrize("example", ["grid-400", "china34"])
@pytest.mark.parametrize(
    "words", ["Read as a table.", "A long message. " * 20], ids=["short", "long"]
)
def test_at_1280_by_720_no_notice_covers_a_city(launch, example, words):
    user = launch(example)
    window, notice, job = user.window, user.window.notice, Job(user.window)
    notice.tell(words, ("Change…", lambda: None))
    notice.follow(job, "Writing the report…")
    window.commands.edit.trigger()
    user.wait(lambda: notice.work.isVisible() and notice.remark.isVisible())
    for card in (notice.message, notice.work, notice.remark):
        assert card.window().rect().contains(QRect(card.mapTo(window, QPoint()), card.size()))
        for city in range(len(user.snapshot.cities)):
            dot = card.mapFromGlobal(
                window.map.mapToGlobal(window.map.screen_place(city).toPoint())
            )
            assert not card.rect().adjusted(-4, -4, 4, 4).contains(dot)


def test_at_1280_by_720_a_long_name_is_shown_whole(launch, write):
    path = write("0 3 4 5\n3 0 5 4\n4 5 0 3\n5 4 3 0\n", "driving times for March deliveries.txt")
    user = launch(path, "--preset", "swap-reheat")
    user.settle()
    title = user.window.top_bar.title
    assert title.text() == path.stem and title.width() >= title.sizeHint().width()
