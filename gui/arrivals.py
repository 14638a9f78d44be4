"""Puts what has been opened where it belongs: cities, a scene, a lecture or a crash's remains."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from engine.cities import Cities
from engine.lecture.scene import Lecture, Scene
from engine.opening.examples import LECTURE
from gui.dialogs.prompts import confirm
from gui.edits import Edits
from gui.language import translated
from gui.opener import Opener
from gui.present.controls import LectureControls
from gui.present.recovery import Recovery
from gui.present.scenery import Scenery
from gui.words import tr


class Arrivals(QObject):
    def __init__(
        self,
        opener: Opener,
        edits: Edits,
        scenery: Scenery,
        lecture: LectureControls,
        recovery: Recovery,
    ) -> None:
        super().__init__(opener)
        self.opener, self.edits, self.scenery, self.lecture = opener, edits, scenery, lecture
        self.recovery, self.session = recovery, scenery.session
        self.rework: Callable[[Scene], Scene] = lambda scene: scene  # for the first to arrive
        self.presenting: bool | None = None  # whether to loop what arrives next, if to present it
        opener.opened.connect(self.adopt_cities)
        opener.lecture_opened.connect(self.adopt_lecture)
        opener.failed.connect(self.call_off)
        lecture.actions.guided_tour.triggered.connect(self.begin_guided_tour)

    def call_off(self) -> None:
        self.presenting, self.rework = None, lambda scene: scene

    def adopt_cities(self, cities: Cities) -> None:
        self.session.open(cities)
        self.edits.begin(cities)
        self.present_if_asked(Scene(cities, self.session.recipe, self.session.seed))

    def adopt_lecture(self, lecture: Lecture, source: object) -> None:
        if source == LECTURE:
            lecture = Lecture(translated(lecture.scenes))
        first = self.rework(lecture.scenes[0])
        if lecture.single:
            self.show_scene(first)
            if words := " ".join(filter(None, (first.title, first.caption))):
                self.opener.notice.tell(words, lasting=True)
            self.present_if_asked(first)
        elif source == LECTURE and self.presenting is not None and self.lecture.programme.is_users:
            self.call_off()
            self.lecture.presenter.present(lecture.scenes)
        else:
            if self.session.cities is None:
                self.show_scene(first)
            self.lecture.adopt(lecture, source, partial(self.take_up, source, first))

    def take_up(self, source: object, first: Scene) -> None:
        """A lecture that was restored still counts as unsaved, and its scene comes next."""
        if source in self.recovery.orphans:
            self.recovery.on_offer, self.lecture.programme.name = False, ""
            self.lecture.programme.mark_saved(())
            for path in self.recovery.orphans[1:]:
                self.opener.open(path)
        elif self.presenting is None and self.scenery.opened_scene is not first:
            self.introduce(first)
        self.present_if_asked(None)

    def introduce(self, first: Scene) -> None:
        """The user's own cities stay, since they may be meant for this lecture."""
        if self.opener.last or self.edits.unsaved:
            words = tr("Your cities are still open. Double-click a scene to see it here.")
            self.opener.notice.tell(words)
        else:
            self.show_scene(first)

    def present_if_asked(self, scene: Scene | None) -> None:
        looping = self.presenting
        self.call_off()
        if looping is not None:
            self.lecture.present(looping, scene)

    def show_current_scene(self) -> None:
        if scene := self.lecture.programme.scene:
            self.show_scene(scene)

    def show_scene(self, scene: Scene, page: Scene | None = None) -> None:
        def show() -> None:
            self.opener.last = None
            self.scenery.restore(scene, page)
            assert self.session.cities
            self.edits.begin(self.session.cities)

        if self.scenery.keeps_cities(scene):
            self.scenery.restore(scene)
        else:
            self.edits.guard(show)

    def begin_guided_tour(self) -> None:
        self.opener.open(LECTURE)
        self.presenting = False

    def offer_recovery(self) -> None:
        def restore() -> None:
            self.opener.open(kept)

        def discard() -> None:
            self.recovery.on_offer = False

        if not self.recovery.on_offer or self.presenting is not None:
            return
        kept, window = self.recovery.orphans[0], self.opener.window
        words = tr("Annealab did not close properly. Your last scene was kept.")
        if kept.suffix == ".lecture":
            words = tr("Annealab did not close properly. Your unsaved lecture was kept.")
        confirm(window, words, {tr("Restore it"): restore, tr("Discard"): discard})
