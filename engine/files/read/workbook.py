"""Excel and OpenDocument workbooks as tables."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import replace

from annealab.engine.files.formats import reads_bytes
from annealab.engine.files.read.unread_formats import OLD_OFFICE, ZIP, unread_format
from annealab.engine.files.read.xml_tables import is_kmz
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.quantities import is_cost
from annealab.engine.files.tables.table import Row, Table, check_rows, sample_of
from annealab.engine.support.disk import LARGEST_FILE
from annealab.engine.support.text import InputError, Text, excerpt, phrase

FILLED_CELL = (
    rb' r="([A-Z]{%s})(\d{1,9})"[^<>]*(?<!/)>(?!</)'  # one that is only formatted is empty
)
MOST_CELLS = 30_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE)) and not (unread_format(data) or is_kmz(data))


@reads_bytes(is_workbook)
def read_workbook(data: bytes, choices: Choices) -> Table:
    """The wanted sheet, or else the first with figures, or the longest. Hidden ones come last."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    wanted = choices.sheet
    if data.startswith(ZIP):
        check_unpacked(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = tuple(book.sheet_names)
        if wanted is not None and wanted not in sheets:
            template = "there is no sheet “{wanted}”; the sheets are: {sheets}"
            raise InputError(template, wanted=excerpt(wanted), sheets=", ".join(sheets))
        hidden = {s.name for s in book.sheets_metadata if s.visible != SheetVisibleEnum.Visible}
        table = Table([], phrase("workbook"), phrase("row {number}"), sheets=sheets)
        for sheet in sorted(sheets, key=hidden.__contains__) if wanted is None else [wanted]:
            if table.rows and sheet in hidden:
                break
            cells = book.get_sheet_by_name(sheet, load_merged_cells=False)
            check_rows(cells.height)
            rows = rows_of(cells.to_python(), (cells.start or (0, 0))[0] + 1)
            if (figures := any(map(holds_figures, sample_of(rows)))) or len(rows) > len(table.rows):
                table = replace(table, rows=rows, sheet=sheet)
            if figures:
                break
    except BaseException as error:  # the reader's panics are not Exceptions
        if (
            not isinstance(error, CalamineError | ValueError)
            and "Panic" not in type(error).__name__
        ):
            raise
        raise InputError("the workbook cannot be read: {cause}", cause=error) from None
    if not table.rows:
        raise InputError("no sheet has rows with two coordinates")
    note = Text("Read the sheet “{sheet}”, one of {count}.", sheet=table.sheet, count=len(sheets))
    return replace(table, notes=(note,) * (len(sheets) > 1 and wanted is None))


def holds_figures(row: Row) -> bool:
    return sum(map(is_cost, row.cells[:100])) >= (1 if row.width >= 3 else 2)


def rows_of(cells: Sequence[Sequence[object]], first: int) -> list[Row]:
    rows = [
        Row(
            number,
            [repr(c).removesuffix(".0") if type(c) is float else str(c).strip() for c in row],
        )
        for number, row in enumerate(cells, first)
    ]
    return [row for row in rows if any(row.cells)]


def check_unpacked(data: bytes) -> None:
    """The reader holds a sheet as a full grid, so one stray far cell could exhaust the memory."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_FILE:
                template = "unpacked, the workbook is larger than the limit of {most} MB"
                raise InputError(template, most=LARGEST_FILE >> 20)
            for part in archive.infolist():
                if part.filename.endswith(".xml"):
                    check_extent(archive.read(part))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError("the workbook is damaged: {cause}", cause=error) from None


def check_extent(xml: bytes) -> None:
    far_columns = {found[1] for found in re.finditer(FILLED_CELL % b"2,3", xml)}
    if far_columns:
        letters = max(far_columns, key=lambda letters: (len(letters), letters))
        width = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        height = max(int(found[2]) for found in re.finditer(FILLED_CELL % b"1,3", xml))
        if width * height > MOST_CELLS:
            template = (
                "a sheet reaches to column {column} and row {row:,}: more than {most:,} cells"
            )
            raise InputError(template, column=letters.decode(), row=height, most=MOST_CELLS)
