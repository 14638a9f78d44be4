"""A scene is what was on screen, and where it should play on to. A lecture is scenes in order."""

from dataclasses import dataclass, field, replace

from annealab.engine.algorithms.protocol import usual_budget
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.projection import Projection
from annealab.engine.compare.batch import Batch, Outcome
from annealab.engine.compare.contenders import Contender
from annealab.engine.compare.race import Race
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.stopping import OUT_OF_PROPOSALS, SECONDS
from annealab.engine.runs.interventions import (
    Halt,
    Hold,
    Reheat,
    Release,
    TimedIntervention,
    outcome_of,
)
from annealab.engine.runs.reached import Reached
from annealab.engine.support.arrays import Floats

# The kinds of stop point that each view can have.
STOP_KINDS = {
    "watch": ("end", "temperature", "uphill", "proposal"),
    "freezing": ("end", "temperature", "proposal"),
    "race": ("end", "proposal"),
    "seeds": ("end",),
    "landscape": ("end", "temperature"),
    "boltzmann": ("end", "temperature"),
}
LAYOUTS = ("plots", "map", "words")  # what stands beside the map: plots, nothing, or the caption
MOST_SCENES, MOST_STOPS, LONGEST_CAPTION = 200, 20, 1_000
USUAL_SECONDS, MOST_SECONDS, LONGEST_VIDEO = 15.0, 600.0, 7_200
END = 2**61  # as a position


@dataclass(frozen=True)
class StopPoint:
    kind: str = "end"
    value: float = 0  # the temperature, or the proposal
    seconds: float = USUAL_SECONDS  # of playing, from the point before
    caption: str = ""  # shown on arrival


@dataclass(frozen=True)
class Framing:
    """Which part of the map is in view."""

    projection: Projection
    centre: tuple[float, float]
    extent: tuple[float, float]
    zoom: float


@dataclass(frozen=True, eq=False)
class Scene:
    cities: Cities  # as they were when the run began
    recipe: Recipe = field(default_factory=Recipe)
    seed: int = 1
    interventions: tuple[TimedIntervention, ...] = ()
    position: int = 0  # proposals; seeds of a batch
    explained: bool = False  # the next proposal is being looked at
    reached: Reached | None = None
    temperature: float = 1  # at its opening

    view: str = "watch"
    layout: str = "plots"
    framing: Framing | None = None  # None to fit the cities
    layers: tuple[str, ...] = ("names",)
    title: str = ""
    caption: str = ""
    stops: tuple[StopPoint, ...] = ()

    # For a race or many seeds
    contenders: tuple[Contender, ...] = ()
    budget: int = 1
    runs: int = 2
    by_hand: float | None = None  # the length to beat
    lanes: tuple[Reached, ...] = ()  # by each contender of a race
    outcomes: tuple[Outcome, ...] = ()  # of the seeds that had been run

    heights: Floats | None = None  # of the landscape

    def race(self, pace: Pace) -> Race:
        return Race(self.cities, self.contenders, self.seed, self.budget, pace, self.lanes)

    def batch(self) -> Batch:
        contenders = list(self.contenders)
        return Batch(self.cities, contenders, self.seed, self.runs, self.budget, self.outcomes)

    @property
    def latest(self) -> tuple[Cities, Recipe]:
        """The cities and the recipe after all edits and changes of settings."""
        return outcome_of(self.cities, self.recipe, self.interventions)

    def with_an_end(self, by_clock: bool = True) -> tuple[TimedIntervention, ...]:
        """Its interventions. A run that is left held gets its usual budget and is then halted; so
        does one that would stop `by_clock`, since a clock does not repeat."""
        interventions = [each.intervention for each in self.interventions]
        heat = [
            intervention
            for intervention in interventions
            if isinstance(intervention, Hold | Release | Reheat)
        ]
        if not ((heat and isinstance(heat[-1], Hold)) or (by_clock and self.recipe[SECONDS])):
            return self.interventions
        last = max([self.position % END, *(each.at for each in self.interventions)])
        end = last + usual_budget(self.recipe, len(self.cities))
        return (*self.interventions, TimedIntervention(end, Halt(OUT_OF_PROPOSALS)))

    def as_a_whole(self) -> "Scene":
        """The scene played from its very start to its end."""
        return replace(
            self, position=0, explained=False, reached=None, lanes=(), stops=(StopPoint(),)
        )


@dataclass(frozen=True, eq=False)
class Lecture:
    scenes: tuple[Scene, ...]
    single: bool = False  # saved as a scene, not as a lecture
    unsaved: bool = False  # kept against a crash, with edits that the user has not saved
