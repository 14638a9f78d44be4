"""Facts about a run that cost too much to work out again for each frame."""

from engine.cities import Cities
from engine.editing import same_places
from engine.kernels.samples import Sample
from engine.microscope import survey
from engine.optima import KnownLength, known_length
from engine.presets import same_problem
from engine.recipe import Recipe
from engine.run import Run

CALM_SAMPLES = 8  # without a change, before a playing run is surveyed


class Findings:
    def __init__(self, run: Run) -> None:
        self.cities, self.known = run.cities, known_length(run.cities, run.recipe)
        self.surveyed: object = None
        self.neighbours: int | None = None

    def learn(self, run: Run, cities: Cities, problem: Recipe, known: KnownLength) -> None:
        """Of an optimum or a bound that was worked out, if it is for this run's problem."""
        if cities is run.cities and same_problem(problem, run.recipe):
            self.cities, self.known = cities, known

    def known_for(self, run: Run) -> KnownLength | None:
        if not same_places(self.cities, run.cities):
            self.known = known_length(run.cities, run.recipe)
        self.cities = run.cities
        return self.known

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
