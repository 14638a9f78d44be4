"""The page on which a scene is written: its slide, above its fields."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import whole_moment
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.widgets import STRETCH, Button, ElidedLabel, column, row
from annealab.gui.common.words import sentence, tr
from annealab.gui.lecture.scene_form import SceneForm
from annealab.gui.model.session import Session
from annealab.gui.slides.preview import SlidePreview


class SlideEditor(QWidget):
    left = Signal()  # for the view that lies beneath it

    def __init__(self, actions: Actions, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.programme, self.rehearser = session.programme, session.rehearser
        self.preferences = preferences
        self.preview, self.form = SlidePreview(tr("Slide")), SceneForm(actions, self.programme)
        self.problem = ElidedLabel("warning", 13)
        done = Button(tr("Done"), tr("Back to the view (Esc)"))
        done.clicked.connect(self.left)
        layout = column(self.preview, self.form, row(self.problem, STRETCH, done), spacing=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        for signal in (
            self.programme.changed,
            self.rehearser.changed,
            self.form.stops.turned,
            actions.light_slides.toggled,
            actions.slide_numbers.toggled,
        ):
            signal.connect(self.follow)

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.follow()

    def follow(self) -> None:
        programme, scene = self.programme, self.programme.scene
        if not self.isVisible():
            return
        if scene is None:
            self.left.emit()
            return
        self.form.follow()
        rehearsal, place = self.rehearser.of(scene), (programme.current + 1, len(programme.scenes))
        moment = whole_moment(scene, rehearsal.stills, self.form.stops.stop, place)
        self.preview.projector.follow(self.preferences)
        self.preview.show_moment(moment)
        preparing = tr("Preparing the scene…") * (moment.picture is None)
        remark = rehearsal.remark_on(scene)
        self.problem.setText(self.form.fault or (sentence(remark) if remark else preparing))
