"""The slides of the crystal, the Markov chain, the loop and the stop rules."""

from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.crystal_scene import CrystalScene
from annealab.engine.lecture.kinds.loop_scene import LoopScene
from annealab.engine.lecture.kinds.markov_scene import MarkovScene
from annealab.engine.lecture.kinds.stop_rules_scene import StopRulesScene
from annealab.engine.support.text import format_number
from annealab.engine.theory.crystal import CrystalFrame
from annealab.engine.theory.loop import LoopFrame
from annealab.engine.theory.markov import ChainFrame
from annealab.engine.theory.stop_rules import StopsFrame
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import length_text, percent, tr
from annealab.gui.slides.lettering import Paragraphs
from annealab.gui.slides.slide import Slide
from annealab.gui.theory.crystal_view import CrystalView
from annealab.gui.theory.loop_view import LoopView
from annealab.gui.theory.markov_view import MarkovView
from annealab.gui.theory.stop_rules_view import StopRulesView


class CrystalSlide(Slide[CrystalScene, CrystalFrame]):
    shows, names, always_headed = CrystalScene, "defects", True

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.view, self.story = CrystalView(look), Paragraphs(look, 23, gap=0.65)
        body = row(self.view, self.story, spacing=18)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.compose(body)

    def arrange(self, moment: Moment) -> None:
        self.story.setVisible(any(stop.caption for stop in (self.scene.opening, *self.scene.stops)))
        self.caption.hide()

    def figures(self, picture: CrystalFrame, moment: Moment) -> list[tuple[str, str]]:
        return [(tr("{count} out of place").format(count=picture.defects), "temperature")]

    def show_picture(self, picture: CrystalFrame, moment: Moment) -> None:
        self.view.show_picture(picture)
        self.story.set_text(self.caption.words)

    @staticmethod
    def facts(scene: CrystalScene, picture: CrystalFrame) -> dict[str, str]:
        return {"defects": str(picture.defects)}


class MarkovSlide(Slide[MarkovScene, ChainFrame]):
    shows, names, always_headed = MarkovScene, "temperature steps share", True

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.view = MarkovView(look)
        self.compose(column(self.view))

    def figures(self, picture: ChainFrame, moment: Moment) -> list[tuple[str, str]]:
        return [(f"t = {format_number(picture.temperature, 3)}", "temperature")]

    def show_picture(self, picture: ChainFrame, moment: Moment) -> None:
        self.view.show_picture(picture)

    @staticmethod
    def facts(scene: MarkovScene, picture: ChainFrame) -> dict[str, str]:
        temperature = format_number(picture.temperature, 3)
        return {
            "temperature": temperature,
            "steps": str(picture.steps),
            "share": percent(picture.shares[0]),
        }


class LoopSlide(Slide[LoopScene, LoopFrame]):
    shows, names, always_headed = LoopScene, "length proposals", True

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.view = LoopView(look)
        self.compose(column(self.view))

    def figures(self, picture: LoopFrame, moment: Moment) -> list[tuple[str, str]]:
        return [(self.facts(self.scene, picture)["length"], "energy")]

    def show_picture(self, picture: LoopFrame, moment: Moment) -> None:
        self.view.show_picture(picture)

    @staticmethod
    def facts(scene: LoopScene, picture: LoopFrame) -> dict[str, str]:
        snapshot = picture.run.snapshot
        return {
            "length": length_text(picture.length, snapshot.cities),
            "proposals": f"{snapshot.proposals:,}",
        }


class StopRulesSlide(Slide[StopRulesScene, StopsFrame]):
    shows, parts = StopRulesScene, ()

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.view = StopRulesView(look)
        self.compose(column(self.view))

    def show_picture(self, picture: StopsFrame, moment: Moment) -> None:
        self.view.show_picture(picture)
