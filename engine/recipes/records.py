"""The two numpy records that rules and kernels work on: a run's plan, and its changing state.

These classes only declare the fields, for numpy and for mypy alike. They are never instantiated.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Self, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from annealab.engine.recipes.formula.program import FIRST_RESULT, MOST_ROWS
from annealab.engine.recipes.settings import Choice, Number, Setting, Switch, Value
from annealab.engine.support.arrays import Floats, Indices

MIXABLE = 5  # the moves with a code below this can be mixed
MIXED = -1  # in place of a move's code
NEVER = 2**62  # as a number of proposals
# The phases of annealing. A survey looks over the neighbourhood between two chains.
PRELUDE, ANNEALING, SURVEYING, DESCENDING, SWEEPING, HELD = range(6)


class Record:
    def __getitem__(self, field: str) -> float:
        raise NotImplementedError

    def __setitem__(self, field: str, value: object) -> None:
        raise NotImplementedError

    def copy(self) -> Self:
        raise NotImplementedError


class BasePlan(Record):
    """A recipe as numbers. Each setting that the algorithm takes is a field too, under its key.

    A choice holds its option's code, and a blank that is not fitted holds NaN.
    """

    sign: float  # of the rise that a longer tour makes
    tie: float  # a change within this is a rounding error
    proposals: int  # the limit
    expected: int  # proposals in the whole run
    needed: float  # to finish its schedule, if it has one
    predictable: bool  # whether that is known, not guessed
    huge: float  # after a change beyond this, the length is added up afresh
    forbidden: float  # a rise beyond this comes from a missing road
    directed: bool

    def __getattr__(self, setting: str) -> float:
        raise NotImplementedError

    def __setattr__(self, setting: str, value: float) -> None:
        raise NotImplementedError


class Plan(BasePlan):
    """The plan of annealing."""

    move: int
    move_shares: Annotated[Floats, "f8", MIXABLE]  # of the proposals of a mixture
    draw_ranges: Annotated[Indices, "i8", MIXABLE, 3]  # for each move, and each number of a draw
    in_turn: bool  # whether cities are drawn in spatial order, not at random
    town_share: float  # of the draws, that are moves between towns
    surveys: bool  # whether a stop rule needs a survey after each chain
    survey_size: int
    survey_sizes: Annotated[Indices, "i8", MIXABLE]  # each move's part of that
    survey_samples: bool  # whether the deals of four cities are too many to try in full
    reserve: int  # proposals kept for the closing descent
    descent_length: int
    prelude_proposals: int
    prelude_end: float  # the temperature past which it ends; NaN if it ends by its acceptance
    # A typed formula
    program: Annotated[Floats, "f8", MOST_ROWS, 3]
    program_rows: int
    steps: float
    cities: float
    cold: float


class BaseState(Record):
    """What every algorithm counts. Plots are drawn from samples of this."""

    random_state: np.uint64
    stop: int  # the code of the reason, or RUNNING
    effort: int  # work done, in units of roughly a nanosecond
    limit: int  # the proposal at which the run ends
    temperature: float
    length: float
    best_length: float
    journal_size: int
    proposals: int
    accepted: int
    uphill: int
    uphill_accepted: int
    climbed: float  # the sum of accepted rises
    temperatures: int  # those left behind
    anneals: int
    # The last chain that was finished, or the last generation
    measured_temperature: float
    mean_length: float
    spread: float  # the variance of the length, or a population's diversity
    # In a mixture, the proposals of each move, and then those of each that were accepted
    tallies: Annotated[Floats, "f8", 2 * MIXABLE]
    # Where what Step shows, such as one child with its descent, takes many proposals
    steps: int
    step_began: int
    step_before: int  # the proposal at which the one before began
    last_step: int  # the kernel pauses after so many, unless it is 0
    # Samples
    tours_sampled: int
    rows: int
    stride: int
    next_sample: int
    next_tour_sample: int


class State(BaseState):
    """The state of annealing."""

    phase: int
    turn: int  # the last city drawn, where they are taken in turn
    next_temperature: float  # while HELD, the one to return to
    held_phase: int  # while HELD, the phase to return to
    held_cap: int
    held_budget: int
    measured_at: int  # `changes` when the length was last added up afresh
    changes: int  # accepted proposals other than ties
    temperature_used: int  # 1 if an earlier chain ran at the present one
    # This anneal
    step: int
    quiet_chains: int
    first_mean: float
    # This chain
    chain_cap: int
    chain_proposals: int
    chain_accepted: int
    changes_before_chain: int
    chain_origin: float
    chain_sum: float
    chain_squares: float
    earlier_sum: float
    generation_mean: float
    # The survey of the neighbourhood
    surveyed_at: int  # `accepted` when it was made
    survey_cursor: int
    survey_left: int
    neighbours: int
    least_rise: float  # negative unless the tour is a local optimum
    # The closing sweep
    sweep_edge: int
    sweep_rank: int
    sweep_left: int
    # Large steps
    untried: int  # cities that have not had their first descent
    first_depth: int  # of the chains of that descent
    queue_head: int
    queue_tail: int
    # Late acceptance
    history_slot: int
    earlier_length: float
    slots: Annotated[Floats, "f8", FIRST_RESULT + MOST_ROWS]  # where a formula is worked out
    # The latest proposal
    move: int
    rise: float
    chance: float  # the random number drawn for it


FORMATS = {int: "i8", bool: "i8", float: "f8", np.uint64: "u8"}


def record_type(kind: type[Record], settings: Iterable[Setting[Value]] = ()) -> np.dtype:
    numeric = (each for each in settings if isinstance(each, Choice | Number | Switch))
    fields: dict[str, Any] = {
        each.key: "i8" if isinstance(each, Choice) else "f8" for each in numeric
    }
    for name, declared in get_type_hints(kind, include_extras=True).items():
        _, *array = get_args(declared) or [declared]  # an array's format, and its shape
        fields[name] = (array[0], tuple(array[1:])) if array else FORMATS[declared]
    return np.dtype(list(fields.items()), align=True)


def new_records(dtype: np.dtype) -> NDArray[Any]:
    """An array of one record, whose fields read as attributes in Python and in kernels alike."""
    return np.zeros(1, dtype).view(np.recarray)
