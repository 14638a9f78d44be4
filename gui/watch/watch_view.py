"""The Watch view: the map and the plots of one run, with its controls and its settings."""

from PySide6.QtWidgets import QWidget

from annealab.engine.cities.tolls import without_river
from annealab.engine.recipes.implied import with_settings
from annealab.gui.common.actions import Actions
from annealab.gui.common.notice import HEADROOM, Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import tr
from annealab.gui.map.map_view import MapView
from annealab.gui.map.navigation import Navigation
from annealab.gui.model.session import Session
from annealab.gui.plots.stack import PlotStack
from annealab.gui.watch.birth_view import BirthBeat, BirthView
from annealab.gui.watch.itinerary_panel import ItineraryPanel
from annealab.gui.watch.map_controls import MapControls
from annealab.gui.watch.map_editor import Editor
from annealab.gui.watch.microscope_panel import MicroscopePanel
from annealab.gui.watch.pace_menu import PaceMenu
from annealab.gui.watch.population import PopulationView
from annealab.gui.watch.river_tool import RiverTool
from annealab.gui.watch.run_controls import RunControls
from annealab.gui.watch.settings_panel import SettingsPanel
from annealab.gui.watch.summary import SummaryPanel, stuck_text
from annealab.gui.watch.transport import Transport
from annealab.gui.watch.welcome import Welcome


class WatchView(QWidget):
    """Builds the parts of Watch, and connects them to the session and its worker."""

    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        session: Session,
        look: Look,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self.session = session
        self.map = MapView(look)
        self.notice = Notice(window, self.map, look)
        self.map.least_margin = HEADROOM
        Navigation(self.map)
        self.editor = Editor(self.map, session)
        self.river = RiverTool(self.map, actions, session)
        self.map_controls = MapControls(self.map, actions, session, self.notice, preferences)
        RunControls(window, actions, session)
        self.paces = PaceMenu(window, session)
        self.transport = Transport(actions, session, self.paces, look)
        self.settings = SettingsPanel(actions, session, look)
        self.microscope = MicroscopePanel(actions, session, look)
        self.population, self.birth = PopulationView(look), BirthView(look)
        self.population.setFixedHeight(116)
        self.population.hide()
        self.birth.hide()
        self.welcome = Welcome(actions, session, self.notice, preferences)
        self.summary = SummaryPanel(actions)
        self.itinerary = ItineraryPanel(actions, session, self.map)
        self.plots = PlotStack(look)
        self.plots.add_buttons([actions.hold, actions.reheat, actions.quench])
        self.arrange()
        self.connect_plots()
        self.connect_panels(actions)

    def arrange(self) -> None:
        stage = column(self.map, self.birth, self.population, self.microscope, self.summary)
        stage.setStretch(0, 1)
        stage.setStretch(1, 1)
        middle = row(self.settings, stage, self.plots, self.itinerary, spacing=14)
        middle.setStretch(1, 21)
        for place, panel in enumerate((self.plots, self.itinerary), 2):  # only one shows at a time
            middle.setStretch(place, 10)
            panel.setMinimumWidth(330)
            panel.setMaximumWidth(620)
        self.setLayout(column(middle, self.transport, spacing=8))

    def connect_plots(self) -> None:
        worker, plots = self.session.worker, self.plots
        worker.started.connect(plots.clear)
        worker.frame.connect(plots.fit_axis)
        worker.frame.connect(plots.show_buttons)
        worker.temperature.connect(plots.temperature.show_temperature)
        worker.energy.connect(plots.energy.show_energy)
        worker.acceptance_rate.connect(plots.acceptance.show_acceptance)
        plots.sought.connect(self.session.seek)
        plots.temperature.dragged.connect(self.session.hold)

    def connect_panels(self, actions: Actions) -> None:
        for slot in (
            self.microscope.show_frame,
            self.summary.show_frame,
            self.population.follow,
            self.remark,
        ):
            self.session.worker.frame.connect(slot)
        actions.edit.toggled.connect(self.editor.set_active)
        actions.edit.toggled.connect(self.remark)
        actions.itinerary.toggled.connect(self.remark)
        actions.itinerary.triggered.connect(self.notice.dismiss)  # it would cover the first stops
        actions.add_town.triggered.connect(self.editor.ask_for_town)
        actions.edit.toggled.connect(self.summary.stand_aside)
        self.session.changed.connect(self.remark)
        self.river.toggled.connect(self.remark)
        self.summary.advised.connect(
            lambda changes: self.session.choose_recipe(with_settings(self.session.recipe, changes))
        )
        self.microscope.told.connect(self.map.tell)
        self.microscope.born.connect(self.show_birth)
        self.remark()

    def show_birth(self, beat: BirthBeat | None) -> None:
        """It takes the map's place."""
        if beat:
            self.birth.show_picture(beat)
        if self.birth.isHidden() == bool(beat):
            self.birth.setVisible(bool(beat))
            self.map.setVisible(not beat)
            self.notice.move_over(self.birth if beat else self.map)
            (self.birth if beat else self.map).setFocus()

    def remark(self) -> None:
        frame = self.session.frame
        words = "" if frame is None or frame.result else stuck_text(frame)
        if self.session.worker.compiling:
            words = tr(
                "Preparing the solver for this computer. This takes some seconds, and only once."
            )
        elif self.river.active:
            words = tr("Drag across the map to draw the river · Esc cancels")
        elif self.itinerary.action.isChecked() and frame and not frame.result:
            words = tr("The itinerary appears when the run has ended · End skips there")
        elif self.editor.active and frame and without_river(frame.snapshot.cities).kind == "matrix":
            words = tr("Right-click a city to rename or delete it")
        elif self.editor.active:
            words = tr("Click adds · drag moves · Shift-drag sprays · right-click for more")
        self.notice.set_remark(words)
