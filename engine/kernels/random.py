"""Random numbers by SplitMix64. The whole generator is one word of the run's state."""

from typing import Any

from numpy import int64, uint64

from annealab.engine.kernels.jit import inlined
from annealab.engine.recipes.records import BaseState


@inlined
def random_bits(state: BaseState) -> Any:
    state.random_state += uint64(0x9E3779B97F4A7C15)
    bits = (state.random_state ^ (state.random_state >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> uint64(27))) * uint64(0x94D049BB133111EB)
    return bits ^ (bits >> uint64(31))


@inlined
def random_fraction(state: BaseState) -> float:
    """Uniform in [0, 1)."""
    return float(int64(random_bits(state) >> uint64(11))) * 2.0**-53


@inlined
def random_pair(state: BaseState, first: int, second: int) -> tuple[int, int]:
    """A whole number below `first` and one below `second`, from the two halves of one word."""
    bits = random_bits(state)
    high, low = bits >> uint64(32), bits & uint64(0xFFFFFFFF)
    return (
        int(int64((high * uint64(first)) >> uint64(32))),
        int(int64((low * uint64(second)) >> uint64(32))),
    )


@inlined
def random_below(state: BaseState, count: int) -> int:
    return int(random_fraction(state) * count)
