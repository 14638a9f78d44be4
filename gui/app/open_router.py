"""Puts what has been opened where it belongs: cities, a scene, a lecture or a crash's remains."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.run_scene import RunScene, run_of
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.engine.lecture.lecture_files import holds_edits
from annealab.engine.lecture.markup import Words
from annealab.engine.lecture.rehearsal import Rehearsal
from annealab.engine.lecture.scene import Lecture, Scene
from annealab.engine.opening.examples import COURSE, LECTURE
from annealab.engine.opening.lectures import LECTURES
from annealab.engine.runs.interventions import ChangeCities
from annealab.engine.support.tasks import ThreadTask, check_cancelled
from annealab.engine.support.text import InputError, in_brief
from annealab.gui.app.capture import Capture
from annealab.gui.background.jobs import Job
from annealab.gui.common.language import translated
from annealab.gui.common.prompts import confirm
from annealab.gui.common.words import tr
from annealab.gui.files.opener import Opener
from annealab.gui.files.recovery import Recovery
from annealab.gui.files.saver import Saver
from annealab.gui.lecture.lecture_controls import LectureControls
from annealab.gui.model.document import Document
from annealab.gui.slides.slide import caption_of, slide_type, title_of


class OpenRouter(QObject):
    """Decides what to do with whatever has been opened, and asks before work would be lost."""

    wants_overview = Signal()  # of a lecture's scenes

    def __init__(
        self,
        opener: Opener,
        saver: Saver,
        capture: Capture,
        lecture: LectureControls,
        recovery: Recovery,
    ) -> None:
        super().__init__(opener)
        self.opener, self.saver, self.capture, self.lecture = opener, saver, capture, lecture
        self.recovery, self.session = recovery, capture.session
        self.rework: Callable[[Scene], Scene] = lambda scene: scene  # for the first to arrive
        self.presenting: bool | None = None  # whether to loop what arrives next, if to present it
        self.shipped: dict[str, Lecture] = {}  # kept, so that their scenes are prepared only once
        self.captioning = Job(self)
        lecture.presenter.filled.connect(self.fill_window)
        opener.opened.connect(self.adopt_cities)
        opener.lecture_opened.connect(self.adopt_lecture)
        opener.failed.connect(self.call_off)
        lecture.actions.guided_tour.triggered.connect(self.begin_guided_tour)
        lecture.actions.course.triggered.connect(lambda: self.open_shipped(COURSE))

    def call_off(self) -> None:
        self.presenting, self.rework = None, lambda scene: scene

    def adopt_cities(self, document: Document) -> None:
        self.session.open(document)
        self.present_if_asked(RunScene(document.cities, self.session.recipe, self.session.seed))

    def adopt_lecture(self, lecture: Lecture, source: object) -> None:
        if isinstance(source, Path) and source in self.recovery.orphans:
            self.recover(lecture, source)
            return
        try:
            first = self.rework(lecture.first_run)
        except InputError as error:
            self.opener.notice.refuse(error)
            first = lecture.first_run
        if lecture.single:
            self.replace_run(first, partial(self.show_opened, first), only_if_steered=True)
        elif source == LECTURE and self.presenting is not None and self.lecture.programme.is_users:
            self.call_off()
            self.lecture.presenter.present(lecture.scenes)
        else:
            if self.session.document is None and self.presenting is None:
                self.show_first(first)
            self.lecture.adopt(lecture, source, partial(self.take_up, first))

    def show_opened(self, scene: Scene) -> None:
        self.capture.restore(scene)
        self.tell_words_of(scene)
        self.present_if_asked(scene)

    def tell_words_of(self, scene: Scene) -> None:
        """If they have figures in braces, the scene's opening is first worked out for those."""

        def opening(cancelled: Event, _: object) -> object:
            self.session.worker.wait_for_kernels([scene], cancelled)
            rehearsal = Rehearsal(replace(scene, stops=()))
            rehearsal.carry_out(lambda share=0, opening=None: check_cancelled(cancelled))
            return rehearsal.stills[0]

        def tell(picture: object) -> None:
            moment = Moment(scene, picture, scene.caption)
            words = " ".join(f"{title_of(moment).plain()} {caption_of(moment).plain()}".split())
            if words and self.session.opened and self.session.opened[1] is scene:
                notice.tell(words, lasting=True)

        def tell_late(picture: object) -> None:
            if not notice.text:  # a warning that has come since matters more
                tell(picture)

        notice = self.opener.notice
        self.captioning.cancel()
        if set(Words(f"{scene.title}\n\n{scene.caption}").names) & set(
            slide_type(scene).names.split()
        ):
            notice.dismiss()
            self.captioning.start(ThreadTask(opening), tell_late, lambda _: None)
        else:
            tell(None)

    def close(self) -> None:
        self.captioning.close()

    def recover(self, lecture: Lecture, orphan: Path) -> None:
        """What was unsaved before the crash is unsaved still. After a lecture comes its run."""

        def show_run() -> None:
            done = (each.intervention for each in run_of(scene).interventions)
            edited = any(isinstance(each, ChangeCities) for each in done)
            self.capture.restore(scene, unsaved=lecture.unsaved or edited)
            self.recovery.claim(orphan)

        def go_on() -> None:
            self.lecture.programme.mark_saved(())
            self.recovery.claim(orphan)
            if self.recovery.orphans:
                self.opener.open(self.recovery.orphans[0])
            else:
                self.opener.fall_back()

        scene = lecture.scenes[0]
        if lecture.single:
            self.replace_run(scene, show_run, only_if_steered=True)
        else:
            self.lecture.adopt(lecture, None, go_on)

    def take_up(self, first: Scene) -> None:
        """Show a new lecture's first scene, unless the user's own cities are open.

        They may be meant for this lecture.
        """
        session, document = self.session, self.session.document
        if self.presenting is None and not (session.opened and session.opened[1] is first):
            steered = session.frame and session.frame.interventions and not self.run_is_kept()
            if document and self.lecture.programme.shipped:  # its author may want these cities
                self.wants_overview.emit()
            elif document and (document.source or document.unsaved or steered):
                words = tr("Your cities are still open. Double-click a scene to see it here.")
                self.opener.notice.tell(words)
            else:
                self.show_first(first)
        self.present_if_asked(None)

    def fill_window(self, covered: bool) -> None:
        """A lecture that is presented from the start is shown in the window only afterwards."""
        scenes = self.lecture.programme.scenes
        if scenes and not (covered or self.session.document or self.session.worker.closing):
            self.show_first(Lecture(scenes).first_run)

    def show_first(self, scene: Scene) -> None:
        with self.session.borrowing():
            self.capture.restore(scene)

    def present_if_asked(self, scene: Scene | None) -> None:
        looping = self.presenting
        self.call_off()
        if looping is not None:
            self.lecture.present(looping, scene)

    def show_current_scene(self) -> None:
        if scene := self.lecture.programme.scene:
            self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        same_cities = scene.cities is self.session.cities
        self.replace_run(scene, partial(self.capture.restore, scene), only_if_steered=same_cities)

    def replace_run(self, scene: Scene, show: Callable[[], object], only_if_steered: bool) -> None:
        """Ask first, if the scene would lose results, edits, or a run that no scene holds."""

        def keep() -> None:
            assert batch
            self.lecture.add(batch)
            if self.lecture.programme.holds_batch(batch):  # a lecture can be full
                go_on()

        batch, go_on = self.capture.batch(), partial(self.guard_run, scene, show, only_if_steered)
        others = filter(None, [scene, self.session.opened_scene])
        if (
            batch
            and isinstance(scene, SeedsScene)
            and not self.lecture.programme.holds_batch(batch, *others)
        ):
            question = tr("This scene would replace your results on “{name}”.")
            answers: dict[str, Callable[[], object]] = {
                tr("Replace them"): go_on,
                tr("Keep them as a scene"): keep,
            }
            confirm(
                self.opener.window, question.format(name=in_brief(batch.cities.name, 40)), answers
            )
        else:
            go_on()

    def guard_run(self, scene: Scene, show: Callable[[], object], only_if_steered: bool) -> None:
        def keep() -> None:
            assert watched
            self.lecture.add(watched.scene)
            if self.run_is_kept():  # a lecture can be full
                show()

        watched = self.capture.watched()
        if self.capture.keeps_cities(scene):
            show()
        elif self.session.unsaved:
            self.saver.guard(show)
        elif (
            watched
            and not self.run_is_kept()
            and (run_of(watched.scene).interventions or not only_if_steered)
        ):
            question = tr("This scene would replace your run on “{name}”.")
            answers = {tr("Replace it"): show, tr("Keep it as a scene"): keep}
            confirm(
                self.opener.window,
                question.format(name=in_brief(watched.scene.cities.name, 40)),
                answers,
            )
        else:
            show()

    def run_is_kept(self) -> bool:
        run, opened = self.session.scene(), self.session.opened_scene
        return run is None or self.lecture.programme.holds_run_of(run, *filter(None, [opened]))

    def begin_guided_tour(self) -> None:
        self.presenting = False
        self.open_shipped(LECTURE)

    def open_shipped(self, name: str) -> None:
        """It is quicker to make than a child process is to start."""
        if name not in self.shipped:
            self.shipped[name] = Lecture(translated(LECTURES[name]().scenes))
        self.adopt_lecture(self.shipped[name], name)

    def offer_recovery(self) -> None:
        """Cancel puts the question off until the next start."""
        if not self.recovery.orphans or self.presenting is not None:
            return
        kept = self.recovery.orphans[0]
        edits = any(map(holds_edits, self.recovery.orphans))
        words = {
            (False, False): tr("Annealab did not close properly. Your last scene was kept."),
            (False, True): tr("Annealab did not close properly. Your edited cities were kept."),
            (True, False): tr("Annealab did not close properly. Your unsaved lecture was kept."),
            (True, True): tr(
                "Annealab did not close properly. Your lecture and your edited cities were kept."
            ),
        }[kept.suffix == ".lecture", edits]
        answers = {
            tr("Restore it"): lambda: self.opener.open(kept),
            tr("Discard"): self.recovery.discard_orphans,
        }
        confirm(self.opener.window, words, dict(answers))
