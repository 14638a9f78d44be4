"""The examples, as thumbnails."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSpinBox, QWidget

from annealab.engine.cities.cities import MOST_CITIES, Cities
from annealab.engine.opening.examples import GENERATED, SHIPPED, USUAL_SIZE, thumbnails
from annealab.engine.support.tasks import ProcessTask
from annealab.gui.background.jobs import Job
from annealab.gui.common.icons import icon_of
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, label
from annealab.gui.common.words import tr
from annealab.gui.map.backdrop import thumbnail

WIDTH, HEIGHT = 190, 124
NAME = Qt.ItemDataRole.UserRole
EXAMPLES = SHIPPED | GENERATED


def tile_list(width: int, height: int, name: str) -> QListWidget:
    tiles = QListWidget()
    tiles.setAccessibleName(name)
    tiles.setViewMode(QListWidget.ViewMode.IconMode)
    tiles.setMovement(QListWidget.Movement.Static)
    tiles.setResizeMode(QListWidget.ResizeMode.Adjust)
    tiles.setIconSize(QSize(width, height))
    tiles.setGridSize(QSize(width + 18, height + 42))
    return tiles


class Gallery(Dialog):
    chosen = Signal(str)

    def __init__(self, parent: QWidget, look: Look) -> None:
        super().__init__(parent, tr("Examples"))
        self.look = look
        self.tiles = tile_list(WIDTH, HEIGHT, tr("Examples"))
        self.tiles.setMinimumSize(4 * (WIDTH + 18) + 16, 3 * (HEIGHT + 42) + 6)
        blank = QPixmap(WIDTH, HEIGHT)
        blank.fill(QColor(look.theme.canvas))
        for name, example in EXAMPLES.items():
            QListWidgetItem(icon_of(blank), tr(example.title), self.tiles).setData(NAME, name)
        self.about = label(tone="muted")
        self.count = QSpinBox(
            minimum=1, maximum=MOST_CITIES, value=USUAL_SIZE, suffix=tr(" cities")
        )
        self.count.setAccessibleName(tr("Number of cities"))
        self.compose(
            self.tiles,
            buttons=(self.about, STRETCH, self.count, 10, self.cancel, self.button(tr("Open"))),
        )
        self.tiles.currentItemChanged.connect(self.describe)
        self.tiles.itemDoubleClicked.connect(self.accept)
        self.tiles.setCurrentRow(0)
        self.tiles.setFocus()
        self.accepted.connect(self.announce)
        self.job = Job(self)
        self.finished.connect(self.job.close)
        self.job.start(
            ProcessTask(thumbnails),
            self.show_thumbnails,
            lambda _: None,
        )

    def show_thumbnails(self, cities: dict[str, Cities]) -> None:
        for place, name in enumerate(EXAMPLES):
            image = thumbnail(
                cities[name], WIDTH, HEIGHT, self.look.theme, self.devicePixelRatioF()
            )
            self.tiles.item(place).setIcon(icon_of(QPixmap.fromImage(image)))

    def describe(self, item: QListWidgetItem) -> None:
        self.about.setText(tr(EXAMPLES[item.data(NAME)].help))
        self.count.setVisible(item.data(NAME) in GENERATED)

    def announce(self) -> None:
        name = self.tiles.currentItem().data(NAME)
        self.chosen.emit(f"{name}-{self.count.value()}" if name in GENERATED else name)
