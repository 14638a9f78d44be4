"""An itinerary as the rows of a table, and as text to copy."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor

from annealab.engine.cities.itinerary import Itinerary
from annealab.engine.cities.route import Route
from annealab.engine.cities.units import unit_in_brackets
from annealab.engine.files.tables.escaping import as_text
from annealab.engine.support.text import in_brief
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.words import length_text, tr

Index = QModelIndex | QPersistentModelIndex
NUMBER, STOP, LEG, TOTAL = COLUMNS = range(4)
Role = Qt.ItemDataRole


class ItineraryModel(QAbstractTableModel):
    def __init__(self, parent: QObject, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.itinerary: Itinerary | None = None
        self.headings = ["", tr("City"), tr("Leg"), tr("So far")]

    def show_route(self, route: Route | None) -> None:
        self.beginResetModel()
        self.itinerary = Itinerary(route) if route else None
        self.endResetModel()

    @handler
    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.itinerary or ())

    @handler
    def columnCount(self, parent: Index | None = None) -> int:
        return len(COLUMNS)

    @handler
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if role == Role.TextAlignmentRole:
            return alignment(section)
        across = orientation == Qt.Orientation.Horizontal
        return self.headings[section] if across and role == Role.DisplayRole else None

    @handler
    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole:
            return self.cell(index.row(), index.column())
        if role == Role.ForegroundRole and index.column() in (NUMBER, TOTAL):
            return QColor(self.look.theme.muted)
        return alignment(index.column()) if role == Role.TextAlignmentRole else None

    def cell(self, place: int, column: int) -> str:
        assert self.itinerary
        arrival, route = self.itinerary[place], self.itinerary.route
        if column == NUMBER:
            return str(place + 1) * (place < len(route.tour))
        if column == STOP:
            words = tr("{stop}, by way of {others}") if arrival.passed else "{stop}"
            return words.format(stop=in_brief(arrival.label), others=in_brief(arrival.passed))
        length = arrival.leg if column == LEG else arrival.total
        return "" if not place or length is None else length_text(length, route.cities)

    def as_text(self) -> str:
        """With tabs and bare numbers, so that a spreadsheet can add them up."""
        assert self.itinerary
        unit, passed = (
            unit_in_brackets(self.itinerary.route.cities.length_unit),
            bool(self.itinerary.passed),
        )
        lines = [[tr("City"), tr("Leg") + unit, tr("So far") + unit, *[tr("By way of")] * passed]]
        for arrival in map(self.itinerary.__getitem__, range(len(self.itinerary))):
            figures = (
                "" if arrival.leg is None else f"{each:.10g}"
                for each in (arrival.leg, arrival.total)
            )
            lines.append([as_text(arrival.label), *figures, *[as_text(arrival.passed)] * passed])
        return "\n".join(map("\t".join, lines))


def alignment(column: int) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignLeft if column == STOP else Qt.AlignmentFlag.AlignRight
    return side | Qt.AlignmentFlag.AlignVCenter
