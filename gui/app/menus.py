"""The menu bar, and the menus that buttons share with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from annealab.engine.opening.examples import GENERATED, SHIPPED
from annealab.engine.playback.pace import Pace
from annealab.gui.common.actions import Actions
from annealab.gui.common.language import LANGUAGES, installed_language
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.prompts import ask_number
from annealab.gui.common.words import literal, pace_text, tr
from annealab.gui.files.opener import Opener
from annealab.gui.model.session import Session

Item = QAction | QMenu | None
DURATIONS = (10, 30, 60, 180)
RATES = (1, 10, 1_000, 100_000)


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


class PaceMenu(QMenu):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(tr("Pa&ce"), window)
        self.session, self.owner = session, window
        self.aboutToShow.connect(self.fill)
        self.fill()

    def fill(self) -> None:
        self.clear()
        for seconds in DURATIONS:
            self.offer(Pace("duration", seconds), tr("The whole run in {pace}"))
        self.addAction(
            tr("Another duration…"), lambda: self.ask("duration", tr("Seconds for the whole run"))
        )
        self.addSeparator()
        for rate in RATES:
            words = (
                tr("1 proposal a second, explained")
                if rate == 1
                else tr("{count:,} proposals a second")
            )
            self.offer(Pace("rate", rate), words)
        self.addAction(tr("Another rate…"), lambda: self.ask("rate", tr("Proposals a second")))
        self.addSeparator()
        self.offer(Pace("flat-out"), tr("Flat out"))

    def offer(self, pace: Pace, words: str) -> None:
        text = words.format(pace=pace_text(pace), count=int(pace.amount))
        add_choice(self, text, pace == self.session.pace, lambda: self.session.choose_pace(pace))

    def ask(self, by: str, prompt: str) -> None:
        now = self.session.pace
        usual = int(now.amount) if now.by == by else 20

        def choose(amount: int) -> None:
            self.session.choose_pace(Pace("rate" if by == "rate" else "duration", amount))

        ask_number(self.owner, tr("Pace"), prompt, usual, 1, 10**9, choose)


class RecentMenu(QMenu):
    def __init__(self, window: QWidget, opener: Opener) -> None:
        super().__init__(tr("Open r&ecent"), window)
        self.opener = opener
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        self.clear()
        for path in map(Path, self.opener.preferences.recent):
            text = literal(f"{path.name}  ({path.parent.name})")
            self.addAction(text, calling(self.opener.open, path))
        if self.isEmpty():
            self.addAction(tr("No files yet")).setEnabled(False)


class DisplayMenu(QMenu):
    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(tr("Present on &display"), window)
        self.preferences = preferences
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        self.clear()
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            size = screen.size() * screen.devicePixelRatio()
            text = literal(f"{number}: {screen.name()} ({size.width()}×{size.height()})")
            choose = calling(self.preferences.choose_display, number)
            add_choice(self, text, screen is self.preferences.display, choose)


def language_menu(window: QWidget, choose: Callable[[str], object]) -> QMenu:
    made = QMenu("Language / 语言", window)  # for those who cannot read the present one
    for code, name in LANGUAGES.items():
        action = add_choice(made, name, code == installed_language(), calling(choose, code))
        made.aboutToShow.connect(partial(action.setChecked, code == installed_language()))
    return made


def saving_items(a: Actions) -> tuple[Item, ...]:
    exports = (a.export_picture, a.export_video, a.copy_picture)
    return (*exports, None, a.save_scene, a.save_route, a.save_cities, a.save_trace)


def lecture_menu(window: QWidget, a: Actions, preferences: Preferences) -> QMenu:
    building = (a.scenes, a.add_scene, a.save_lecture, a.new_lecture)
    looks = (DisplayMenu(window, preferences), a.light_slides)
    return menu(
        tr("&Lecture"), window, a.present, a.loop, a.guided_tour, None, *building, None, *looks
    )


def examples_menu(window: QWidget, actions: Actions, opener: Opener) -> QMenu:
    made = menu(tr("E&xamples"), window, actions.examples, None)
    for name, example in SHIPPED.items():
        made.addAction(tr(example.title), calling(opener.open, name))
    made.addSeparator()
    for name, example in GENERATED.items():
        made.addAction(tr(example.title) + "…", calling(opener.generate, name))
    return made


def fill_menu_bar(
    bar: QMenuBar,
    a: Actions,
    opener: Opener,
    method: QMenu,
    pace: QMenu,
    lecture: QMenu,
    language: QMenu,
) -> None:
    opening = (a.open, RecentMenu(bar, opener), a.reread, a.load_tour)
    playing = (a.play, a.restart, None, a.step, a.back, a.next_uphill, a.next_temperature)
    view = (
        *a.views,
        None,
        a.fit,
        a.zoom_in,
        a.zoom_out,
        None,
        a.turn,
        a.mirror,
        a.invert,
        None,
        *a.layers.values(),
    )
    for each in (
        menu(
            tr("&File"),
            bar,
            *opening,
            None,
            *saving_items(a),
            None,
            a.quit,
        ),
        examples_menu(bar, a, opener),
        menu(tr("&Edit"), bar, a.undo, a.redo, None, a.edit, a.paste),
        menu(
            tr("&Run"),
            bar,
            *playing,
            None,
            a.earlier,
            a.later,
            None,
            pace,
            a.new_seed,
            a.choose_seed,
            None,
            a.polish,
            a.certify,
        ),
        method,
        menu(
            tr("&Temperature"), bar, a.hold, a.warmer, a.cooler, None, a.reheat, a.quench, a.release
        ),
        menu(tr("&View"), bar, *view, None, a.light, a.full_screen, language),
        lecture,
        menu(tr("&Help"), bar, a.guided_tour, a.about),
    ):
        bar.addMenu(each)
