"""The slides of the Compare and Theory views."""

from PySide6.QtWidgets import QGridLayout, QWidget

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.contenders import MOST_RACING
from annealab.engine.compare.race import RaceFrame
from annealab.engine.compare.statistics import Report
from annealab.engine.lecture.lecturer import Moment
from annealab.engine.support.text import format_number
from annealab.engine.theory.landscape import LandscapeFrame
from annealab.engine.theory.sampler import Histogram
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import length_text, tr
from annealab.gui.compare.compare_plots import COLOURS, BandPlot, BoxPlot, RacePlot
from annealab.gui.map.map_view import MapView
from annealab.gui.slides.lettering import Heading
from annealab.gui.slides.slide import Slide
from annealab.gui.theory.theory_plots import BoltzmannPlot, ValleyPlot, WalkersPlot


class Pane(QWidget):
    def __init__(self, look: Look, colour: str) -> None:
        super().__init__()
        self.heading, self.map = Heading(look, 20, 700, colour), MapView(look, legend=False)
        self.map.setMinimumSize(0, 0)
        self.setLayout(column(self.heading, self.map, spacing=0))


class RaceSlide(Slide):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.panes = [Pane(look, colour) for colour in COLOURS[:MOST_RACING]]
        self.grid, self.plot = QGridLayout(), RacePlot(look)
        self.grid.setHorizontalSpacing(28)
        for place, pane in enumerate(self.panes):
            self.grid.addWidget(pane, 0, place)
        body = column(self.grid, self.plot)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.compose(body)

    def arrange(self, moment: Moment) -> None:
        count, plotted = len(moment.scene.contenders), moment.scene.layout == "plots"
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
            pane.heading.figures = [(length, pane.heading.colour)]
            pane.map.show_frame(lane)
        if self.plot.isVisible():
            self.plot.show_race(picture, picture.known, moment.scene.by_hand)


class SeedsSlide(Slide):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.boxes, self.bands = BoxPlot(look), BandPlot(look)
        self.boxes.number_x_axis("")
        self.compose(row(self.titled(self.boxes), self.titled(self.bands), spacing=24))

    def show_picture(self, picture: Report, moment: Moment) -> None:
        batch = picture.batch
        seeds = tr("seeds: {count:,}").format(count=picture.last_seed - batch.first_seed + 1)
        self.heading.figures = [(seeds, "muted")]
        for plot in (self.boxes, self.bands):
            plot.show_report(picture, known_length(batch.cities, batch.recipe(0).problem))


class LandscapeSlide(Slide):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.plots = ValleyPlot(look), WalkersPlot(look)
        body = column(self.plots[0], self.titled(self.plots[1]))
        body.setStretch(0, 5)
        body.setStretch(1, 3)
        self.compose(body)

    def show_picture(self, picture: LandscapeFrame, moment: Moment) -> None:
        self.heading.figures = [(f"t = {format_number(picture.temperature, 2)}", "temperature")]
        for plot in self.plots:
            plot.show_outlook(picture)


class BoltzmannSlide(Slide):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.plot = BoltzmannPlot(look)
        self.compose(self.titled(self.plot))

    def show_picture(self, picture: Histogram, moment: Moment) -> None:
        self.heading.figures = [(f"t = {format_number(picture.temperature, 3)}", "temperature")]
        self.plot.show_tally(picture)
