"""The whole route, stop by stop, beside the map and linked to it."""

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QTableView

from annealab.engine.cities.route import Route
from annealab.engine.files.tables.escaping import as_text
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import pen
from annealab.gui.common.widgets import STRETCH, Button, column, label, row
from annealab.gui.common.words import tr
from annealab.gui.map.map_view import MapView
from annealab.gui.map.marks import draw_edges, draw_ring
from annealab.gui.map.navigation import CLICK
from annealab.gui.model.session import Session
from annealab.gui.watch.itinerary_model import COLUMNS, STOP, ItineraryModel


class ItineraryPanel(QFrame):
    """A row that is chosen lights its leg on the map, and a click on a city chooses its row."""

    changed = Signal()  # whether it is wanted

    def __init__(self, actions: Actions, session: Session, view: MapView) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.action, self.session, self.view = actions.itinerary, session, view
        self.model = ItineraryModel(self, view.look)
        self.pressed_at = QPointF()
        self.table = table = QTableView()
        table.setModel(self.model)
        table.setAccessibleName(tr("Itinerary"))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(26)
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setSectionResizeMode(STOP, QHeaderView.ResizeMode.Stretch)
        table.selectionModel().selectionChanged.connect(self.follow_choice)

        self.home = Button(tr("Start here"), tr("Make the chosen stop the home of the round trip"))
        self.home.clicked.connect(self.choose_home)
        copy, order = (
            Button(tr("Copy"), tr("Copy the table")),
            Button(tr("Copy the order"), tr("Copy only the names")),
        )
        copy.clicked.connect(lambda: QApplication.clipboard().setText(self.model.as_text()))
        order.clicked.connect(self.copy_order)
        heading = label(tr("Itinerary"), pixels=15, weight=700)
        self.setLayout(column(heading, table, row(self.home, STRETCH, order, copy), margin=12))
        self.hide()
        self.action.toggled.connect(self.refresh)
        session.worker.frame.connect(self.refresh)
        view.installEventFilter(self)
        view.painting.connect(self.draw)

    @property
    def route(self) -> Route | None:
        """None, unless the itinerary is wanted and the run has ended."""
        return self.model.itinerary.route if self.model.itinerary else None

    @property
    def chosen(self) -> int | None:
        return next((index.row() for index in self.table.selectionModel().selectedRows()), None)

    def refresh(self) -> None:
        frame, old, new = self.session.frame, self.route, None
        if frame and frame.result and self.action.isChecked():
            new = Route(frame.snapshot.cities, frame.result.tour, frame.snapshot.closed)
        same = old and new and old.cities is new.cities and old.closed == new.closed
        if old is new or (old and new and same and np.array_equal(old.tour, new.tour)):
            return
        self.model.show_route(new)
        self.fit_columns()
        self.follow_choice()
        self.changed.emit()

    def fit_columns(self) -> None:
        count, metrics = self.model.rowCount(), self.table.fontMetrics()
        sample = [*range(0, count, count // 50 + 1), *range(max(0, count - 2), count)]
        for place in set(COLUMNS) - {STOP}:
            texts = [self.model.headings[place], *(self.model.cell(row, place) for row in sample)]
            self.table.setColumnWidth(place, max(map(metrics.horizontalAdvance, texts)) + 24)

    def follow_choice(self) -> None:
        route = self.route
        self.home.setVisible(bool(route and route.closed))
        self.home.setEnabled(bool(route and (self.chosen or 0) % len(route.tour)))
        self.view.update()

    def choose_home(self) -> None:
        if self.route and self.chosen:
            self.session.choose_home(int(self.route.tour[self.chosen % len(self.route.tour)]))

    def copy_order(self) -> None:
        if route := self.route:
            QApplication.clipboard().setText(
                "\n".join(map(as_text, route.cities.labels(route.tour)))
            )

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            if event.type() == QEvent.Type.MouseButtonPress:
                self.pressed_at = event.position()
            elif self.route and (event.position() - self.pressed_at).manhattanLength() <= CLICK:
                self.choose(self.view.city_at(event.position()))
        return False

    def choose(self, city: int | None) -> None:
        assert self.route
        self.table.clearSelection()
        if city is not None:
            self.table.selectRow(place := int((self.route.tour == city).argmax()))
            self.table.scrollTo(self.model.index(place, STOP))

    def draw(self, painter: QPainter) -> None:
        view, route, place = self.view, self.route, self.chosen
        if (
            route is None
            or place is None
            or view.chart is None
            or view.chart.cities is not route.cities
        ):
            return
        leg, theme = route.tour.take([place - 1, place], mode="wrap"), view.look.theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if place:
            draw_edges(painter, leg[None], pen(theme.temperature, 4), view.chart, view.viewport)
        draw_ring(painter, view.screen_place(leg[1]), theme.temperature)
