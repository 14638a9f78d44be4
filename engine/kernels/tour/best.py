"""The best tour ever visited, kept without copying it at each improvement.

The journal lists the flips made since the best tour was current. Only when it fills up is that
tour rebuilt and stored; then nothing is noted until the next record.
"""

from annealab.engine.kernels.jit import inlined, kernel, shared
from annealab.engine.kernels.tour.blocks import Unsigned, signed
from annealab.engine.kernels.tour.tour import Tour, copy_tour, flip
from annealab.engine.recipes.records import BaseState

Journal = Unsigned  # a row for each flip

MOVE_FLIPS, STEP_FLIPS = 6, 1_000  # the most that a move makes, and a large step
STORED = -1  # in place of the journal's size


def journal_rows(count: int) -> int:
    return STEP_FLIPS + 128 + count // 64


@shared
def noted_flip(tour: Tour, journal: Journal, state: BaseState, a: int, b: int, c: int) -> None:
    state.effort += flip(tour, a, b, c) // 4
    row = state.journal_size
    if row != STORED:
        journal[row, 0], journal[row, 1], journal[row, 2] = a, b, c
        state.journal_size += 1


@inlined
def undo(tour: Tour, journal: Journal, row: int) -> int:
    return flip(tour, signed(journal[row, 0]), signed(journal[row, 2]), signed(journal[row, 1]))


@shared
def take_back(tour: Tour, journal: Journal, state: BaseState, mark: int) -> None:
    while state.journal_size > mark:
        state.journal_size -= 1
        state.effort += undo(tour, journal, state.journal_size) // 4


@shared
def rebuild_best(tour: Tour, journal: Journal, size: int, best: Tour) -> None:
    """Make `best` the best tour, if it is not stored there already."""
    if size != STORED:
        copy_tour(tour, best)
        for row in range(size - 1, -1, -1):
            undo(best, journal, row)


@inlined
def make_room(tour: Tour, journal: Journal, state: BaseState, best: Tour, flips: int) -> None:
    if state.journal_size > min(len(journal) - flips, 128 + len(tour.order) // 64):
        rebuild_best(tour, journal, state.journal_size, best)
        state.journal_size = STORED


@shared
def return_to_best(tour: Tour, journal: Journal, state: BaseState, best: Tour) -> None:
    rebuild_best(tour, journal, state.journal_size, best)
    copy_tour(best, tour)
    state.length, state.journal_size = state.best_length, 0


@kernel
def best_tour(tour: Tour, journal: Journal, size: int, best: Tour) -> None:
    rebuild_best(tour, journal, size, best)
