"""Pictures, video and the clipboard, from the window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QApplication, QWidget

from engine.child import Child
from engine.lecture.lecturer import Moment
from engine.lecture.scene import Scene
from engine.text import InputError, Text
from gui.actions import Actions
from gui.export.dialog import ExportDialog, format_names
from gui.export.order import Order, usual_size
from gui.jobs import Job
from gui.language import installed_language
from gui.model.programme import Programme
from gui.notice import Notice
from gui.present.scenery import Scenery
from gui.saver import Saver
from gui.words import sentence, tr


class Exporter(QObject):
    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        scenery: Scenery,
        programme: Programme,
        saver: Saver,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self.window, self.scenery, self.programme = window, scenery, programme
        self.saver, self.notice, self.look = saver, notice, actions.look
        self.job = Job(self)
        actions.export_picture.triggered.connect(lambda: self.ask(video=False))
        actions.export_video.triggered.connect(lambda: self.ask(video=True))
        actions.copy_picture.triggered.connect(self.copy)

    def copy(self) -> None:
        from gui.slides.projector import Projector

        if moment := self.scenery.moment():
            projector = Projector(self.look.theme.name)
            QApplication.clipboard().setImage(projector.image(QSize(*usual_size(".png")), moment))
            projector.close()
            self.notice.tell(tr("Copied a picture to the clipboard."))

    def ask(self, video: bool) -> None:
        if self.job.task:
            self.refuse_while_busy()
        elif moment := self.scenery.moment():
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
        order = partial(
            Order,
            scenes=self.programme.scenes if subject == "lecture" else scenes,
            size=(dialog.sides[0].value(), dialog.sides[1].value()),
            theme=dialog.theme.currentData(),
            language=installed_language(),
            duration=dialog.duration,
            moment=None if video else replace(moment, scene=scene),
        )
        formats = {suffix: format_names()[suffix]}
        self.saver.ask_where(tr("Export"), scene.cities.name, formats, partial(self.export, order))

    def export(self, order_for: Callable[[Path], Order], path: Path) -> None:
        def done(notes: list[Text]) -> None:
            self.saver.report(path, *map(sentence, notes))

        try:
            child = Child("gui.export.render:render", order_for(path), reports=True)
        except InputError as error:
            self.notice.refuse(error)
            return
        self.job.start(child, done, self.notice.refuse)
        self.notice.follow(self.job, tr("Rendering {name}…").format(name=path.name))

    def close(self) -> None:
        self.job.close()
