"""Plays one run at a pace, and goes to any moment of it. The caller supplies the rhythm."""

import math
import time
from collections.abc import Iterator

from engine.diagnosis import diagnose
from engine.interventions import Act, Halt
from engine.kernels.samples import Sample
from engine.kernels.state import NEVER
from engine.microscope import next_decision, survey
from engine.optima import known_length
from engine.playback.camera import curves_of, snapshot_of
from engine.playback.forecast import Forecast
from engine.playback.frame import Frame
from engine.playback.pace import Pace
from engine.playback.search import SLICE, Counter, next_rise_of
from engine.playback.timeline import Timeline
from engine.result import result_of
from engine.rules.stopping import OUT_OF_TIME
from engine.run import Run
from engine.snapshot import Curves

FASTEST_EXPLAINED = 2  # proposals a second
MOST_GHOSTS = 3
MOST_ARREARS = 0.25  # seconds that a slow stretch may make up for afterwards


class Player:
    def __init__(self, run: Run, pace: Pace, ghosts: tuple[Curves, ...] = ()) -> None:
        self.run, self.pace, self.ghosts = run, pace, ghosts
        self.playing = False
        self.inspecting = False
        self.timeline = Timeline(run)
        self.forecast = self.first_forecast = Forecast(run)
        self.furthest = curves_of(run)
        self.errand: Iterator[None] | None = None
        self.elapsed = self.owed = 0.0
        self.top_speed = 2e7  # proposals a second, as last measured
        self.known = (run.cities, known_length(run.cities, run.recipe))
        self.stuck: tuple[object, int | None] = (None, None)
        self.end: int | None = None  # once the run has been played to it

    @property
    def busy(self) -> bool:
        return self.playing or self.errand is not None

    @property
    def rate(self) -> float:
        return self.pace.rate(self.first_forecast.end)

    def play(self) -> None:
        if self.run.stop and self.run.proposals:
            self.seek(0)
        self.playing, self.inspecting = True, False

    def pause(self) -> None:
        self.playing, self.errand = False, None

    def set_pace(self, pace: Pace) -> None:
        self.pace, self.owed = pace, 0.0

    def tick(self, passed: float, allowed: float) -> None:
        """Catch up with the seconds that have passed, working for no longer than is allowed."""
        began = time.perf_counter()
        if self.errand is not None:
            if next(self.errand, "done") == "done":
                self.errand = None
        elif self.playing:
            self.elapsed += passed
            self.owed = min(self.owed + self.rate * passed, max(1.999, self.rate * MOST_ARREARS))
            before = self.run.proposals
            self.advance_to(before + int(min(NEVER // 2, self.owed)), allowed)
            self.owed = self.owed - (self.run.proposals - before) if self.rate < math.inf else 0
            limit = self.run.recipe["seconds"]
            if limit and self.elapsed >= limit and self.run.proposals >= self.timeline.reached:
                self.intervene(Halt(OUT_OF_TIME))
                self.elapsed = 0.0  # a reheat gets the time afresh
            spare = began + allowed - time.perf_counter()
            if spare > 0.004:
                self.forecast.look_ahead(spare - 0.002)
        if self.run.stop:
            self.playing, self.end = False, self.run.proposals

    def advance_to(self, proposal: int, seconds: float) -> bool:
        run = self.run
        began, before = time.perf_counter(), run.proposals
        # The last proposal of a closing descent is known to be the last only by looking further.
        arrived = run.advance_to(NEVER if self.end and proposal >= self.end else proposal, seconds)
        took = time.perf_counter() - began
        self.timeline.note(run, took)
        if took > 0.002:
            self.top_speed += ((run.proposals - before) / took - self.top_speed) / 16
        return arrived

    def seek(self, proposal: int) -> None:
        self.inspecting, self.errand = False, self.going_to(max(0, proposal))

    def going_to(self, proposal: int) -> Iterator[None]:
        self.remember_furthest()
        checkpoint = self.timeline.before(proposal)
        if not checkpoint.proposals <= self.run.proposals <= proposal:
            self.run.restore(checkpoint)
        self.owed = 0.0
        while not self.advance_to(proposal, 2 * SLICE):
            yield
        self.elapsed = self.run.proposals / self.speed

    def step(self, proposals: int) -> None:
        """Go so many proposals on or back, and look at the next one."""
        while self.errand and self.inspecting and next(self.errand, "done") != "done":
            pass  # quick presses must add up
        self.playing = False
        self.seek(self.run.proposals + proposals)
        self.inspecting = True

    def skip_to_uphill(self) -> None:
        """To just before the next accepted uphill proposal, other than the one being looked at."""
        self.skip(lambda run: run.state.uphill_accepted, past=int(self.inspecting), back=1)

    def skip_to_next_temperature(self) -> None:
        self.skip(lambda run: run.state.temperatures, past=0, back=0)

    def skip(self, counter: Counter, past: int, back: int) -> None:
        def errand() -> Iterator[None]:
            start = self.run.twin()
            start.advance(past)
            found = yield from next_rise_of(counter, start)
            yield from self.going_to(NEVER if found is None else found - back)

        self.playing, self.inspecting, self.errand = False, True, errand()

    def intervene(self, act: Act) -> None:
        self.errand = None
        self.remember_furthest()
        rewound = self.run.proposals < self.timeline.reached
        if self.run.intervene(act):
            self.ghosts = self.ghosts_if_left() if rewound else self.ghosts
            self.timeline.branch(self.run)
            self.forecast, self.end = Forecast(self.run, look=0.002), None

    def remember_furthest(self) -> None:
        if self.run.proposals >= self.timeline.reached:
            self.furthest = curves_of(self.run)

    def ghosts_if_left(self) -> tuple[Curves, ...]:
        return (*self.ghosts, self.furthest)[-MOST_GHOSTS:]

    @property
    def speed(self) -> float:
        """The pace, or what this machine can do if that is less."""
        return max(1.0, min(self.rate, self.top_speed))

    def frame(self) -> Frame:
        run, forecast = self.run, self.forecast
        delay = forecast.delay(run)
        expected = self.end or max(forecast.end + delay, self.timeline.reached)
        left = 0.0 if run.stop else (expected - run.proposals) / self.speed
        if run.recipe["seconds"] and not self.end and run.recipe["seconds"] - self.elapsed < left:
            left = max(0.0, run.recipe["seconds"] - self.elapsed)
            expected = max(self.timeline.reached, run.proposals + int(left * self.speed))
        if self.known[0] is not run.cities:
            self.known = (run.cities, known_length(run.cities, run.recipe))
        explained = self.inspecting or (self.playing and self.rate <= FASTEST_EXPLAINED)
        settled = self.errand is None
        return Frame(
            snapshot=snapshot_of(run),
            playing=self.playing,
            seeking=not settled,
            held=run.held and not run.stop,
            expected=expected,
            reached=self.timeline.reached,
            rate=self.speed,
            elapsed=self.elapsed,
            left=left,
            planned=(forecast.proposals + delay, forecast.temperatures),
            interventions=run.interventions,
            ghosts=self.ghosts,
            numbers=run.stage.numbers,
            known=self.known[1],
            decision=next_decision(run) if explained and settled else None,
            stuck_among=self.stuck_among() if settled else None,
            result=result_of(run, self.timeline.work) if run.stop else None,
            diagnosis=diagnose(run) if run.stop else (),
        )

    def stuck_among(self) -> int | None:
        run = self.run
        closing = run.recipe["descent"] and not run.held and self.playing
        if run.state.temperature > 0 or closing or not run.proposals:
            return None
        tour_version = (run.stage, run.interventions, int(run.state.accepted))
        lately = Sample(*run.walk.trace[max(0, run.state.rows - 8)])
        calm = lately.accepted == run.state.accepted or not self.playing
        if self.stuck[0] != tour_version:
            self.stuck = (tour_version, survey(run).stuck_among) if calm else (None, None)
        return self.stuck[1]
