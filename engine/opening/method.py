"""A method as it is asked for, on the command line or from Python, and the run that it makes."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from annealab.engine.cities.cities import check_tour
from annealab.engine.files.read.tours import read_tour
from annealab.engine.lecture.kinds.run_scene import RunScene, run_of
from annealab.engine.lecture.scene import Scene
from annealab.engine.opening.reading import Reading
from annealab.engine.recipes.ends import ENDS, notes_on_ends
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import recipe_of, spec_of, with_changes
from annealab.engine.support.arrays import Floats
from annealab.engine.support.terminal import print_notes


@dataclass(frozen=True, eq=False)
class Method:
    preset: str | None = None
    changes: dict[str, str] = field(default_factory=dict)  # of settings, as they are typed
    seed: int | None = None
    start_tour: Path | Floats | None = None  # a file, or positions from 0

    def __bool__(self) -> bool:
        """Whether anything is asked for."""
        chosen = (self.preset, self.seed, self.start_tour)
        return bool(self.changes) or any(each is not None for each in chosen)

    def recipe(self, problem: Recipe | None = None) -> Recipe:
        return recipe_of(with_changes(self.preset or "auto", self.changes), problem)

    def run_on(self, reading: Reading) -> RunScene:
        if reading.lecture:
            return run_of(self.applied_to(reading.lecture.first_run))
        return self.with_start(RunScene(reading.cities, self.recipe()))

    def applied_to(self, scene: Scene) -> Scene:
        """A scene brings its own method and problem. Asking for any begins a new run on it."""
        if not self:
            return scene
        cities, recipe = run_of(scene).latest
        spec = with_changes(self.preset or spec_of(recipe), self.changes)
        return self.with_start(RunScene(cities, recipe_of(spec, recipe), scene.seed))

    def with_start(self, scene: RunScene) -> RunScene:
        """With the seed and the start tour that are asked for."""
        recipe, start = scene.recipe, self.start_tour
        if self.changes.keys() & {end.key for end in ENDS}:
            print_notes(notes_on_ends(recipe, scene.cities))
        if isinstance(start, Path):
            route = read_tour(start, scene.cities)
            recipe = recipe.starting_from(route.tour)
            if not route.closed and recipe.closed:
                print_notes(
                    ["The start tour was an open route, and is now closed; see --set route."]
                )
        elif start is not None:
            check_tour(start, len(scene.cities), first=0)
            recipe = recipe.starting_from(start.astype(np.intp))
        return replace(scene, recipe=recipe, seed=scene.seed if self.seed is None else self.seed)
