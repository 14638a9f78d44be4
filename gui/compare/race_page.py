"""Two to four recipes side by side."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.contenders import MOST_RACING, Contender, costliest
from annealab.engine.compare.race import Lane, Race, RaceFrame
from annealab.engine.lecture.cues import Moment
from annealab.engine.lecture.kinds.race_scene import RaceScene
from annealab.engine.runs.reached import END, Reached
from annealab.gui.background.worker import Worker
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import SERIES, Look
from annealab.gui.common.widgets import STRETCH, ActionButton, Button, column, label, row
from annealab.gui.common.words import brief, clock, gap_to, length_text, tr
from annealab.gui.compare.by_hand import HandTour
from annealab.gui.compare.length_plot import gap_switch, switch
from annealab.gui.compare.race_plot import RacePlot
from annealab.gui.map.map_view import MapView
from annealab.gui.map.navigation import Navigation
from annealab.gui.model.session import Session
from annealab.gui.plots.readout import Readout
from annealab.gui.watch.timeline import Timeline, Track
from annealab.gui.watch.transport import PaceAndSeed


class Pane(QWidget):
    def __init__(self, colour: str, look: Look) -> None:
        super().__init__()
        self.readout, self.map = Readout("", colour, look), MapView(look, legend=False)
        self.map.colour = colour
        Navigation(self.map)
        self.setLayout(column(self.readout, self.map, spacing=0))

    def show_lane(self, lane: Lane, known: KnownLength | None) -> None:
        snapshot = lane.snapshot
        effort = tr("{count} in {seconds:.2f} s").format(
            count=brief(snapshot.proposals), seconds=lane.seconds
        )
        gap = known and tr("gap {gap}").format(gap=gap_to(known, snapshot.best_energy))
        self.readout.title = (
            tr("{name}, ended").format(name=lane.label) if lane.result else lane.label
        )
        if not self.readout.has_room_for(effort):
            effort = tr("{seconds} s").format(seconds=f"{lane.seconds:.2f}")
        self.readout.set_texts(
            length_text(snapshot.best_energy, snapshot.cities),
            f"{effort} · {gap}" if gap else effort,
        )
        self.map.show_frame(lane)


def overlaid(race: RaceFrame) -> bool:
    return any(lane.overlay is not None for lane in race.lanes)


class RacePage(QWidget):
    """The page of a race: a map for each contender, beside a plot of their lengths."""

    hand_drawn = Signal()
    differed = Signal()  # a saved race does not replay as it was saved

    def __init__(self, actions: Actions, session: Session, look: Look, paces: QMenu) -> None:
        super().__init__()
        self.commands, self.session, self.look = actions, session, look
        self.frame: RaceFrame | None = None
        self.by_hand: dict[tuple[object, ...], float] = {}  # under its cities and problem
        self.worker = Worker[Race, RaceScene](self)
        self.worker.frame.connect(self.show_race)
        self.worker.started.connect(self.arrange)
        self.worker.begin()
        self.panes = [Pane(colour, look) for colour in SERIES[:MOST_RACING]]
        self.grid = QGridLayout()
        self.grid.setHorizontalSpacing(16)
        self.grid.setVerticalSpacing(0)
        for place, pane in enumerate(self.panes):
            self.grid.addWidget(pane, *divmod(place, 2))
        self.plot, self.terms = RacePlot(look), label(tone="muted", pixels=12, wrap=True)
        self.switches = [
            gap_switch(self.plot),
            switch(tr("Time"), tr("Draw the race against computing time"), self.plot.set_by_time),
        ]
        title = row(label(tr("Length"), "muted", 15, 500), STRETCH, *self.switches, spacing=2)
        side = column(6, title, self.plot, self.terms)
        side.setStretch(2, 1)
        middle = row(self.grid, side, spacing=16)
        middle.setStretch(0, 7)
        middle.setStretch(1, 3)
        hand = Button(tr("Draw your own tour…"), tr("It becomes the line to beat"))
        hand.clicked.connect(self.ask_for_tour)
        self.timeline = Timeline(look)
        self.timeline.setToolTip(tr("Drag to go to any moment"))
        self.timeline.sought.connect(lambda at: self.worker.send(lambda race: race.seek(at)))
        self.timeline.gripped.connect(
            lambda held: self.worker.send(lambda race: race.set_gripped(held))
        )
        buttons = (
            ActionButton(actions.play),
            ActionButton(actions.restart),
            hand,
            ActionButton(actions.certify),
        )
        self.setLayout(
            column(
                middle,
                row(
                    *buttons[:2],
                    6,
                    self.timeline,
                    *buttons[2:],
                    PaceAndSeed(actions, session, paces),
                ),
                spacing=8,
            )
        )

    def start(self, contenders: list[Contender], budget: int) -> None:
        cities, seed = self.session.cities, self.session.seed
        assert cities
        scene = RaceScene(cities, contenders[0].recipe(budget), seed, layers=())
        self.play(replace(scene, contenders=tuple(contenders), budget=budget))

    def play(self, scene: RaceScene) -> None:
        self.worker.start(scene, lambda _: scene.race(self.session.pace))

    def restore(self, scene: RaceScene) -> None:
        if scene.by_hand is not None:
            self.by_hand = {
                (scene.cities, scene.contenders[0].recipe(scene.budget).problem): scene.by_hand
            }
        self.play(scene)
        self.worker.send(lambda race: race.pause_at(scene.position))

    def take_over(self, other: "RacePage") -> None:
        """The race itself goes on here, so that its computing times stay what they were."""
        self.by_hand = other.by_hand
        for ours, theirs in zip(self.switches, other.switches, strict=True):
            ours.setChecked(theirs.isChecked())
        self.worker.take_over(other.worker)

    @property
    def known(self) -> KnownLength | None:
        snapshot = self.frame and self.frame.lanes[0].snapshot
        return self.session.known(snapshot.cities, snapshot.recipe) if snapshot else None

    def moment(self) -> Moment | None:
        if self.frame is None or self.worker.shown is None:
            return None
        lanes = tuple(Reached.by(lane.snapshot) for lane in self.frame.lanes)
        position = END if self.frame.over else max(lane.proposals for lane in lanes)
        scene = replace(self.worker.shown, position=position, lanes=lanes, by_hand=self.to_beat)
        return Moment(scene, replace(self.frame, known=self.known))

    @property
    def to_beat(self) -> float | None:
        snapshot = self.frame and self.frame.lanes[0].snapshot
        return self.by_hand.get((snapshot.cities, snapshot.recipe.problem)) if snapshot else None

    def arrange(self, race: RaceScene) -> None:
        contenders, budget = race.contenders, race.budget
        for place, pane in enumerate(self.panes):
            pane.setVisible(place < len(contenders))
        self.plot.zoomed = None
        self.plot.clear_spans()
        terms = tr(
            "All get the same cities, seed and random start, and {budget} proposals. "
            "The large numbers are the best lengths so far. "
            "At the end, the edges in which the tours differ are bright."
        )
        terms = terms.format(budget=brief(budget))
        if costly := costliest(contenders, len(race.cities)):
            terms += " " + tr(
                "A proposal of {name} is far more work, so also try Many seeds, "
                "where each can have its own budget."
            ).format(name=costly.name)
        self.terms.setText(terms)

    def show_race(self, frame: RaceFrame) -> None:
        if overlaid(frame) and not (self.frame and overlaid(self.frame)):
            self.differed.emit()
        self.frame = frame
        if self.isVisible():
            self.commands.show_playing(frame.playing)
        for pane, lane in zip(self.panes, frame.lanes, strict=False):
            pane.show_lane(lane, self.known)
        self.plot.show_race(frame, self.known, self.to_beat)
        done = frame.budget if frame.over else max(lane.snapshot.proposals for lane in frame.lanes)
        time = f"{clock(frame.seconds * done / frame.budget)} / {clock(frame.seconds)}"
        self.timeline.show_track(Track(done, done, frame.budget), time * bool(frame.seconds))

    def ask_for_tour(self) -> None:
        def take(length: float) -> None:
            assert cities
            self.by_hand = {(cities, problem.problem): length}
            self.hand_drawn.emit()

        problem = self.session.shown_recipe
        if cities := self.session.cities:
            self.worker.pause()
            dialog = HandTour(self, self.look, cities, problem)
            dialog.drawn.connect(take)
            dialog.open()

    @handler
    def hideEvent(self, event: QHideEvent) -> None:
        self.worker.pause()
