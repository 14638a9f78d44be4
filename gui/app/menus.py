"""The menu bar, and the menus that buttons share with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from annealab.engine.opening.examples import GENERATED, SHIPPED
from annealab.gui.common.actions import Actions
from annealab.gui.common.language import LANGUAGES, installed_language
from annealab.gui.common.menu_building import Item, add_choice, calling, menu
from annealab.gui.common.preferences import Preferences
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
    building = (a.scenes, a.add_scene, a.save_lecture, a.export_lecture, a.new_lecture)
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
        menu(
            tr("&Edit"),
            bar,
            a.undo,
            a.redo,
            None,
            a.edit,
            a.add_town,
            a.paste,
            None,
            a.draw_river,
            a.set_toll,
            a.remove_river,
        ),
        menu(
            tr("&Run"),
            bar,
            *playing,
            None,
            a.earlier,
            a.later,
            a.to_the_end,
            None,
            pace,
            a.new_seed,
            a.choose_seed,
            None,
            a.polish,
            a.certify,
            a.itinerary,
        ),
        method,
        menu(
            tr("&Temperature"), bar, a.hold, a.warmer, a.cooler, None, a.reheat, a.quench, a.release
        ),
        menu(tr("&View"), bar, *view, None, a.light, a.full_screen, language),
        lecture,
        menu(tr("&Help"), bar, a.guided_tour, a.course, a.about),
    ):
        bar.addMenu(each)
