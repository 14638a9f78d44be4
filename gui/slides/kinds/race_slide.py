"""The slide of a race: a map for each contender, above their lengths."""

import math
from typing import cast

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from annealab.engine.compare.contenders import MOST_RACING
from annealab.engine.compare.race import RaceFrame
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.recipes.rules.first_temperature import T0
from annealab.engine.support.text import format_number
from annealab.gui.common.theme import SERIES, Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import brief, length_text, percent, tr
from annealab.gui.map.map_view import MapView
from annealab.gui.slides.lettering import Heading
from annealab.gui.slides.race_plots import LanesPlot, colours_by_method
from annealab.gui.slides.slide import Slide

WIDE = 900


class SlidePane(QWidget):
    def __init__(self, look: Look, colour: str) -> None:
        super().__init__()
        self.heading, self.map = Heading(look, 20, 700, colour), MapView(look, legend=False)
        self.map.setMinimumSize(0, 0)
        self.below = Heading(look, 18, 500, "temperature")  # for what has no room in the heading
        self.setLayout(column(self.heading, self.below, self.map, spacing=0))


class RaceSlide(Slide[RaceScene, RaceFrame]):
    shows, names = RaceScene, "verdict best proposals budget"
    parts = ("names", "schedules", "equilibrium", "readouts")

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.panes = [SlidePane(look, colour) for colour in SERIES[:MOST_RACING]]
        self.grid, self.under = QGridLayout(), QWidget()
        self.grid.setHorizontalSpacing(24)
        self.plots = {
            "schedules": LanesPlot(look, tr("Temperature, on a log scale")),
            "equilibrium": LanesPlot(look, tr("Length against temperature")),
            "lengths": LanesPlot(look, tr("Length, by proposals made")),
        }
        self.holders = {key: QWidget() for key in self.plots}
        for key, holder in self.holders.items():
            holder.setLayout(self.titled(self.plots[key]))
        self.under.setLayout(row(*self.holders.values(), spacing=12))
        self.body = column(self.grid, self.under)
        self.compose(self.body)

    def arrange(self, moment: Moment) -> None:
        """Two maps are larger with the plots beside them, and more maps with the plots below."""
        scene, plotted = self.scene, self.scene.layout == "plots"
        count, ways = len(scene.contenders), QBoxLayout.Direction
        across, beside = (
            2 if count == MOST_RACING and not plotted else count,
            count < 3 and self.width() > WIDE,
        )
        self.body.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        cast(QBoxLayout, self.under.layout()).setDirection(
            ways.TopToBottom if beside else ways.LeftToRight
        )
        self.body.setStretch(0, 5 if beside else 4)
        self.body.setStretch(1, 2)
        self.body.setSpacing(24 if beside else 6)
        self.under.setVisible(plotted)
        colours = colours_by_method([each.recipe(1) for each in scene.contenders])
        for key, plot in self.plots.items():
            lengths = key == "lengths" and "equilibrium" not in scene.layers
            self.holders[key].setVisible(lengths or key in scene.layers)
            plot.recolour(colours)
        for place, pane in enumerate(self.panes):
            self.grid.addWidget(pane, *divmod(place, across))
            pane.setVisible(place < count)
            pane.below.setVisible(across > 2)
            pane.heading.colour = pane.map.colour = colours[place % count]
            pane.map.drawn = None

    def show_picture(self, picture: RaceFrame, moment: Moment) -> None:
        recipes = (lane.snapshot.recipe for lane in picture.lanes)
        starts = {recipe["t0"] for recipe in recipes if recipe["first"] == "given"}
        for pane, lane in zip(self.panes, picture.lanes, strict=False):
            pane.heading.title = lane.label
            t, length = lane.snapshot.temperature, length_text(lane.length, lane.snapshot.cities)
            held = lane.snapshot.recipe["cooling"] == "constant" and t is not None
            t0 = f"t₀ = {brief(lane.snapshot.recipe[T0])}" * (
                len(starts) == len(picture.lanes) < MOST_RACING
            )
            pane.below.title = f"t = {format_number(t or 0, 3)}" if held else t0
            now = not lane.result and pane.below.isHidden()
            figure = (
                tr("now {length}").format(length=length) if now else length,
                pane.heading.colour,
            )
            pane.heading.figures = pane.below.figures = []
            if self.shows_part("readouts", moment):
                (pane.heading if pane.below.isHidden() else pane.below).figures = [figure]
            pane.map.show_frame(lane)
        schedules, equilibrium, lengths = self.plots.values()
        if schedules.isVisible():
            schedules.show_schedules(picture)
        if equilibrium.isVisible():
            equilibrium.show_equilibrium(picture)
        if lengths.isVisible():
            lengths.show_lengths(picture, self.scene.by_hand)

    @staticmethod
    def facts(scene: RaceScene, picture: RaceFrame) -> dict[str, str]:
        ranked = sorted(picture.lanes, key=lambda lane: lane.snapshot.recipe.sign * lane.length)
        snapshots = (lane.snapshot for lane in picture.lanes)
        best = min(snapshots, key=lambda each: each.recipe.sign * each.best_energy)
        first, second = (lane.length for lane in (ranked * 2)[:2])
        verdict = (
            tr("{winner} ends {lead} shorter.")
            if first < second
            else tr("{winner} ends {lead} longer.")
        )
        if math.isclose(first, second, rel_tol=1e-11):
            verdict = tr("It is a tie.")
        elif not picture.over:
            verdict = tr("{winner} leads by {lead}.")
        return {
            "verdict": verdict.format(
                winner=ranked[0].label, lead=percent(abs(first / (second or 1) - 1))
            ),
            "budget": f"{scene.budget:,}",
            "best": length_text(best.best_energy, best.cities),
            "proposals": f"{max(lane.snapshot.proposals for lane in picture.lanes):,}",
        }
