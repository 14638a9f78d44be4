"""Facts about a run that cost too much to work out again for each frame."""

from engine.kernels.samples import Sample
from engine.microscope import survey
from engine.run import Run

CALM_SAMPLES = 8  # without a change, before a playing run is surveyed


class Findings:
    def __init__(self) -> None:
        self.surveyed: object = None
        self.neighbours: int | None = None

    def stuck_among(self, run: Run, playing: bool) -> int | None:
        closing = run.recipe["descent"] and not run.held
        if run.state.temperature > 0 or closing or run.recipe.genetic or not run.proposals:
            return None
        tour_version = (run.stage, run.interventions, int(run.state.accepted))
        if self.surveyed != tour_version:
            lately = Sample(*run.walk.trace[max(0, run.state.rows - CALM_SAMPLES)])
            if playing and lately.accepted != run.state.accepted:
                return None
            self.surveyed, self.neighbours = tour_version, survey(run).stuck_among
        return self.neighbours
