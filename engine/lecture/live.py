"""A run that the speaker has taken over on stage. It is a copy, so the lecture stays as it was."""

from dataclasses import replace

from annealab.engine.algorithms.decision import EDGES, VERDICT
from annealab.engine.cities import editing
from annealab.engine.lecture.cues import Moment
from annealab.engine.playback.frame import Frame
from annealab.engine.playback.player import Player
from annealab.engine.support.arrays import Floats


class Live:
    def __init__(self, player: Player, taken: Moment) -> None:
        self.player, self.taken, self.beat = player, taken, taken.beat or EDGES
        player.inspecting = taken.beat is not None

    def step(self, by: int) -> None:
        """One beat of a decision on or back. Past its ends lie the next and the previous one."""
        player = self.player
        if not player.run.algorithm.explains or player.pending_seek:
            return
        last = decision.beats[-1] if (decision := player.run.next_decision()) else -1
        if not player.inspecting:
            self.beat = EDGES
            player.step(0)
        elif EDGES <= self.beat + by <= last:
            self.beat += by
        elif player.run.proposals + by >= 0:
            self.beat = EDGES if by > 0 else max(last, VERDICT)
            player.step(by)

    def skip_to_uphill(self) -> None:
        algorithm = self.player.run.algorithm
        if algorithm.explains and algorithm.has_temperature:
            self.beat = EDGES
            self.player.skip_to_uphill()

    def move_city(self, key: int, point: Floats) -> None:
        cities, _ = self.player.run.latest
        self.player.edit(editing.moved(cities, editing.city_with(key, cities), point))

    def frame(self) -> Moment:
        """It has no caption, since the rehearsed one may no longer be true."""
        taken, frame = self.taken, self.player.frame()
        assert isinstance(taken.picture, Frame)
        frame = replace(frame, freezing=taken.picture.freezing)
        beat = self.beat if frame.decision else None
        return Moment(taken.scene, frame, "", None, beat, taken.place, taken.stop, live=True)
