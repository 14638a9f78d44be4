"""The panel of a lecture's scenes."""

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from annealab.engine.support.text import in_brief
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.menu_building import menu
from annealab.gui.common.preferences import Preferences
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
from annealab.gui.model.session import Session
from annealab.gui.slides.thumbnails import AFTER_TYPING, Thumbnails

WIDTH, THUMBNAIL = 200, 176


class LecturePanel(QWidget):
    picked = Signal()  # the current scene, to be written on

    def __init__(self, actions: Actions, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.programme, self.rehearser = session.programme, session.rehearser
        self.list = Thumbnails(self.rehearser, lambda: preferences.slide_theme, THUMBNAIL)
        self.list.setToolTip(tr("Click a scene to write on it, and drag it to move it"))
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.currentRowChanged.connect(self.programme.select)
        self.list.itemClicked.connect(self.picked)
        self.list.itemActivated.connect(self.picked)
        self.list.itemDoubleClicked.connect(
            actions.show_scene.trigger, Qt.ConnectionType.QueuedConnection
        )
        self.list.model().rowsMoved.connect(self.take_move, Qt.ConnectionType.QueuedConnection)
        actions.light_slides.toggled.connect(self.list.refresh)
        self.invitation = label(
            tr("A lecture is scenes in order. Set up any view, and add it as a scene."),
            "muted",
            wrap=True,
        )
        adding = menu("", self, actions.add_scene, None, *actions.add_slides.values())
        changing = (actions.show_scene, actions.update_scene, actions.duplicate_scene, None)
        changing_menu = menu(
            "", self, *changing, actions.scene_up, actions.scene_down, actions.remove_scene
        )
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(
            lambda at: changing_menu.popup(self.list.mapToGlobal(at))
        )
        own = menu("", self, actions.own_cities_here, actions.own_cities_everywhere)
        self.name = ElidedLabel(pixels=15, weight=700)
        self.marked = Button(tip=tr("Go to the next scene that needs your attention"))
        self.marked.clicked.connect(self.go_to_next_marked)
        self.setLayout(
            column(
                row(self.name, STRETCH, ActionButton(actions.save_lecture)),
                self.invitation,
                self.marked,
                self.list,
                row(Button(tr("Add"), menu=adding), Button(tr("Scene"), menu=changing_menu)),
                Button(tr("Use my cities"), menu=own),
                ActionButton(actions.present),
            )
        )
        self.setFixedWidth(WIDTH)
        self.programme.changed.connect(self.follow)
        self.soon = QTimer(self, singleShot=True, interval=AFTER_TYPING)
        self.soon.timeout.connect(self.count_marked)
        self.rehearser.changed.connect(self.soon.start)
        self.marked.hide()
        self.follow()

    def take_move(
        self, _: QModelIndex, origin: int, __: int, ___: QModelIndex, before: int
    ) -> None:
        self.programme.move(origin, before - (before > origin))

    def follow(self) -> None:
        programme = self.programme
        self.name.setText(in_brief(programme.name) or tr("Lecture"))
        self.list.show_scenes(programme.scenes, programme.current)
        self.invitation.setVisible(not programme.scenes)
        self.soon.start()

    def count_marked(self) -> None:
        count = len(self.rehearser.marked(self.programme.scenes)) if self.isVisible() else 0
        self.marked.setText(tr("⚠ {count} to check").format(count=count))
        self.marked.setVisible(count > 0)

    def go_to_next_marked(self) -> None:
        places, current = self.rehearser.marked(self.programme.scenes), self.programme.current
        self.programme.select(min(places, key=lambda at: (at <= current, at), default=current))
        self.picked.emit()

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.rehearser.set_editing(True)
        self.count_marked()

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.rehearser.set_editing(False)
