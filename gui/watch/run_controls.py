"""Ties the actions that steer a run to the session, and keeps their states true."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from annealab.engine.playback.frame import Frame
from annealab.engine.playback.player import A_LITTLE, A_NUDGE
from annealab.engine.recipes.specs import LARGEST_SEED
from annealab.engine.runs.interventions import Hold, Reheat, Release
from annealab.engine.runs.reached import END
from annealab.gui.common.actions import Actions
from annealab.gui.common.prompts import ask_number
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session


class RunControls(QObject):
    def __init__(self, window: QWidget, actions: Actions, session: Session) -> None:
        super().__init__(window)
        self.window, self.actions, self.session = window, actions, session
        for action, slot in (
            (actions.next_uphill, session.skip_to_uphill),
            (actions.next_temperature, session.skip_to_next_temperature),
            (actions.earlier, lambda: session.wind(-A_LITTLE)),
            (actions.later, lambda: session.wind(A_LITTLE)),
            (actions.to_the_end, lambda: session.seek(END)),
            (actions.new_seed, lambda: session.choose_seed()),
            (actions.choose_seed, self.ask_for_seed),
            (actions.polish, session.polish),
            (actions.hold, session.hold_or_release),
            (actions.warmer, lambda: session.scale_temperature(A_NUDGE)),
            (actions.cooler, lambda: session.scale_temperature(1 / A_NUDGE)),
            (actions.reheat, lambda: session.intervene(Reheat())),
            (actions.quench, lambda: session.intervene(Hold(0.0))),
            (actions.release, lambda: session.intervene(Release())),
        ):
            action.triggered.connect(slot)
        session.worker.frame.connect(self.follow)

    def ask_for_seed(self) -> None:
        prompt = tr("The same seed always gives the same run.")
        ask_number(
            self.window,
            tr("Seed"),
            prompt,
            self.session.seed,
            0,
            LARGEST_SEED,
            self.session.choose_seed,
        )

    def follow(self, frame: Frame) -> None:
        actions = self.actions
        algorithm, running = frame.snapshot.algorithm, frame.result is None
        actions.to_the_end.setEnabled(running and not frame.held)  # a held run has no end
        known = frame.known
        optimal = known and known.proved and known.gap(frame.snapshot.best_energy) == 0
        actions.polish.setEnabled(frame.snapshot.recipe.sign > 0 and not optimal)
        actions.reheat.setEnabled(algorithm.has_temperature)
        actions.hold.setChecked(frame.held)
        actions.release.setEnabled(frame.held)
        for action in (actions.hold, actions.warmer, actions.cooler, actions.quench):
            action.setEnabled(running and algorithm.has_temperature)
        actions.back.setEnabled(algorithm.explains)
        actions.step.setEnabled(running and algorithm.explains)
        # While the temperature is held there is no next one, and at 0 no rise can pass.
        can_skip = running and algorithm.explains and algorithm.has_temperature
        actions.next_temperature.setEnabled(can_skip and not frame.held)
        actions.next_uphill.setEnabled(
            can_skip and not (frame.held and not frame.snapshot.temperature)
        )
