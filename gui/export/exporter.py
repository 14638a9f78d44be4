"""Pictures, video and the clipboard, from the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QApplication, QWidget

from annealab.engine.lecture.lecturer import Moment
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.tasks import ProcessTask, report_to_parent
from annealab.engine.support.text import InputError, Text
from annealab.gui.background.jobs import Job
from annealab.gui.common.actions import Actions
from annealab.gui.common.language import installed_language
from annealab.gui.common.notice import Notice
from annealab.gui.common.words import sentence, tr
from annealab.gui.export.export_dialog import ExportDialog, format_names
from annealab.gui.export.render import render
from annealab.gui.export.request import ExportRequest, usual_size
from annealab.gui.files.saver import Saver
from annealab.gui.model.programme import Programme


class Exporter(QObject):
    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        on_screen: Callable[[], Moment | None],
        programme: Programme,
        saver: Saver,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self.window, self.on_screen, self.programme = window, on_screen, programme
        self.saver, self.notice, self.look = saver, notice, actions.look
        self.job = Job(self)
        actions.export_picture.triggered.connect(lambda: self.ask(video=False))
        actions.export_video.triggered.connect(lambda: self.ask(video=True))
        actions.copy_picture.triggered.connect(self.copy)

    def copy(self) -> None:
        from annealab.gui.slides.projector import Projector

        if moment := self.on_screen():
            projector = Projector(self.look.theme.name)
            QApplication.clipboard().setImage(projector.image(QSize(*usual_size(".png")), moment))
            projector.close()
            self.notice.tell(tr("Copied a picture to the clipboard."))

    def ask(self, video: bool) -> None:
        if self.job.task:
            self.refuse_while_busy()
        elif moment := self.on_screen():
            lecture = video and bool(self.programme.scenes)
            dialog = ExportDialog(self.window, video, lecture, self.look.theme.name)
            dialog.accepted.connect(lambda: self.ask_where(dialog, moment, video))
            dialog.open()

    def refuse_while_busy(self) -> None:
        self.notice.warn(tr("An export is still under way. Wait for it, or cancel it."))

    def ask_where(self, dialog: ExportDialog, moment: Moment, video: bool) -> None:
        suffix, subject = dialog.format.currentData(), dialog.subject.currentData()
        scene = replace(moment.scene, layout=subject)
        scenes: tuple[Scene, ...] = (scene.as_a_whole() if video else scene,)
        request = partial(
            ExportRequest,
            scenes=self.programme.scenes if subject == "lecture" else scenes,
            size=(dialog.sides[0].value(), dialog.sides[1].value()),
            theme=dialog.theme.currentData(),
            language=installed_language(),
            duration=dialog.duration,
            moment=None if video else replace(moment, scene=scene),
        )
        formats = {suffix: format_names()[suffix]}
        self.saver.ask_where(
            tr("Export"), scene.cities.name, formats, partial(self.export, request)
        )

    def export(self, request_for: Callable[[Path], ExportRequest], path: Path) -> None:
        def done(notes: list[Text]) -> None:
            self.saver.report(path, *map(sentence, notes))

        try:
            child = ProcessTask(render, request_for(path), report_to_parent)
        except InputError as error:
            self.notice.refuse(error)
            return
        self.job.start(child, done, self.notice.refuse)
        self.notice.follow(self.job, tr("Rendering {name}…").format(name=path.name))

    def close(self) -> None:
        self.job.close()
