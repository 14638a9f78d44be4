"""One proposal and its verdict, as Step shows them."""

import math
from dataclasses import dataclass

from annealab.engine.support.arrays import Edges, Floats

EDGES, RISE, CURVE, CHANCE, VERDICT = BEATS = range(5)  # in which a decision is told


@dataclass(frozen=True, eq=False)
class Decision:
    number: int
    dropped: Edges
    added: Edges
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
