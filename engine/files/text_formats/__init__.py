"""Each module here is a format: `fits(text)` knows it, and `read(text)` gives its Table."""

from importlib import import_module
from pkgutil import iter_modules

from engine.files.delimited import read_delimited
from engine.files.table import Table


def table_in(text: str) -> Table:
    """Text that no format knows is taken for rows of cells."""
    formats = (import_module(module.name) for module in iter_modules(__path__, f"{__name__}."))
    return next((each.read for each in formats if each.fits(text)), read_delimited)(text)
