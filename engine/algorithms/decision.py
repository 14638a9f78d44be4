"""One proposal and its verdict, as Step shows them."""

import math
from dataclasses import dataclass
from typing import ClassVar

from annealab.engine.support.arrays import Edges, Floats, Indices
from annealab.engine.support.text import Text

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
    turned: int  # legs that would be travelled the other way, if that changes their lengths
    rise: float  # infinite if it would use a missing road
    accepted: bool = True
    k: float = 1
    kt: float = 0
    probability: float = 1
    chance: float = 0
    formula: str = ""  # of the acceptance rule, with {rise}, {signed} and {kt} to fill in
    odds: Floats | None = None  # the rule's curve: rows of rises and of their probabilities
    reasons: tuple[Text, ...] = ()  # the last three beats, where no random number decides

    @property
    def is_left_to_chance(self) -> bool:
        may_fail = self.rise > 0 or self.probability < 1
        return not self.reasons and self.kt > 0 and self.rise < math.inf and may_fail
