"""Taking a snapshot of a run."""

import numpy as np

from annealab.engine.kernels.samples import (
    RECENT_SAMPLES,
    TALLIES,
    dropped_edges,
    link_up,
    measure_legs,
    sample_of,
    samples_in,
)
from annealab.engine.kernels.tour.tour import Tour
from annealab.engine.recipes.records import MIXABLE
from annealab.engine.runs.interventions import span_between_edits
from annealab.engine.runs.run import Run
from annealab.engine.runs.snapshot import Chains, Curves, Snapshot
from annealab.engine.support.arrays import Edges, Floats

MOST_DROPPED_EDGES, MOST_IN_DETAIL = 12_000, 20_000
RATE_SAMPLES = 8  # a rate is taken over this many samples,
RATE_PROPOSALS = 50  # or over this many proposals if that is more


def snapshot_of(run: Run) -> Snapshot:
    problem, arrays, state = run.segment.problem, run.arrays, run.state
    order, curves = problem.as_reported(arrays.tour), curves_of(run)
    following, counts = np.empty_like(order), np.empty(len(order), np.uint8)
    link_up(order, following)
    length = measure_legs(problem.space, following, arrays.recent, counts)
    route = order[not problem.closed :].astype(np.intp)  # an open route's gap comes first
    tour = problem.file_number.take(route)
    shares = counts.take(route[: len(route) - (not problem.closed)]) * (1 / arrays.recent.shape[1])
    best, curves.energy[-1] = tour if state.journal_size == 0 else run.best_tour(), length
    if best is tour:
        curves.best_energy[-1] = length
    elif run.stop or len(best) <= MOST_IN_DETAIL:  # else the kernel's own sum has to do
        curves.best_energy[-1] = run.length(best)
    dropped, ages = recently_dropped(run)
    return Snapshot(
        cities=run.cities,
        recipe=run.recipe,
        proposals=run.proposals,
        temperature=float(state.temperature) if run.algorithm.has_temperature else None,
        energy=float(curves.energy[-1]),
        best_energy=float(curves.best_energy[-1]),
        acceptance_rate=float(getattr(curves, run.algorithm.plots.rate.curve)[-1]),
        uphill_rate=float(curves.uphill_rate[-1]),
        tour=tour,
        best_tour=best,
        shares=shares,
        dropped=dropped,
        dropped_ages=ages,
        curves=curves,
        chains=chains_of(run),
        members=run.algorithm.members(run.segment, arrays),
        marked=run.algorithm.marked_edges(run.segment, arrays),
        span=span_between_edits(run.interventions, run.interventions_done),
    )


def recently_dropped(run: Run) -> tuple[Edges, Floats]:
    if len(run.cities) > MOST_IN_DETAIL:
        return np.zeros((0, 2), int), np.zeros(0)
    room = min(MOST_DROPPED_EDGES, RECENT_SAMPLES * len(run.cities))
    ends, ages = np.empty((room, 2), np.uint32), np.empty(room)
    count = dropped_edges(
        Tour(*run.arrays.tour[:3]), run.arrays.recent, int(run.state.tours_sampled), ends, ages
    )
    problem = run.segment.problem
    legs = problem.are_legs(ends[:count])
    return problem.file_number[ends[:count][legs]], ages[:count][legs]


def curves_of(run: Run) -> Curves:
    state, plots = run.state, run.algorithm.plots
    rows = np.vstack([run.arrays.trace[: state.rows], [*sample_of(state), *state.tallies]])
    samples, by_steps = samples_in(rows.copy()), run.algorithm.counts_steps
    made = np.asarray(samples.steps if by_steps else samples.proposals)
    since = np.minimum(
        np.arange(len(rows)) - RATE_SAMPLES, np.searchsorted(made, made - RATE_PROPOSALS)
    )
    changes = rows - rows[np.maximum(0, since)]
    change = samples_in(changes)
    with np.errstate(invalid="ignore"):
        rates = np.divide(
            [change.accepted, change.uphill_accepted],
            [change.steps] * 2 if by_steps else [change.proposals, change.uphill],
        )
        move_rates = changes.T[TALLIES + MIXABLE :] / changes.T[TALLIES : TALLIES + MIXABLE]
    curves = Curves._make([*samples[:4], *rates, samples.mean, *[samples.spread] * 3, *move_rates])
    plotted = {"proposals", "energy", "best_energy", *(each.curve for each in plots if each)}
    unused = set(Curves._fields[:-MIXABLE]) - plotted
    return curves._replace(**dict.fromkeys(unused, np.full(len(rows), np.nan)))


def chains_of(run: Run) -> Chains:
    trace = samples_in(run.arrays.trace[: run.state.rows])
    return Chains(
        *np.array(
            [
                trace.proposals,
                trace.measured_temperature,
                trace.mean,
                trace.spread,
                trace.climbed,
                trace.length,
            ]
        )
    )
