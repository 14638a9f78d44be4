"""The plots under a race on a slide. Each holds all of its curves, on a log scale if it can."""

import numpy as np

from annealab.engine.algorithms.protocol import algorithm_of
from annealab.engine.compare.contenders import MOST_RACING
from annealab.engine.compare.race import RaceFrame
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import format_number
from annealab.gui.common.theme import SERIES, Look
from annealab.gui.common.words import tr
from annealab.gui.compare.length_plot import LengthPlot
from annealab.gui.plots.axes import extent, linear_ticks, log_ticks, steady, thinned
from annealab.gui.plots.plot import NOTHING

QUENCH, POPULATION, HOT = "warning", "acceptance", "temperature"


def colours_by_method(recipes: list[Recipe]) -> list[str]:
    """Annealing, a quench and a population each keep their colour from scene to scene."""
    annealing = [
        algorithm_of(each).has_temperature and each["first"] == "given" for each in recipes
    ]
    starts = [each["t0"] if given else None for each, given in zip(recipes, annealing, strict=True)]
    warm, colours = sorted({t for t in starts if t}), list[str]()
    for recipe, t0 in zip(recipes, starts, strict=True):
        own = [POPULATION] * (not algorithm_of(recipe).has_temperature) + [QUENCH] * (t0 == 0)
        own += [HOT] * (len(warm) > 1 and t0 == warm[-1])
        own += [QUENCH] * (len(warm) > 2 and t0 == warm[0])
        spare = ["energy", "text", "optimum", *[HOT] * (len(warm) < 2), "muted"]
        colours.append(next((each for each in (*own, *spare) if each not in colours), "muted"))
    return colours


def logarithms(values: Floats) -> Floats:
    return np.log10(np.where(values > 0, values, np.nan))


class LanesPlot(LengthPlot):
    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look, name)
        self.curves = [self.curve(colour, 1.8) for colour in SERIES[:MOST_RACING]]
        self.series = [self.curves]
        self.by_hand, self.hand_caption = self.curve("best", 1, dashed=True), self.caption("best")
        self.number_x_axis("")
        self.restyle()

    def show_lines(
        self,
        lines: list[tuple[Floats, Floats]],
        logarithmic: bool,
        levels: tuple[tuple[str, float | None], ...] = (),
    ) -> None:
        """`levels` are the known length and the user's own, each with its name."""
        scaled = logarithms if logarithmic else np.asarray
        heights = [scaled(np.array([] if level is None else [level])) for _, level in levels]
        needed = extent(*(scaled(y) for _, y in lines), *heights) or (0, 1)
        span = steady(self.y_span, needed, 0.7 if logarithmic else 1e-3 * abs(needed[1]) or 1)
        self.set_y_span(span, log_ticks if logarithmic else linear_ticks)
        for place, curve in enumerate(self.curves):
            x, y = lines[place] if place < len(lines) else (NOTHING, NOTHING)
            curve.setData(*thinned(x, scaled(y), 0.6 * self.width()))
        marks = (self.known, self.known_caption, 1), (self.by_hand, self.hand_caption, -1)
        for (curve, caption, side), (name, _), height in zip(marks, levels, heights, strict=False):
            self.draw_level(curve, height)
            self.place(caption, name * len(height), 0, height.sum(), 6, side)

    def show_lengths(self, race: RaceFrame, by_hand: float | None) -> None:
        """Plot each contender's length. The line of one that has stopped goes on level."""
        curves, known = [lane.snapshot.curves for lane in race.lanes], race.known
        now = max(each.proposals[-1] for each in curves)
        lines = [(np.append(c.proposals, now), np.append(c.energy, c.energy[-1])) for c in curves]
        own = tr("your tour, {length}").format(length=format_number(by_hand or 0))
        levels = (tr(known.label), known.length) if known else ("", None), (own, by_hand)
        self.span_to(race.budget, [])
        self.show_lines(lines, all(y.min() > 0 for _, y in lines), levels)

    def show_schedules(self, race: RaceFrame) -> None:
        self.span_to(race.budget, [])
        self.show_lines([lane.snapshot.curves[:2] for lane in race.lanes], logarithmic=True)

    def show_equilibrium(self, race: RaceFrame) -> None:
        """Hot is on the left, so that a run goes from left to right."""
        curves = [lane.snapshot.curves for lane in race.lanes]
        lines = [(-logarithms(each.temperature), each.energy) for each in curves]
        low, high = extent(*(x for x, _ in lines)) or (0, 1)
        span = low - 0.05, max(high + 0.05, low + 1.7)
        self.set_x_span(span, [(-at, text) for at, text in log_ticks((-span[1], -span[0]), 4)])
        self.show_lines(lines, all(y.min() > 0 for _, y in lines))
