"""The real kernel's histogram over the exact distribution of length."""

import numpy as np
from PySide6.QtCore import QPropertyAnimation
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from engine.cities import Cities
from engine.examples import example_cities
from engine.rules.moves import MOVE
from engine.study.boltzmann import MOST_ENUMERATED
from engine.study.sampler import Sampler, Tally
from engine.text import figure
from gui.plots.axes import linear_ticks, percent_ticks, steady
from gui.plots.items import stairs
from gui.plots.plot import Plot
from gui.plots.readout import Readout
from gui.session import Session
from gui.theme import Look
from gui.theory.page import SLIDER_STEPS, page_layout, temperature_slider
from gui.widgets import Button, label, row
from gui.words import brief, percent, tr
from gui.worker import Worker

SWEEP = 16_000  # milliseconds


class BoltzmannPage(QWidget):
    def __init__(self, session: Session, look: Look) -> None:
        super().__init__()
        self.session, self.stand_in = session, example_cities("ten")
        self.tally: Tally | None = None
        self.plot = plot = Plot(look, tr("Share of the time spent at each length"))
        self.gaining, self.seen = plot.area("energy", 0.08), plot.area("temperature", 0.65)
        self.uniform, self.exact = plot.curve("muted", 1), plot.curve("text", 1.8)
        self.mean = plot.curve("energy", 1.2)
        self.names = [
            plot.caption(colour) for colour in ("energy", "energy", "muted", "text", "temperature")
        ]
        plot.number_x_axis(tr("tour length"))
        plot.restyle()
        self.readout, self.slider = (
            Readout(tr("Temperature"), "temperature", look),
            temperature_slider(0.5),
        )
        self.distance, self.facts = (
            Readout(tr("Distance"), "text", look),
            label(tone="muted", wrap=True),
        )
        self.distance.setToolTip(tr("Total variation between the histogram and the exact law"))
        self.move_box, sweep = QComboBox(), Button(tr("Sweep hot to cold"))
        self.move_box.setAccessibleName(tr("Move"))
        for key, option in MOVE.options.items():
            if key != "fitted":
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
        self.worker = Worker(self)
        self.worker.frame.connect(self.show_tally)
        self.worker.begin()
        self.slider.valueChanged.connect(
            lambda value: self.worker.send("set_warmth", value / SLIDER_STEPS)
        )
        self.slider.sliderPressed.connect(self.sweeping.stop)
        self.move_box.activated.connect(self.follow)
        session.changed.connect(self.follow)

    @property
    def cities(self) -> Cities:
        own = self.session.cities
        return own if own and 4 <= len(own) <= MOST_ENUMERATED else self.stand_in

    def follow(self) -> None:
        cities, move = subject = (self.cities, self.move_box.currentData())
        warmth = self.slider.value() / SLIDER_STEPS
        if self.isVisible() and subject != self.worker.wanted:
            self.worker.start(subject, lambda _: Sampler(cities, move, warmth))

    def show_tally(self, tally: Tally) -> None:
        self.tally, plot, edges = tally, self.plot, tally.edges
        span = float(edges[0]), float(edges[-1])
        plot.set_x_span(span, linear_ticks(span, 7))
        _, top = steady(plot.y_span, (0, 1.15 * max(tally.exact.max(), tally.uniform.max())), 0.05)
        plot.set_y_span((0, top), percent_ticks)
        x, heights = stairs(edges, tally.seen)
        self.seen.fill_between(x, 0, heights)
        self.gaining.fill_between(np.array([span[0], tally.mean]), 0, top)
        self.exact.setData(*stairs(edges, tally.exact))
        self.uniform.setData(*stairs(edges, tally.uniform))
        self.mean.setData(np.full(2, tally.mean), np.array([0, top]))
        mean, gaining, uniform, exact, seen = self.names
        plot.place(mean, "⟨f⟩ = " + figure(tally.mean, 4), tally.mean, top, 6, 4)
        plot.place(
            gaining, tr("← cooling makes shorter tours than this likelier"), tally.mean, top, 6, 22
        )
        for line, (name, words) in enumerate(
            (
                (seen, tr("bars: the real kernel")),
                (exact, tr("line: the exact law")),
                (uniform, tr("thin line: all tours alike")),
            )
        ):
            plot.place(name, words, span[1], top, -4, 52 + 18 * line)
        self.readout.set_texts(figure(tally.temperature, 3))
        self.distance.set_texts(
            f"{tally.distance:.3f}" if tally.samples else "–",
            tr("{count} samples").format(count=brief(tally.samples)),
        )
        facts = tr(
            "“{name}” has {tours:,} tours. By the law, the optimum gets {share} of the time."
        )
        self.facts.setText(
            facts.format(
                name=self.worker.shown[0].name[:30],
                tours=tally.tours,
                share=percent(tally.optimum_share),
            )
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.worker.send("set_watched", True)
        self.follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self.sweeping.stop()
        self.worker.send("pause")
