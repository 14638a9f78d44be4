"""One proposal, told in beats that a speaker can talk over."""

from PySide6.QtCore import QTimer, QVariantAnimation, Signal
from PySide6.QtWidgets import QFrame

from annealab.engine.algorithms.birth import PLACE, Birth
from annealab.engine.algorithms.decision import BEATS, EDGES, VERDICT, Decision
from annealab.engine.algorithms.protocol import Explanation
from annealab.engine.playback.frame import Frame
from annealab.engine.runs.snapshot import Snapshot
from annealab.gui.common.actions import Actions
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, ActionButton, ElidedLabel, column, restyle, row
from annealab.gui.common.words import tr
from annealab.gui.map.decision_marks import Telling
from annealab.gui.model.session import Session
from annealab.gui.watch.birth_view import BirthBeat, birth_words
from annealab.gui.watch.decision_words import beats_of
from annealab.gui.watch.odds import OddsCurve

TURNING = 900  # milliseconds


class MicroscopePanel(QFrame):
    """Shows the next proposal's rise, probability, random number and verdict in turn."""

    told = Signal(object)  # a Telling
    born = Signal(object)  # a BirthBeat, or None

    def __init__(self, actions: Actions, session: Session, look: Look) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.session = session
        self.decision: Explanation | None = None
        self.snapshot: Snapshot | None = None
        self.beat: int = EDGES
        self.arriving_at = EDGES
        self.turning = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=TURNING)
        self.turning.valueChanged.connect(lambda share: self.told.emit(Telling(self.beat, share)))
        self.stepping = False  # a step was sent, and its frame has not come
        self.title = ElidedLabel(pixels=15, weight=700)
        self.lines = [
            ElidedLabel(pixels=15, weight=700 if beat == VERDICT else 400) for beat in BEATS
        ]
        self.curve = OddsCurve(look)
        self.metronome = QTimer(self)
        self.metronome.timeout.connect(lambda: self.show_beat(self.beat + 1))
        arrows = [ActionButton(action, worded=False) for action in (actions.back, actions.step)]
        self.skips = skips = [
            ActionButton(action) for action in (actions.next_uphill, actions.next_temperature)
        ]
        body = row(column(*self.lines, STRETCH, spacing=2), self.curve, spacing=16)
        body.setStretch(0, 7)
        body.setStretch(1, 3)
        self.setLayout(column(row(self.title, STRETCH, *arrows, *skips), body, margin=12))
        actions.step.triggered.connect(self.forward)
        actions.back.triggered.connect(self.backward)
        self.hide()

    def show_frame(self, frame: Frame) -> None:
        if frame.seeking:
            return
        before, decision = self.words(), frame.decision
        self.decision, self.snapshot, self.stepping = decision, frame.snapshot, False
        self.setVisible(decision is not None)
        if decision is None or not frame.playing:
            self.metronome.stop()
        if decision is None:
            self.born.emit(None)
            return
        for line in self.lines:
            line.setVisible(not isinstance(decision, Birth))
        for part in (self.curve, *self.skips):
            part.setVisible(isinstance(decision, Decision) and decision.odds is not None)
        same = before == self.words()
        self.show_beat(self.beat if same else self.arriving_at)
        self.arriving_at = EDGES
        if frame.playing and not (same and self.metronome.isActive()):
            self.metronome.start(round(1000 / frame.rate / (len(decision.beats) + 1.5)))

    def words(self) -> list[str]:
        """The title, and then each beat."""
        decision, snapshot = self.decision, self.snapshot
        if decision is None or snapshot is None:
            return []
        title = tr("Proposal {number:,}").format(number=decision.number)
        if isinstance(decision, Birth):
            return [title, *birth_words(decision, snapshot)]
        return [title, *beats_of(decision, snapshot.cities)]

    def show_beat(self, beat: int) -> None:
        decision, (title, *beats), before = self.decision, self.words(), self.beat
        assert decision and self.snapshot
        self.beat = beat = min(beat, decision.beats[-1])
        self.title.setText(title)
        if isinstance(decision, Birth):
            self.born.emit(BirthBeat(decision, beat, self.snapshot))
            return
        for place, line in enumerate(self.lines):
            line.setText(beats[place] if place <= beat else "")
            restyle(line, "tone", "" if place == beat else "muted")
        if isinstance(decision, Decision):
            self.curve.show_picture((decision, beat))
        self.born.emit(None)
        if (before, beat) == (VERDICT - 1, VERDICT) and not self.metronome.isActive():
            self.told.emit(Telling(beat, 0))
            self.turning.start()
        elif before != beat or self.turning.state() != self.turning.State.Running:
            self.turning.stop()
            self.told.emit(Telling(beat))

    def forward(self) -> None:
        if self.decision is None or self.metronome.isActive():
            self.step(0)
        elif self.beat < self.decision.beats[-1]:
            self.show_beat(self.beat + 1)
        else:
            self.step(1)

    def backward(self) -> None:
        frame = self.session.frame
        if self.decision and self.beat > EDGES and not self.metronome.isActive():
            self.show_beat(self.beat - 1)
        elif frame and frame.snapshot.proposals:
            self.arriving_at = PLACE  # the last beat of any
            self.step(-1)

    def step(self, steps: int) -> None:
        if not self.stepping and self.session.frame:
            self.stepping = True
            self.session.step(steps)
