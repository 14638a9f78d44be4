"""Editing cities on the map: click, drag and spray in edit mode, and a menu on each city."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu

from annealab.engine.cities import editing
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.tolls import without_river
from annealab.engine.files.tables.town_lookup import points_of
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError
from annealab.gui.common.failures import handler
from annealab.gui.common.prompts import ask_text
from annealab.gui.common.words import literal, tr
from annealab.gui.files.town_dialog import TownDialog
from annealab.gui.map.backdrop import draw_dots
from annealab.gui.map.map_view import MapView
from annealab.gui.map.marks import draw_dragged, draw_ring
from annealab.gui.map.navigation import CLICK
from annealab.gui.model.session import Session

SPRAY_RADIUS, SPRAY_PERIOD, MOST_SPRAYED = 22, 25, 2_000


class Editor(QObject):
    """It sees the mouse before Navigation does, and lets through what it does not use."""

    def __init__(self, view: MapView, session: Session) -> None:
        super().__init__(view)
        self.view, self.session = view, session
        self.active = False
        self.pointer = self.pressed_at = QPointF()
        self.hovered: int | None = None
        self.dragged: int | None = None
        self.sprayed: Floats = np.zeros((0, 2))
        self.rng = np.random.default_rng()
        self.nozzle = QTimer(self, interval=SPRAY_PERIOD)
        self.nozzle.timeout.connect(self.spray)
        view.installEventFilter(self)
        view.painting.connect(self.draw)
        session.history.changed.connect(self.let_go)

    def set_active(self, active: bool) -> None:
        self.active = active
        self.view.setMouseTracking(active)
        self.view.setCursor(Qt.CursorShape.CrossCursor if active else Qt.CursorShape.ArrowCursor)
        self.let_go()

    def let_go(self) -> None:
        self.hovered = self.dragged = None
        self.view.update()

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.view.frame is None:
            return False
        if isinstance(event, QContextMenuEvent):
            self.show_menu(event)
            return True
        if self.active and event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            city = self.view.city_at(self.pointer)
            if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and city is not None:
                self.edit_city(city, editing.removed)
        return self.active and isinstance(event, QMouseEvent) and self.follow(event)

    def follow(self, event: QMouseEvent) -> bool:
        self.pointer, kind = event.position(), event.type()
        if kind == QEvent.Type.MouseMove:
            hovered = self.view.city_at(self.pointer) if self.dragged is None else None
            if hovered != self.hovered or self.dragged is not None:
                self.hovered = hovered
                self.view.update()
        elif event.button() != Qt.MouseButton.LeftButton:
            return False
        elif kind == QEvent.Type.MouseButtonRelease:
            self.release()
        elif kind == QEvent.Type.MouseButtonDblClick:
            if (city := self.view.city_at(self.pointer)) is not None:
                self.rename(city)
            self.pressed_at = QPointF(-100, -100)
            return True
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.spray()
            self.nozzle.start()
        else:
            self.pressed_at, self.dragged = self.pointer, self.view.city_at(self.pointer)
        return self.dragged is not None or self.nozzle.isActive()

    def release(self) -> None:
        travelled = (self.pointer - self.pressed_at).manhattanLength() > CLICK
        here = self.view.points_at(np.array([self.pointer.toTuple()]))
        if self.nozzle.isActive():
            self.nozzle.stop()
            points, self.sprayed = self.view.points_at(self.sprayed), self.sprayed[:0]
            self.adding(points)()
        elif self.dragged is not None and travelled:
            self.edit_city(self.dragged, partial(editing.moved, point=here[0]))
        elif self.dragged is None and not travelled:
            self.adding(here)()
        self.let_go()

    def spray(self) -> None:
        drops = self.rng.normal(self.pointer.toTuple(), SPRAY_RADIUS, (2, 2))
        self.sprayed = np.vstack([self.sprayed, drops])[:MOST_SPRAYED]
        self.view.update()

    def aimed(self, deed: Callable[[], object]) -> Callable[[], object]:
        """Tie an edit to the cities on the map, so that it cannot reach others opened since."""
        assert self.view.chart
        lineage, session = self.view.chart.cities.lineage, self.session
        return lambda: session.document and session.document.cities.lineage == lineage and deed()

    def adding(self, points: Floats) -> Callable[[], object]:
        return self.aimed(lambda: self.session.edit(partial(editing.added, points=points)))

    def edit_city(self, city: int, edit: Callable[[Cities, int], Cities]) -> None:
        self.later(city, edit)()

    def later(self, city: int, edit: Callable[[Cities, int], Cities]) -> Callable[[], object]:
        """The city is found again by its key, since the numbers may have changed by then."""
        assert self.view.chart
        key = editing.keys_of(self.view.chart.cities)[city]
        return self.aimed(
            lambda: self.session.edit(lambda now: edit(now, editing.city_with(key, now)))
        )

    def rename(self, city: int) -> None:
        assert self.view.chart
        name = self.view.chart.cities.label(city)
        apply = self.later(city, lambda cities, city: editing.renamed(cities, city, name))

        def answered(typed: str) -> None:
            nonlocal name
            name = typed
            apply()

        ask_text(self.view.window(), tr("Rename"), tr("Name"), name, answered)

    def ask_for_town(self) -> None:
        if (cities := self.session.cities) is None or self.view.chart is None:
            return
        if without_river(cities).kind != "geographic":
            template = "a town can be added only among cities with longitudes and latitudes"
            self.session.refused.emit(InputError(template))
            return
        dialog = TownDialog(self.view.window(), tr("Add a town"), "", cities.points)

        def add() -> None:
            assert dialog.town
            place = points_of([dialog.town])
            self.session.edit(partial(editing.added, points=place, name=dialog.written))
            self.view.bring_into_view(place)

        dialog.accepted.connect(self.aimed(add))
        dialog.open()

    def show_menu(self, event: QContextMenuEvent) -> None:
        assert self.view.chart
        session, at = self.session, QPointF(event.pos())
        menu, city = QMenu(self.view), self.view.city_at(at)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if city is None:
            here = self.view.points_at(np.array([at.toTuple()]))
            menu.addAction(tr("Add a city here"), self.adding(here))
            if without_river(self.view.chart.cities).kind == "geographic":
                menu.addAction(tr("Add a town by name…"), self.ask_for_town)
        else:
            menu.addAction(literal(self.view.chart.cities.label(city)[:60])).setEnabled(False)
            key = editing.keys_of(self.view.chart.cities)[city]
            for words, end in (
                (tr("Start the route here"), "first"),
                (tr("End the route here"), "last"),
            ):
                menu.addAction(words, self.aimed(partial(session.pin, end, key)))
            menu.addSeparator()
            menu.addAction(tr("Rename…"), self.aimed(lambda: self.rename(city)))
            menu.addAction(tr("Delete"), self.later(city, editing.removed))
        is_open = not session.recipe.closed
        if is_open or session.recipe[FIRST_CITY]:
            menu.addSeparator()
            plain = {"route": "closed", "first_city": None, "last_city": None}
            words = tr("Close the tour") if is_open else tr("Start anywhere")
            menu.addAction(words, lambda: session.choose_recipe(session.recipe.changed(**plain)))
        menu.popup(event.globalPos())

    def draw(self, painter: QPainter) -> None:
        view, theme = self.view, self.view.look.theme
        if view.frame is None:
            return
        draw_dots(painter, self.sprayed, theme.temperature, 5)
        tour = view.frame.tour
        if self.dragged is not None and self.dragged < len(tour):
            draw_dragged(painter, self.pointer, view.neighbours_of(self.dragged), theme)
        elif self.hovered is not None and self.hovered < len(tour):
            draw_ring(painter, view.screen_place(self.hovered), theme.temperature)
