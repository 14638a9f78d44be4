"""What a run in Watch is started with. The worker tags the run's frames with it."""

from dataclasses import dataclass

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import Optima
from annealab.engine.lecture.kinds.run_scene import RunScene
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.player import Player
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import TimedIntervention
from annealab.engine.runs.run import Run
from annealab.gui.model.document import Document


@dataclass(frozen=True, eq=False)
class Setup:
    document: Document
    cities: Cities  # as they are when the run begins
    recipe: Recipe
    seed: int
    optima: Optima
    interventions: tuple[TimedIntervention, ...] = ()

    def player(self, pace: Pace, playing: bool, before: Player | None) -> Player:
        run = Run(self.cities, self.recipe, self.seed, self.interventions)
        player = Player(run, pace, before.ghosts_for(run) if before else (), self.optima)
        player.playing = playing
        return player

    def player_at(self, scene: RunScene, pace: Pace, before: Player | None) -> Player:
        player = self.player(pace, False, None)
        player.resume(scene.position, scene.explained, scene.reached)
        return player
