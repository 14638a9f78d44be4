"""What is being watched, and the commands that change it. It has no widgets."""

import secrets
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.cities import Cities
from engine.interventions import (
    FIXED_AT_THE_START,
    Act,
    ChangeCities,
    ChangeRecipe,
    Hold,
    renumbered,
)
from engine.lecture.scene import Scene
from engine.playback.frame import Frame
from engine.playback.pace import Pace
from engine.presets import for_problem_of, polishing
from engine.recipe import Recipe
from engine.text import InputError
from gui.run_worker import RunWorker, Setup


class Session(QObject):
    changed = Signal()  # the cities, the recipe, the seed or the pace

    def __init__(self, recipe: Recipe, seed: int, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self.cities: Cities | None = None
        self.recipe, self.seed, self.pace = recipe, seed, pace
        self.frame: Frame | None = None
        self.worker = RunWorker(self)
        self.worker.frame.connect(self.keep)
        self.worker.refused.connect(self.fall_back)

    def keep(self, frame: Frame) -> None:
        self.frame = frame

    def fall_back(self, error: InputError) -> None:
        """To the run that is still on screen."""
        if self.frame and self.worker.shown:
            shown, latest = self.frame.snapshot, self.cities
            self.cities, self.recipe = shown.cities, shown.recipe
            edited = (
                latest is not shown.cities and latest and latest.lineage == shown.cities.lineage
            )
            if latest and edited and self.frame.rewound:  # edits that lie ahead must not be lost
                self.cities, self.recipe = latest, renumbered(shown.recipe, shown.cities, latest)
            self.seed = self.worker.shown.seed
            self.changed.emit()

    def restart(self, playing: bool = True) -> None:
        if self.cities is not None:
            setup = Setup(self.cities, self.recipe, self.seed)
            self.worker.start(setup, partial(setup.player, self.pace, playing))
        self.changed.emit()

    def open(self, cities: Cities) -> None:
        if self.cities is not None:
            self.recipe = for_problem_of(Recipe(), self.recipe.for_other_cities())
        self.cities = cities
        self.restart()

    def restore(self, scene: Scene) -> Setup:
        self.cities, self.recipe = scene.after_edits(len(scene.interventions))
        self.seed = scene.seed
        setup = Setup(scene.cities, scene.recipe, scene.seed, scene.interventions)
        watched = scene if scene.view in ("watch", "freezing") else replace(scene, position=0)
        self.worker.start(setup, partial(setup.player_at, watched, self.pace))
        self.changed.emit()
        return setup

    def edit(self, cities: Cities) -> None:
        assert self.cities is not None
        self.cities, self.recipe = cities, renumbered(self.recipe, self.cities, cities)
        if self.frame is None or self.recipe.genetic:  # a population cannot absorb a change
            self.restart()
        else:
            self.intervene(ChangeCities(cities))
            self.changed.emit()

    @property
    def branches(self) -> bool:
        """Whether a change of settings would branch off here, and not restart the run."""
        frame = self.frame
        return bool(
            frame and frame.rewound and frame.snapshot.proposals and not self.recipe.genetic
        )

    def change_settings(self, recipe: Recipe) -> None:
        changes, self.recipe = recipe.differences(self.recipe), recipe
        if self.branches and not changes.keys() & FIXED_AT_THE_START:
            self.intervene(ChangeRecipe(recipe))
            self.changed.emit()
        elif changes:
            self.restart(playing=not self.paused)

    def choose_recipe(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.restart()

    def polish(self) -> None:
        if self.frame and self.frame.snapshot.cities is self.cities:
            self.choose_recipe(polishing(self.recipe, self.frame.snapshot.best_tour))

    def choose_seed(self, seed: int | None = None) -> None:
        self.seed = (self.seed + 1 + secrets.randbelow(9998)) % 10_000 if seed is None else seed
        self.restart()

    def choose_pace(self, pace: Pace) -> None:
        self.pace = pace
        self.worker.send(lambda player: player.set_pace(pace))
        self.changed.emit()

    @property
    def paused(self) -> bool:
        return self.frame is not None and not self.frame.playing and not self.frame.result

    def pause(self) -> None:
        self.worker.pause()

    def toggle(self) -> None:
        self.worker.send(lambda player: player.toggle())

    def seek(self, proposal: int) -> None:
        self.worker.send(lambda player: player.seek(proposal))

    def set_gripped(self, gripped: bool) -> None:
        self.worker.send(lambda player: player.set_gripped(gripped))

    def step(self, proposals: int) -> None:
        self.worker.send(lambda player: player.step(proposals))

    def skip_to_uphill(self) -> None:
        self.worker.send(lambda player: player.skip_to_uphill())

    def skip_to_next_temperature(self) -> None:
        self.worker.send(lambda player: player.skip_to_next_temperature())

    def scale_temperature(self, factor: float) -> None:
        self.worker.send(lambda player: player.scale_temperature(factor))

    def hold(self, temperature: float) -> None:
        self.intervene(Hold(temperature))

    def pin(self, end: str, city: int) -> None:
        """Make the route start or end at a city, which then cannot be its other end."""
        ends = {key: None for key in ("first_city", "last_city") if self.recipe[key] == city + 1}
        self.choose_recipe(self.recipe.changed(**{**ends, "route": "open", end: city + 1}))

    def intervene(self, act: Act) -> None:
        self.worker.send(lambda player: player.intervene(act))
