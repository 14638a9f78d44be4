"""Carries out an order off screen. The window has a child process do it."""

import math
import os
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from threading import Event

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from engine.child import Progress
from engine.files.disk import about, write_bytes, write_stream
from engine.lecture.lecturer import Lecturer, Moment
from engine.lecture.rehearsal import Rehearsals
from engine.lecture.scene import Scene
from engine.snapshot import VERDICT
from engine.text import Text
from gui.application import make_application
from gui.export.order import STILLS, Order
from gui.export.stills import still
from gui.export.video import FRAME_RATES, write_gif, write_mp4
from gui.language import install_language, translated
from gui.slides.projector import Projector

REHEARSING = 0.1  # its share of the progress bar


def render(order: Order, progress: Progress) -> list[Text]:
    """Returns any notes."""
    if sys.platform == "linux":  # elsewhere that platform lacks fonts, and a display is a given
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = (
        "1"  # no second icon in the Dock
    )
    make_application()
    install_language(order.language)
    if order.translated:
        order = replace(order, scenes=translated(order.scenes))
    projector = Projector(order.theme, vector=order.suffix in (".svg", ".pdf"))
    rehearsals, size = Rehearsals(), QSize(*order.size)

    def lecturer_of(*scenes: Scene) -> Lecturer:
        shows = rehearsals.shows_for(scenes, Event(), lambda share: progress(REHEARSING * share))
        return Lecturer(scenes, shows)

    try:
        if order.suffix in STILLS:
            moment = order.moment or last_beat(lecturer_of(order.scenes[0]))
            with about(order.path):
                data = still(projector, size, moment, order.suffix)
            write_bytes(order.path, data)
        else:
            images = frames(order, lecturer_of(*order.scenes), projector, progress)
            # A nameless file leaves nothing behind, even if the process is killed.
            with about(order.path), tempfile.TemporaryFile(dir=order.path.resolve().parent) as file:
                if order.suffix == ".mp4":
                    write_mp4(file, images, order.size)
                else:
                    write_gif(file, images, projector.look.theme)
                file.seek(0)
                write_stream(order.path, file)
    finally:
        projector.close()
    return rehearsals.notes(order.scenes)


def last_beat(lecturer: Lecturer) -> Moment:
    """The opening of the scene, with all of its decision if it has one."""
    moment = lecturer.frame()
    return moment if moment.beat is None else replace(moment, beat=VERDICT)


def frames(
    order: Order, lecturer: Lecturer, projector: Projector, progress: Progress
) -> Iterator[QImage]:
    count = max(2, round((order.duration or lecturer.duration) * FRAME_RATES[order.suffix]))
    shown = None
    for number in range(count):
        lecturer.go_to_time(lecturer.duration * number / (count - 1), math.inf)
        if lecturer.moving or shown != lecturer.at:
            image = projector.image(QSize(*order.size), lecturer.frame())
            shown = None if lecturer.moving else lecturer.at
        yield image
        progress(REHEARSING + (1 - REHEARSING) * (number + 1) / count)
