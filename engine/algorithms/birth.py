"""A population, and the making of one child, as Step shows them."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from annealab.engine.support.arrays import Floats, Indices, Mask

SELECTION, PARENTS, CUT, CHILD, MUTATION, PLACE = range(6)  # the beats in which a birth is told


class Members(NamedTuple):
    """Some tours of a population, evenly spread from its best to its worst."""

    generation: int
    size: int  # of the whole population
    ranks: Indices  # from 0
    tours: Indices  # a row each
    lengths: Floats


@dataclass(frozen=True, eq=False)
class Birth:
    """Tours are rows of cities, in the order of their genes. Parents come in the order of use."""

    beats: ClassVar[range] = range(PLACE + 1)

    number: int  # of the proposal
    generation: int
    by_wheel: bool
    chances: Floats  # of each member, from the best to the worst
    copies: Indices  # how often each was chosen as a parent
    ranks: tuple[int, int]
    parents: Indices
    parent_lengths: Floats
    crossed: bool
    cuts: tuple[int, ...]  # each lies before the gene at that place
    from_second: Mask  # for each gene, whether the second parent decided it
    child: Indices  # before any mutation
    child_length: float
    mutated: tuple[int, int] | None  # the first and the last place that it touched
    mutant: Indices
    mutant_length: float
    descended: Indices | None  # if children get a descent
    length: float  # in the end
    elders: Floats  # the lengths of those already in the next generation
    rank: int  # among them, from 0
