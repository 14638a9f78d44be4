"""What a run of edge assembly keeps. A proposal is one tour: a founder, or a pair's best child.

Tours are made in batches, by any number of threads. Each job of a batch has its own random numbers,
and reads only what was there before the batch, so it does not matter which thread does it.
"""

from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from annealab.engine.kernels.tour.blocks import Unsigned
from annealab.engine.recipes.records import BasePlan, BaseState, Record
from annealab.engine.support.arrays import Floats, Indices

FOUNDING, LOCAL, GLOBAL = range(3)  # the stages of a population
MOST_CUTS = 256  # edges of its parent that a child may replace
BEFORE_REPAIR, AFTER_REPAIR = range(2)


class AssemblyPlan(BasePlan):
    patience: int  # populations in a row that may bring nothing better
    from_start: bool  # whether founders begin as the run's start tour
    warmth: float  # the temperature at which their annealing begins
    hopeless: float  # an unfinished child that is so much longer than its parent is given up


class AssemblyState(BaseState):
    populations: int  # begun so far
    fruitless: int  # the latest of them that brought nothing better
    best_before: float
    # This population
    stage: int
    full_size: int
    members: int  # fewer while it is founded
    generation: int
    total_length: float
    leader_length: float
    leader_since: int  # the generation
    squares: int  # the sum over all edges of the square of how many tours hold it
    uncounted: int  # edges for which the table had no room
    # This batch
    jobs: int
    admitted: int
    improved: int


class Job(Record):
    random_state: np.uint64
    member: int  # whose place the new tour takes
    done: bool
    length: float
    # A founder
    begun: bool
    untried: int
    kicks: int
    # A child
    a: int  # the rows of its parents
    b: int
    tried: int  # children
    cycles: int  # in the best one
    cuts: Annotated[Indices, "i8", 2]  # before and after its repair


class Population(NamedTuple):
    rows: Unsigned  # two for each member: its tour, and room for its child
    row_of: Unsigned
    lengths: Floats
    jobs: NDArray[Any]
    # For each job, before and after the repair: a port of each cut, and where it and the port
    # across from it are linked now. Signed, since checkpoints narrow what is not.
    changes: NDArray[np.int32]
    keys: NDArray[np.int32]  # of the edges at each city
    counts: NDArray[np.int32]  # of the tours that hold them
    entropy: Floats  # gained when one more tour takes an edge that so many hold
