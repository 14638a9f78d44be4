"""What an algorithm draws on the map: its marked edges, and a step told in beats."""

from dataclasses import dataclass
from typing import NamedTuple

from annealab.engine.support.arrays import Edges, Floats, Indices
from annealab.engine.support.text import Text


class MarkedEdges(NamedTuple):
    """With two names, the levels are drawn as heat, in place of the tour's own. With one, the edges
    are drawn over the tour, and fade with their level."""

    edges: Edges
    levels: Floats  # from 0 to 1
    names: tuple[str, ...]  # for the key


class Lines(NamedTuple):
    edges: Edges
    colour: str  # a name in the theme
    widths: Floats | float = 2.5
    labels: tuple[str, ...] = ()  # for the far ends of the first few


class Beat(NamedTuple):
    words: Text
    lines: tuple[Lines, ...] = ()
    ringed: int | None = None  # a city
    focus: Indices | None = None  # cities to magnify, if they lie close together


@dataclass(frozen=True, eq=False)
class Story:
    number: int  # of the proposal that ends it
    told: tuple[Beat, ...]
    over_the_tour: bool = True  # else it is about other tours, and the run's own is not drawn

    @property
    def beats(self) -> range:
        return range(len(self.told))
