"""The share of proposals accepted: of all, and of the uphill ones alone."""

from annealab.engine.playback.frame import Frame
from annealab.gui.common.theme import Look
from annealab.gui.common.words import percent, tr
from annealab.gui.plots.axes import extent, percent_ticks
from annealab.gui.plots.live import SETTLING, LivePlot
from annealab.gui.plots.readout import Readout

CEILINGS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0)


class AcceptancePlot(LivePlot):
    """The lowest plot, so it carries the numbers of the x axis that all three share."""

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Acceptance plot"))
        self.readout = Readout(tr("Accepted"), "acceptance", look)
        self.uphill = self.curve("muted", 1.2)
        self.all = self.curve("acceptance", 2)
        self.captions = self.caption("acceptance"), self.caption("muted")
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
        _, highest = extent(curves.acceptance_rate[settled]) or (0, 1)
        ceiling = next(ceiling for ceiling in CEILINGS if ceiling >= highest)
        self.set_y_span((-0.015 * ceiling, 1.02 * ceiling), percent_ticks)
        self.draw(self.all, curves.proposals, curves.acceptance_rate)
        self.draw(self.uphill, curves.proposals, curves.uphill_rate)
        self.draw_past(frame, lambda ghost: ghost.acceptance_rate)

        # Each curve is named where the two lie furthest apart: early on.
        at = int(curves.proposals.searchsorted(min(snapshot.proposals, 0.2 * self.x_span[1])))
        x, named = curves.proposals[at], snapshot.proposals > 0.12 * self.x_span[1]
        self.place(
            self.captions[0],
            tr(plots.rate.label) * named,
            x,
            curves.acceptance_rate[at],
            5,
            -2,
        )
        room_below = curves.uphill_rate[at] / ceiling * self.box.height()
        apart = named and room_below > 1.5 * self.look.smallest
        self.place(
            self.captions[1],
            tr(plots.second_rate.label) if apart and plots.second_rate else "",
            x,
            curves.uphill_rate[at],
            -5,
            2,
        )
