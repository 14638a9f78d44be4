"""Turns what is on screen into a scene, and a scene into what is on screen."""

from dataclasses import replace

from PySide6.QtCore import QObject

from engine.interventions import ChangeCities
from engine.lecture.fidelity import BEGINS_OTHERWISE
from engine.lecture.lecturer import Moment
from engine.lecture.scene import END, Reached, Scene
from engine.playback.frame import Frame
from engine.presets import same_problem
from engine.snapshot import VERDICT
from gui.actions import Actions
from gui.map.view import MapView
from gui.notice import Notice
from gui.run_worker import Setup
from gui.session import Session
from gui.views import COMPARE, THEORY, WATCH, Views
from gui.words import sentence, tr

VIEW_OF = {"watch": WATCH, "race": COMPARE, "seeds": COMPARE}


class Scenery(QObject):
    def __init__(
        self, actions: Actions, session: Session, views: Views, view: MapView, notice: Notice
    ) -> None:
        super().__init__(views)
        self.actions, self.session, self.views = actions, session, views
        self.map, self.notice = view, notice
        self.awaited: tuple[Setup, Scene] | None = None
        self.opened: tuple[Setup, Scene] | None = None
        self.page: Scene | None = None  # what another view is to show, once the run is there
        session.worker.started.connect(self.frame_map)
        session.worker.frame.connect(self.check_arrival)

    def watched(self) -> Moment | None:
        frame, setup = self.session.frame, self.session.worker.shown
        if frame is None:
            return None
        snapshot, done = frame.snapshot, frame.interventions[: frame.interventions_done]
        edits = sum(isinstance(each.act, ChangeCities) for each in done)
        watched = Scene(
            setup.cities,
            setup.recipe,
            setup.seed,
            frame.interventions,
            END if frame.result else snapshot.proposals,
            explained=frame.decision is not None,
            reached=Reached.by(snapshot, edits),
            framing=self.map.framing,
            temperature=snapshot.temperature or 0,
            layers=tuple(name for name in ("names", "best") if self.map.layers[name]),
        )
        return Moment(watched, frame, beat=VERDICT if frame.decision else None)

    def moment(self) -> Moment | None:
        """Of the view that is showing. A scene that was opened keeps its words and its stops."""
        moment, page = self.watched(), self.views.other_page()
        if moment and page and not (moment := page.moment(moment)):
            self.notice.tell(tr("There is nothing to show yet. Press Run first."))
        if not (moment and self.opened and self.opened[0] is self.session.worker.shown):
            return moment
        _, was = self.opened
        if was.view != moment.scene.view:
            return moment
        kept = {key: getattr(was, key) for key in ("title", "caption", "layout", "stops")}
        return replace(moment, scene=replace(moment.scene, **kept), caption=was.caption)

    def capture(self) -> Scene | None:
        moment = self.moment()
        return moment.scene if moment else None

    def keeps_cities(self, scene: Scene) -> bool:
        """Whether it can be shown beside the run in Watch. The landscape needs no cities."""
        session = self.session
        alike = scene.cities is session.cities and same_problem(scene.recipe, session.recipe)
        beside = {"landscape": True, "seeds": alike, "race": alike and scene.seed == session.seed}
        return beside.get(scene.view, False) and session.frame is not None and not self.awaited

    @property
    def opened_scene(self) -> Scene | None:
        return self.opened and self.opened[1]

    def restore(self, scene: Scene, page: Scene | None = None) -> None:
        self.page = page or scene
        if self.keeps_cities(scene):
            self.opened = self.session.worker.shown, scene
            self.turn_page()
            return
        self.views.choose(WATCH)
        self.awaited = self.opened = self.session.restore(scene), scene
        if scene.view in ("watch", "freezing"):
            for name in ("names", "best"):
                self.actions.layers[name].setChecked(name in scene.layers)

    def frame_map(self, setup: Setup) -> None:
        if self.awaited and self.awaited[0] is setup:
            self.map.frame_as(self.awaited[1], setup.cities)

    def check_arrival(self, frame: Frame) -> None:
        if not self.awaited or frame.seeking or self.awaited[0] is not self.session.worker.shown:
            return
        (_, scene), self.awaited = self.awaited, None
        there = frame.result or frame.snapshot.proposals == scene.position
        if there and scene.reached and not scene.reached.agrees_with(frame.snapshot):
            self.restore(scene.from_saved_tour())
            self.notice.warn(sentence(BEGINS_OTHERWISE))
        else:
            self.turn_page()

    def turn_page(self) -> None:
        if self.page and (view := VIEW_OF.get(self.page.view, THEORY)) != WATCH:
            self.views.build(view).restore(self.page)
            self.views.choose(view)
