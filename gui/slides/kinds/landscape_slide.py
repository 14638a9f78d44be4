"""The slide of the landscape and its walkers."""

from PySide6.QtWidgets import QWidget

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.landscape_scene import LandscapeScene
from annealab.engine.support.text import format_number
from annealab.engine.theory.landscape import LandscapeFrame
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column
from annealab.gui.common.words import percent
from annealab.gui.slides.slide import Slide
from annealab.gui.theory.theory_plots import ValleyPlot, WalkersPlot


class LandscapeSlide(Slide[LandscapeScene, LandscapeFrame]):
    shows, names, always_headed = LandscapeScene, "temperature share", True
    parts = ("readouts", "odds")

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.plots = ValleyPlot(look), WalkersPlot(look)
        self.law = QWidget()
        self.law.setLayout(self.titled(self.plots[1]))
        body = column(self.plots[0], self.law)
        body.setStretch(0, 5)
        body.setStretch(1, 3)
        self.compose(body)

    def arrange(self, moment: Moment) -> None:
        self.law.setVisible(self.shows_part("odds", moment))

    def figures(self, picture: LandscapeFrame, moment: Moment) -> list[tuple[str, str]]:
        return [(f"t = {format_number(picture.temperature, 2)}", "temperature")]

    def show_picture(self, picture: LandscapeFrame, moment: Moment) -> None:
        for plot in self.plots:
            plot.show_frame(picture)

    @staticmethod
    def facts(scene: LandscapeScene, picture: LandscapeFrame) -> dict[str, str]:
        temperature = format_number(picture.temperature, 2)
        return {"temperature": temperature, "share": percent(picture.deepest_share)}
