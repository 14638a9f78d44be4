"""What went wrong with a run, in plain words, judged by its own samples."""

import math

import numpy as np

from annealab.engine.algorithms.advice import Advice
from annealab.engine.algorithms.annealing.microscope import survey
from annealab.engine.algorithms.annealing.remedies import Remedies
from annealab.engine.algorithms.first_segment import starts_from_a_search
from annealab.engine.algorithms.protocol import Segment
from annealab.engine.kernels.run_state import RunState
from annealab.engine.kernels.samples import samples_in
from annealab.engine.recipes.rules.stopping import ANNEALS, DESCENT
from annealab.engine.support.text import Text


def diagnose(segment: Segment, arrays: RunState) -> tuple[Advice, ...]:
    state, recipe = arrays.state[0], segment.recipe
    rows = arrays.trace[: state.rows]
    rows = rows[rows[:, 1] > 0]
    if not state.next_temperature < math.inf:
        template = "The formula gave no finite temperature at step {step}, so cooling ended there."
        return (Advice(Text(template, step=int(state.step))),)
    if recipe.move == "large-step" or len(rows) < 20:
        return ()
    if starts_from_a_search(segment.problem, recipe):
        template = (
            "Few moves are possible among the missing roads, so it began from a tour that large "
            "steps had found."
        )
        return (Advice(Text(template)),)
    if segment.problem.cities.missing_share and state.uphill_accepted < 1e-3 * state.uphill:
        template = (
            "Nearly every proposal would have used a missing road, so most tours were out of its "
            "reach. Large steps (the preset large-step) can get round missing roads."
        )
        return (Advice(Text(template)),) * (recipe.sign > 0)
    # Samples are denser at first; these are spread evenly over the proposals.
    even = np.searchsorted(rows[:, 0], np.linspace(rows[0, 0], rows[-1, 0], 21))
    trace, remedies = samples_in(rows[even]), Remedies(segment, arrays, float(rows[-1, 1]))
    climbing = np.diff(trace.uphill_accepted) / np.maximum(1, np.diff(trace.uphill))
    best = state.best_length
    excess = np.abs(np.array(trace.length)[1:] - best) / (best or 1)
    hot_share = np.mean((climbing > 0.4) | ((excess > 1) & (climbing > 0.01)))
    once = recipe[ANNEALS] == 1

    # One piece of advice at a time, since each changes what the next would be.
    if (
        once
        and (climbing[-1] > 0.04 or (excess[-1] > 0.1 and climbing[-1] > 0))
        and (changes := remedies.to_freeze())
    ):
        template = (
            "It stopped before it froze: {share:.1%} of uphill proposals still passed at the end."
        )
        return (Advice(Text(template, share=climbing[-1]), changes),)
    if hot_share > 0.6 and (changes := remedies.to_spend_less_time_hot()):
        template = (
            "It spent {share:.0%} of its proposals too hot, where the tour is close to random."
        )
        return (Advice(Text(template, share=hot_share), changes),)
    began_cold = climbing[0] < 0.02 and (state.climbed < best or excess[1] < 0.05) and state.changes
    if began_cold and (changes := remedies.to_begin_hotter()):
        template = (
            "It began too cold: only {share:.2%} of uphill proposals passed at first, so it was "
            "little more than a greedy descent."
        )
        return (Advice(Text(template, share=climbing[0]), changes),)
    improving = once and abs(excess[-5] - excess[-1]) > 0.01 and not recipe[DESCENT]
    if improving and survey(segment, arrays).improvable:
        template = (
            "It stopped before it froze: the length was still improving, and better "
            "neighbours remain."
        )
        return (Advice(Text(template), remedies.to_take_longer()),)
    return ()
