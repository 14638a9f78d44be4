"""Drawing a river on the map, and setting its toll."""

import math
from contextlib import suppress
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.river import MOST_BENDS
from annealab.engine.cities.tolls import (
    LARGEST_TOLL,
    check_takes_a_river,
    with_river,
    without_river,
)
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import InputError
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.painting import pen, polygon
from annealab.gui.common.prompts import ask_text
from annealab.gui.common.words import tr
from annealab.gui.map.map_view import MapView
from annealab.gui.model.session import Session

LEAST_REACH = 16  # pixels between two points of the line
USUAL_TOLL = 3  # times the mean leg of a good tour


class RiverTool(QObject):
    """While it is active, it takes the left button from the editor and from navigation."""

    toggled = Signal()

    def __init__(self, view: MapView, actions: Actions, session: Session) -> None:
        super().__init__(view)
        self.view, self.actions, self.session = view, actions, session
        self.active, self.drawn = False, list[QPointF]()
        view.installEventFilter(self)
        view.painting.connect(self.draw)
        actions.draw_river.triggered.connect(self.begin)
        actions.set_toll.triggered.connect(self.change_toll)
        actions.remove_river.triggered.connect(lambda: session.edit(without_river))
        session.changed.connect(self.follow)

    def follow(self) -> None:
        has_one = bool(self.session.document and self.session.document.cities.river)
        for action in (self.actions.set_toll, self.actions.remove_river):
            action.setVisible(has_one)

    def begin(self) -> None:
        try:
            if self.session.cities:
                check_takes_a_river(self.session.cities)
                self.set_active(True)
        except InputError as error:
            self.session.refused.emit(error)

    def set_active(self, active: bool) -> None:
        self.active, self.drawn = active, []
        self.view.setFocus()
        self.view.update()
        self.toggled.emit()

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.active:
            return False
        if event.type() == QEvent.Type.Hide or (
            isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        ):
            event.accept()
            if event.type() != QEvent.Type.ShortcutOverride:
                self.set_active(False)
        if not isinstance(event, QMouseEvent):
            return False
        at = event.position()
        if event.type() == QEvent.Type.MouseButtonRelease and self.drawn:
            self.finish(at)
        elif event.buttons() & Qt.MouseButton.LeftButton:
            if not self.drawn or (at - self.drawn[-1]).manhattanLength() > LEAST_REACH:
                self.drawn.append(at)
            self.view.update()
        return True

    def finish(self, end: QPointF) -> None:
        screen = np.array([point.toTuple() for point in (*self.drawn, end)])
        self.set_active(False)
        if np.ptp(screen, axis=0).max() > LEAST_REACH:
            kept = np.unique(np.linspace(0, len(screen) - 1, MOST_BENDS).round().astype(int))
            self.ask_for_toll(self.view.points_at(screen[kept]))

    def change_toll(self) -> None:
        if self.session.document and (river := self.session.document.cities.river):
            self.ask_for_toll(river.line)

    def ask_for_toll(self, line: Floats) -> None:
        def toll_in(text: str) -> float:
            with suppress(ValueError):
                return float(text.replace("−", "-"))
            return math.nan

        def answered(text: str) -> None:
            if self.session.document is document:
                self.session.edit(partial(with_river, line=line, toll=toll_in(text)))

        if (document := self.session.document) is None:
            return
        cities = document.cities
        usual = cities.river.toll if cities.river else usual_toll(cities)
        prompt = tr("Each crossing adds this toll to the length. A negative toll is a reward.")
        ask_text(
            self.view.window(),
            tr("Toll"),
            prompt,
            f"{usual:.12g}",
            answered,
            lambda text: abs(toll_in(text)) <= LARGEST_TOLL,
        )

    def draw(self, painter: QPainter) -> None:
        if self.drawn:
            painter.setPen(pen(self.view.look.theme.water, 7))
            painter.drawPolyline(polygon(np.array([point.toTuple() for point in self.drawn])))


def usual_toll(cities: Cities) -> float:
    """A good tour's legs are about the mean distance from a city, over √n."""
    leg = cities.distances(0, np.arange(len(cities))).mean() / math.sqrt(len(cities))
    return float(f"{min(LARGEST_TOLL, USUAL_TOLL * leg):.1g}")
