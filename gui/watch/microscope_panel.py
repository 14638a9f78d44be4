"""One proposal, told in beats that a speaker can talk over."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from annealab.engine.algorithms.decision import BEATS, EDGES, VERDICT, Decision
from annealab.engine.playback.frame import Frame
from annealab.gui.common.actions import Actions
from annealab.gui.common.theme import Look
from annealab.gui.common.widgets import STRETCH, ActionButton, ElidedLabel, column, restyle, row
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session
from annealab.gui.watch.odds import OddsCurve, beats_of


class MicroscopePanel(QFrame):
    """Shows the next proposal's rise, probability, random number and verdict in turn."""

    decided = Signal(bool)

    def __init__(self, actions: Actions, session: Session, look: Look) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.session = session
        self.decision: Decision | None = None
        self.beat = self.arriving_at = EDGES
        self.stepping = False  # a step was sent, and its frame has not come
        self.title = ElidedLabel(pixels=15, weight=700)
        self.lines = [
            ElidedLabel(pixels=15, weight=700 if beat == VERDICT else 400) for beat in BEATS
        ]
        self.curve = OddsCurve(look)
        self.metronome = QTimer(self)
        self.metronome.timeout.connect(lambda: self.show_beat(min(VERDICT, self.beat + 1)))
        arrows = [ActionButton(action, worded=False) for action in (actions.back, actions.step)]
        skips = [ActionButton(action) for action in (actions.next_uphill, actions.next_temperature)]
        body = row(column(*self.lines, STRETCH, spacing=2), self.curve, spacing=16)
        body.setStretch(0, 5)
        body.setStretch(1, 3)
        self.setLayout(column(row(self.title, STRETCH, *arrows, *skips), body, margin=12))
        actions.step.triggered.connect(self.forward)
        actions.back.triggered.connect(self.backward)
        self.hide()

    def show_frame(self, frame: Frame) -> None:
        before, decision = self.decision, frame.decision
        if frame.seeking:
            return
        self.decision, self.stepping = decision, False
        self.setVisible(decision is not None)
        if decision is None or not frame.playing:
            self.metronome.stop()
        if decision is None:
            return
        same = (
            before is not None
            and beats_of(before) == beats_of(decision)
            and before.number == decision.number
        )
        self.title.setText(tr("Proposal {number:,}").format(number=decision.number))
        self.show_beat(self.beat if same else self.arriving_at)
        self.arriving_at = EDGES
        if frame.playing and not (same and self.metronome.isActive()):
            self.metronome.start(round(1000 / frame.rate / (len(BEATS) + 1.5)))

    def show_beat(self, beat: int) -> None:
        assert self.decision
        self.beat = beat
        for place, (line, words) in enumerate(
            zip(self.lines, beats_of(self.decision), strict=True)
        ):
            line.setText(words if place <= beat else "")
            restyle(line, "tone", "" if place == beat else "muted")
        self.curve.show_decision(self.decision, beat)
        self.decided.emit(beat == VERDICT)

    def forward(self) -> None:
        if self.decision is None or self.metronome.isActive():
            self.step(0)
        elif self.beat < VERDICT:
            self.show_beat(self.beat + 1)
        else:
            self.step(1)

    def backward(self) -> None:
        frame = self.session.frame
        if self.decision and self.beat > EDGES and not self.metronome.isActive():
            self.show_beat(self.beat - 1)
        elif frame and frame.snapshot.proposals:
            self.arriving_at = VERDICT
            self.step(-1)

    def step(self, proposals: int) -> None:
        if not self.stepping and self.session.frame:
            self.stepping = True
            self.session.step(proposals)
