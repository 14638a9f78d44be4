"""The slide of a race: a map for each contender, above their lengths."""

import math

from PySide6.QtWidgets import QGridLayout, QWidget

from annealab.engine.compare.contenders import MOST_RACING
from annealab.engine.compare.race import RaceFrame
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column
from annealab.gui.common.words import length_text, percent, tr
from annealab.gui.compare.compare_plots import COLOURS, RacePlot
from annealab.gui.map.map_view import MapView
from annealab.gui.slides.lettering import Heading
from annealab.gui.slides.slide import Slide


class SlidePane(QWidget):
    def __init__(self, look: Look, colour: str) -> None:
        super().__init__()
        self.heading, self.map = Heading(look, 20, 700, colour), MapView(look, legend=False)
        self.map.setMinimumSize(0, 0)
        self.setLayout(column(self.heading, self.map, spacing=0))


class RaceSlide(Slide[RaceScene, RaceFrame]):
    shows, names = RaceScene, "verdict best proposals budget"
    parts = ("names", "readouts")

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.panes = [SlidePane(look, colour) for colour in COLOURS[:MOST_RACING]]
        self.grid, self.plot = QGridLayout(), RacePlot(look)
        self.grid.setHorizontalSpacing(28)
        for place, pane in enumerate(self.panes):
            self.grid.addWidget(pane, 0, place)
        body = column(self.grid, self.plot)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.compose(body)

    def arrange(self, moment: Moment) -> None:
        count, plotted = len(self.scene.contenders), self.scene.layout == "plots"
        across = 2 if count == MOST_RACING and not plotted else count
        self.plot.setVisible(plotted)
        for place, pane in enumerate(self.panes):
            self.grid.addWidget(pane, *divmod(place, across))
            pane.setVisible(place < count)
            pane.heading.colour = COLOURS[place] if plotted else "text"

    def show_picture(self, picture: RaceFrame, moment: Moment) -> None:
        for pane, lane in zip(self.panes, picture.lanes, strict=False):
            pane.heading.title = lane.label
            length = length_text(lane.length, lane.snapshot.cities)
            length = length if lane.result else tr("now {length}").format(length=length)
            pane.heading.figures = [(length, pane.heading.colour)] * self.shows_part(
                "readouts", moment
            )
            pane.map.show_frame(lane)
        if self.plot.isVisible():
            self.plot.show_race(picture, picture.known, self.scene.by_hand)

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
