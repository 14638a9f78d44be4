"""A scene of a run beside its mean length and heat capacity, against the temperature."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from annealab.engine.lecture.kinds.run_scene import RunScene, RunShow
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.playback.frame import Frame
from annealab.engine.runs.taking_snapshots import snapshot_of
from annealab.engine.theory.freezing import Freezing, freezing_of


@dataclass(frozen=True, eq=False)
class FreezingScene(RunScene):
    tag, label = "freezing", "Freezing"
    stop_kinds: ClassVar[tuple[str, ...]] = ("end", "temperature", "proposal")
    has_layouts: ClassVar[bool] = False

    @classmethod
    def of(cls, run: RunScene) -> Self:
        return replace(cls(**vars(run)), explained=False)

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        return FreezingShow(self, heartbeat)


class FreezingShow(RunShow):
    """The curves are those of the whole run, wherever it stands."""

    freezing: Freezing | None = None

    def __init__(self, scene: FreezingScene, heartbeat: Heartbeat) -> None:
        super().__init__(scene, heartbeat, to_the_end=True)
        self.freezing = freezing_of(snapshot_of(self.run))

    def picture(self, explained: bool) -> Frame:
        return replace(super().picture(explained), freezing=self.freezing)
