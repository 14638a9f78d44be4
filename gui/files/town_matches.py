"""The import dialog's page for a list of names: each entry, and the town that it is taken for."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QHeaderView, QLabel, QTableWidget, QTableWidgetItem, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.files.tables.choices import LEFT_OUT, Choices
from annealab.engine.opening.preview import Preview
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, Button, column, plain_table, row
from annealab.gui.common.words import tr
from annealab.gui.files.town_dialog import TownDialog
from annealab.gui.map.backdrop import thumbnail

WIDTH, HEIGHT = 330, 430


class TownMatches(QWidget):
    settled = Signal(object)  # some entries, each with the number of its town or LEFT_OUT

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look, self.preview = look, Preview(Choices())
        self.table = table = plain_table(tr("The towns that were found"))
        table.setColumnCount(2)
        table.setHorizontalHeaderLabels([tr("In the list"), tr("Taken for")])
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setHighlightSections(False)
        table.verticalHeader().hide()
        table.doubleClicked.connect(self.change)
        self.map = QLabel()
        self.map.setFixedSize(WIDTH, HEIGHT)
        change, leave = Button(tr("Choose its town…")), Button(tr("Leave it out"))
        self.leave_all = Button(tr("Leave out all not found"))
        change.clicked.connect(self.change)
        leave.clicked.connect(lambda: self.settled.emit({self.entry: LEFT_OUT}))
        self.leave_all.clicked.connect(
            lambda: self.settled.emit(dict.fromkeys(self.unknown, LEFT_OUT))
        )
        buttons = row(change, leave, self.leave_all, STRETCH)
        self.setLayout(column(row(table, column(self.map, STRETCH), spacing=10), buttons))

    @property
    def entry(self) -> str:
        return self.preview.towns[max(0, self.table.currentRow())][0]

    @property
    def unknown(self) -> list[str]:
        settled = dict(self.preview.choices.towns)
        return [text for text, town, _ in self.preview.towns if not town and text not in settled]

    def show_preview(self, preview: Preview) -> None:
        self.preview, theme, current = preview, self.look.theme, max(0, self.table.currentRow())
        unknown = set(self.unknown)
        self.table.setRowCount(len(preview.towns))
        for place, (text, town, words) in enumerate(preview.towns):
            colour = theme.text if town else theme.warning if text in unknown else theme.muted
            words = words or (tr("not found") if text in unknown else tr("left out"))
            for side, cell in enumerate((text[:80], words)):
                self.table.setItem(place, side, item := QTableWidgetItem(cell))
                item.setForeground(QColor(colour))
        lacking = (place for place, (text, _, _) in enumerate(preview.towns) if text in unknown)
        self.table.selectRow(next(lacking, current))
        self.leave_all.setVisible(len(unknown) > 1)
        self.map.clear()
        if isinstance(cities := preview.maps.get("names"), Cities):
            image = thumbnail(cities, WIDTH, HEIGHT, theme, self.devicePixelRatioF())
            self.map.setPixmap(QPixmap.fromImage(image))

    def change(self) -> None:
        entry, found = self.entry, self.preview.maps.get("names")
        around = found.points if isinstance(found, Cities) else None
        dialog = TownDialog(self, tr("Choose its town"), entry, around)
        dialog.chosen.connect(lambda town: self.settled.emit({entry: town.number}))
        dialog.open()
