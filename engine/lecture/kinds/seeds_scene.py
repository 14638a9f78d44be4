"""A scene of many seeds: a batch, whose report grows as the seeds come in."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event
from typing import Any, Self

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.batch import MOST_RUNS, Batch, Outcome
from annealab.engine.compare.contenders import MOST_CONTENDERS
from annealab.engine.compare.statistics import report_on
from annealab.engine.lecture.contest import ContestScene
from annealab.engine.lecture.rescaling import Rescaling
from annealab.engine.lecture.show import Film, Heartbeat, Show
from annealab.engine.lecture.stored_runs import STOP_KEYS, position_in, written_position
from annealab.engine.support.json_files import LARGEST_LENGTH, Fields, Rows
from annealab.engine.support.text import Text

MOST_REPORTS = 40
OTHER_RESULTS = Text("this Annealab replays these runs differently, so they are run afresh")


@dataclass(frozen=True, eq=False, kw_only=True)
class SeedsScene(ContestScene):
    tag, label = "seeds", "Many seeds"

    runs: int = 2  # of each contender
    position: int = 0  # seeds that have been run at its opening
    outcomes: tuple[Outcome, ...] = ()  # of those seeds

    def batch(self) -> Batch:
        contenders = list(self.contenders)
        return Batch(
            self.cities, contenders, self.seed, self.runs, self.budget or None, self.outcomes
        )

    def with_true_outcomes(self, heartbeat: Callable[[], object]) -> Self:
        """Saved outcomes stay only if the first seed repeats them, so old and new never mix."""
        saved = {each.contender: each for each in self.outcomes if each.seed == self.seed}
        if not saved:
            return self
        first_seed = replace(self.batch(), runs=1, saved=())
        repeated = all(
            new.accepted == old.accepted and math.isclose(new.length, old.length, rel_tol=1e-9)
            for new in first_seed.outcomes(Event(), waiting=heartbeat)
            if (old := saved.get(new.contender))
        )
        return self if repeated else replace(self, outcomes=())

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        checked = self.with_true_outcomes(heartbeat)
        batch, first = checked.batch(), min(self.runs, max(1, self.position))
        last = self.runs if self.stops else first
        outcomes = list(replace(batch, runs=last).outcomes(Event(), waiting=heartbeat))
        reports: list[object] = []
        for seeds in np.unique(np.linspace(first, last, MOST_REPORTS).round()):
            heartbeat()
            reports.append(report_on(batch, [o for o in outcomes if o.seed - self.seed < seeds]))
        marks = [0] + [len(reports) - 1] * len(self.stops)
        return Film(reports, marks, None if checked is self else OTHER_RESULTS)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        scene, runs = (
            self.with_contenders(fields, MOST_CONTENDERS, least_budget=0),
            fields.whole("runs", 1, MOST_RUNS),
        )
        outcomes = tuple(
            outcome_in(saved, place, range(self.seed, self.seed + runs))
            for place, each in enumerate(fields.parts("contenders", MOST_CONTENDERS))
            for saved in each.parts("outcomes", runs)
        )
        return replace(scene, runs=runs, position=position_in(fields), outcomes=outcomes)

    def saved_fields(self) -> dict[str, Any]:
        def own(place: int) -> dict[str, Any]:
            rows = Rows(outcome_fields(each) for each in self.outcomes if each.contender == place)
            return {"outcomes": rows} if rows else {}

        contest = self.contest_fields(list(map(own, range(len(self.contenders)))), self.runs)
        return {"position": written_position(self.position), **contest}

    def with_cities(self, cities: Cities, scale: float) -> Self:
        return replace(
            self.rescaled(Rescaling.of(self, cities, scale, own_budget=True)), outcomes=()
        )

    def as_a_whole(self) -> Self:
        return replace(super().as_a_whole(), position=0)

    @property
    def is_over(self) -> bool:
        return self.position >= self.runs


def outcome_in(fields: Fields, contender: int, seeds: range) -> Outcome:
    curve = fields.numbers("curve", 2, -1, most=LARGEST_LENGTH)
    fields.check("curve", curve.size)
    return Outcome(
        contender,
        fields.whole("seed", seeds[0], seeds[-1]),
        fields.number("length", -LARGEST_LENGTH),
        fields.whole("proposals"),
        fields.whole("accepted"),
        fields.number("seconds"),
        fields.choice("stop", STOP_KEYS),
        curve,
    )


def outcome_fields(outcome: Outcome) -> dict[str, Any]:
    """The curve keeps only its corners."""
    steps = np.diff(outcome.curve[1], prepend=np.nan, append=np.nan) != 0
    facts = {key: value for key, value in vars(outcome).items() if key != "contender"}
    return facts | {"curve": outcome.curve[:, steps[:-1] | steps[1:]].tolist()}
