"""What stands for a scene until its opening is prepared: its words, and its cities."""

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.scene import Scene
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import row
from annealab.gui.map.map_view import MapView
from annealab.gui.slides.lettering import Paragraphs
from annealab.gui.slides.slide import Slide


class UnpreparedSlide(Slide[Scene, None]):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.story = Paragraphs(look, 23, gap=0.65)
        self.compose(row(MapView(look, legend=False), self.story, spacing=18))

    def arrange(self, moment: Moment) -> None:
        self.story.setFixedWidth(self.side_width)
        self.story.setVisible(beside := self.scene.layout == "words")
        if beside:
            self.caption.hide()

    def show_picture(self, picture: None, moment: Moment) -> None:
        self.story.set_text(self.caption.words)
