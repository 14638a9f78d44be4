"""One frame of playback: a snapshot, and how the playing stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from annealab.engine.algorithms.advice import Advice
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import (
    ChangeCities,
    ChangeRecipe,
    Hold,
    Reheat,
    Release,
    TimedIntervention,
)
from annealab.engine.runs.run_picture import RunPicture
from annealab.engine.runs.snapshot import Curves
from annealab.engine.support.arrays import Floats, Indices
from annealab.engine.support.text import phrase
from annealab.engine.theory.freezing import Freezing


@dataclass(frozen=True, eq=False)
class Frame(RunPicture):
    expected: int  # proposals in the whole run
    held: bool
    planned: tuple[Floats, Floats]  # proposals and temperatures
    marks: tuple[tuple[int, str], ...]  # where interventions are, and a word for each
    known: KnownLength | None
    stuck_among: int | None  # how many moves fail to improve the tour, if at t = 0 all do
    freezing: Freezing | None = None  # of the whole run, if it was rehearsed

    # Only when it is played live
    playing: bool = False
    seeking: bool = False
    reached: int = 0  # the furthest that it has been
    rate: float = 1  # proposals a second
    slow_by_choice: bool = False  # the rate is the user's own
    elapsed: float = 0  # seconds
    left: float = 0
    ghosts: tuple[Curves, ...] = ()  # of branches that were left
    numbers: dict[str, float] = field(default_factory=dict)  # each numeric setting's, in this run
    plan: Any = None
    diagnosis: tuple[Advice, ...] = ()
    saved_tour: Indices | None = None  # of the scene that was opened, if this run has another
    interventions: tuple[TimedIntervention, ...] = ()
    interventions_done: int = 0
    latest: tuple[Cities, Recipe] | None = None  # after all interventions, those ahead too

    @property
    def neighbours(self) -> int | None:
        """Of a stuck tour. They cannot be counted if several moves lead to the same one."""
        snapshot = self.snapshot
        distinct = snapshot.recipe.move in ("reverse", "swap") and not snapshot.cities.directed
        return self.stuck_among if distinct else None

    @property
    def rewound(self) -> bool:
        return self.snapshot.proposals < self.reached


def marks_of(
    interventions: Sequence[TimedIntervention], nearest: float
) -> tuple[tuple[int, str], ...]:
    """Where to mark them on a plot. A drag is many holds in quick succession, and gets one mark."""
    words = {
        Release: phrase("resume"),
        Reheat: phrase("reheat"),
        ChangeRecipe: phrase("settings"),
        ChangeCities: phrase("edit"),
    }
    marks, last_word, last_at = [], "", 0
    for timed in interventions:
        intervention, at = timed.intervention, timed.at
        word = (
            phrase("hold" if intervention.temperature else "quench")
            if isinstance(intervention, Hold)
            else words.get(type(intervention))
        )
        if word and (word != last_word or at - last_at > nearest):
            marks.append((at, word))
        last_word, last_at = word or "", at
    return tuple(marks)
