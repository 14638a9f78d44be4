"""The choice of algorithm. Each module of `engine/algorithms` adds its own option."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from annealab.engine.recipes.settings import Choice, Option, Setting, Value, Values


class OwnPreset(NamedTuple):
    """The preset that has an algorithm's own name."""

    label: str
    help: str
    settings: Mapping[str, Value]


@dataclass(frozen=True)
class AlgorithmOption(Option):
    takes: tuple[Setting[Value], ...] = ()  # rules that it shares, besides the problem and limits
    preset: OwnPreset | None = None
    near_moves: Callable[[Values], str] = lambda recipe: ""  # any that rule out the longest tour


ALGORITHM = Choice(
    kind=AlgorithmOption,
    key="algorithm",
    label="Algorithm",
    help="The kind of search.",
    default="anneal",
)
