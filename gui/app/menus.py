"""The main menu, and the menus that buttons share with it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from annealab.gui.common.actions import Actions
from annealab.gui.common.language import LANGUAGES, installed_language
from annealab.gui.common.menu_building import Item, add_choice, calling, menu
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.widgets import ActionButton
from annealab.gui.common.words import literal, tr
from annealab.gui.files.opener import Opener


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
        chosen = self.preferences.chosen_display
        automatic = not 0 < chosen <= len(QGuiApplication.screens())
        add_choice(self, tr("Automatic"), automatic, calling(self.preferences.choose_display, 0))
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            size = screen.size() * screen.devicePixelRatio()
            text = literal(f"{number}: {screen.name()} ({size.width()}×{size.height()})")
            choose = calling(self.preferences.choose_display, number)
            add_choice(self, text, number == chosen, choose)


def language_menu(window: QWidget, choose: Callable[[str], object]) -> QMenu:
    made = QMenu("Language / 语言", window)  # for those who cannot read the present one
    for code, name in LANGUAGES.items():
        action = add_choice(made, name, code == installed_language(), calling(choose, code))
        made.aboutToShow.connect(partial(action.setChecked, code == installed_language()))
    return made


def saving_items(a: Actions) -> tuple[Item, ...]:
    exports = (a.export_picture, a.export_video, a.export_lecture, a.copy_picture)
    return (*exports, None, a.save_scene, a.save_route, a.save_cities, a.save_trace)


def lecture_menu(window: QWidget, a: Actions, preferences: Preferences) -> QMenu:
    building = (a.scenes, a.add_scene, a.save_lecture, a.export_lecture, a.close_lecture)
    looks = (DisplayMenu(window, preferences), a.light_slides, a.slide_numbers)
    return menu(
        tr("&Lecture"),
        window,
        a.present,
        a.loop,
        a.guided_tour,
        a.course,
        None,
        *building,
        None,
        *looks,
    )


def main_menu(window: QWidget, a: Actions, opener: Opener, shared: Sequence[QMenu]) -> QMenu:
    method, pace, lecture, language = shared
    opening = (a.open, RecentMenu(window, opener), a.examples, a.reread, a.load_tour)
    editing = (a.undo, a.redo, None, a.edit, a.add_town, a.paste)
    river = (a.draw_river, a.set_toll, a.remove_river)
    playing = (a.play, a.restart, None, a.step, a.back, a.next_uphill, a.next_temperature)
    winding = (a.earlier, a.later, a.to_the_end, None, pace, a.new_seed, a.choose_seed)
    afterwards = (a.polish, a.certify, a.itinerary)
    heat = (a.hold, a.warmer, a.cooler, None, a.reheat, a.quench, a.release)
    zooming = (a.fit, a.zoom_in, a.zoom_out, None, a.turn, a.mirror, a.invert)
    looks = (*a.layers.values(), None, a.light, a.full_screen, language)
    return menu(
        "",
        window,
        menu(tr("&File"), window, *opening, None, *saving_items(a), None, a.quit),
        menu(tr("&Edit"), window, *editing, None, *river),
        menu(tr("&Run"), window, *playing, None, *winding, None, *afterwards),
        method,
        menu(tr("&Temperature"), window, *heat),
        menu(tr("&View"), window, *a.views, None, *zooming, None, *looks),
        lecture,
        menu(tr("&Help"), window, a.guided_tour, a.course, a.about),
    )


class MainMenuButton(ActionButton):
    """It stands in for a menu bar, and answers the same keys: F10, and Alt with a letter."""

    def __init__(self, action: QAction, main: QMenu) -> None:
        super().__init__(action, worded=False, quiet=True)
        action.triggered.connect(lambda: self.show_under(main))
        for each in main.actions():
            key = QKeySequence.mnemonic(each.text())
            QShortcut(key, self).activated.connect(calling(self.show_under, each.menu()))

    def show_under(self, shown: QMenu) -> None:
        shown.popup(self.mapToGlobal(self.rect().bottomLeft()))
