"""GPX and KML as tables."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from dataclasses import replace
from xml.parsers import expat

from annealab.engine.files.formats import reads_bytes, reads_text
from annealab.engine.files.read.geojson import PLACES, note_on_unplaced, unclosed
from annealab.engine.files.read.unread_formats import members_of
from annealab.engine.files.tables.choices import Choices
from annealab.engine.files.tables.table import Row, Table, check_rows
from annealab.engine.support.disk import LARGEST_FILE, decoded
from annealab.engine.support.json_files import MOST_DEPTH, too_deep
from annealab.engine.support.text import InputError, Text, at_line, excerpt

KINDS = ("wpt", "rtept", "trkpt", "point", "corner")  # in order of preference


def fits(text: str) -> bool:
    return re.match(r"\s*<(\?xml|!--|!doctype|gpx|kml|html)", text[:1000], re.I) is not None


class PlaceFinder:
    """Collects places as the parser goes, without building a tree."""

    def __init__(self) -> None:
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.open
        self.parser.EndElementHandler = self.close
        self.parser.CharacterDataHandler = lambda text: self.text.append(text)
        self.parser.EntityDeclHandler = self.refuse_entity
        self.root = ""
        self.path: list[str] = []
        self.text: list[str] = []
        self.name = ""
        self.unnamed: list[Row] = []
        self.placed = False  # whether this placemark has coordinates of any kind
        self.unplaced: list[str] = []
        self.found: dict[str, list[Row]] = defaultdict(list)

    def refuse_entity(self, *_: object) -> None:
        raise at_line(self.parser.CurrentLineNumber, "XML entity declarations are not supported")

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2].lower()
        self.root = self.root or tag
        self.path.append(tag)
        self.text = []
        if len(self.path) > MOST_DEPTH:
            raise too_deep()
        if tag in ("wpt", "rtept", "trkpt"):
            self.add(tag, [attributes.get("lon", ""), attributes.get("lat", "")])

    def close(self, _: str) -> None:
        tag, text = self.path.pop(), "".join(self.text).strip()
        parent = self.path[-1] if self.path else ""
        self.placed |= tag in ("coordinates", "coord")
        if tag == "name" and parent in ("wpt", "rtept", "trkpt", "placemark"):
            self.name = " ".join(text.split())
        elif tag == "coordinates" and parent == "point":
            self.add("point", text.split(","))
        elif tag == "coordinates":
            line = self.parser.CurrentLineNumber
            corners = [Row(line, ["", *c.split(",")[:2]]) for c in text.replace(", ", ",").split()]
            self.found["corner"] += unclosed(corners)
        elif tag in ("wpt", "rtept", "trkpt", "placemark"):
            for row in self.unnamed:
                row.cells[0] = self.name
            if tag == "placemark" and not self.placed:
                self.unplaced.append(self.name)
            self.name, self.unnamed, self.placed = "", [], False

    def add(self, kind: str, position: list[str]) -> None:
        row = Row(
            self.parser.CurrentLineNumber, ["", *(p.strip() or "null" for p in [*position, ""][:2])]
        )
        self.found[kind].append(row)
        self.unnamed.append(row)
        check_rows(len(self.found[kind]))


@reads_text(fits)
def read(text: str) -> Table:
    finder = PlaceFinder()
    try:
        finder.parser.Parse(text.lstrip().encode(errors="replace").decode(), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise at_line(error.lineno, "this is not valid XML: {cause}", cause=cause) from None
    if finder.root not in ("gpx", "kml"):
        raise InputError("this XML is <{root}>, not GPX or KML", root=excerpt(finder.root))
    rows = next((finder.found[kind] for kind in KINDS if finder.found[kind]), [])
    others = sum(map(len, finder.found.values())) - len(rows)
    note = Text("Left out {count:,} points of lines and tracks.", count=others)
    notes = (note,) * bool(others) + note_on_unplaced(finder.unplaced)
    return Table([Row(0, PLACES), *rows], finder.root.upper(), notes=notes)


def is_kmz(data: bytes) -> bool:
    return any(name.endswith(".kml") for name in members_of(data))


@reads_bytes(is_kmz)
def read_kmz(data: bytes, choices: Choices) -> Table:
    """Its first KML file is the document."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            part = next(p for p in archive.infolist() if p.filename.lower().endswith(".kml"))
            if part.file_size > LARGEST_FILE:
                template = "unpacked, the file is larger than the limit of {most} MB"
                raise InputError(template, most=LARGEST_FILE >> 20)
            return replace(read(decoded(archive.read(part), choices.encoding)), format="KMZ")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError("the archive is damaged: {cause}", cause=error) from None
