"""Asks how a table is to be read, showing it, and the map that each meaning would give."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QListWidgetItem,
    QTableWidgetItem,
    QWidget,
)

from annealab.engine.cities.cities import Cities
from annealab.engine.files.tables.choices import MEANINGS, Choices
from annealab.engine.opening.preview import Preview, preview
from annealab.engine.opening.reading import Source
from annealab.engine.support.tasks import ProcessTask
from annealab.engine.support.text import Text
from annealab.gui.background.jobs import Job
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, label, plain_table, restyle
from annealab.gui.common.words import said, sentence, tr
from annealab.gui.files.gallery import icon_of, tile_list
from annealab.gui.map.backdrop import thumbnail

WIDTH, HEIGHT = 262, 170
ENCODINGS = (
    *("utf-8", "utf-16", "gb18030", "big5", "shift_jis", "euc-kr"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "mac-roman"),
)
Options = list[tuple[str, object]]


class ImportDialog(Dialog):
    """Lets the user choose a table's columns and their meaning, with a preview of each."""

    chosen = Signal(object)

    def __init__(
        self, parent: QWidget, look: Look, source: Source, choices: Choices, why: str
    ) -> None:
        super().__init__(parent, tr("How should this be read?"))
        self.look, self.source, self.choices = look, source, choices
        self.table = plain_table(tr("The top of the table"))
        self.table.setMinimumHeight(170)
        self.maps = tile_list(WIDTH, HEIGHT, tr("What the two columns mean"))
        self.maps.setFixedSize(3 * (WIDTH + 18) + 16, HEIGHT + 48)
        for words in (
            tr("x and y in a plane"),
            tr("Longitude, then latitude"),
            tr("Latitude, then longitude"),
        ):
            QListWidgetItem(self.tile(Text("")), words, self.maps)
        self.maps.itemSelectionChanged.connect(self.take_meaning)

        self.boxes: dict[str, QComboBox] = {}
        grid = QGridLayout()
        for place, (key, words) in enumerate(
            {
                "first": tr("First coordinate"),
                "second": tr("Second coordinate"),
                "name_column": tr("Names"),
                "decimal": tr("Decimal mark"),
                "sheet": tr("Sheet"),
                "encoding": tr("Encoding"),
            }.items()
        ):
            box = self.boxes[key] = QComboBox()
            box.setAccessibleName(words)
            box.activated.connect(lambda _, key=key: self.take(key))
            grid.addWidget(label(words, "muted", 12), 0, place)
            grid.addWidget(box, 1, place)
            grid.setColumnStretch(place, 1)
        self.status, self.ok = label(wrap=True), self.button(tr("Open"))
        self.status.setMinimumWidth(600)
        self.compose(
            label(why, wrap=True),
            self.table,
            grid,
            self.maps,
            buttons=(self.status, STRETCH, self.cancel, self.ok),
        )
        self.accepted.connect(lambda: self.chosen.emit(self.choices))
        self.job = Job(self)
        self.finished.connect(self.job.close)
        self.preview = Preview(choices)
        self.refresh()

    def refresh(self) -> None:
        self.ok.setEnabled(False)
        self.say(tr("Reading…"))
        child = ProcessTask(preview, self.source, self.choices)
        self.job.start(child, self.show_preview, lambda error: self.say(sentence(error.text), True))

    def take(self, key: str) -> None:
        value = self.boxes[key].currentData()
        if key in ("first", "second"):
            columns = (self.boxes["first"].currentData(), self.boxes["second"].currentData())
            self.choices = replace(self.choices, columns=columns)
        elif key == "sheet":
            self.choices = Choices(sheet=value)
        else:
            self.choices = replace(self.choices, **{key: value})
        self.refresh()

    def take_meaning(self) -> None:
        if self.maps.selectedItems():
            self.choices = replace(
                self.choices, coordinates=MEANINGS[self.maps.row(self.maps.selectedItems()[0])]
            )
        self.judge()

    def show_preview(self, preview: Preview) -> None:
        self.preview, self.choices = preview, preview.choices
        choices = preview.choices
        width = max((len(row.cells) for row in preview.rows), default=0)
        self.fill_table(width)
        columns: Options = [(tr("Column {number}").format(number=c + 1), c) for c in range(width)]
        first, second = choices.columns or (0, 1)
        self.offer("first", columns, first)
        self.offer("second", columns, second)
        self.offer("name_column", [(tr("None"), -1), *columns], choices.name_column)
        self.offer("decimal", [(tr("Point"), "."), (tr("Comma"), ",")], choices.decimal)
        self.offer(
            "sheet", [(sheet, sheet) for sheet in preview.sheets] or [("–", None)], choices.sheet
        )
        encodings: Options = [(tr("Automatic"), None), *((name, name) for name in ENCODINGS)]
        self.offer("encoding", encodings[: 1 if preview.sheets else None], choices.encoding)
        for place, meaning in enumerate(MEANINGS):
            self.maps.item(place).setIcon(self.tile(preview.maps.get(meaning, Text(""))))
        self.maps.clearSelection()
        if choices.coordinates:
            self.maps.setCurrentRow(MEANINGS.index(choices.coordinates))
        self.judge()

    def fill_table(self, width: int) -> None:
        rows, choices = self.preview.rows, self.choices
        self.table.clear()
        self.table.setRowCount(len(rows))
        self.table.setColumnCount(width)
        self.table.setVerticalHeaderLabels([str(row.number or "") for row in rows])
        theme = self.look.theme
        colours = {choices.name_column: theme.text} | dict.fromkeys(
            choices.columns or (), theme.energy
        )
        for place, row in enumerate(rows):
            for column, cell in enumerate(row.cells):
                item = QTableWidgetItem(cell[:80])
                item.setForeground(QColor(colours.get(column, theme.muted)))
                self.table.setItem(place, column, item)
        for column in range(width):
            self.table.setColumnWidth(column, max(110, 790 // width))

    def offer(self, key: str, options: Options, chosen: object) -> None:
        box = self.boxes[key]
        box.clear()
        for words, value in options:
            box.addItem(words, value)
        box.setCurrentIndex(max(0, box.findData(chosen)))
        box.setEnabled(len(options) > 1)

    def tile(self, shown: Cities | Text) -> QIcon:
        theme = self.look.theme
        if isinstance(shown, Cities):
            return icon_of(
                QPixmap.fromImage(thumbnail(shown, WIDTH, HEIGHT, theme, self.devicePixelRatioF()))
            )
        pixmap = QPixmap(WIDTH, HEIGHT)
        pixmap.fill(QColor(theme.canvas))
        with QPainter(pixmap) as painter:
            painter.setPen(QColor(theme.muted))
            painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, said(shown))
        return icon_of(pixmap)

    def judge(self) -> None:
        preview = self.preview
        shown = preview.maps.get(self.choices.coordinates or "")
        ready = preview.problem is None and (isinstance(shown, Cities) or not preview.maps)
        self.ok.setEnabled(ready and self.job.task is None)
        if ready:
            self.say(tr("{count:,} cities").format(count=preview.count))
        elif preview.problem:
            self.say(sentence(preview.problem), True)
        else:
            self.say(tr("Choose the map that looks right."))

    def say(self, words: str, wrong: bool = False) -> None:
        self.status.setText(words)
        restyle(self.status, "tone", "warning" if wrong else "muted")
