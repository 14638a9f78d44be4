"""What a run in Watch is started with. The worker tags the run's frames with it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.cities import Cities
from engine.interventions import Intervention
from engine.lecture.scene import Scene
from engine.optima import Optima
from engine.playback.pace import Pace
from engine.recipe import Recipe
from gui.model.document import Document

if TYPE_CHECKING:
    from engine.playback.player import Player


@dataclass(frozen=True, eq=False)
class Setup:
    document: Document
    cities: Cities  # as they are when the run begins
    recipe: Recipe
    seed: int
    optima: Optima
    interventions: tuple[Intervention, ...] = ()

    def player(self, pace: Pace, playing: bool, before: "Player | None") -> "Player":
        from engine.playback.player import Player
        from engine.run import Run

        run = Run(self.cities, self.recipe, self.seed, self.interventions)
        player = Player(run, pace, before.ghosts_for(run) if before else (), self.optima)
        player.playing = playing
        return player

    def player_at(self, scene: Scene, pace: Pace, before: "Player | None") -> "Player":
        player = self.player(pace, False, None)
        player.resume(scene.position, scene.explained)
        return player
