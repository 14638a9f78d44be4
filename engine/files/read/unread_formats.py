"""Formats that are not read. Each is refused under its own name."""

import io
import zipfile
from contextlib import suppress

from annealab.engine.files.formats import reads_bytes
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.table import Table
from annealab.engine.support.text import InputError

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
BY_BEGINNING = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    **dict.fromkeys((b"<!DOCTYPE html", b"<!doctype html", b"<html", b"<table"), "HTML"),
    b"PAR1\x15": "Parquet",
    b"ARROW1\0": "Feather",
    b"SQLite format 3\0": "SQLite, GeoPackage",
    b"\0\0\x27\x0a\0": "Shapefile",
    b"\x89HDF\r\n": "HDF5",
    b"MATLAB 7.3 MAT": "MATLAB 7.3",
    b"\x1f\x8b\x08": "gzip",
    b"BZh91AY": "bzip2",
    b"\xfd7zXZ\0": "xz",
    b"7z\xbc\xaf": "7-Zip",
    b"Rar!\x1a": "RAR",
    **{bytes([0x80, protocol]): "Python pickle" for protocol in range(2, 6)},
}
BY_MEMBER = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    ".iwa": "Apple Numbers, Pages",
    ".shp": "Shapefile",
    ".npy": "NumPy .npz",
}
READ_MEMBERS = ("/workbook.xml", "/workbook.bin", ".kml")


def members_of(data: bytes) -> list[str]:
    """None, unless this is a sound ZIP archive."""
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        if data.startswith(ZIP):
            return [name.lower() for name in zipfile.ZipFile(io.BytesIO(data)).namelist()]
    return []


def unread_format(data: bytes) -> str:
    if data.startswith(OLD_OFFICE):
        return "Word" * ("WordDocument".encode("utf-16-le") in data)
    if members := members_of(data):
        if b"opendocument.text" in data[:200]:
            return "OpenDocument Text"
        if any(name.endswith(READ_MEMBERS) or name == "content.xml" for name in members):
            return ""
        endings = (kind for end, kind in BY_MEMBER.items() if any(n.endswith(end) for n in members))
        return next(endings, "ZIP")
    return next((kind for start, kind in BY_BEGINNING.items() if data.startswith(start)), "")


@reads_bytes(lambda data: bool(unread_format(data)))
def refuse(data: bytes, choices: Choices) -> Table:
    template = "this format is not read: {format}. Unpack the file, or save its table as CSV"
    raise InputError(template, format=unread_format(data))
