"""The slide of Boltzmann's law."""

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.boltzmann_scene import BoltzmannScene
from annealab.engine.support.text import format_number
from annealab.engine.theory.sampler import Histogram
from annealab.gui.common.theme import Look
from annealab.gui.common.words import percent
from annealab.gui.slides.slide import Slide
from annealab.gui.theory.theory_plots import BoltzmannPlot


class BoltzmannSlide(Slide[BoltzmannScene, Histogram]):
    shows, names, always_headed = BoltzmannScene, "temperature share", True

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.plot = BoltzmannPlot(look)
        self.compose(self.titled(self.plot))

    def figures(self, picture: Histogram, moment: Moment) -> list[tuple[str, str]]:
        return [(f"t = {format_number(picture.temperature, 3)}", "temperature")]

    def show_picture(self, picture: Histogram, moment: Moment) -> None:
        self.plot.show_histogram(picture)

    @staticmethod
    def facts(scene: BoltzmannScene, picture: Histogram) -> dict[str, str]:
        temperature = format_number(picture.temperature, 3)
        return {"temperature": temperature, "share": percent(picture.optimum_share)}
