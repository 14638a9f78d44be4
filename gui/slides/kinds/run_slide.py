"""The slide of one run: its map, beside plots, a caption, a decision or its heat capacity."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from annealab.engine.algorithms.birth import Birth
from annealab.engine.algorithms.decision import RISE, Decision
from annealab.engine.lecture.cues import Moment, beats_in, turns_at
from annealab.engine.lecture.kinds.freezing_scene import FreezingScene
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.lecture.markup import Words, escaped
from annealab.engine.playback.frame import Frame
from annealab.engine.support.text import format_number
from annealab.gui.common.sums import sum_of
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import gap_to, length_text, percent
from annealab.gui.map.decision_marks import Telling
from annealab.gui.map.map_view import MapView
from annealab.gui.plots.plot import NOTHING
from annealab.gui.plots.stack import PlotStack
from annealab.gui.slides.facts import city_facts
from annealab.gui.slides.lettering import Paragraphs
from annealab.gui.slides.slide import Slide, caption_of
from annealab.gui.theory.theory_plots import freezing_plots, temperature_span
from annealab.gui.watch.birth_view import BirthBeat, BirthView, birth_words
from annealab.gui.watch.decision_words import beats_of
from annealab.gui.watch.odds import OddsCurve
from annealab.gui.watch.population import PopulationView

LEGIBLE_WHEN_SMALL = 60  # cities; with more, a population needs a large map beside it


class ColourKey(QWidget):
    """It has a strip of its own under the map, so that it can cover no city."""

    def __init__(self, view: MapView) -> None:
        super().__init__()
        self.view = view
        self.setFixedHeight(24)

    def paint_on(self, painter: QPainter) -> None:
        painter.translate(-12, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.view.draw_key(painter, self.height() / 2 + 2)


class RunSlide(Slide[RunScene, Frame]):
    """Shows a scene of a run, and also one of freezing."""

    shows, names = RunScene, "length best temperature gap accepted proposals neighbours"
    parts = ("names", "best", "readouts", "key", "odds", "tour")

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.map, self.plots = MapView(look, legend=False), PlotStack(look)
        self.key, self.odds = ColourKey(self.map), OddsCurve(look)
        self.story, self.beats = (
            Paragraphs(look, 23, gap=0.65),
            Paragraphs(look, 20, gap=0.4),
        )
        self.against_temperature, self.freezing = freezing_plots(look), QWidget()
        self.freezing.setLayout(column(*map(self.titled, self.against_temperature), spacing=0))
        self.side = QWidget()
        beside = column(self.story, self.beats, self.odds, self.plots, self.freezing)
        beside.setStretch(0, 1)
        beside.setStretch(1, 3)
        self.side.setLayout(beside)
        self.population, self.birth = PopulationView(look), BirthView(look)
        main = column(self.map, self.key, self.population, self.birth, spacing=0)
        for place, share in enumerate((3, 0, 1, 1)):
            main.setStretch(place, share)
        self.compose(row(main, self.side, spacing=18))

    def is_plotted(self, moment: Moment) -> bool:
        """A run that is taken over has no caption, so plots take the place of one beside it."""
        plotted = self.scene.layout == "plots" or (moment.live and self.scene.layout == "words")
        return plotted and moment.beat is None and not isinstance(self.scene, FreezingScene)

    def shows_tour(self, moment: Moment) -> bool:
        return bool(self.shows_part("tour", moment) or moment.moving or moment.stop)

    def figures(self, picture: Frame, moment: Moment) -> list[tuple[str, str]]:
        if self.is_plotted(moment) or not self.shows_tour(moment):
            return []
        t = picture.snapshot.temperature
        decision, length = picture.decision, picture.length
        if isinstance(decision, Birth):
            return []
        if isinstance(decision, Decision) and turns_at(moment):
            length += moment.turned * decision.sign * decision.rise
        t = t if self.shows_part("odds", moment) else None
        return [
            *([] if t is None else [(f"t = {format_number(t, 3)}", "temperature")]),
            (length_text(length, picture.snapshot.cities), "energy"),
        ]

    def arrange(self, moment: Moment) -> None:
        scene, explaining = self.scene, moment.beat is not None
        freezing, worded = isinstance(scene, FreezingScene), scene.layout == "words"
        explained = scene.explained or any(stop.explains for stop in scene.stops)
        assert isinstance(moment.picture, Frame)
        born, snapshot = isinstance(moment.picture.decision, Birth), moment.picture.snapshot
        crowd = snapshot.members is not None and scene.layout != "map" and not born
        self.map.heated, self.map.drawn = self.shows_part("odds", moment), None
        self.birth.setVisible(born)
        self.population.setVisible(crowd)
        self.map.setVisible(not born and not (crowd and len(snapshot.cities) <= LEGIBLE_WHEN_SMALL))
        self.side.setVisible(
            not born and (scene.layout != "map" or explained or explaining or freezing)
        )
        self.side.setFixedWidth(self.side_width)
        self.story.setVisible(worded and not (freezing or moment.live))
        self.beats.setVisible(explaining)
        has_odds = getattr(moment.picture.decision, "odds", None) is not None
        self.odds.setVisible(explaining and has_odds and self.shows_part("odds", moment))
        self.plots.setVisible(self.is_plotted(moment) and self.shows_tour(moment))
        self.freezing.setVisible(freezing)
        self.key.setVisible(self.shows_part("key", moment) and self.map.isVisible())
        for plot in self.plots.plots:
            plot.readout.numbered = self.shows_part("readouts", moment)
        if worded and not freezing:
            self.caption.setVisible(born and self.caption.words.text != "")
        if not any(part.isVisible() for part in (self.side, self.title, self.caption)):
            self.frame.setContentsMargins(0, 0, 0, 0)

    def begin(self, before: Moment | None, moment: Moment) -> None:
        super().begin(before, moment)
        self.plots.clear()

    def show_picture(self, picture: Frame, moment: Moment) -> None:
        t = picture.snapshot.temperature
        self.map.show_frame(picture)
        if not self.shows_tour(moment):
            self.map.show_no_tour()
        self.map.tell(Telling(moment.beat or 0, moment.turned))
        self.population.show_picture(picture)
        self.story.set_text(self.caption.words)
        if self.plots.isVisible():
            self.plots.show_frame(picture)
        if isinstance(picture.decision, Birth) and moment.beat is not None:
            self.birth.show_picture(BirthBeat(picture.decision, moment.beat, picture.snapshot))
        elif picture.decision and moment.beat is not None:
            if isinstance(picture.decision, Decision):
                self.odds.show_picture((picture.decision, moment.beat))
            self.beats.set_text(self.words_on(moment)[1])
        if measured := picture.freezing:
            for plot, values in zip(self.against_temperature, measured[1:3], strict=True):
                span, dots = temperature_span(picture), (measured.temperature, values)
                plot.show_values(
                    span,
                    dots,
                    (NOTHING, NOTHING),
                    t or 0,
                    measured.error if values is measured.capacity else None,
                )

    @staticmethod
    def words_on(moment: Moment) -> list[Words]:
        frame, caption = moment.picture, caption_of(moment)
        if not isinstance(frame, Frame) or frame.decision is None or moment.beat is None:
            return [caption]
        if isinstance(frame.decision, Birth):
            return [
                caption,
                Words(escaped(birth_words(frame.decision, frame.snapshot)[moment.beat])),
            ]
        told = list(frame.decision.beats if moment.live else beats_in(moment.scene, frame))
        beats = beats_of(frame.decision, frame.snapshot.cities)
        # These are a figure, to have their edges' colour.
        dropped = (
            sum_of(frame.decision).dropped_terms if isinstance(frame.decision, Decision) else ""
        )
        if dropped:
            beats[RISE] = beats[RISE].replace(dropped, "{dropped}", 1)
        lines = (escaped(beats[beat or 0].replace(" = ", "\xa0= ")) for beat in told)
        presses = sum((beat or 0) < moment.beat for beat in told)
        return [caption, Words("\n---\n".join(lines), (("dropped", dropped),), presses)]

    @staticmethod
    def facts(scene: RunScene, picture: Frame) -> dict[str, str]:
        snapshot = picture.snapshot
        return {
            **city_facts(snapshot.cities, snapshot.recipe),
            "length": length_text(picture.length, snapshot.cities),
            "best": length_text(snapshot.best_energy, snapshot.cities),
            "gap": gap_to(picture.known, snapshot.best_energy) if picture.known else "–",
            "temperature": "–"
            if snapshot.temperature is None
            else format_number(snapshot.temperature, 3),
            "accepted": percent(snapshot.acceptance_rate),
            "proposals": f"{snapshot.proposals:,}",
            "neighbours": "" if picture.neighbours is None else f"{picture.neighbours:,}",
        }
