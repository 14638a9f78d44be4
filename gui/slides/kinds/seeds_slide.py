"""The slide of many seeds."""

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.statistics import Report
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.seeds_scene import SeedsScene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import row
from annealab.gui.common.words import said, tr
from annealab.gui.compare.compare_plots import BandPlot, BoxPlot
from annealab.gui.slides.race_plots import colours_by_method
from annealab.gui.slides.slide import Slide


class SeedsSlide(Slide[SeedsScene, Report]):
    shows, names = SeedsScene, "verdict first_pair runs budget"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.boxes, self.bands = BoxPlot(look), BandPlot(look)
        self.boxes.number_x_axis("")
        self.compose(row(self.titled(self.boxes), self.titled(self.bands), spacing=24))

    def arrange(self, moment: Moment) -> None:
        for plot in (self.boxes, self.bands):
            plot.recolour(colours_by_method([each.recipe(1) for each in self.scene.contenders]))

    def figures(self, picture: Report, moment: Moment) -> list[tuple[str, str]]:
        count = picture.last_seed - picture.batch.first_seed + 1
        return [(tr("seeds: {count:,}").format(count=count), "muted")]

    def show_picture(self, picture: Report, moment: Moment) -> None:
        batch = picture.batch
        for plot in (self.boxes, self.bands):
            plot.show_report(picture, known_length(batch.cities, batch.recipe(0).problem))

    @staticmethod
    def facts(scene: SeedsScene, picture: Report) -> dict[str, str]:
        verdict = " ".join(said(each.verdict) for each in picture.comparisons[:1])
        first_pair = said(picture.first_pair.verdict) if picture.first_pair else ""
        return {
            "verdict": verdict,
            "first_pair": first_pair,
            "runs": f"{scene.runs:,}",
            "budget": f"{scene.budget:,}",
        }
