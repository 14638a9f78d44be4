"""Turns what is on screen into a scene, and a scene into what is on screen."""

from dataclasses import replace

from PySide6.QtCore import QObject

from annealab.engine.cities.route import Overlay, Route
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.boltzmann_scene import BoltzmannScene
from annealab.engine.lecture.kinds.crystal_scene import CrystalScene
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.lecture.kinds.loop_scene import LoopScene
from annealab.engine.lecture.kinds.markov_scene import MarkovScene
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.kinds.stop_rules_scene import StopRulesScene
from annealab.engine.lecture.scene import Scene
from annealab.engine.lecture.show import OTHER_TOUR
from annealab.engine.playback.frame import Frame
from annealab.gui.app.views import COMPARE, THEORY, WATCH, Views
from annealab.gui.common.actions import Actions
from annealab.gui.common.notice import Notice
from annealab.gui.common.words import length_text, sentence, tr
from annealab.gui.map.map_view import MapView
from annealab.gui.model.session import Session
from annealab.gui.model.setup import Setup

VIEW_OF: dict[type[Scene], int] = {  # any other kind shows its run in Watch
    **dict.fromkeys((RaceScene, SeedsScene), COMPARE),
    **dict.fromkeys((LandscapeScene, BoltzmannScene, FreezingScene), THEORY),
    **dict.fromkeys((CrystalScene, LoopScene, MarkovScene, StopRulesScene), THEORY),
}


class Capture(QObject):
    """Saves the view that is showing as a scene, and restores a scene to the view that shows it."""

    def __init__(
        self, actions: Actions, session: Session, views: Views, view: MapView, notice: Notice
    ) -> None:
        super().__init__(views)
        self.actions, self.session, self.views = actions, session, views
        self.map, self.notice = view, notice
        self.awaited: tuple[Setup, Scene] | None = None
        self.page: Scene | None = None  # what another view is to show, once the run is there
        session.worker.started.connect(self.frame_map)
        session.worker.frame.connect(self.check_arrival)

    def watched(self) -> Moment | None:
        scene, frame = self.session.scene(), self.session.frame
        if scene is None or frame is None:
            return None
        layers = tuple(name for name in ("names", "best") if self.map.layers[name])
        scene = replace(scene, framing=self.map.framing, layers=layers)
        return Moment(scene, frame, beat=frame.decision.beats[-1] if frame.decision else None)

    def moment(self) -> Moment | None:
        """The view that is showing, as a slide.

        A scene that was opened keeps its words and stops.
        """
        moment, page = self.watched(), self.views.other_page()
        if moment and page and not (moment := page.moment(moment)):
            self.notice.tell(tr("There is nothing to show yet. Press Run first."))
        was = self.session.opened_scene
        if not (moment and was and was.tag == moment.scene.tag):
            return moment
        return replace(moment, scene=moment.scene.with_words_of(was), caption=was.caption)

    def scene(self) -> Scene | None:
        moment = self.moment()
        return moment.scene if moment else None

    def batch(self) -> SeedsScene | None:
        """The results of Many seeds, whichever view is showing."""
        moment = self.views.compare.batch.moment() if self.views.compare else None
        return moment.scene if moment and isinstance(moment.scene, SeedsScene) else None

    def keeps_cities(self, scene: Scene) -> bool:
        """Whether it can be shown beside the run in Watch."""
        session = self.session
        if session.cities is None or session.frame is None or self.awaited:
            return False
        return scene.fits_beside(session.cities, session.shown_recipe, session.seed)

    def restore(self, scene: Scene, unsaved: bool = False) -> None:
        self.page = scene
        if self.keeps_cities(scene) and self.session.setup:
            self.session.opened = self.session.setup, scene
            self.turn_page()
            return
        self.views.choose(WATCH)
        self.awaited = self.session.restore(scene, unsaved), scene
        if isinstance(scene, RunScene):
            for name in ("names", "best"):
                self.actions.layers[name].setChecked(name in scene.layers)

    def frame_map(self, setup: Setup) -> None:
        if self.awaited and self.awaited[0] is setup:
            self.map.frame_as(self.awaited[1].framing, setup.cities)

    def check_arrival(self, frame: Frame) -> None:
        if self.awaited and self.awaited[0] is not self.session.setup and self.session.up_to_date:
            self.awaited = None  # it was refused, or something else has been opened since
        if not self.awaited or frame.seeking or self.awaited[0] is not self.session.setup:
            return
        self.awaited = None
        if frame.saved_tour is not None:
            route = Route(frame.snapshot.cities, frame.saved_tour, frame.snapshot.closed)
            self.session.set_overlay(Overlay(route))
            self.actions.layers["loaded"].setChecked(True)
            words = tr("The saved one is {length} long. The View menu can hide it.")
            length = length_text(route.length, route.cities)
            self.notice.warn(f"{sentence(OTHER_TOUR)} {words.format(length=length)}")
        self.turn_page()

    def turn_page(self) -> None:
        if self.page and (view := VIEW_OF.get(type(self.page), WATCH)) != WATCH:
            self.views.build(view).restore(self.page)
            self.views.choose(view)
