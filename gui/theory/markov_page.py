"""The Markov chain of five cities, from a start and at a temperature that the user chooses."""

import math

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.markov_scene import MarkovScene
from annealab.engine.support.text import format_number
from annealab.engine.theory.landscape import FRAMES_A_SECOND
from annealab.engine.theory.markov import CITIES, MarkovChain
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.plots.readout import Readout
from annealab.gui.theory.markov_view import MarkovView
from annealab.gui.theory.page import (
    SLIDER_STEPS,
    Ticking,
    lent_cities,
    page_layout,
    page_slider,
)

COLDEST, DECADES = -2, 3  # as powers of ten times the range of lengths


class MarkovPage(Ticking):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__(1000 // FRAMES_A_SECOND)
        self.session, self.cities = session, lent_cities(session, CITIES)
        self.chain, self.temperature = MarkovChain(self.cities), 0.0
        self.view, self.slider = MarkovView(look), page_slider(0.5)
        self.readout, self.distance = (
            Readout(tr("Temperature"), "temperature", look),
            Readout(tr("Distance"), "text", look),
        )
        again = Button(tr("Start again"))
        story = tr(
            "Five cities have twelve tours, and a line joins two that differ by one reversal. A "
            "step's probability is that of proposing it, 1/5, times that of accepting it. Step by "
            "step, probability flows until it follows Boltzmann's law."
        )
        trial = tr(
            "Click a tour to start from it: the end is always the same. Then change the "
            "temperature."
        )
        controls = (self.readout, self.slider, 4, again, self.distance)
        self.setLayout(page_layout(tr("A Markov chain"), story, trial, controls, (self.view,)))
        again.clicked.connect(lambda: self.chain.release(self.chain.start))
        self.view.picked.connect(lambda tour: self.chain.release(tour))
        self.slider.valueChanged.connect(self.follow_slider)
        self.follow_slider()

    def follow_slider(self) -> None:
        self.temperature = self.chain.spread * 10 ** (
            DECADES * self.slider.value() / SLIDER_STEPS + COLDEST
        )

    def advance(self) -> None:
        if (cities := lent_cities(self.session, CITIES)) is not self.cities:
            self.cities, self.chain = cities, MarkovChain(cities)
            self.follow_slider()
        self.chain.advance(self.temperature)
        self.view.show_picture(frame := self.chain.frame(self.temperature))
        self.readout.set_texts(format_number(self.temperature, 3))
        self.distance.set_texts(f"{frame.distance:.3f}", tr("from the law"))

    def moment(self, watched: Moment) -> Moment | None:
        scene = MarkovScene(self.cities, temperature=self.temperature, start=self.chain.start)
        return Moment(scene, self.chain.frame(self.temperature))

    def restore(self, scene: MarkovScene) -> None:
        self.cities, self.chain = scene.cities, MarkovChain(scene.cities, scene.start)
        warmth = (math.log10(scene.temperature / self.chain.spread) - COLDEST) / DECADES
        self.slider.setValue(round(SLIDER_STEPS * min(1, max(0, warmth))))
        self.temperature = scene.temperature
