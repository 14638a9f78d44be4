"""What lies ahead of a run: its temperatures and its end."""

import numpy as np

from annealab.engine.recipes.records import NEVER
from annealab.engine.runs.interventions import Release
from annealab.engine.runs.run import Run
from annealab.engine.support.arrays import Floats
from annealab.engine.support.threads import using_threads

FIRST_LOOK = 0.08  # seconds


class Forecast:
    """Worked out from the plan where that is possible, and else learnt by a silent run ahead."""

    def __init__(self, run: Run, look: float = FIRST_LOOK) -> None:
        ahead = run.twin()
        ahead.interventions = ahead.interventions[: ahead.interventions_done]
        self.interventions_done = run.interventions_done
        self.held_from = run.proposals if run.held else None
        ahead.intervene(Release())
        plan, state = ahead.plan, ahead.state
        self.begins = ahead.proposals
        self.end = int(min(state.limit, state.limit - plan.proposals + plan.expected))
        self.proposals: Floats = np.zeros(0)
        self.temperatures: Floats = np.zeros(0)
        self.scout: Run | None = None
        if ahead.stop:
            self.end = ahead.proposals
        elif (
            planned := run.algorithm.planned_temperatures(ahead.segment, ahead.arrays, self.end)
        ) is not None:
            self.proposals, self.temperatures = planned
        else:
            self.scout = ahead
            self.look_ahead(look)

    def look_ahead(self, seconds: float) -> None:
        scout = self.scout
        if scout is None:
            return
        with using_threads(1):  # the window needs the other core more
            scout.advance_to(NEVER, seconds)
        rows = scout.arrays.trace[: scout.state.rows]
        self.proposals, self.temperatures = rows[rows[:, 0] >= self.begins, :2].T.copy()
        if scout.stop:
            self.end, self.scout = scout.proposals, None
        elif scout.proposals >= self.end:
            self.end = int(min(scout.state.limit, 2 * scout.proposals))

    def delay(self, run: Run) -> int:
        """How many proposals have been spent at held temperatures. The plan moves on by so many."""
        return 0 if self.held_from is None else max(0, run.proposals - self.held_from)
