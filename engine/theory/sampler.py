"""The real kernel held at one temperature, with its histogram beside the exact law."""

import math
from dataclasses import dataclass, replace

import numpy as np

from annealab.engine.cities.cities import Cities
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.runs.interventions import Hold
from annealab.engine.runs.run import Run
from annealab.engine.support.arrays import Floats
from annealab.engine.theory.boltzmann import spectrum_of, total_variation

BINS = 48
PROPOSALS_A_SAMPLE = 20
MOST_AT_ONCE = 2_000
ENOUGH = 2_000_000
COLDEST, DECADES = -3.1, 4.2  # as powers of ten times the range of lengths


def sampled_lengths(run: "Run", count: int, apart: int = PROPOSALS_A_SAMPLE) -> Floats:
    """The kernel's own samples, taken closer together than a plot needs them."""
    state = run.state
    state.rows, state.stride, state.next_sample = 0, apart, run.proposals + apart
    run.advance(count * apart)
    return run.arrays.trace[: state.rows, 2].copy()


@dataclass(frozen=True, eq=False)
class Histogram:
    temperature: float
    warmth: float
    tours: int
    edges: Floats  # of the bins
    uniform: Floats  # the share of all tours in each bin
    exact: Floats
    seen: Floats
    samples: int
    mean: float  # the exact ⟨f⟩
    optimum_share: float

    @property
    def distance(self) -> float:
        return total_variation(self.exact, self.seen)


class Sampler:
    about_to_seek = False

    def __init__(self, cities: Cities, move: str, warmth: float) -> None:

        recipe = Recipe(move=move)
        self.run, self.spectrum = (
            Run(cities, recipe, 1, edge_history=False),
            spectrum_of(cities, recipe),
        )
        lengths = self.spectrum.lengths
        self.span = float(np.ptp(lengths)) or 1.0
        # Offset a little, so that rounding cannot put a whole length on either side of an edge.
        self.edges = lengths.min() + self.span * np.linspace(-1e-3, 1.00137, BINS + 1)
        self.bin_of = np.searchsorted(self.edges, lengths) - 1
        self.uniform = np.bincount(self.bin_of, minlength=BINS) / len(lengths)
        self.watched = True
        self.set_warmth(warmth)

    def set_warmth(self, warmth: float) -> None:
        """From 0, where only the optimum remains, to 1, where all tours are about as likely."""
        self.set_temperature(self.span * 10 ** (DECADES * warmth + COLDEST))

    def set_temperature(self, temperature: float) -> None:
        self.temperature = temperature
        self.run.intervene(Hold(self.temperature))
        self.run.interventions, self.run.interventions_done = (), 0  # never replayed
        self.run.advance(5_000)
        self.counts = np.zeros(BINS)
        lengths, law = self.spectrum.lengths, self.spectrum.law(temperature)
        self.theory = Histogram(
            temperature=temperature,
            warmth=(math.log10(temperature / self.span) - COLDEST) / DECADES,
            tours=len(lengths),
            edges=self.edges,
            uniform=self.uniform,
            exact=np.bincount(self.bin_of, law, BINS).astype(float),
            seen=np.zeros(BINS),
            samples=0,
            mean=float(law @ lengths),
            optimum_share=float(law[lengths <= lengths.min() + 1e-9 * self.span].sum()),
        )

    def set_watched(self, watched: bool) -> None:
        self.watched = watched

    def pause(self) -> None:
        self.watched = False

    @property
    def busy(self) -> bool:
        return self.watched and int(self.counts.sum()) < ENOUGH

    def tick(self, passed: float, allowed: float) -> bool:
        """Slowly at first, so that the histogram can be seen to settle."""
        if not self.busy:
            return False
        count = int(min(MOST_AT_ONCE, 20 + self.counts.sum() / 20))
        self.counts += np.histogram(sampled_lengths(self.run, count), self.edges)[0]
        return True

    def frame(self) -> Histogram:
        samples = int(self.counts.sum())
        return replace(self.theory, seen=self.counts / max(1, samples), samples=samples)
