"""The lengths in a race, against proposals or computing time."""

import math
from functools import partial

import numpy as np

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.contenders import MOST_RACING
from annealab.engine.compare.race import RaceFrame
from annealab.engine.compare.statistics import BEST_FOUND
from annealab.engine.support.text import format_number
from annealab.gui.common.theme import SERIES, Look
from annealab.gui.common.words import tr
from annealab.gui.compare.length_plot import LengthPlot
from annealab.gui.plots.axes import thinned
from annealab.gui.plots.plot import NOTHING


class RacePlot(LengthPlot):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Lengths in the race"))
        self.by_hand, self.hand_caption = self.curve("best", 1, dashed=True), self.caption("best")
        self.curves = [self.curve(colour, 1.8) for colour in SERIES[:MOST_RACING]]
        self.captions = [self.caption(colour) for colour in SERIES[:MOST_RACING]]
        self.set_by_time(False)
        self.restyle()

    def set_by_time(self, by_time: bool) -> None:
        self.by_time = by_time
        self.number_x_axis(tr("computing time (s)") if by_time else tr("proposals"))
        self.zoom_to(None)

    def show_race(self, race: RaceFrame, known: KnownLength | None, by_hand: float | None) -> None:
        self.show_again = partial(self.show_race, race, known, by_hand)
        lines = [
            (lane.snapshot.curves.proposals, lane.snapshot.curves.energy) for lane in race.lanes
        ]
        now = max(x[-1] for x, _ in lines)
        if self.by_time:
            lines = [
                (np.interp(x, *lane.clock), y)
                for lane, (x, y) in zip(race.lanes, lines, strict=True)
            ]
            latest = max(1e-3, *(x[-1] for x, _ in lines))
            end = latest if race.over else 1.5 ** math.ceil(math.log(latest, 1.5))
        else:  # one that has stopped stays where it is
            lines, end = [(np.append(x, now), np.append(y, y[-1])) for x, y in lines], race.budget
        self.span_to(end, [lane.label for lane in race.lanes], whole=not self.by_time)
        sign = race.lanes[0].snapshot.recipe.sign
        best = sign * min(sign * lane.snapshot.best_energy for lane in race.lanes)
        self.reference = known or KnownLength(best, BEST_FOUND)
        hand = NOTHING if by_hand is None else np.array([by_hand])
        # The scale of lengths follows the later part, where the race is decided.
        self.fit(
            np.concatenate([hand, *(y[x >= 0.5 * x[-1] * (not self.as_gap)] for x, y in lines)]),
            known,
        )
        ends = []
        for lane, curve, line in zip(race.lanes, self.curves, lines, strict=False):
            x, y = self.within(*line)
            curve.setData(*thinned(x, y, 0.6 * self.width()))
            ends.append((lane.label, self.visible[1] if self.by_time else x[-1], y[-1]))
        for curve in self.curves[len(lines) :]:
            curve.setData(NOTHING, NOTHING)
        self.name_ends(self.captions, ends)
        self.draw_level(self.by_hand, height := self.heights(hand))
        words = tr("your tour, {length}").format(length=format_number(hand.sum()))
        self.place(self.hand_caption, words * len(hand), 0, height.sum(), 6, -1)
