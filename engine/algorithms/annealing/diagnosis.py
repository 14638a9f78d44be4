"""What went wrong with a run, in plain words, judged by its own samples."""

import numpy as np

from annealab.engine.algorithms.annealing.microscope import survey
from annealab.engine.algorithms.first_segment import starts_from_a_search
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import Sample
from annealab.engine.recipes.rules.stopping import ANNEALS, DESCENT
from annealab.engine.support.text import Text


def diagnose(segment: Segment, arrays: RunState) -> tuple[Text, ...]:
    state, recipe = arrays.state[0], segment.recipe
    rows = arrays.trace[: state.rows]
    rows = rows[rows[:, 1] > 0]
    if recipe.move == "large-step" or len(rows) < 20:
        return ()
    if starts_from_a_search(segment.problem, recipe):
        template = (
            "Few moves are possible among the missing roads, so it began from a tour that large "
            "steps had found."
        )
        return (Text(template),)
    if segment.problem.cities.missing_share and state.uphill_accepted < 1e-3 * state.uphill:
        template = (
            "Nearly every proposal would have used a missing road, so most tours were out of its "
            "reach. Large steps (the preset large-step) can get round missing roads."
        )
        return (Text(template),) * (recipe.sign > 0)
    # Samples are denser at first; these are spread evenly over the proposals.
    even = np.searchsorted(rows[:, 0], np.linspace(rows[0, 0], rows[-1, 0], 21))
    trace = Sample(*rows[even].T)
    climbing = np.diff(trace.uphill_accepted) / np.maximum(1, np.diff(trace.uphill))
    best = state.best_length
    excess = np.abs(np.array(trace.length)[1:] - best) / (best or 1)
    hot_share = np.mean((climbing > 0.45) | ((excess > 1) & (climbing > 0.01)))

    findings = []
    if hot_share > 0.6:
        template = (
            "It spent {share:.0%} of its proposals too hot, where the tour is close to random. "
            "Lower the first temperature (t0 or p0), or fit it to the cities."
        )
        findings.append(Text(template, share=hot_share))
    elif climbing[0] < 0.02 and (state.climbed < best or excess[1] < 0.05) and state.changes:
        template = (
            "It began too cold: only {share:.2%} of uphill proposals passed at first, so it was "
            "little more than a greedy descent. Raise the first temperature (t0), or fit it."
        )
        findings.append(Text(template, share=climbing[0]))
    if recipe[ANNEALS] != 1:
        return tuple(findings)
    if climbing[-1] > 0.04 or (excess[-1] > 0.1 and climbing[-1] > 0):
        template = (
            "It stopped before it froze: {share:.1%} of uphill proposals still passed at the end. "
            "Let it cool further: stop at a lower temperature (stop_cold), or raise the proposals."
        )
        findings.append(Text(template, share=climbing[-1]))
    elif (
        abs(excess[-5] - excess[-1]) > 0.01
        and not recipe[DESCENT]
        and survey(segment, arrays).improvable
    ):
        template = (
            "It stopped before it froze: the length was still improving, and better neighbours "
            "remain. Cool more slowly: raise the factor α (alpha), the longest chain "
            "(chain_length) or the proposals."
        )
        findings.append(Text(template))
    return tuple(findings)
