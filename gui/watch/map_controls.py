"""Ties the map to the View menu, to the remembered layers and to loaded tours."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from annealab.engine.cities.projection import Projection
from annealab.engine.cities.route import Overlay, Route
from annealab.engine.support.text import phrase
from annealab.gui.common.actions import Actions
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.words import length_text, tr
from annealab.gui.map.map_view import MapView
from annealab.gui.map.navigation import ZOOM_A_PRESS
from annealab.gui.model.session import Session


class MapControls(QObject):
    def __init__(
        self,
        view: MapView,
        actions: Actions,
        session: Session,
        notice: Notice,
        preferences: Preferences,
    ) -> None:
        super().__init__(view)
        self.view, self.actions, self.session = view, actions, session
        self.notice, self.preferences = notice, preferences
        actions.fit.triggered.connect(view.fit)
        actions.zoom_in.triggered.connect(lambda: view.zoom(ZOOM_A_PRESS))
        actions.zoom_out.triggered.connect(lambda: view.zoom(1 / ZOOM_A_PRESS))
        actions.turn.triggered.connect(lambda: view.reorient(Projection.turned))
        actions.mirror.triggered.connect(lambda: view.reorient(lambda p: p.mirrored(0)))
        actions.invert.triggered.connect(lambda: view.reorient(lambda p: p.mirrored(1)))
        for name, action in actions.layers.items():
            action.toggled.connect(partial(self.set_layer, name))
            action.setChecked(preferences.get(f"layers/{name}", name == "names"))
        actions.layers["names"].triggered.connect(self.explain_missing_names)
        session.worker.frame.connect(view.show_frame)
        session.changed.connect(self.follow)

    def set_layer(self, name: str, shown: bool) -> None:
        self.view.set_layer(name, shown)
        if name != "loaded":
            self.preferences.set(f"layers/{name}", shown)

    def explain_missing_names(self, shown: bool) -> None:
        if shown and not self.view.labels:
            self.notice.tell(tr("The names appear when you zoom in on fewer cities."))

    def follow(self) -> None:
        cities, document = self.session.cities, self.session.document
        if cities and self.session.frame is None:
            self.view.show_cities(cities)  # there is something to see while the kernels compile
        for action in (self.actions.turn, self.actions.mirror, self.actions.invert):
            action.setEnabled(cities is not None and not cities.on_the_globe)
        self.view.show_loaded(overlay := document.overlay if document else None)
        self.actions.layers["loaded"].setEnabled(bool(overlay and overlay.route.cities is cities))

    def show_tour(self, route: Route, asked: bool) -> None:
        """Draw a loaded tour. One that was merely found beside the cities' file starts hidden."""
        session, cities = self.session, route.cities
        if route.closed and not session.recipe.closed:
            route = replace(route, closed=False)
        alike = route.closed == (session.recipe.closed)
        known = session.known(cities, session.recipe) if alike else None
        optimal = known is not None and known.proved and known.gap(route.length) == 0
        name = phrase("loaded tour") if route.closed else phrase("loaded open route")
        session.set_overlay(Overlay(route, name := phrase("optimal tour") if optimal else name))
        self.actions.layers["loaded"].setChecked(asked)
        if asked:
            words = tr("The {name} has length {length}.")
            words = words.format(name=tr(name), length=length_text(route.length, cities))
            start = (
                tr("Start from it"),
                lambda: session.start_from(cities, route.tour, session.recipe),
            )
            self.notice.tell(words, start)
