"""Telling whether two cells are the same label, however each was typed."""

import unicodedata

from annealab.engine.files.tables.numbers import is_number, number_in


def plain_label(cell: str) -> str:
    """A whole number as its digits: 1.0 and 1e0 are 1. Any other label stays as it is."""
    if (cell.isascii() and cell.isdecimal()) or not is_number(cell):
        return cell
    value = number_in(cell, ".")
    return str(int(value)) if 0 <= value < 1e15 and value.is_integer() else cell


def spelling(label: str, shortest_folded: int = 3) -> str:
    """Paris and PARIS are one city, but in a list of roads, a and A may be two."""
    plain = " ".join(unicodedata.normalize("NFKC", plain_label(label)).split()).rstrip(".\0")
    return plain.casefold() if len(plain) >= shortest_folded else plain
