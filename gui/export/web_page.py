"""A lecture as one web page, which needs no network."""

import base64
import io
from collections import Counter
from html import escape
from string import Template
from typing import IO

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from annealab.engine.lecture.cues import Cue
from annealab.engine.lecture.markup import Words
from annealab.engine.support.folders import ASSETS
from annealab.engine.support.typesetting import INK, drawing_of
from annealab.gui.common.language import installed_language
from annealab.gui.common.theme import Theme
from annealab.gui.common.words import tr
from annealab.gui.export.reel import Reel
from annealab.gui.export.video import Quality
from annealab.gui.slides.facts import COLOURS
from annealab.gui.slides.passage import FORMULA_SIZE
from annealab.gui.slides.slide import name_of, title_of, words_on

# A clip is seen only in motion, and the sharp still then takes its place.
SMALL_CLIPS, CLIP_SIDE = Quality("veryfast", 27, most_bits=1_500_000), 1_280
STILL_QUALITY = 85


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def webp(image: QImage) -> bytes:
    size, file = (image.width(), image.height()), io.BytesIO()
    picture = Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")
    picture.save(file, "WEBP", quality=STILL_QUALITY, method=2)
    return file.getvalue()


def html_of(words: Words, theme: Theme) -> str:
    def formula(latex: str, alone: bool) -> str:
        if (drawing := drawing_of(latex, alone)) is None:
            return escape(f"${latex}$")
        source = data_url("image/svg+xml", drawing.svg.replace(INK, theme.text).encode())
        width, drop = (FORMULA_SIZE * each for each in (drawing.width, drawing.descent))
        style = f"width:{width:.3f}em;vertical-align:{-drop:.3f}em"
        return f'<img src="{source}" alt="{escape(latex)}" style="{style}">'

    return words.html(formula, COLOURS)


def section(reel: Reel, cue: Cue, address: str, with_notes: bool) -> str:
    moment, theme = cue.moment, reel.projector.look.theme
    side = min(CLIP_SIDE, max(reel.size.width(), reel.size.height()))
    small = reel.size.scaled(side // 2, side // 2, Qt.AspectRatioMode.KeepAspectRatio) * 2
    clip = reel.clip(cue, SMALL_CLIPS, small)
    still = data_url("image/webp", webp(reel.still(cue)))
    notes = reel.handout_notes(cue) if with_notes else None
    parts = [
        f'<section id="{address}">',
        f'<img class="still" src="{still}" alt="{escape(name_of(moment))}" loading="lazy">',
        f'<script type="video/mp4">{base64.b64encode(clip).decode()}</script>' if clip else "",
        '<div class="words">',
        f"<h1>{html_of(title_of(moment), theme)}</h1>" if moment.scene.title else "",
        *(html_of(words, theme) for words in words_on(moment)),
        f"<aside>{html_of(notes, theme)}</aside>" if notes else "",
        "</div></section>\n",
    ]
    return "".join(parts)


def write_html(file: IO[bytes], reel: Reel, with_notes: bool) -> None:
    """The address of slide 7 is #7, and that of its next press #7.1."""
    words = {
        "title": name_of(reel.cues[0].moment),
        "language": installed_language(),
        "back": tr("Back"),
        "forward": tr("Forward"),
        "words": tr("Text"),
    }
    values = {key: escape(text) for key, text in words.items()} | vars(reel.projector.look.theme)
    values |= {"shape": f"{reel.size.width()} / {reel.size.height()}"}
    page = (ASSETS / "lecture.html").read_text("utf-8").split("<!-- slides -->")
    before, after = (Template(part).safe_substitute(values) for part in page)
    file.write(before.encode(errors="replace"))
    presses = Counter[int]()
    for cue in reel.presses():
        address = f"{cue.scene + 1}.{presses[cue.scene]}".removesuffix(".0")
        presses[cue.scene] += 1
        file.write(section(reel, cue, address, with_notes).encode(errors="replace"))
    file.write(after.encode())
