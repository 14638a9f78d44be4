"""The slide of one run: its map, beside plots, a caption, a decision or its heat capacity."""

from PySide6.QtWidgets import QWidget

from annealab.engine.algorithms.decision import VERDICT
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.lecturer import Moment
from annealab.engine.playback.frame import Frame
from annealab.engine.support.text import format_number
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import gap_to, length_text, percent
from annealab.gui.map.map_view import MapView
from annealab.gui.plots.plot import NOTHING
from annealab.gui.plots.stack import PlotStack
from annealab.gui.slides.facts import city_facts
from annealab.gui.slides.lettering import Paragraphs
from annealab.gui.slides.slide import Slide, filled_in
from annealab.gui.theory.theory_plots import freezing_plots, temperature_span
from annealab.gui.watch.odds import OddsCurve, beats_of


class RunSlide(Slide[RunScene, Frame]):
    """Shows a scene of a run, and also one of freezing."""

    shows, names = RunScene, "length best temperature gap accepted proposals neighbours"

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.map, self.plots = MapView(look), PlotStack(look)
        self.story, self.beats, self.odds = (
            Paragraphs(look, 23),
            Paragraphs(look, 20),
            OddsCurve(look),
        )
        self.against_temperature, self.freezing = freezing_plots(look), QWidget()
        self.freezing.setLayout(column(*map(self.titled, self.against_temperature), spacing=0))
        self.side = QWidget()
        beside = column(self.story, self.beats, self.odds, self.plots, self.freezing)
        beside.setStretch(0, 1)
        beside.setStretch(1, 3)
        self.side.setLayout(beside)
        self.compose(row(self.map, self.side, spacing=18))

    def arrange(self, moment: Moment) -> None:
        scene, explaining = self.scene, moment.beat is not None
        freezing, worded = isinstance(scene, FreezingScene), scene.layout == "words"
        explained = scene.explained or any(stop.kind == "uphill" for stop in scene.stops)
        self.side.setVisible(scene.layout != "map" or explained or freezing)
        self.side.setFixedWidth(min(max(330, round(0.37 * self.width())), 420))
        self.story.setVisible(worded and not freezing)
        self.beats.setVisible(explaining)
        self.odds.setVisible(explaining)
        self.plots.setVisible(scene.layout == "plots" and not (explaining or freezing))
        self.freezing.setVisible(freezing)
        if self.story.isVisible():
            self.caption.hide()
        if not any(part.isVisible() for part in (self.side, self.heading, self.caption)):
            self.frame.setContentsMargins(0, 0, 0, 0)

    def begin(self) -> None:
        super().begin()
        self.plots.clear()

    def show_picture(self, picture: Frame, moment: Moment) -> None:
        snapshot, t = picture.snapshot, picture.snapshot.temperature
        self.map.show_frame(picture)
        self.map.set_decided(moment.beat == VERDICT)
        self.story.set_text(filled_in(moment.caption, moment))
        self.heading.figures = []
        if self.plots.isVisible():
            self.plots.show_frame(picture)
        else:
            self.heading.figures = [
                *([] if t is None else [(f"t = {format_number(t, 3)}", "temperature")]),
                (length_text(picture.length, snapshot.cities), "energy"),
            ]
        if picture.decision and moment.beat is not None:
            self.odds.show_decision(picture.decision, moment.beat)
            self.beats.lines = [
                (
                    words.replace(" = ", "\xa0=\xa0"),
                    "energy" if beat == moment.beat else "muted" * (beat < moment.beat),
                )
                for beat, words in enumerate(beats_of(picture.decision))
            ]
        if measured := picture.freezing:
            for plot, values in zip(self.against_temperature, measured[1:3], strict=True):
                span, dots = temperature_span(picture), (measured.temperature, values)
                plot.show_values(span, dots, (NOTHING, NOTHING), t or 0)

    @staticmethod
    def facts(scene: RunScene, picture: Frame) -> dict[str, str]:
        snapshot = picture.snapshot
        return {
            **city_facts(snapshot.cities, snapshot.closed),
            "length": length_text(picture.length, snapshot.cities),
            "best": length_text(snapshot.best_energy, snapshot.cities),
            "gap": gap_to(picture.known, snapshot.best_energy) if picture.known else "–",
            "temperature": "–"
            if snapshot.temperature is None
            else format_number(snapshot.temperature, 3),
            "accepted": percent(snapshot.acceptance_rate),
            "proposals": f"{snapshot.proposals:,}",
            "neighbours": "" if picture.stuck_among is None else f"{picture.stuck_among:,}",
        }
