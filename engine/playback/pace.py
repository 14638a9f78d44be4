"""How fast a run is played. A pace never changes the run."""

import math
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pace:
    by: Literal["duration", "rate", "flat-out"] = "duration"
    amount: float = 30  # seconds for the whole run, or proposals a second

    def rate(self, proposals: float) -> float:
        """Proposals a second, for a run of this length."""
        if self.by == "flat-out":
            return math.inf
        return self.amount if self.by == "rate" else max(1.0, proposals / self.amount)
