"""What a batch shows: a summary of each contender, and paired tests between them."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import CURVE_POINTS, Batch, Outcome
from annealab.engine.compare.paired_test import (
    SIGNIFICANCE,
    holm,
    seeds_needed,
    signed_rank_test,
    too_few_seeds,
)
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import Text, phrase

BEST_FOUND = phrase("best found")
MOST_NAMED = 5  # in a sentence


@dataclass(frozen=True, eq=False)
class Summary:
    label: str
    outcomes: list[Outcome]  # by seed
    lengths: Floats  # best first
    mean: float
    deviation: float
    interval: tuple[float, float]  # 95%, for the mean
    quartiles: Floats
    counts: list[tuple[float, int]]  # how often each length was reached, best first
    bands: Floats  # the quartiles of the best length, at each of the report's `marks`

    @property
    def place(self) -> int:
        """Among the batch's contenders."""
        return self.outcomes[0].contender


@dataclass(frozen=True)
class Comparison:
    better: str
    worse: str
    pairs: int
    wins: int
    losses: int
    p: float  # by Wilcoxon's signed-rank test, corrected by Holm's method
    uncorrected: float
    needed: int  # the pairs without which no p could pass

    @property
    def verdict(self) -> Text:
        if not self.wins + self.losses:
            template = "{better} and {worse} reached the same length on all {pairs} seeds."
        elif self.p < SIGNIFICANCE:
            template = (
                "{better} beats {worse}: better on {wins} of {pairs} seeds and worse on {losses}. "
                "That is unlikely to be luck (p {p})."
            )
        elif self.pairs < self.needed:
            template = (
                "{better} against {worse}: better on {wins} of {pairs} seeds and worse on "
                "{losses}. That is too few seeds for the test, which needs {needed}."
            )
        else:
            template = (
                "{better} against {worse}: better on {wins} of {pairs} seeds and worse on "
                "{losses}. That could be luck (p {p})."
            )
        return Text(
            template, **vars(self) | {"p": "< 0.001" if self.p < 1e-3 else f"= {self.p:.2g}"}
        )


@dataclass(frozen=True, eq=False)
class Report:
    batch: Batch
    summaries: dict[int, Summary]  # of the contenders that have finished a run
    comparisons: list[Comparison]
    marks: Floats  # proposals

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(each for summary in self.summaries.values() for each in summary.outcomes)

    @property
    def first_pair(self) -> Comparison | None:
        """The comparison of the first two contenders."""
        labels = {each.name for each in self.batch.contenders[:2]}
        return next(
            (each for each in self.comparisons if {each.better, each.worse} == labels), None
        )

    @property
    def seeds_done(self) -> int:
        last = max(summary.outcomes[-1].seed for summary in self.summaries.values())
        return last - self.batch.first_seed + 1

    @property
    def ranking(self) -> list[Summary]:
        """By mean length, the best first."""
        return sorted(
            self.summaries.values(), key=lambda each: self.sign * rounded_length(each.mean)
        )

    @property
    def ranks(self) -> list[int]:
        """In the order of the ranking. Equal means share a rank."""
        means = [rounded_length(each.mean) for each in self.ranking]
        return [means.index(mean) + 1 for mean in means]

    @property
    def seeds(self) -> tuple[int, int]:
        """How many every contender has finished, and how many the test needs."""
        summaries = self.summaries.values()
        return min(len(each.outcomes) for each in summaries), seeds_needed(len(summaries))

    @cached_property
    def sign(self) -> int:
        return self.batch.recipe(0).sign

    @cached_property
    def level_with_the_best(self) -> list[str]:
        """The labels of those that the first in the ranking was tested against and did not beat."""
        (best, *others), (done, needed) = self.ranking, self.seeds
        if done < needed:
            return []
        beaten = {
            c.worse for c in self.comparisons if c.better == best.label and c.p < SIGNIFICANCE
        }
        return [each.label for each in others if each.label not in beaten]

    @property
    def conclusion(self) -> list[Text]:
        """The ranking in a sentence or two."""
        (best, *others), level = self.ranking, self.level_with_the_best
        done, needed = self.seeds
        if done < needed:
            return [too_few_seeds(done, needed)]
        if len(others) < 2:
            return [each.verdict for each in self.comparisons]
        upsets = [c for c in self.comparisons if c.worse == best.label and c.p < SIGNIFICANCE]
        level = [label for label in level if label not in {each.better for each in upsets}]
        template = "{best} has the best mean. These cannot be told from it: {level}."
        if not level:
            template = "{best} has the best mean." if upsets else "{best} beats all the others."
        elif len(level) > MOST_NAMED:
            template = "{best} has the best mean, but {count} others cannot be told from it."
        elif self.ranks[1] == 1:
            template = "{best} shares the best mean. These cannot be told from it: {level}."
        found = Text(template, best=best.label, level="; ".join(level), count=len(level))
        return [found, *(each.verdict for each in upsets[:1])]

    def reference(self, known: KnownLength | None) -> KnownLength:
        """What gaps are measured from."""
        best = self.sign * min(self.sign * each.lengths[0] for each in self.summaries.values())
        return known or KnownLength(float(best), BEST_FOUND, computed=True)


def report_on(batch: Batch, outcomes: list[Outcome]) -> Report:
    sign = batch.recipe(0).sign
    marks = np.linspace(0, max([1, *(outcome.proposals for outcome in outcomes)]), CURVE_POINTS)
    summaries = {}
    for place, contender in enumerate(batch.contenders):
        if own := sorted((o for o in outcomes if o.contender == place), key=lambda o: o.seed):
            summaries[place] = summary_of(contender.name, own, sign, marks)
    return Report(batch, summaries, comparisons_of(list(summaries.values()), sign), marks)


def rounded_length(length: float) -> float:
    """Round a length, since equal tours can differ in their last digits."""
    return float(f"{length:.12g}")


def summary_of(label: str, outcomes: list[Outcome], sign: int, marks: Floats) -> Summary:
    from scipy.special import stdtrit  # the quantiles of Student's t

    lengths = np.sort([outcome.length for outcome in outcomes])[::sign]
    counts, mean = Counter(map(rounded_length, lengths)), float(lengths.mean())
    deviation = half = math.nan
    if len(lengths) > 1:
        deviation = float(lengths.std(ddof=1)) if len(counts) > 1 else 0.0
        half = stdtrit(len(lengths) - 1, 1 - SIGNIFICANCE / 2) * deviation / len(lengths) ** 0.5
    curves = [np.interp(marks, *outcome.curve) for outcome in outcomes]
    quartiles, bands = (np.percentile(each, [25, 50, 75], axis=0) for each in (lengths, curves))
    interval = (mean - half, mean + half)
    return Summary(
        label, outcomes, lengths, mean, deviation, interval, quartiles, [*counts.items()], bands
    )


def comparisons_of(summaries: list[Summary], sign: int) -> list[Comparison]:
    lengths = [{o.seed: rounded_length(o.length) for o in each.outcomes} for each in summaries]
    found, needed = [], seeds_needed(len(summaries))
    for (one, ours), (other, theirs) in combinations(zip(summaries, lengths, strict=True), 2):
        leads = sign * np.array([theirs[seed] - ours[seed] for seed in ours if seed in theirs])
        if len(leads) < 2:
            continue
        # Differences that are equal on paper must share their rank.
        size = max(abs(one.mean), abs(other.mean), np.abs(leads).max()) or 1
        p, is_better = signed_rank_test(leads.round(10 - math.floor(math.log10(size))))
        if not is_better:
            one, other, leads = other, one, -leads
        wins, losses = int((leads > 0).sum()), int((leads < 0).sum())
        found.append(Comparison(one.label, other.label, len(leads), wins, losses, p, p, needed))
    corrected = holm([each.p for each in found])
    comparisons = [replace(each, p=p) for each, p in zip(found, corrected, strict=True)]
    return sorted(comparisons, key=lambda comparison: comparison.p >= SIGNIFICANCE)
