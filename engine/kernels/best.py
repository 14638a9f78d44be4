"""The best tour ever visited, kept without copying it at each improvement.

The journal lists the flips made since the best tour was current. Only when it fills up is that
tour rebuilt and stored; then nothing is noted until the next record.
"""

from engine.kernels.jit import inlined, shared
from engine.kernels.tour import Tour, Unsigned, copy_tour, flip, signed
from engine.settings import Record

Journal = Unsigned  # a row for each flip

JOURNAL_FLIPS = 128
MOST_FLIPS_A_MOVE = 6
STORED = -1  # in place of the journal's size


@shared
def noted_flip(tour: Tour, journal: Journal, state: Record, a: int, b: int, c: int) -> None:
    state.effort += flip(tour, a, b, c) // 4
    row = state.journal_size
    if row != STORED:
        journal[row, 0], journal[row, 1], journal[row, 2] = a, b, c
        state.journal_size += 1


@shared
def rebuild_best(tour: Tour, journal: Journal, state: Record, best: Tour) -> None:
    """Make `best` the best tour, if it is not stored there already."""
    if state.journal_size != STORED:
        copy_tour(tour, best)
        for row in range(state.journal_size - 1, -1, -1):
            flip(best, signed(journal[row, 0]), signed(journal[row, 2]), signed(journal[row, 1]))


@inlined
def make_room(tour: Tour, journal: Journal, state: Record, best: Tour) -> None:
    if state.journal_size > JOURNAL_FLIPS - MOST_FLIPS_A_MOVE:
        rebuild_best(tour, journal, state, best)
        state.journal_size = STORED


@inlined
def return_to_best(tour: Tour, journal: Journal, state: Record, best: Tour) -> None:
    rebuild_best(tour, journal, state, best)
    copy_tour(best, tour)
    state.length, state.journal_size = state.best_length, 0
