"""Pictures, video and the clipboard, from the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QApplication, QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.scene import LAYOUTS
from annealab.engine.support.tasks import ProcessTask, report_to_parent
from annealab.engine.support.text import InputError, Text
from annealab.gui.background.jobs import Job
from annealab.gui.common.actions import Actions
from annealab.gui.common.language import installed_language
from annealab.gui.common.words import sentence, tr
from annealab.gui.export.export_dialog import ExportDialog, format_names
from annealab.gui.export.render import render
from annealab.gui.export.request import DECKS, STILLS, VIDEOS, ExportRequest, usual_size
from annealab.gui.files.saver import Saver
from annealab.gui.model.programme import Programme
from annealab.gui.present.presenter import Presenter
from annealab.gui.slides.slide import name_of


class Exporter(QObject):
    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        on_screen: Callable[[], Moment | None],
        programme: Programme,
        saver: Saver,
        presenter: Presenter,
    ) -> None:
        super().__init__(window)
        self.window, self.on_screen, self.programme = window, on_screen, programme
        self.saver, self.notice, self.look = saver, saver.notice, actions.look
        self.presenter, self.preferences = presenter, saver.preferences
        self.job = Job(self)
        actions.export_picture.triggered.connect(lambda: self.ask(video=False))
        actions.export_video.triggered.connect(lambda: self.ask(video=True))
        actions.export_lecture.triggered.connect(self.ask_for_lecture)
        actions.copy_picture.triggered.connect(self.copy)

    def copy(self) -> None:
        from annealab.gui.slides.projector import Projector

        if moment := self.on_screen():
            projector = Projector(self.look.theme.name)
            QApplication.clipboard().setImage(projector.image(QSize(*usual_size(".png")), moment))
            projector.close()
            self.notice.tell(tr("Copied a picture to the clipboard."))

    def ask(self, video: bool) -> None:
        if moment := self.on_screen():
            subjects = (
                {"lecture": tr("The whole lecture")} if video and self.programme.scenes else {}
            )
            subjects |= {"plots": tr("With plots"), "map": tr("Map alone")}
            subjects = (
                {"": tr("This slide")} | subjects
                if moment.scene in self.programme.scenes and not video
                else subjects
            )
            title = tr("Export a video") if video else tr("Export a picture")
            self.open_dialog(self.window, title, VIDEOS if video else STILLS, subjects, moment)

    def ask_for_lecture(self) -> None:
        subjects, moment = {"lecture": ""}, Moment(self.programme.scenes[0], None)
        self.open_dialog(
            self.window, tr("Export the lecture"), (".pdf", *DECKS, ".mp4"), subjects, moment
        )

    def ask_on_stage(self) -> None:
        """The dialogs open on the speaker's own display, if there is one."""
        if moment := self.presenter.on_screen():
            window = self.presenter.displays.speakers_window
            self.open_dialog(window, tr("Export a picture"), STILLS, {"": ""}, moment)

    def warn(self, words: str) -> None:
        self.notice.warn(words)
        self.presenter.hall.set_hint(words)

    def open_dialog(
        self,
        over: QWidget,
        title: str,
        suffixes: tuple[str, ...],
        subjects: dict[str, str],
        moment: Moment,
    ) -> None:
        if self.job.task:
            self.warn(tr("An export is still under way. Wait for it, or cancel it."))
            return
        of_slides = next(iter(subjects)) in ("", "lecture")
        theme = self.preferences.slide_theme if of_slides else self.look.theme.name
        dialog = ExportDialog(over, title, suffixes, subjects, theme)
        dialog.accepted.connect(lambda: self.ask_where(over, dialog, moment))
        dialog.open()

    def ask_where(self, over: QWidget, dialog: ExportDialog, moment: Moment) -> None:
        """The subject is the lecture, a layout for the moment, or "" for the moment as it is."""
        suffix, subject = dialog.format.currentData(), dialog.subject.currentData()
        whole, video, programme = subject == "lecture", suffix in VIDEOS, self.programme
        scene = replace(moment.scene, layout=subject) if subject in LAYOUTS else moment.scene
        request = partial(
            ExportRequest,
            scenes=programme.scenes if whole else (scene.as_a_whole() if video else scene,),
            size=(dialog.sides[0].value(), dialog.sides[1].value()),
            theme=dialog.theme.currentData(),
            language=installed_language(),
            duration=dialog.duration,
            moment=None if whole or video or not moment.picture else replace(moment, scene=scene),
            paged=whole,
            notes=dialog.notes.isChecked(),
            numbered=self.preferences.slide_numbers,
        )
        name = (programme.name or name_of(moment)) if whole else scene.cities.name
        formats = {suffix: format_names()[suffix]}
        self.saver.ask_where(tr("Export"), name, formats, partial(self.export, request), over=over)

    def export(self, request_for: Callable[[Path], ExportRequest], path: Path) -> None:
        def done(notes: list[Text]) -> None:
            self.saver.report(path, *map(sentence, notes))
            self.presenter.hall.set_hint(tr("Saved {path}").format(path=path.name) * on_stage)

        def refuse(error: InputError) -> None:
            (self.warn if on_stage else self.notice.warn)(sentence(error.text))

        on_stage = self.presenter.on_stage
        try:
            child = ProcessTask(render, request_for(path), report_to_parent)
        except InputError as error:
            refuse(error)
            return
        self.job.start(child, done, refuse)
        self.notice.follow(self.job, tr("Rendering {name}…").format(name=path.name))

    def close(self) -> None:
        self.job.close()
