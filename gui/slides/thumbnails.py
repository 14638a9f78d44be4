"""A list of scenes as small slides."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap, QShowEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from annealab.engine.lecture.cues import Moment, whole_moment
from annealab.engine.lecture.scene import Scene
from annealab.gui.common.failures import handler
from annealab.gui.common.icons import icon_of
from annealab.gui.common.words import tr
from annealab.gui.model.rehearser import Rehearser
from annealab.gui.slides.projector import Projector
from annealab.gui.slides.slide import name_of

AFTER_TYPING = 300  # milliseconds
DRAWN_AT = QSize(480, 270)


class NameBelow(QStyledItemDelegate):
    @handler
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.decorationPosition = QStyleOptionViewItem.Position.Top
        option.displayAlignment = Qt.AlignmentFlag.AlignLeft


class Thumbnails(QListWidget):
    """They are drawn one at a time and only while they show, so that nothing waits for them."""

    def __init__(self, rehearser: Rehearser, theme: Callable[[], str], width: int) -> None:
        super().__init__()
        self.rehearser, self.theme = rehearser, theme
        self.scenes: Sequence[Scene] = ()
        self.drawn: dict[Scene, tuple[object, str, QIcon]] = {}
        self.projector = Projector(theme())
        self.soon = QTimer(self, singleShot=True)
        self.soon.timeout.connect(self.draw_one)
        self.setIconSize(QSize(width, width * 9 // 16))
        self.setItemDelegate(NameBelow(self))
        self.setAccessibleName(tr("Scenes"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        rehearser.changed.connect(self.refresh)

    def opening_of(self, scene: Scene) -> Moment:
        return whole_moment(scene, self.rehearser.of(scene).stills)

    def name_at(self, place: int) -> str:
        scene = self.scenes[place]
        flag = "⚠ " * bool(self.rehearser.of(scene).remark_on(scene))
        return f"{place + 1}  {flag}{name_of(self.opening_of(scene))}"

    def show_scenes(self, scenes: Sequence[Scene], current: int) -> None:
        """A scene that is being typed into keeps its old picture until the new one is drawn."""
        blank, typing = QPixmap(self.iconSize()), len(scenes) == len(self.scenes)
        blank.fill(self.projector.look.theme.window)
        kept = {at for at, scene in enumerate(self.scenes) if typing and scene is scenes[at]}
        self.scenes, self.drawn = scenes, {s: self.drawn[s] for s in scenes if s in self.drawn}
        with QSignalBlocker(self):
            while self.count() != len(scenes):
                self.addItem("") if self.count() < len(scenes) else self.takeItem(0)
            for place in set(range(len(scenes))) - kept:
                item, scene = self.item(place), scenes[place]
                item.setSizeHint(self.iconSize() + QSize(12, 32))
                item.setText(self.name_at(place))
                if scene in self.drawn or not typing:
                    item.setIcon(self.drawn[scene][2] if scene in self.drawn else QIcon(blank))
            self.setCurrentRow(current)
        self.soon.start(AFTER_TYPING * typing)

    def refresh(self) -> None:
        if not self.soon.isActive():
            self.soon.start(0)

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.soon.start(0)

    def draw_one(self) -> None:
        near_first = sorted(range(len(self.scenes)), key=lambda at: abs(at - self.currentRow()))
        behind_the_stage = self.rehearser.on_stage and not self.isActiveWindow()
        for place in near_first if self.isVisible() and not behind_the_stage else ():
            scene, theme = self.scenes[place], self.theme()
            still = self.rehearser.of(scene).stills[0]
            if self.drawn.get(scene, ())[:2] != (still, theme):
                self.projector.set_theme(theme)
                image = self.projector.image(DRAWN_AT, self.opening_of(scene))
                size, smooth = (
                    self.iconSize() * self.devicePixelRatioF(),
                    Qt.TransformationMode.SmoothTransformation,
                )
                icon = icon_of(QPixmap.fromImage(image.scaled(size, mode=smooth)))
                self.drawn[scene] = still, theme, icon
                self.item(place).setIcon(icon)
                self.item(place).setText(self.name_at(place))
                self.soon.start(10)
                return
