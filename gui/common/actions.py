"""Every command of the window, declared once with its words, icon and shortcut."""

import re
import sys

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from annealab.gui.common.icons import icon
from annealab.gui.common.theme import Look
from annealab.gui.common.words import tr


def without_mnemonic(text: str) -> str:
    """English marks a letter of the word; Chinese adds one in brackets."""
    return re.sub(r"\(&.\)|&", "", text)


class Actions:
    """One QAction for each command. Menus, buttons and shortcuts all share it."""

    def __init__(self, window: QWidget, look: Look) -> None:
        self.window, self.look = window, look
        self.all: list[QAction] = []
        make = self.make

        self.menu = make(tr("Menu"), "F10", "menu")
        self.open = make(
            tr("&Open…"), "Ctrl+O", "open", tr("Open cities, a scene, a lecture or a picture")
        )
        self.examples = make(tr("E&xamples…"), "Ctrl+G", "examples", tr("Choose an example"))
        self.examples.setIconText(tr("Examples"))
        self.paste = make(tr("&Paste cities"), "Ctrl+V")
        self.reread = make(tr("Change how it is &read…"))
        self.load_tour = make(tr("Load a &tour…"), "Ctrl+T")
        self.save_route = make(tr("&Save the route…"), "Ctrl+S")
        self.save_cities = make(tr("Save the &cities…"), "Ctrl+Shift+S")
        self.save_trace = make(tr("Save the tr&ace…"))
        self.save_scene = make(tr("Save the sce&ne…"), "Ctrl+Alt+S")
        self.export_picture = make(tr("Export a &picture…"), "Ctrl+E")
        self.export_video = make(tr("Export a &video…"), "Ctrl+Shift+E")
        self.export_lecture = make(tr("Export the lect&ure…"))
        self.copy_picture = make(tr("Cop&y a picture"), "Ctrl+C")
        self.quit = make(tr("&Quit"), "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        self.edit = make(tr("&Edit cities"), "E", "edit", tr("Add, move and delete cities"), True)
        self.edit.setIconText(tr("Edit"))
        self.add_town = make(tr("&Add a town by name…"), "A")
        self.draw_river = make(tr("Draw a ri&ver"))
        self.set_toll = make(tr("Change its &toll…"))
        self.remove_river = make(tr("Re&move the river"))
        self.undo = make(tr("&Undo"), "Ctrl+Z")
        self.redo = make(tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y")

        self.play = make(tr("&Pause"), "Space", tip=tr("Play or pause"))
        self.step = make(
            tr("&Step"), "Right", "step", tr("Look at the next proposal, beat by beat")
        )
        self.back = make(tr("Step &back"), "Left", "back")
        self.next_uphill = make(tr("Next &uphill"), "U", tip=tr("Skip to the next accepted rise"))
        self.next_temperature = make(
            tr("Next &temperature"), "T", tip=tr("Skip to the next temperature")
        )
        self.earlier = make(tr("Re&wind a little"), "Shift+Left")
        self.later = make(tr("&Forward a little"), "Shift+Right")
        self.to_the_end = make(tr("Skip to the &end"), "End")
        self.restart = make(tr("&Restart"), "R", tip=tr("Play the same run from its start"))
        self.new_seed = make(tr("&New seed"), "N")
        self.choose_seed = make(tr("Choose a see&d…"))

        self.hold = make(
            tr("&Hold"), "H", "hold", tr("Hold the temperature, or return to the schedule"), True
        )
        self.warmer = make(tr("&Warmer"), "Up")
        self.cooler = make(tr("&Cooler"), "Down")
        self.reheat = make(
            tr("&Reheat"), "Shift+R", "reheat", tr("Reheat to the first temperature")
        )
        self.quench = make(tr("&Quench"), "Q", "quench", tr("Quench: hold the temperature at 0"))
        self.release = make(tr("Return to the &schedule"), "S")

        self.settings = make(
            tr("S&ettings"), "Ctrl+,", "settings", tr("Every rule, with its formula"), True
        )
        self.fit_temperatures = make(tr("&Fit its temperatures to the cities"))
        self.save_preset = make(tr("Sa&ve as a preset…"))

        self.fit = make(tr("&Fit the map"), "0; Ctrl+0")
        self.zoom_in = make(tr("Zoom &in"), "+; =; Ctrl++")
        self.zoom_out = make(tr("Zoom &out"), "-; Ctrl+-")
        self.turn = make(tr("T&urn the map (exchange x and y)"), "X")
        self.mirror = make(tr("&Mirror left and right"), "M")
        self.invert = make(tr("Mirror up and &down"), "Shift+M")
        self.layers = {
            "names": make(tr("City &names"), "L", checkable=True),
            "best": make(tr("&Best tour so far"), "B", checkable=True),
            "loaded": make(tr("Loaded &tour"), "O", checkable=True),
        }
        self.views = [
            make(tr("&Watch"), "Ctrl+1", tip=tr("One run, live"), checkable=True),
            make(tr("&Compare"), "Ctrl+2", tip=tr("Races, and many seeds"), checkable=True),
            make(tr("Th&eory"), "Ctrl+3", tip=tr("Why annealing works"), checkable=True),
        ]
        self.present = make(tr("&Present"), "F5; Shift+F5", tip=tr("Present in full screen"))
        self.loop = make(tr("Present in a l&oop"), "F6")
        self.guided_tour = make(tr("&Guided tour"), "F1", tip=tr("A short lecture on annealing"))
        self.course = make(
            tr("Open the &full course"), tip=tr("A whole class, to give or to change")
        )
        self.scenes = make(tr("&Scenes of the lecture"), "Ctrl+K", checkable=True)
        self.add_scene = make(tr("&Add this view"), "K", tip=tr("Add what is on screen"))
        self.add_slides = {
            "title": make(tr("A title")),
            "text": make(tr("A text")),
            "picture": make(tr("A picture…")),
            "question": make(tr("A question")),
        }
        self.change_picture = make(tr("Another picture…"))
        self.show_scene = make(tr("Open it in its view"))
        self.update_scene = make(tr("Update it from the view"))
        self.duplicate_scene = make(tr("Duplicate the scene"), "Ctrl+D")
        self.remove_scene = make(tr("Remove the scene"))
        self.scene_up = make(tr("Move the scene up"), "Ctrl+Up")
        self.scene_down = make(tr("Move the scene down"), "Ctrl+Down")
        self.own_cities_here = make(tr("The open cities, in this scene"))
        self.own_cities_everywhere = make(tr("The open cities, in every scene"))
        self.save_lecture = make(tr("Sa&ve the lecture…"), "Ctrl+Shift+K")
        self.save_lecture.setIconText(tr("Save…"))
        self.close_lecture = make(tr("&Close the lecture"))
        self.light_slides = make(tr("&Light slides, for a bright room"), checkable=True)
        self.slide_numbers = make(tr("Slide &numbers"), checkable=True)

        self.polish = make(
            tr("P&olish"), "P", tip=tr("Improve the best tour with the strongest method")
        )
        self.certify = make(
            tr("How &good is it?"), "G", tip=tr("Prove the optimum, or find a bound")
        )
        self.itinerary = make(
            tr("&Itinerary"), "I", tip=tr("The finished route, stop by stop"), checkable=True
        )
        self.light = make(tr("&Light theme"), "Ctrl+L", checkable=True)
        self.full_screen = make(
            tr("Full &screen"), "Ctrl+Meta+F" if sys.platform == "darwin" else "F11", checkable=True
        )
        self.about = make(tr("&About Annealab"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        look.changed.connect(self.recolour)
        self.recolour()

    def make(
        self, text: str, keys: str = "", icon_name: str = "", tip: str = "", checkable: bool = False
    ) -> QAction:
        action = QAction(text, self.window, checkable=checkable)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcuts([QKeySequence(key) for key in keys.split("; ") if key])
        action.setIconText(without_mnemonic(text))
        action.setIconVisibleInMenu(False)
        action.setData(icon_name)
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip((tip or action.iconText()) + (f" ({shortcut})" if shortcut else ""))
        self.window.addAction(action)
        self.all.append(action)
        return action

    def recolour(self) -> None:
        for action in self.all:
            if action.data():
                action.setIcon(icon(action.data(), self.look.theme.text))

    def show_playing(self, playing: bool) -> None:
        words = tr("&Pause") if playing else tr("&Play")
        if self.play.text() != words:
            self.play.setText(words)
            self.play.setIconText(without_mnemonic(words))

    def only_for_watching(self) -> list[QAction]:
        stepping = [self.step, self.back, self.next_uphill, self.next_temperature]
        heat = [self.hold, self.warmer, self.cooler, self.reheat, self.quench, self.release]
        looking = [self.fit, self.zoom_in, self.zoom_out, self.turn, self.mirror, self.invert]
        return [
            *stepping,
            self.earlier,
            self.later,
            *heat,
            *looking,
            self.edit,
            self.add_town,
            self.draw_river,
            self.itinerary,
            self.settings,
            self.polish,
        ]
