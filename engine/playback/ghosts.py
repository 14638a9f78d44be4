"""The curves of branches and runs that were left, kept for comparison."""

from dataclasses import dataclass

from annealab.engine.recipes.rules.start import START
from annealab.engine.runs.run import Run
from annealab.engine.runs.snapshot import Curves

MOST_GHOSTS = 3


@dataclass
class Ghosts:
    shown: tuple[Curves, ...]
    furthest: Curves  # of the present branch

    def leave_branch(self) -> None:
        self.shown = (*self.shown, self.furthest)[-MOST_GHOSTS:]

    def handed_on(self, run: Run, successor: Run) -> tuple[Curves, ...]:
        """The ghosts for the next run. They are kept only if it is on the same problem."""
        comparable = (
            successor.cities is run.cities and successor.recipe.problem == run.recipe.problem
        )
        repeated = (successor.recipe, successor.seed) == (run.recipe, run.seed)
        comparable &= successor.recipe[START] != "given"  # a polish is on a scale of its own
        return (self.furthest,) if comparable and (run.interventions or not repeated) else ()
