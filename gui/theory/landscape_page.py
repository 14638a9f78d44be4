"""Descent against Metropolis on a curve that the user can redraw."""

import math
from dataclasses import replace

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.support.text import format_number
from annealab.engine.theory.landscape import FRAMES_A_SECOND, Landscape, two_valleys
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button, row
from annealab.gui.common.words import tr
from annealab.gui.plots.readout import Readout
from annealab.gui.theory.page import SLIDER_STEPS, Ticking, page_layout, page_slider
from annealab.gui.theory.theory_plots import ValleyPlot, WalkersPlot

COLDEST, DECADES = -2, 2.6  # of the slider's temperatures, as powers of ten


class LandscapePage(Ticking):
    def __init__(self, look: Look) -> None:
        super().__init__(1000 // FRAMES_A_SECOND)
        self.landscape, self.temperature = Landscape(), 0.0
        self.curve, self.histogram = ValleyPlot(look), WalkersPlot(look)
        self.curve.stroked.connect(self.landscape.redraw)
        self.readout, self.slider = (
            Readout(tr("Temperature"), "temperature", look),
            page_slider(0.12),
        )
        release, restore = Button(tr("Start again")), Button(tr("Restore the curve"))
        release.clicked.connect(lambda: self.landscape.release())
        restore.clicked.connect(self.restore_curve)
        story = tr(
            "Greedy descent only goes down, so it stays in the first valley that it finds. "
            "Metropolis walkers sometimes climb, and in time they spread by the exact law "
            "P(i) ∝ |N(i)| exp(−f(i)/t). The two ends have one neighbour in place of two, "
            "so they get half the share."
        )
        trial = tr(
            "Warm the walkers until they cross the ridge, then cool slowly: they gather in the "
            "deeper valley. Cool at once, and many are trapped where the law has none."
        )
        controls = (self.readout, self.slider, 4, row(release, restore))
        self.setLayout(
            page_layout(
                tr("Escaping a valley"), story, trial, controls, (self.curve, self.histogram)
            )
        )
        self.slider.valueChanged.connect(self.follow_slider)
        self.follow_slider()

    def follow_slider(self) -> None:
        self.temperature = 10 ** (DECADES * self.slider.value() / SLIDER_STEPS + COLDEST)

    def restore_curve(self) -> None:
        self.landscape.heights = two_valleys()

    def advance(self) -> None:
        self.landscape.advance(self.temperature)
        frame = self.landscape.frame(self.temperature)
        self.curve.show_frame(frame)
        self.histogram.show_frame(frame)
        self.readout.set_texts(format_number(self.temperature, 2))

    def moment(self, watched: Moment) -> Moment | None:
        frame = self.landscape.frame(self.temperature)
        scene = LandscapeScene(watched.scene.cities, temperature=self.temperature)
        return Moment(replace(scene, heights=frame.heights), frame)

    def restore(self, scene: LandscapeScene) -> None:
        self.slider.setValue(
            round((math.log10(scene.temperature) - COLDEST) / DECADES * SLIDER_STEPS)
        )
        self.landscape.heights, self.temperature = scene.heights.copy(), scene.temperature
        self.landscape.release()
