"""The slide of many seeds."""

from PySide6.QtWidgets import QWidget

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.statistics import Report
from annealab.engine.compare.tables import settings_grid
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import row
from annealab.gui.common.words import said, tr
from annealab.gui.compare.batch_plots import BandPlot, BoxPlot
from annealab.gui.compare.heat_map import HeatMap
from annealab.gui.slides.race_plots import colours_by_method
from annealab.gui.slides.slide import Slide


class SeedsSlide(Slide[SeedsScene, Report]):
    shows, names = SeedsScene, "verdict first_pair runs budget"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.boxes, self.bands = BoxPlot(look), BandPlot(look)
        self.boxes.number_x_axis("")
        self.box_column, self.grid, self.colours = (
            QWidget(),
            HeatMap(look),
            list[str](),
        )
        self.box_column.setLayout(self.titled(self.boxes))
        plots = row(self.grid, self.box_column, self.titled(self.bands), spacing=24)
        for place in range(3):
            plots.setStretch(place, 1)
        self.compose(plots)

    def arrange(self, moment: Moment) -> None:
        self.colours = colours_by_method([each.recipe(1) for each in self.scene.contenders])
        gridded = any(each.cell for each in self.scene.contenders)
        self.box_column.setVisible(not gridded)
        self.grid.setVisible(gridded)

    def figures(self, picture: Report, moment: Moment) -> list[tuple[str, str]]:
        count = picture.seeds_done
        return [(tr("seeds: {count:,}").format(count=count), "muted")]

    def show_picture(self, picture: Report, moment: Moment) -> None:
        batch = picture.batch
        known = known_length(batch.cities, batch.recipe(0).problem)
        for plot in (self.boxes, self.bands):
            plot.show_report(picture, known, self.colours)
        if grid := settings_grid(picture, known):
            self.grid.show_picture(grid)

    @staticmethod
    def facts(scene: SeedsScene, picture: Report) -> dict[str, str]:
        verdict = " ".join(said(each.verdict) for each in picture.comparisons[:1])
        first_pair = said(picture.first_pair.verdict) if picture.first_pair else ""
        return {
            "verdict": verdict,
            "first_pair": first_pair,
            "runs": f"{scene.runs:,}",
            "budget": f"{scene.budget:,}" if scene.budget else "–",
        }
