"""The panel in which a lecture is put together."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QListWidget, QSizePolicy, QWidget

from annealab.engine.lecture.scene import Scene
from annealab.engine.support.text import in_brief
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.menu_building import menu
from annealab.gui.common.widgets import (
    STRETCH,
    ActionButton,
    Button,
    ElidedLabel,
    column,
    label,
    row,
)
from annealab.gui.common.words import tr
from annealab.gui.lecture.cue_form import CueForm
from annealab.gui.model.programme import Programme

WIDTH = 312


def name_of(scene: Scene) -> str:
    return in_brief(scene.title or scene.caption or f"{tr(scene.label)}: {scene.cities.name}")


class LecturePanel(QWidget):
    chosen = Signal()  # the current scene, to be shown in the window

    def __init__(self, actions: Actions, programme: Programme) -> None:
        super().__init__()
        self.programme, self.save = programme, actions.save_lecture
        self.list, self.form = QListWidget(), CueForm(programme)
        self.list.setAccessibleName(tr("Scenes"))
        self.list.setToolTip(tr("Double-click a scene to show it in the window"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(programme.select)
        self.list.itemActivated.connect(self.chosen)
        self.invitation = label(
            tr("A lecture is scenes in order. Set up any view, and add it as a scene."),
            "muted",
            wrap=True,
        )
        self.ordering = [
            ActionButton(action, worded=False)
            for action in (actions.scene_up, actions.scene_down, actions.remove_scene)
        ]
        own = menu("", self, actions.own_cities_here, actions.own_cities_everywhere)
        self.name = ElidedLabel(pixels=15, weight=700)
        heading = row(self.name, STRETCH, ActionButton(actions.save_lecture))
        ending = row(Button(tr("Use my cities"), menu=own), STRETCH, ActionButton(actions.present))
        self.setLayout(
            column(
                heading,
                self.invitation,
                self.list,
                row(ActionButton(actions.add_scene), STRETCH, *self.ordering),
                self.form,
                ending,
                spacing=8,
            )
        )
        self.form.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setFixedWidth(WIDTH)
        programme.changed.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        scenes = self.programme.scenes
        self.name.setText(in_brief(self.programme.name) or tr("Lecture"))
        with QSignalBlocker(self.list):
            while self.list.count() != len(scenes):
                self.list.addItem("") if self.list.count() < len(scenes) else self.list.takeItem(0)
            for place, scene in enumerate(scenes):
                self.list.item(place).setText(f"{place + 1}.  {name_of(scene)}")
            self.list.setCurrentRow(self.programme.current)
        self.invitation.setVisible(not scenes)

    @handler
    def event(self, event: QEvent) -> bool:
        """While the focus is in here, Ctrl+S means the lecture."""
        if not (isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Save)):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self.save.trigger()
        event.accept()
        return True
