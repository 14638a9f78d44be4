"""What stands for a scene until its opening is prepared: its words, and its cities."""

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.scene import Scene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column
from annealab.gui.map.map_view import MapView
from annealab.gui.slides.slide import Slide


class UnpreparedSlide(Slide[Scene, None]):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.compose(column(MapView(look, legend=False)))

    def show_picture(self, picture: None, moment: Moment) -> None:
        pass
