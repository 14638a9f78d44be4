"""What a batch shows: a summary of each contender, and paired tests between them."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.batch import CURVE_POINTS, Batch, Outcome
from annealab.engine.support.arrays import Floats
from annealab.engine.support.text import Text, format_number, phrase

SIGNIFICANCE = 0.05
METHOD = phrase("Wilcoxon's signed-rank test on paired seeds, with Holm's correction.")
LENGTHS_LISTED = 3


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


@dataclass(frozen=True)
class Comparison:
    better: str
    worse: str
    pairs: int
    wins: int
    losses: int
    p: float  # by Wilcoxon's signed-rank test, corrected by Holm's method

    @property
    def verdict(self) -> Text:
        if not self.wins + self.losses:
            template = "{better} and {worse} reached the same length on all {pairs} seeds."
        elif self.p < SIGNIFICANCE:
            template = (
                "{better} beats {worse}: better on {wins} of {pairs} seeds and worse on {losses}. "
                "That is unlikely to be luck (p {p})."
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
        labels = {each.label for each in self.batch.contenders[:2]}
        return next(
            (each for each in self.comparisons if {each.better, each.worse} == labels), None
        )

    @property
    def last_seed(self) -> int:
        return max(summary.outcomes[-1].seed for summary in self.summaries.values())

    def table(self, known: KnownLength | None) -> tuple[list[Text], list[list[str]]]:
        headings = [
            phrase("recipe"),
            phrase("runs"),
            phrase("best"),
            phrase("mean"),
            phrase("deviation"),
            phrase("median"),
            phrase("95% interval of the mean"),
        ]
        gap = [Text("mean gap to {what}", what=Text(known.label))] if known else []
        rows = [
            [
                s.label,
                str(len(s.lengths)),
                *(format_number(value) for value in (s.lengths[0], s.mean)),
                "–" if math.isnan(s.deviation) else format_number(s.deviation, 3),
                format_number(s.quartiles[1]),
                "–" if math.isnan(s.deviation) else " – ".join(map(format_number, s.interval)),
                *([f"{abs(known.gap(s.mean)):.2%}"] if known else []),
                format_number(float(np.mean([outcome.seconds for outcome in s.outcomes])), 2),
                "; ".join(
                    f"{format_number(length)} ×{count}"
                    for length, count in s.counts[:LENGTHS_LISTED]
                )
                + "; …" * (len(s.counts) > LENGTHS_LISTED),
            ]
            for s in self.summaries.values()
        ]
        return [*map(Text, headings), *gap, Text("seconds a run"), Text("lengths reached")], rows


def report_on(batch: Batch, outcomes: list[Outcome]) -> Report:
    sign = batch.recipe(0).sign
    marks = np.linspace(0, max([1, *(outcome.proposals for outcome in outcomes)]), CURVE_POINTS)
    summaries = {}
    for place, contender in enumerate(batch.contenders):
        if own := sorted((o for o in outcomes if o.contender == place), key=lambda o: o.seed):
            summaries[place] = summary_of(contender.label, own, sign, marks)
    return Report(batch, summaries, comparisons_of(list(summaries.values()), sign), marks)


def alike(length: float) -> float:
    """Round a length, since equal tours can differ in their last digits."""
    return float(f"{length:.12g}")


def summary_of(label: str, outcomes: list[Outcome], sign: int, marks: Floats) -> Summary:
    from scipy import stats

    lengths = np.sort([outcome.length for outcome in outcomes])[::sign]
    counts, mean = Counter(map(alike, lengths)), float(lengths.mean())
    deviation = half = math.nan
    if len(lengths) > 1:
        deviation = float(lengths.std(ddof=1)) if len(counts) > 1 else 0.0
        half = stats.t.ppf(1 - SIGNIFICANCE / 2, len(lengths) - 1) * deviation / len(lengths) ** 0.5
    curves = [np.interp(marks, *outcome.curve) for outcome in outcomes]
    quartiles, bands = (np.percentile(each, [25, 50, 75], axis=0) for each in (lengths, curves))
    interval = (mean - half, mean + half)
    return Summary(
        label, outcomes, lengths, mean, deviation, interval, quartiles, [*counts.items()], bands
    )


def comparisons_of(summaries: list[Summary], sign: int) -> list[Comparison]:
    from scipy import stats

    found = []
    for one, other in combinations(summaries, 2):
        theirs = {outcome.seed: alike(outcome.length) for outcome in other.outcomes}
        leads = sign * np.array(
            [theirs[o.seed] - alike(o.length) for o in one.outcomes if o.seed in theirs]
        )
        if len(leads) < 2:
            continue
        decided = leads[leads != 0]
        p = float(stats.wilcoxon(decided).pvalue) if len(decided) > 1 else 1.0
        if np.sign(decided) @ stats.rankdata(np.abs(decided)) < 0:
            one, other, decided = other, one, -decided
        found.append(
            (
                one.label,
                other.label,
                len(leads),
                int((decided > 0).sum()),
                int((decided < 0).sum()),
                p,
            )
        )
    corrected = holm([comparison[-1] for comparison in found])
    comparisons = [Comparison(*facts[:-1], p) for facts, p in zip(found, corrected, strict=True)]
    return sorted(comparisons, key=lambda comparison: comparison.p >= SIGNIFICANCE)


def holm(values: list[float]) -> list[float]:
    order = np.argsort(values)
    stepped = np.maximum.accumulate(np.array(values)[order] * np.arange(len(values), 0, -1))
    return np.minimum(1, stepped)[np.argsort(order)].tolist()
