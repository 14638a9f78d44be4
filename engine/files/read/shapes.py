"""Text that holds nothing but shapes in well-known text, one to a line."""

from annealab.engine.files.formats import reads_text
from annealab.engine.files.tables.table import Row, Table
from annealab.engine.files.tables.well_known_text import is_wkt
from annealab.engine.support.disk import lines_of


def fits(text: str) -> bool:
    return is_wkt(text.lstrip().partition("\n")[0].strip())


@reads_text(fits)
def read(text: str) -> Table:
    lines = enumerate(map(str.strip, lines_of(text)), 1)
    return Table([Row(number, [line]) for number, line in lines if line], "WKT")
