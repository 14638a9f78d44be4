"""Plays one run at a pace, and goes to any moment of it. The caller supplies the rhythm."""

import math
import time
from collections.abc import Iterator

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import Optima, known_length
from annealab.engine.playback.forecast import Forecast
from annealab.engine.playback.frame import Frame, marks_of
from annealab.engine.playback.ghosts import Ghosts
from annealab.engine.playback.pace import Pace
from annealab.engine.playback.search import SLICE, RunCounter, next_rise_of
from annealab.engine.playback.stuck import StuckCheck
from annealab.engine.recipes.records import NEVER
from annealab.engine.recipes.rules.stopping import OUT_OF_TIME, SECONDS
from annealab.engine.runs.interventions import (
    ChangeCities,
    Halt,
    Hold,
    Intervention,
    Reheat,
    Release,
)
from annealab.engine.runs.reached import Reached
from annealab.engine.runs.replay import Replay
from annealab.engine.runs.result import result_of
from annealab.engine.runs.run import Run
from annealab.engine.runs.snapshot import Curves
from annealab.engine.runs.taking_snapshots import curves_of, snapshot_of

A_LITTLE = 0.05  # of the run
A_NUDGE = 1.25  # times the temperature
FASTEST_EXPLAINED = 2  # proposals a second
MOST_ARREARS = 0.25  # seconds that a slow stretch may make up for afterwards


class Player:
    """A run as Watch plays it: at a pace, with a forecast of its end, and open to interventions.

    A seek or a search may take many frames. Each tick does a slice of the `pending_seek`.
    """

    def __init__(
        self,
        run: Run,
        pace: Pace,
        ghosts: tuple[Curves, ...] = (),
        optima: Optima | None = None,
        replay: Replay | None = None,
    ) -> None:
        self.run, self.pace, self.optima = run, pace, optima
        self.ghosts, self.stuck_check = Ghosts(ghosts, curves_of(run)), StuckCheck()
        self.playing = False
        self.inspecting = self.gripped = False
        self.replay = replay or Replay(run)
        self.forecast = self.first_forecast = Forecast(run)
        self.pending_seek: Iterator[None] | None = None
        self.about_to_seek = False
        self.elapsed = self.reheated_at = self.owed = 0.0

    @property
    def busy(self) -> bool:
        return (self.playing and not self.gripped) or self.pending_seek is not None

    @property
    def rate(self) -> float:
        return self.pace.rate(self.first_forecast.end)

    def play(self) -> None:
        if self.run.stop and self.run.proposals:
            self.seek(0)
        elif self.inspecting:
            self.pending_seek = None  # a search that may never end
        self.playing, self.inspecting = True, False

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def pause(self) -> None:
        self.playing, self.pending_seek = False, None

    def set_gripped(self, gripped: bool) -> None:
        """While the timeline is held, the run waits under the pointer."""
        self.gripped = gripped

    def scale_temperature(self, factor: float) -> None:
        """Hold it at a multiple of what it is. Warming from 0 starts well below t₀."""
        if not self.run.algorithm.has_temperature:
            return
        floor = self.run.plan.t0 / 50 or self.run.segment.problem.spacing / 20
        now = float(self.run.state.temperature)
        self.intervene(Hold(min(1e100, now * factor) if now or factor <= 1 else float(floor)))

    def hold_or_release(self) -> None:
        if self.run.held:
            self.intervene(Release())
        else:
            self.scale_temperature(1.0)

    def edit(self, cities: Cities) -> None:
        """Change the run's cities to these, unless they are another set that was opened since."""
        latest, _ = self.run.latest
        if cities.lineage == latest.lineage:
            self.intervene(ChangeCities.between(latest, cities))

    def set_pace(self, pace: Pace) -> None:
        self.pace, self.owed = pace, 0.0

    def tick(self, passed: float, allowed: float) -> bool:
        """Catch up with the seconds that have passed, working for no longer than is allowed.

        Returns whether there is anything new to show.
        """
        before, seeking = (self.run.proposals, self.playing), self.pending_seek is not None
        self.about_to_seek = False
        if self.pending_seek is not None:
            if next(self.pending_seek, "done") == "done":
                self.pending_seek = None
        elif self.playing and not self.gripped:
            self.keep_pace(passed, allowed)
        if self.run.stop:
            self.playing, self.replay.end = False, self.run.proposals
        return seeking or before != (self.run.proposals, self.playing)

    def keep_pace(self, passed: float, allowed: float) -> None:
        run, deadline = self.run, time.perf_counter() + allowed
        self.elapsed += passed
        # A show of a set duration makes up for its slow, hot stretch; a set rate never hurries.
        arrears = self.pace.amount if self.pace.by == "duration" else MOST_ARREARS
        self.owed = min(self.owed + self.rate * passed, max(1.999, self.rate * arrears))
        before = run.proposals
        self.replay.advance_to(before + int(min(NEVER // 2, self.owed)), allowed)
        self.owed = self.owed - (run.proposals - before) if self.rate < math.inf else 0
        if self.seconds_left <= 0 and run.proposals >= self.replay.reached:
            self.intervene(Halt(OUT_OF_TIME))
        spare = deadline - time.perf_counter()
        if spare > 0.004:
            self.forecast.look_ahead(spare - 0.002)

    @property
    def seconds_left(self) -> float:
        """The time until the recipe's limit, which a reheat starts afresh."""
        return (self.run.recipe[SECONDS] or math.inf) - (self.elapsed - self.reheated_at)

    def seek(self, proposal: int) -> None:
        self.inspecting, self.pending_seek = False, self.going_to(max(0, proposal))
        self.about_to_seek = True

    def wind(self, share: float) -> None:
        """Go on or back by a share of the whole run."""
        distance = max(1, round(abs(share) * self.frame().expected))
        self.seek(self.run.proposals + (distance if share > 0 else -distance))

    def going_to(self, proposal: int) -> Iterator[None]:
        self.remember_furthest()
        self.owed = 0.0
        while not self.replay.go_to(proposal, 2 * SLICE):
            yield
        self.elapsed = self.run.proposals / self.speed
        if self.run.interventions_done > self.forecast.interventions_done:
            self.forecast = Forecast(self.run, look=0.002)

    def resume(self, proposal: int, inspecting: bool, saved: Reached | None = None) -> None:
        """Go to where a saved run stood, by way of any interventions that lie beyond."""

        def slices() -> Iterator[None]:
            yield from self.going_to(max([proposal, *(each.at for each in self.run.interventions)]))
            while saved and not self.replay.compare_at(proposal, saved, 2 * SLICE):
                yield
            yield from self.going_to(proposal)

        self.pending_seek, self.inspecting, self.about_to_seek = slices(), inspecting, True

    def step(self, steps: int) -> None:
        """Go one decision on or back, or none, and look at the next one."""
        self.playing = False
        self.seek(self.run.step_to(steps))
        self.inspecting = True

    def skip_to_uphill(self) -> None:
        """Go to just before the next accepted uphill proposal, past the one being looked at."""
        self.skip(lambda run: run.state.uphill_accepted, past=int(self.inspecting), back=1)

    def skip_to_next_temperature(self) -> None:
        self.skip(lambda run: run.state.temperatures, past=0, back=0)

    def skip(self, counter: RunCounter, past: int, back: int) -> None:
        if self.run.held and not (back and self.run.state.temperature):
            return  # it would never come

        def slices() -> Iterator[None]:
            start = self.run.twin()
            start.advance(past)
            found = yield from next_rise_of(counter, start)
            yield from self.going_to(NEVER if found is None else found - back)

        self.playing, self.inspecting, self.pending_seek = False, True, slices()

    def intervene(self, intervention: Intervention) -> None:
        self.pending_seek = None
        self.remember_furthest()
        rewound = self.run.proposals < self.replay.reached
        was_held, was_over = self.run.held, self.run.stop is not None
        if self.run.intervene(intervention):
            if rewound:
                self.ghosts.leave_branch()
            self.reheated_at = (
                self.elapsed if isinstance(intervention, Reheat) else self.reheated_at
            )
            self.replay.branch()
            if rewound or not (was_held and isinstance(intervention, Hold)):
                self.forecast = Forecast(self.run, look=0.002)
            # What a finished run is told to do, it should be seen to do.
            self.playing |= was_over or (
                isinstance(intervention, Hold | Reheat) and not self.inspecting
            )
            self.owed = 0.0

    def remember_furthest(self) -> None:
        if self.run.proposals >= self.replay.reached:
            self.ghosts.furthest = curves_of(self.run)

    def ghosts_for(self, successor: Run) -> tuple[Curves, ...]:
        self.remember_furthest()
        return self.ghosts.handed_on(self.run, successor)

    @property
    def speed(self) -> float:
        """The pace, or what this machine can do if that is less."""
        return max(1.0, min(self.rate, self.replay.speed))

    def frame(self) -> Frame:
        run, forecast = self.run, self.forecast
        delay = forecast.delay(run)
        expected = self.replay.end or max(forecast.end + delay, self.replay.reached)
        to_go = 0 if run.stop else expected - run.proposals
        left = max((to_go - self.owed) / self.rate, to_go / self.replay.speed)
        if not self.replay.end and self.seconds_left < left:
            left = max(0.0, self.seconds_left)
            expected = max(self.replay.reached, run.proposals + int(left * self.speed))
        explained = self.inspecting or (self.playing and self.rate <= FASTEST_EXPLAINED)
        settled = self.pending_seek is None
        return Frame(
            snapshot=snapshot_of(run),
            playing=self.playing,
            seeking=not settled,
            held=run.held and not run.stop,
            expected=expected,
            reached=self.replay.reached,
            rate=self.speed,
            slow_by_choice=self.pace.by == "rate",
            elapsed=self.elapsed,
            left=left,
            planned=(forecast.proposals + delay, forecast.temperatures),
            marks=marks_of(run.interventions, expected / 200),
            ghosts=self.ghosts.shown,
            numbers=run.segment.numbers,
            plan=run.plan,
            known=known_length(run.cities, run.recipe.problem, self.optima),
            decision=run.next_decision() if explained and settled else None,
            stuck_among=self.stuck_check.stuck_among(run, self.playing) if settled else None,
            result=result_of(run, self.replay.work) if run.stop else None,
            diagnosis=run.diagnosis() if run.stop else (),
            saved_tour=self.replay.saved_tour,
            interventions=run.interventions,
            interventions_done=run.interventions_done,
            latest=run.latest,
        )
