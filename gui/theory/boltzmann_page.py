"""The real kernel's histogram over the exact distribution of length."""

from PySide6.QtCore import QPropertyAnimation, QSignalBlocker
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.boltzmann_scene import BoltzmannScene, can_be_listed
from annealab.engine.opening.examples import example_cities
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.moves import MOVE
from annealab.engine.support.text import format_number
from annealab.engine.theory.sampler import Histogram, Sampler
from annealab.gui.background.worker import Worker
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import Button, label, row
from annealab.gui.common.words import brief, percent, tr
from annealab.gui.model.session import Session
from annealab.gui.plots.readout import Readout
from annealab.gui.theory.page import SLIDER_STEPS, page_layout, page_slider
from annealab.gui.theory.theory_plots import BoltzmannPlot

SWEEP = 16_000  # milliseconds


class BoltzmannPage(QWidget):
    """Samples tours at the slider's temperature, in a worker of its own."""

    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.stand_in = session, example_cities("ten")
        self.histogram: Histogram | None = None
        self.plot = plot = BoltzmannPlot(look)
        self.readout, self.slider = (
            Readout(tr("Temperature"), "temperature", look),
            page_slider(0.5),
        )
        self.distance, self.facts = (
            Readout(tr("Mismatch with the law"), "text", look),
            label(tone="muted", wrap=True),
        )
        self.distance.setToolTip(tr("Total variation between the histogram and the exact law"))
        self.move_box, sweep = QComboBox(), Button(tr("Sweep hot to cold"))
        self.move_box.setAccessibleName(tr("Move"))
        for key, option in MOVE.options.items():
            if key not in ("fitted", "large-step"):
                self.move_box.addItem(tr(option.label), key)
        self.sweeping = QPropertyAnimation(self.slider, b"value", self)
        self.sweeping.setStartValue(SLIDER_STEPS)
        self.sweeping.setEndValue(0)
        self.sweeping.setDuration(SWEEP)
        sweep.clicked.connect(lambda: self.sweeping.start())
        story = tr(
            "Held at one temperature, annealing visits each tour with probability exp(−f/t)/Z. "
            "With so few cities every tour can be listed, so the law is known exactly, and the "
            "bars, counted from the real kernel, must settle on it."
        )
        trial = tr(
            "Sweep it: hot, all tours are equally likely; cold, only the optimum is left. Then "
            "choose the neighbour move, which is not symmetric, and see the law fail."
        )
        controls = (
            self.readout,
            self.slider,
            4,
            row(self.move_box, sweep),
            self.distance,
            self.facts,
        )
        self.setLayout(
            page_layout(tr("Boltzmann's law, checked live"), story, trial, controls, (plot,))
        )
        self.worker = Worker[Sampler, tuple[Cities, str]](self)
        self.worker.frame.connect(self.show_histogram)
        self.worker.started.connect(self.forget)
        self.worker.begin()
        self.slider.valueChanged.connect(self.follow_slider)
        self.slider.sliderPressed.connect(self.sweeping.stop)
        self.move_box.activated.connect(self.follow)
        session.changed.connect(self.follow)

    @property
    def cities(self) -> Cities:
        own = self.session.cities
        return own if own and can_be_listed(own) else self.stand_in

    def follow(self) -> None:
        cities, move = subject = (self.cities, self.move_box.currentData())
        warmth = self.slider.value() / SLIDER_STEPS
        if self.isVisible() and subject != self.worker.wanted:
            self.worker.start(subject, lambda _: Sampler(cities, move, warmth))

    def follow_slider(self, value: int) -> None:
        self.worker.send(lambda sampler: sampler.set_warmth(value / SLIDER_STEPS))

    def moment(self, watched: Moment) -> Moment | None:
        if self.histogram is None or self.worker.shown is None:
            return None
        cities, move = self.worker.shown
        scene = BoltzmannScene(
            cities,
            Recipe(move=move),
            temperature=self.histogram.temperature,
        )
        return Moment(scene, self.histogram)

    def restore(self, scene: BoltzmannScene) -> None:
        def sampler(_: object) -> Sampler:
            made = Sampler(scene.cities, scene.recipe.move, 0)
            made.set_temperature(scene.temperature)
            return made

        self.move_box.setCurrentIndex(max(0, self.move_box.findData(scene.recipe.move)))
        self.worker.start((scene.cities, self.move_box.currentData()), sampler)

    def forget(self) -> None:
        self.histogram = None

    def show_histogram(self, histogram: Histogram) -> None:
        if self.histogram is None:  # a new sampler, which a scene may have set to another warmth
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(histogram.warmth * SLIDER_STEPS))
        self.histogram = histogram
        self.plot.show_histogram(histogram)
        self.readout.set_texts(format_number(histogram.temperature, 3))
        self.distance.set_texts(
            f"{histogram.distance:.3f}" if histogram.samples else "–",
            tr("{count} samples").format(count=brief(histogram.samples)),
        )
        facts = tr(
            "“{name}” has {tours:,} tours. By the law, the optimum gets {share} of the time."
        )
        self.facts.setText(
            facts.format(
                name=self.worker.shown[0].name[:30] if self.worker.shown else "",
                tours=histogram.tours,
                share=percent(histogram.optimum_share),
            )
        )

    @handler
    def showEvent(self, event: QShowEvent) -> None:
        self.worker.send(lambda sampler: sampler.set_watched(True))
        self.follow()

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.sweeping.stop()
        self.worker.pause()
