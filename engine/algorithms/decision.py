"""One proposal and its verdict, as Step shows them."""

import math
from dataclasses import dataclass
from typing import ClassVar

from annealab.engine.support.arrays import Edges, Floats, Indices

EDGES, RISE, CURVE, CHANCE, VERDICT = BEATS = range(5)  # in which a decision is told


@dataclass(frozen=True, eq=False)
class Decision:
    beats: ClassVar[range] = BEATS

    number: int
    dropped: Edges
    added: Edges
    dropped_lengths: Floats
    added_lengths: Floats
    stretch: Indices  # the cities that a reversal turns round, in their present order
    length: float  # of the tour, before
    sign: int  # of the rise that a longer tour makes
    k: float
    turned: int  # legs that would be travelled the other way, if that changes their lengths
    rise: float  # infinite if it would use a missing road
    kt: float
    probability: float
    chance: float
    accepted: bool
    formula: str  # of the acceptance rule, with {rise} and {kt} to fill in
    odds: Floats  # the rule's curve: a row of rises around this one, and a row of probabilities

    @property
    def is_left_to_chance(self) -> bool:
        return self.kt > 0 and self.rise < math.inf and (self.rise > 0 or self.probability < 1)
