"""Clicking out a tour by hand, to stand as the line to beat."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from annealab.engine.cities.chart import edges_of
from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.ends import ends_of
from annealab.engine.recipes.recipe import Recipe
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import pen
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, Button, label
from annealab.gui.common.words import length_text, tr
from annealab.gui.map.backdrop import draw_dots
from annealab.gui.map.map_view import MapView
from annealab.gui.map.marks import draw_edges, draw_ring
from annealab.gui.map.navigation import Navigation


class HandTour(Dialog):
    """A dialog in which the user clicks the cities in order."""

    drawn = Signal(float)

    def __init__(self, parent: QWidget, look: Look, cities: Cities, recipe: Recipe) -> None:
        super().__init__(parent, tr("Your tour"))
        self.cities, self.closed = cities, recipe.closed
        ends = (None, None) if self.closed else ends_of(recipe, cities)
        first, last = ([] if end is None else [end] for end in ends)
        self.head, self.tail = first, last
        self.visited: list[int] = [*first]
        self.tracing = False
        self.map = MapView(look)
        self.map.setMinimumSize(640, 440)
        self.map.show_cities(cities)
        self.map.painting.connect(self.draw)
        Navigation(self.map)
        self.map.installEventFilter(self)
        self.status, self.ok, undo = (
            label(tone="muted"),
            self.button(tr("Use this tour")),
            Button(tr("Undo")),
        )
        undo.setShortcut("Ctrl+Z")
        undo.clicked.connect(self.undo)
        advice = label(
            tr("Click the cities in order, or drag from one to the next. The wheel zooms.")
        )
        self.compose(advice, self.map, buttons=(self.status, STRETCH, undo, self.cancel, self.ok))
        self.resize(parent.window().size() * 0.85)
        self.accepted.connect(lambda: self.drawn.emit(self.length))
        self.refresh()

    @property
    def complete(self) -> bool:
        return len(self.visited) + len(self.tail) == len(self.cities)

    @property
    def tour(self) -> list[int]:
        return self.visited + self.tail * self.complete

    @property
    def length(self) -> float:
        return self.cities.length(np.array(self.tour, int), self.closed and self.complete)

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        city = self.map.city_at(event.position(), excluded=self.visited + self.tail)
        if event.type() != QEvent.Type.MouseMove:
            on_a_city = self.map.city_at(event.position()) is not None
            self.tracing = on_a_city and bool(event.buttons() & Qt.MouseButton.LeftButton)
        if (
            self.tracing
            and city is not None
            and (
                event.type() != QEvent.Type.MouseMove or city == self.map.city_at(event.position())
            )
        ):
            self.visited.append(city)
            self.refresh()
        return self.tracing

    def undo(self) -> None:
        self.visited = self.visited[:-1] or [*self.head]
        self.refresh()

    def refresh(self) -> None:
        words = tr("{done:,} of {count:,} cities, length {length}")
        if self.length == np.inf:
            words = tr("This uses a missing road. Take that leg back.")
        self.status.setText(
            words.format(
                done=len(self.tour),
                count=len(self.cities),
                length=length_text(self.length, self.cities),
            )
        )
        self.ok.setEnabled(self.complete and self.length < np.inf)
        self.map.update()

    def draw(self, painter: QPainter) -> None:
        view, theme, tour = self.map, self.map.look.theme, np.array(self.tour, int)
        assert view.chart
        dots = view.viewport.to_screen(view.chart.places)
        draw_dots(painter, dots, theme.temperature, 8)
        if len(tour):
            draw_edges(
                painter,
                edges_of(tour, self.closed and self.complete),
                pen(theme.energy, 2.5),
                view.chart,
                view.viewport,
            )
            draw_dots(painter, dots[tour], theme.city, 8)
            draw_ring(painter, view.screen_place(tour[-1]), theme.text)
