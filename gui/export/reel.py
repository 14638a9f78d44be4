"""A lecture as pictures: a still for each press, and the clip that leads up to it."""

import io
import math
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from annealab.engine.lecture.cues import Cue
from annealab.engine.lecture.lecturer import Lecturer
from annealab.engine.lecture.markup import Words
from annealab.engine.support.tasks import Progress
from annealab.gui.export.video import FRAME_RATES, Quality, write_mp4
from annealab.gui.slides.projector import Projector
from annealab.gui.slides.slide import notes_of

STILL_WORK = 0.3  # a still takes as long to make as this many seconds of a clip


class Reel:
    """Every format takes its pictures from here. They are drawn at exact times, so that they are
    the same however fast the machine is."""

    def __init__(
        self, lecturer: Lecturer, projector: Projector, size: QSize, progress: Progress
    ) -> None:
        self.lecturer, self.projector, self.size = lecturer, projector, size
        self.progress, self.cues = progress, lecturer.cues
        self.last_cues = {cue.scene: cue for cue in self.cues}
        self.work = np.cumsum([0, *(STILL_WORK + cue.arrives - cue.begins for cue in self.cues)])

    def presses(self) -> Iterator[Cue]:
        for at, cue in enumerate(self.cues):
            self.progress(self.work[at] / self.work[-1])
            yield cue

    def handout_notes(self, cue: Cue) -> Words | None:
        """A scene's notes go with its last press, so that they give no answer away."""
        is_last = cue is self.last_cues[cue.scene]
        return notes_of(cue.moment) if is_last and cue.moment.scene.notes.strip() else None

    def still(self, cue: Cue) -> QImage:
        return self.projector.image(self.size, cue.moment)

    def frames(self, begins: float, ends: float, count: int, size: QSize) -> Iterator[QImage]:
        """A rest repeats one image."""
        lecturer, shown = self.lecturer, None
        for clock in np.linspace(begins, ends, count).tolist():
            lecturer.go_to_time(clock, math.inf)
            if (moment := lecturer.frame()) is not shown:
                shown, image = moment, self.projector.image(size, moment)
            yield image
            done = self.work[lecturer.at] + min(clock, lecturer.cue.arrives) - lecturer.cue.begins
            self.progress(done / self.work[-1])

    def clip(self, cue: Cue, quality: Quality, size: QSize) -> bytes | None:
        """As MP4, if anything moves. Its last frame is the cue's still."""
        if cue.arrives == cue.begins:
            return None
        count = max(2, round((cue.arrives - cue.begins) * FRAME_RATES[".mp4"]))
        frames = self.frames(cue.begins, cue.arrives, count, size)
        write_mp4(file := io.BytesIO(), frames, count, size, quality)
        return file.getvalue()
