"""The share of proposals accepted: of all, and of the uphill ones alone."""

import numpy as np

from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.rules.moves import MOVE
from annealab.engine.support.arrays import Floats
from annealab.gui.common.theme import Look
from annealab.gui.common.words import percent, tr
from annealab.gui.plots.axes import extent, percent_ticks
from annealab.gui.plots.live import SETTLING, LivePlot
from annealab.gui.plots.plot import NOTHING
from annealab.gui.plots.readout import Readout

CEILINGS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0)
MOVE_COLOURS = ("energy", "optimum", "warning", "temperature", "text")


class AcceptancePlot(LivePlot):
    """The lowest plot, so it carries the numbers of the x axis that all three share."""

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Acceptance plot"))
        self.readout = Readout(tr("Accepted"), "acceptance", look)
        self.uphill = self.curve("muted", 1.2)
        self.all = self.curve("acceptance", 2)
        self.captions = self.caption("acceptance"), self.caption("muted")
        self.moves = {
            key: (self.curve(colour, 1.6), self.caption(colour))
            for key, colour in zip(MOVE.mixable, MOVE_COLOURS, strict=True)
        }
        self.number_x_axis(tr("proposals"))
        self.setToolTip(tr("Click to go to that moment."))
        self.restyle()

    def show_acceptance(self, rate: float, frame: Frame) -> None:
        snapshot, curves = frame.snapshot, frame.snapshot.curves
        plots = snapshot.algorithm.plots
        self.readout.title = tr(plots.rate.title)
        self.readout.set_texts(
            percent(rate), tr(plots.rate.remark).format(share=percent(snapshot.uphill_rate))
        )
        assert self.x_span
        settled = curves.proposals >= min(SETTLING * self.x_span[1], snapshot.proposals / 2)
        rates, mixed = getattr(curves, plots.rate.curve), snapshot.mixed_moves
        _, highest = extent(rates[settled], *(each[settled] for each in mixed.values())) or (0, 1)
        second = curves.uphill_rate if plots.second_rate and not mixed else rates * np.nan
        ceiling = next(ceiling for ceiling in CEILINGS if ceiling >= highest)
        self.set_y_span((-0.015 * ceiling, 1.02 * ceiling), percent_ticks)
        self.draw(self.all, curves.proposals, rates)
        self.draw(self.uphill, curves.proposals, second)
        self.draw_past(frame, lambda ghost: getattr(ghost, plots.rate.curve))

        # Each curve is named where the two lie furthest apart: early on.
        at = int(curves.proposals.searchsorted(min(snapshot.proposals, 0.2 * self.x_span[1])))
        x, named = curves.proposals[at], snapshot.proposals > 0.12 * self.x_span[1]
        self.place(
            self.captions[0],
            tr(plots.rate.label) * (named and not mixed),
            x,
            rates[at],
            5,
            -2,
        )
        room_below = second[at] / ceiling * self.box.height()
        apart = named and room_below > 1.5 * self.look.smallest
        self.place(
            self.captions[1],
            tr(plots.second_rate.label) if apart and plots.second_rate else "",
            x,
            second[at],
            -5,
            2,
        )
        self.show_moves(curves.proposals, mixed)

    def show_moves(self, proposals: Floats, mixed: dict[str, Floats]) -> None:
        """Their key is in the top right corner, which a cooling run leaves empty."""
        assert self.x_span and self.y_span
        line = 0
        for key, (curve, caption) in self.moves.items():
            if key in mixed:
                self.draw(curve, proposals, mixed[key])
                words = f"{tr(MOVE.options[key].label)} {percent(mixed[key][-1])}"
                self.place(caption, words, self.x_span[1], self.y_span[1], -2, 1 + line)
                line += self.look.smallest + 3
            elif caption.isVisible():
                curve.setData(NOTHING, NOTHING)
                caption.hide()
