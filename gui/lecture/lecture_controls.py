"""Ties the Lecture menu to the programme, the scene on screen and the presenter."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.picture_scene import PictureScene, read_picture
from annealab.engine.lecture.kinds.word_scenes import QuestionScene, TextScene, TitleScene
from annealab.engine.lecture.rescaling import scenes_with
from annealab.engine.lecture.scene import LONGEST_CAPTION, Lecture, Scene
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.tasks import ProcessTask, ThreadTask
from annealab.engine.support.text import InputError
from annealab.gui.background.jobs import Job
from annealab.gui.common.actions import Actions
from annealab.gui.common.notice import Notice
from annealab.gui.common.prompts import ask_path, ask_text, confirm
from annealab.gui.common.words import tr
from annealab.gui.files.saver import Saver
from annealab.gui.model.programme import playing_on
from annealab.gui.model.session import Session
from annealab.gui.present.presenter import Presenter
from annealab.gui.slides.slide import name_of


class LectureControls(QObject):
    """Carries out the commands of the Lecture menu."""

    added = Signal()
    wants_editor = Signal()

    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        session: Session,
        on_screen: Callable[[], Scene | None],
        presenter: Presenter,
        saver: Saver,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self.window, self.actions = window, actions
        self.session, self.on_screen = session, on_screen
        self.presenter, self.saver, self.notice = presenter, saver, notice
        self.programme = programme = session.programme
        self.swapping, self.reading = Job(self), Job(self)
        self.undoable = ""  # the notice that offers to undo the last change
        for action, slot in (
            (actions.present, lambda: self.present()),
            (actions.loop, lambda: self.present(looping=True)),
            (actions.add_scene, self.add_scene),
            (actions.add_slides["title"], lambda: self.add_slide(TitleScene)),
            (actions.add_slides["text"], lambda: self.add_slide(TextScene)),
            (actions.add_slides["question"], lambda: self.add_slide(QuestionScene)),
            (actions.add_slides["picture"], lambda: self.ask_for_picture(self.add_picture)),
            (actions.change_picture, self.change_picture),
            (actions.duplicate_scene, self.duplicate_scene),
            (actions.update_scene, self.update_scene),
            (actions.remove_scene, self.remove_scene),
            (actions.scene_up, lambda: programme.move(programme.current, programme.current - 1)),
            (actions.scene_down, lambda: programme.move(programme.current, programme.current + 1)),
            (actions.own_cities_here, lambda: self.use_own_cities(everywhere=False)),
            (actions.own_cities_everywhere, lambda: self.use_own_cities(everywhere=True)),
            (actions.save_scene, self.save_scene),
            (actions.save_lecture, lambda: self.save_lecture()),
            (actions.close_lecture, lambda: self.guard(lambda: programme.load(()))),
        ):
            action.triggered.connect(slot)
        presenter.reached.connect(self.follow_presenter)
        programme.changed.connect(self.follow)
        programme.history.changed.connect(self.withdraw_undo)
        self.follow()

    def follow(self) -> None:
        actions, count, current = self.actions, len(self.programme.scenes), self.programme.current
        for action in (
            actions.remove_scene,
            actions.duplicate_scene,
            actions.export_lecture,
            actions.own_cities_here,
            actions.own_cities_everywhere,
            actions.save_lecture,
            actions.close_lecture,
        ):
            action.setEnabled(count > 0)
        for action in (actions.show_scene, actions.update_scene):
            action.setEnabled(count > 0 and self.programme.scenes[current].has_run)
        actions.scene_up.setEnabled(current > 0)
        actions.scene_down.setEnabled(current < count - 1)

    def follow_presenter(self, scene: int) -> None:
        if self.presenter.scenes == self.programme.scenes:
            self.programme.select(scene)

    def adopt(self, lecture: Lecture, source: object, then: Callable[[], object]) -> None:
        def load() -> None:
            path = source if isinstance(source, Path) else None
            self.programme.load(lecture.scenes, source if isinstance(source, str) else "", path)
            self.actions.scenes.setChecked(True)
            then()

        self.guard(load)

    def present(self, looping: bool = False, scene: Scene | None = None) -> None:
        """The lecture, from its chosen scene; without one, what is on screen."""
        presenter, programme = self.presenter, self.programme
        if programme.scenes and not scene:
            presenter.present(programme.scenes, programme.current, looping)
        elif presenter.on_stage and not scene:
            presenter.present(presenter.scenes, presenter.place, looping)
        elif scene := scene or self.on_screen():
            whole = looping and not scene.stops
            presenter.present([scene.as_a_whole() if whole else playing_on(scene)], 0, looping)

    def add_scene(self) -> None:
        if scene := self.on_screen():
            self.add(scene)

    def add_slide(self, kind: Callable[[Cities, Recipe], Scene]) -> None:
        """Its figures in braces are those of the scene before it."""
        before = self.programme.scene
        if cities := before.cities if before else self.session.cities:
            self.add(kind(cities, before.recipe if before else self.session.shown_recipe))
            self.wants_editor.emit()

    def ask_for_picture(self, use: Callable[[bytes], object]) -> None:
        def read(path: Path) -> None:
            self.reading.start(ProcessTask(read_picture, path), use, self.notice.refuse)
            self.notice.follow(self.reading, tr("Opening {name}…").format(name=path.name))

        pictures = tr("Pictures") + " (*.png *.jpg *.jpeg *.gif *.tif *.tiff *.bmp *.webp)"
        ask_path(self.window, tr("Choose a picture"), "", [pictures, tr("All files (*)")], read)

    def add_picture(self, picture: bytes) -> None:
        self.add_slide(partial(PictureScene, picture=picture))

    def change_picture(self) -> None:
        def change(picture: bytes) -> None:
            if isinstance(scene, PictureScene) and scene in (scenes := list(self.programme.scenes)):
                scenes[place := scenes.index(scene)] = replace(scene, picture=picture)
                self.programme.change(scenes, place)
            else:  # it has been changed while the picture was read
                self.add_picture(picture)

        scene = self.programme.scene
        self.ask_for_picture(change)

    def duplicate_scene(self) -> None:
        if scene := self.programme.scene:
            self.add(replace(scene), as_it_is=True)

    def update_scene(self) -> None:
        if (old := self.programme.scene) and (new := self.on_screen()):
            self.programme.put(new.with_words_of(old))
            self.offer_undo(tr("The scene now shows the view, with the same words."))

    def add(self, scene: Scene, as_it_is: bool = False) -> None:
        try:
            self.programme.add(scene if as_it_is else playing_on(scene))
            self.added.emit()
        except InputError as error:
            self.notice.refuse(error)

    def remove_scene(self) -> None:
        self.programme.remove()
        self.offer_undo(tr("The scene was removed."))

    def offer_undo(self, words: str) -> None:
        self.undoable = words
        self.notice.tell(words, (tr("Undo"), self.programme.history.undo))

    def withdraw_undo(self) -> None:
        """After another change, the notice's Undo would undo that one."""
        self.notice.withdraw(self.undoable)

    def use_own_cities(self, everywhere: bool) -> None:
        programme = self.programme
        before, chosen = programme.scenes, programme.current
        old = before if everywhere else before[chosen : chosen + 1]
        cities = self.session.cities

        def swap(new: list[Scene]) -> None:
            swapped = dict(zip(old, new, strict=True))
            programme.change([swapped.get(scene, scene) for scene in programme.scenes], chosen)
            words = tr(
                "Figures in braces follow the new cities. A ⚠ marks a shipped caption that is no "
                "longer true; check your own."
            )
            self.offer_undo(words)

        def swapped(*_: object) -> list[Scene]:
            assert cities
            return scenes_with(cities, old)

        self.swapping.start(ThreadTask(swapped), swap, self.notice.refuse)

    def save_scene(self) -> None:
        def save(caption: str) -> None:
            assert scene
            captioned = replace(scene, caption=caption[:LONGEST_CAPTION])
            self.saver.save_lecture(Lecture((captioned,), single=True))

        if scene := self.on_screen():
            ask_text(
                self.window, tr("Save the scene"), tr("Caption (optional)"), scene.caption, save
            )

    def save_lecture(
        self, then: Callable[[], object] = lambda: None, in_place: bool = False
    ) -> None:
        def saved(path: Path) -> None:
            if programme.loads == loads:
                programme.path = path
                programme.mark_saved(scenes)
                then()

        programme, loads = self.programme, self.programme.loads
        scenes, path = programme.scenes, programme.path if in_place else None
        if scenes:
            name = programme.name or name_of(Moment(scenes[0], None))
            self.saver.save_lecture(Lecture(scenes), name, saved, path)

    def guard(self, proceed: Callable[[], object]) -> None:
        if self.programme.unsaved:
            answers = {tr("Save…"): lambda: self.save_lecture(proceed), tr("Discard"): proceed}
            confirm(self.window, tr("Save your lecture?"), dict(answers))
        else:
            proceed()

    def close(self) -> None:
        self.swapping.close()
        self.reading.close()
        self.presenter.close()
