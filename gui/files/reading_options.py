"""The import dialog's row of choices. It shows only those that matter for what the table holds."""

import re
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from annealab.engine.files.tables.choices import CONTENTS, Choices
from annealab.engine.opening.preview import Preview
from annealab.gui.common.widgets import label, restyle
from annealab.gui.common.words import tr

ENCODINGS = (
    *("utf-8", "utf-16", "gb18030", "big5", "shift_jis", "euc-kr"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "mac-roman"),
)
ACROSS = 5
Options = list[tuple[str, object]]


def options_for(preview: Preview) -> dict[str, Options]:
    """By the field of `Choices` that each sets; `first` and `second` make up its `columns`."""
    kind, automatic = preview.choices.table, (tr("Automatic"), None)
    width = max((len(row.cells) for row in preview.rows), default=0)
    columns: Options = [(tr("Column {number}").format(number=c + 1), c) for c in range(width)]
    kinds = (
        tr("Coordinates"),
        tr("A distance matrix"),
        tr("A list of roads"),
        tr("Names of towns"),
    )
    options: dict[str, Options] = {"table": list(zip(kinds, CONTENTS, strict=True))}
    if kind == "points":
        optional = [(tr("None"), -1), *columns]
        options |= {
            "first": columns,
            "second": columns,
            "z_column": optional * (width > 2),
            "name_column": optional,
        }
    if kind in ("matrix", "edges"):
        markers = sorted({"0", "-1", *markers_in(preview)}, key=float)
        options["measure"] = [(name[:30], name) for name in preview.measures]
        options["missing"] = [automatic, (tr("No number"), "none"), *((m, m) for m in markers)]
        options["detours"] = [(tr("Only direct"), False), (tr("Also through cities"), True)]
    if kind == "edges":
        options["roads"] = [automatic, (tr("One way"), "one-way"), (tr("Both ways"), "both-ways")]
    if kind in ("points", "matrix") and any(row.numbers >= 2 for row in preview.rows[:1]):
        options["header"] = [automatic, (tr("Headings"), True), (tr("A city"), False)]
    if kind != "names":
        options["decimal"] = [automatic, (tr("Point"), "."), (tr("Comma"), ",")]
    options["sheet"] = [(sheet, sheet) for sheet in preview.sheets]
    options["encoding"] = (
        [] if preview.sheets else [automatic, *((name, name) for name in ENCODINGS)]
    )
    return {key: listed for key, listed in options.items() if len(listed) > 1}


def markers_in(preview: Preview) -> list[str]:
    """Numbers such as −999 and 9999, with which people mark a missing road."""
    cells = (cell for row in preview.rows for cell in row.cells)
    found = {cell for cell in cells if re.fullmatch(r"-\d{1,9}|9{3,12}|10{4,12}", cell, re.A)}
    return sorted(found)[:8]


class ReadingOptions(QWidget):
    changed = Signal(str, object)  # a key of `boxes`, and its value

    def __init__(self) -> None:
        super().__init__()
        titles = {
            "table": tr("The table holds"),
            "first": tr("First coordinate"),
            "second": tr("Second coordinate"),
            "z_column": tr("Third coordinate"),
            "name_column": tr("Names"),
            "measure": tr("Distances"),
            "missing": tr("Marks a missing road"),
            "detours": tr("Legs"),
            "roads": tr("A road runs"),
            "header": tr("First row"),
            "decimal": tr("Decimal mark"),
            "sheet": tr("Sheet"),
            "encoding": tr("Encoding"),
        }
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.titles = {key: label(words, "muted", 12) for key, words in titles.items()}
        self.boxes = {key: QComboBox(self) for key in titles}
        for key, box in self.boxes.items():
            box.setAccessibleName(titles[key])
            box.activated.connect(
                lambda _, key=key, box=box: self.changed.emit(key, box.currentData())
            )
            box.hide()
            self.titles[key].setParent(self)
            self.titles[key].hide()
        for place in range(ACROSS):
            self.grid.setColumnStretch(place, 1)

    def show_preview(self, preview: Preview) -> None:
        options, choices = options_for(preview), preview.choices
        chosen = vars(choices) | dict(
            zip(("first", "second"), choices.columns or (0, 1), strict=True)
        )
        for key, box in self.boxes.items():
            for widget in (self.titles[key], box):
                self.grid.removeWidget(widget)
                widget.setVisible(key in options)
        for place, (key, listed) in enumerate(options.items()):
            box, (line, across) = self.boxes[key], divmod(place, ACROSS)
            restyle(self.titles[key], "tone", "warning" if key == preview.asked else "muted")
            if key == preview.asked:
                box.setFocus()
            box.clear()
            for words, value in listed:
                box.addItem(words, value)
            values = [value for _, value in listed]
            box.setCurrentIndex(values.index(chosen[key]) if chosen[key] in values else 0)
            self.grid.addWidget(self.titles[key], 2 * line, across)
            self.grid.addWidget(box, 2 * line + 1, across)

    def applied(self, choices: Choices, key: str, value: Any) -> Choices:
        """Another sheet or kind of table starts afresh."""
        if key in ("first", "second"):
            columns = self.boxes["first"].currentData(), self.boxes["second"].currentData()
            return replace(choices, columns=columns)
        if key == "sheet":
            return Choices(sheet=value)
        if key == "table":
            return Choices(sheet=choices.sheet, encoding=choices.encoding, table=value)
        if key == "encoding":
            choices = replace(choices, towns=())
        return replace(choices, **{key: value})
