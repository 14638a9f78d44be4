"""The algorithm's lines, which the user steps through."""

from collections.abc import Iterator
from dataclasses import replace

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.loop_scene import LoopScene
from annealab.engine.theory.loop import FEWEST_CITIES, LoopFrame, frames_of
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button, label, row
from annealab.gui.common.words import length_text, tr
from annealab.gui.model.session import Session
from annealab.gui.plots.readout import Readout
from annealab.gui.theory.loop_view import LoopView
from annealab.gui.theory.page import (
    SLIDER_STEPS,
    Ticking,
    lent_cities,
    page_layout,
    page_slider,
)

TICK = 16  # milliseconds
FASTEST = 60  # lines a second


class LoopPage(Ticking):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__(TICK)
        self.session, self.owed = session, 0.0
        self.scene: LoopScene | None = None
        self.frame: LoopFrame | None = None
        self.frames: Iterator[LoopFrame] = iter(())
        self.view, self.speed = LoopView(look), page_slider(0.2)
        self.speed.setAccessibleName(tr("Speed"))
        self.length = Readout(tr("Energy"), "energy", look)
        step, again = Button(tr("Next line")), Button(tr("Start again"))
        story = tr(
            "All of annealing is two loops. The inner one makes L proposals at one temperature, "
            "and the outer one cools. Here f is a tour's length, and r a new random number from 0 "
            "to 1."
        )
        trial = tr(
            "Go line by line until a rise passes. Then speed it up, and see the refusals take over."
        )
        controls = (
            label(tr("Speed"), "muted", 15, 500),
            self.speed,
            4,
            row(step, again),
            self.length,
        )
        self.setLayout(page_layout(tr("The loop"), story, trial, controls, (self.view,)))
        step.clicked.connect(lambda: self.speed.setValue(0))
        step.clicked.connect(self.next_line)
        again.clicked.connect(self.begin)

    def begin(self) -> None:
        self.restore(LoopScene(lent_cities(self.session, FEWEST_CITIES), seed=self.session.seed))

    def restore(self, scene: LoopScene) -> None:
        self.scene, self.frames = scene, frames_of(scene.cities, scene.seed)
        self.next_line()

    def advance(self) -> None:
        wanted = lent_cities(self.session, FEWEST_CITIES), self.session.seed
        if not self.scene or (self.scene.cities, self.scene.seed) != wanted:
            self.begin()
        self.owed += FASTEST * (self.speed.value() / SLIDER_STEPS) ** 2.5 * TICK / 1000
        if self.owed >= 1:
            self.owed -= 1
            self.next_line()

    def next_line(self) -> None:
        if frame := next(self.frames, None):
            self.frame = frame
            self.view.show_picture(frame)
            self.length.set_texts(length_text(frame.length, frame.run.snapshot.cities))

    def moment(self, watched: Moment) -> Moment | None:
        return Moment(replace(self.scene), self.frame) if self.scene and self.frame else None
