"""Carries out an export request off screen. The window has a child process do it."""

import math
import os
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from threading import Event

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from annealab.engine.algorithms.decision import VERDICT
from annealab.engine.lecture.lecturer import Lecturer, Moment
from annealab.engine.lecture.rehearsal import Rehearsals
from annealab.engine.lecture.scene import Scene
from annealab.engine.support.disk import about, write_bytes, write_stream
from annealab.engine.support.tasks import Progress
from annealab.engine.support.text import Text
from annealab.gui.common.application import make_application
from annealab.gui.common.language import install_language, translated
from annealab.gui.export.request import STILLS, ExportRequest
from annealab.gui.export.stills import still
from annealab.gui.export.video import FRAME_RATES, write_gif, write_mp4
from annealab.gui.slides.projector import Projector

REHEARSING = 0.1  # its share of the progress bar


def render(request: ExportRequest, progress: Progress) -> list[Text]:
    """Returns any notes."""
    if sys.platform == "linux":  # elsewhere that platform lacks fonts, and a display is a given
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = (
        "1"  # no second icon in the Dock
    )
    make_application()
    install_language(request.language)
    if request.translated:
        request = replace(request, scenes=translated(request.scenes))
    projector = Projector(request.theme, vector=request.suffix in (".svg", ".pdf"))
    rehearsals, size = Rehearsals(), QSize(*request.size)

    def lecturer_of(*scenes: Scene) -> Lecturer:
        shows = rehearsals.shows_for(scenes, Event(), lambda share: progress(REHEARSING * share))
        return Lecturer(scenes, shows)

    try:
        if request.suffix in STILLS:
            moment = request.moment or last_beat(lecturer_of(request.scenes[0]))
            with about(request.path):
                data = still(projector, size, moment, request.suffix)
            write_bytes(request.path, data)
        else:
            images = frames(request, lecturer_of(*request.scenes), projector, progress)
            # A nameless file leaves nothing behind, even if the process is killed.
            with (
                about(request.path),
                tempfile.TemporaryFile(dir=request.path.resolve().parent) as file,
            ):
                if request.suffix == ".mp4":
                    write_mp4(file, images, request.size)
                else:
                    write_gif(file, images, projector.look.theme)
                file.seek(0)
                write_stream(request.path, file)
    finally:
        projector.close()
    return rehearsals.notes(request.scenes)


def last_beat(lecturer: Lecturer) -> Moment:
    """The opening of the scene, with all of its decision if it has one."""
    moment = lecturer.frame()
    return moment if moment.beat is None else replace(moment, beat=VERDICT)


def frames(
    request: ExportRequest, lecturer: Lecturer, projector: Projector, progress: Progress
) -> Iterator[QImage]:
    count = max(2, round((request.duration or lecturer.duration) * FRAME_RATES[request.suffix]))
    shown = None
    for number in range(count):
        lecturer.go_to_time(lecturer.duration * number / (count - 1), math.inf)
        if lecturer.moving or shown != lecturer.at:
            image = projector.image(QSize(*request.size), lecturer.frame())
            shown = None if lecturer.moving else lecturer.at
        yield image
        progress(REHEARSING + (1 - REHEARSING) * (number + 1) / count)
