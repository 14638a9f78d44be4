"""Whether a run is stuck in a local optimum. That costs too much to find out for each frame."""

from annealab.engine.kernels.samples import samples_in
from annealab.engine.runs.run import Run

CALM_SAMPLES = 8  # without a change, before a playing run is surveyed


class StuckCheck:
    def __init__(self) -> None:
        self.surveyed: object = None
        self.neighbours: int | None = None

    def stuck_among(self, run: Run, playing: bool) -> int | None:
        if run.state.temperature > 0 or not run.proposals:
            return None
        tour_version = (run.segment, run.interventions, int(run.state.accepted))
        if self.surveyed != tour_version:
            lately = samples_in(run.arrays.trace[max(0, run.state.rows - CALM_SAMPLES)])
            if playing and lately.accepted != run.state.accepted:
                return None
            self.surveyed, self.neighbours = (
                tour_version,
                run.algorithm.stuck_among(run.segment, run.arrays),
            )
        return self.neighbours
