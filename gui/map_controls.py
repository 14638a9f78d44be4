"""Ties the map to the View menu, to the remembered layers and to loaded tours."""

from functools import partial

from PySide6.QtCore import QObject

from engine.cities import Cities, Indices
from engine.optima import known_length
from engine.projection import Projection
from gui.actions import Actions
from gui.map.view import LoadedTour, MapView
from gui.notice import Notice
from gui.preferences import Preferences
from gui.session import Session
from gui.words import length_text, tr

ZOOM_A_PRESS = 1.5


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
        session.worker.frame.connect(view.show_frame)
        session.changed.connect(self.follow)

    def set_layer(self, name: str, shown: bool) -> None:
        self.view.set_layer(name, shown)
        if name != "loaded":
            self.preferences.set(f"layers/{name}", shown)

    def follow(self) -> None:
        cities, loaded = self.session.cities, self.view.loaded
        if cities and self.session.frame is None:
            self.view.show_cities(cities)  # there is something to see while the kernels compile
        for action in (self.actions.turn, self.actions.mirror, self.actions.invert):
            action.setEnabled(cities is not None and cities.kind != "geographic")
        self.actions.layers["loaded"].setEnabled(loaded is not None and loaded.cities is cities)

    def show_tour(self, cities: Cities, tour: Indices, asked: bool) -> None:
        """One that merely lay beside the cities' file waits in the View menu."""
        recipe = self.session.recipe
        length, known = (
            cities.length(tour, recipe["route"] == "closed"),
            known_length(cities, recipe),
        )
        optimal = known is not None and known.proved and known.gap(length) == 0
        name = tr("optimal tour") if optimal else tr("loaded tour")
        self.view.show_loaded(LoadedTour(cities, tour, name))
        self.actions.layers["loaded"].setChecked(asked)
        self.follow()
        if asked:
            words = tr("The {name} has length {length}.").format(
                name=name, length=length_text(length, cities)
            )
            start = (
                tr("Start from it"),
                lambda: self.session.choose_recipe(self.session.recipe.starting_from(tour)),
            )
            self.notice.tell(words, start)
