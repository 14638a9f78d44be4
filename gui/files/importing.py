"""Asks how a table is to be read, showing it, and the map that each meaning would give."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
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
from annealab.gui.common.icons import icon_of
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, label, plain_table, restyle
from annealab.gui.common.words import said, sentence, tr
from annealab.gui.files.gallery import tile_list
from annealab.gui.files.reading_options import ReadingOptions
from annealab.gui.files.town_matches import TownMatches
from annealab.gui.map.backdrop import thumbnail

WIDTH, HEIGHT, TALL = 262, 170, 640  # of a map, and of the dialog


class ImportDialog(Dialog):
    """Lets the user choose what a table holds and how it is read, with a preview."""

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

        self.options, self.matches = ReadingOptions(), TownMatches(look)
        self.options.changed.connect(self.take)
        self.matches.settled.connect(self.take_towns)
        self.matches.hide()
        self.maps.hide()
        self.status, self.ok = label(wrap=True), self.button(tr("Open"))
        self.status.setMinimumWidth(600)
        self.compose(
            label(why, wrap=True),
            self.table,
            self.matches,
            self.options,
            self.maps,
            buttons=(self.status, STRETCH, self.cancel, self.ok),
        )
        self.resize(self.maps.width() + 36, TALL)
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

    def take(self, key: str, value: object) -> None:
        self.choices = self.options.applied(self.choices, key, value)
        self.refresh()

    def take_towns(self, towns: dict[str, int]) -> None:
        self.choices = replace(
            self.choices, towns=tuple((dict(self.choices.towns) | towns).items())
        )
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
        self.fill_table(max((len(row.cells) for row in preview.rows), default=0))
        self.options.show_preview(preview)
        self.matches.show_preview(preview)
        self.table.setVisible(not preview.towns)
        self.matches.setVisible(bool(preview.towns))
        self.maps.setVisible(choices.table == "points" and bool(preview.maps))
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
        axes = (*(choices.columns or ()), choices.z_column)
        colours = {choices.name_column: theme.text} | dict.fromkeys(axes, theme.energy)
        other = theme.muted if choices.table == "points" else theme.text
        for place, row in enumerate(rows):
            for column, cell in enumerate(row.cells):
                item = QTableWidgetItem(cell[:80])
                item.setForeground(QColor(colours.get(column, other)))
                self.table.setItem(place, column, item)
        for column in range(width):
            self.table.setColumnWidth(column, max(110, 790 // width))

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
        ready = preview.problem is None and (
            isinstance(shown, Cities) or self.choices.table != "points"
        )
        self.ok.setEnabled(ready and self.job.task is None)
        if ready:
            notes = [said(note) for note in preview.notes if self.choices.table != "names"]
            count = tr("{count:,} cities").format(count=preview.count)
            self.say(" · ".join([count, *notes[:1]]))
        elif preview.problem:
            self.say(sentence(preview.problem), True)
        else:
            self.say(tr("Choose the map that looks right."))

    def say(self, words: str, wrong: bool = False) -> None:
        self.status.setText(words)
        restyle(self.status, "tone", "warning" if wrong else "muted")
