"""A scene is what was on screen, and where it should play on to. A lecture is scenes in order."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from engine.budget import usual_budget
from engine.cities import Cities, Floats, Indices
from engine.interventions import (
    ChangeCities,
    ChangeRecipe,
    Halt,
    Hold,
    Intervention,
    Reheat,
    Release,
    renumbered,
)
from engine.playback.pace import Pace
from engine.projection import Projection
from engine.recipe import Recipe
from engine.rules.stopping import OUT_OF_PROPOSALS
from engine.snapshot import Snapshot
from engine.study.batch import Batch, Outcome
from engine.study.contenders import Contender
from engine.study.race import Race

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
class Reached:
    """Kept so that a scene opens whole even if a later engine would replay it differently."""

    tour: Indices
    length: float
    best_tour: Indices
    best_length: float
    edits: int = 0  # of the cities, up to this moment
    proposals: int = 0

    @classmethod
    def by(cls, snapshot: Snapshot, edits: int = 0) -> "Reached":
        best = snapshot.best_tour, snapshot.best_energy
        return cls(snapshot.tour, snapshot.energy, *best, edits, snapshot.proposals)

    def agrees_with(self, snapshot: Snapshot) -> bool:
        return np.array_equal(self.tour, snapshot.tour) and math.isclose(
            self.best_length, snapshot.best_energy, rel_tol=1e-9
        )


@dataclass(frozen=True, eq=False)
class Scene:
    cities: Cities  # as they were when the run began
    recipe: Recipe = field(default_factory=Recipe)
    seed: int = 1
    interventions: tuple[Intervention, ...] = ()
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
    starts: tuple[Indices, ...] = ()  # for each, in place of the common random one
    outcomes: tuple[Outcome, ...] = ()  # of the seeds that had been run

    heights: Floats | None = None  # of the landscape

    def race(self, pace: Pace) -> Race:
        return Race(self.cities, self.contenders, self.seed, self.budget, pace, self.starts)

    def batch(self) -> Batch:
        contenders = list(self.contenders)
        return Batch(self.cities, contenders, self.seed, self.runs, self.budget, self.outcomes)

    def after_edits(self, count: int) -> tuple[Cities, Recipe]:
        """The cities and the recipe when the cities have been edited so many times."""
        cities, recipe = self.cities, self.recipe
        for act in (intervention.act for intervention in self.interventions):
            if isinstance(act, ChangeRecipe):
                recipe = act.recipe
            elif isinstance(act, ChangeCities):
                if count == 0:
                    break
                cities, recipe = act.cities, renumbered(recipe, cities, act.cities)
                count -= 1
        return cities, recipe

    def with_an_end(self, by_clock: bool = True) -> tuple[Intervention, ...]:
        """Its interventions. A run that is left held gets its usual budget and is then halted; so
        does one that would stop `by_clock`, since a clock does not repeat."""
        acts = [each.act for each in self.interventions]
        heat = [act for act in acts if isinstance(act, Hold | Release | Reheat)]
        if not ((heat and isinstance(heat[-1], Hold)) or (by_clock and self.recipe["seconds"])):
            return self.interventions
        last = max([self.position % END, *(each.at for each in self.interventions)])
        end = last + usual_budget(self.recipe, len(self.cities))
        return (*self.interventions, Intervention(end, Halt(OUT_OF_PROPOSALS)))

    def as_a_whole(self) -> "Scene":
        """The scene played from its very start to its end."""
        return replace(
            self, position=0, explained=False, reached=None, lanes=(), stops=(StopPoint(),)
        )

    def from_saved_tour(self) -> "Scene":
        """A scene that begins at the tour that was saved, in place of a replay."""
        tours = tuple(
            each.best_tour if self.position == END else each.tour
            for each in ([self.reached] if self.reached else self.lanes)
        )
        if self.reached is None:
            return replace(self, starts=tours, lanes=(), position=0)
        cities, recipe = self.after_edits(self.reached.edits)
        return replace(
            self,
            cities=cities,
            recipe=recipe.starting_from(tours[0]),
            interventions=(),
            position=0,
            reached=None,
        )


@dataclass(frozen=True, eq=False)
class Lecture:
    scenes: tuple[Scene, ...]
    single: bool = False  # saved as a scene, not as a lecture
