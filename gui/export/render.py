"""Carries out an export request off screen. The window has a child process do it."""

import math
import os
import sys
import tempfile
from dataclasses import replace
from typing import IO

from PySide6.QtCore import QSize

from annealab.engine.lecture.cues import whole_moment
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.rehearsal import Rehearsals, remarks_on
from annealab.engine.support.disk import about, write_stream
from annealab.engine.support.tasks import Progress
from annealab.engine.support.text import Text
from annealab.gui.common.application import make_application
from annealab.gui.common.language import install_language, translated
from annealab.gui.export.pdf_pages import pdf_of
from annealab.gui.export.powerpoint import write_pptx
from annealab.gui.export.reel import Reel
from annealab.gui.export.request import STILLS, ExportRequest
from annealab.gui.export.stills import still
from annealab.gui.export.video import FRAME_RATES, Quality, write_gif, write_mp4
from annealab.gui.export.web_page import write_html
from annealab.gui.slides.projector import Projector
from annealab.gui.slides.slide import name_of

REHEARSING = 0.1  # its share of the progress bar


def render(request: ExportRequest, progress: Progress) -> list[Text]:
    """Returns any notes."""

    def drawing(share: float) -> None:
        progress(REHEARSING + (1 - REHEARSING) * share)

    if sys.platform == "linux":  # elsewhere that platform lacks fonts, and a display is a given
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = (
        "1"  # no second icon in the Dock
    )
    make_application()
    install_language(request.language)
    if request.translated:
        request = replace(request, scenes=translated(request.scenes))
    vector = request.suffix in (".svg", ".pdf")
    projector, size = Projector(request.theme, vector, request.numbered), QSize(*request.size)
    is_still = request.suffix in STILLS and not request.paged
    scenes = () if request.moment else request.scenes[:1] if is_still else request.scenes
    rehearsals = Rehearsals().complete(scenes, lambda share: progress(REHEARSING * share))
    try:
        # A nameless file leaves nothing behind, even if the process is killed.
        with about(request.path), tempfile.TemporaryFile(dir=request.path.resolve().parent) as file:
            if is_still:
                moment = request.moment or whole_moment(scenes[0], rehearsals[0].stills)
                file.write(still(projector, size, moment, request.suffix))
            else:
                write_reel(
                    file, Reel(Lecturer(scenes, rehearsals), projector, size, drawing), request
                )
            file.seek(0)
            write_stream(request.path, file)
    finally:
        projector.close()
    return remarks_on(scenes, rehearsals)


def write_reel(file: IO[bytes], reel: Reel, request: ExportRequest) -> None:
    match request.suffix:
        case ".pdf":
            file.write(pdf_of(reel, request.notes))
        case ".pptx":
            write_pptx(file, reel)
        case ".html":
            write_html(file, reel, request.notes)
        case _:
            write_video(file, reel, request)


def write_video(file: IO[bytes], reel: Reel, request: ExportRequest) -> None:
    whole = reel.lecturer.duration
    count = max(2, round((request.duration or whole) * FRAME_RATES[request.suffix]))
    images = reel.frames(0, whole, count, reel.size)
    if request.suffix == ".gif":
        write_gif(file, images, reel.projector.look.theme)
        return
    openings = {cue.scene: cue for cue in reversed(reel.cues)}.values()
    chapters = sorted(
        (math.ceil(cue.begins / whole * (count - 1)), name_of(cue.moment)) for cue in openings
    )
    write_mp4(file, images, count, reel.size, Quality(), chapters if len(chapters) > 1 else ())
