"""A recipe: every choice that defines a method. It is frozen, valid and made of plain values."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import overload

from annealab.engine.recipes.rules.acceptance import ACCEPTANCE, K
from annealab.engine.recipes.rules.algorithms import ALGORITHM, AlgorithmOption
from annealab.engine.recipes.rules.chain import CHAIN
from annealab.engine.recipes.rules.cooling import COOLING
from annealab.engine.recipes.rules.first_temperature import FIRST, T0
from annealab.engine.recipes.rules.goal_and_route import FIRST_CITY, GOAL, LAST_CITY, ROUTE
from annealab.engine.recipes.rules.moves import MOVE
from annealab.engine.recipes.rules.start import START
from annealab.engine.recipes.rules.stopping import (
    ANNEALS,
    DESCENT,
    PROPOSALS,
    SECONDS,
    STOP_RULES,
    TARGET,
    stop_rules_in,
)
from annealab.engine.recipes.settings import Choice, CityNumbers, Kind, Setting, Value
from annealab.engine.support.arrays import Indices
from annealab.engine.support.text import InputError, excerpt, phrase

AnySetting = Setting[Value]
STOP_SETTINGS = tuple(rule.setting for rule in STOP_RULES if rule.setting)
GROUPS: dict[str, tuple[AnySetting, ...]] = {
    "Problem": (GOAL, ROUTE, START),
    "Search": (ALGORITHM, MOVE, ACCEPTANCE, K),
    "Schedule": (FIRST, COOLING, CHAIN),
    "Stop rules": STOP_SETTINGS,
    "Reheating and limits": (ANNEALS, DESCENT, PROPOSALS, TARGET, SECONDS),
}
SETTINGS: dict[str, AnySetting] = {}  # by key, with all parameters; each algorithm adds its own
ROUND_TRIP = phrase("a route that starts and ends at one city is closed: use route=closed")


def with_parameters(settings: Iterable[AnySetting]) -> Iterator[AnySetting]:
    for setting in settings:
        yield setting
        if isinstance(setting, Choice):
            for option in setting.options.values():
                yield from option.uses


def add_algorithm(option: AlgorithmOption) -> None:
    ALGORITHM.add(option)
    SETTINGS.clear()
    SETTINGS.update(
        (each.key, each) for group in GROUPS.values() for each in with_parameters(group)
    )


@cache
def settings_for(algorithm: str) -> dict[str, AnySetting]:
    """All that an algorithm can read."""
    option = ALGORITHM.options[algorithm]
    common = (*GROUPS["Problem"], PROPOSALS, TARGET, SECONDS)
    return {
        each.key: each
        for each in (ALGORITHM, *option.uses, *with_parameters((*common, *option.takes)))
    }


class Recipe(Mapping[str, Value]):
    """A value for every setting. Those that are not given have their defaults, which make `auto`.

    `recipe[ALPHA]` is typed; `recipe["alpha"]` is for code that treats all settings alike.
    """

    def __init__(self, /, **given: object) -> None:
        self._values = {key: setting_named(key).checked(value) for key, value in given.items()}
        check_combination(self)

    @overload
    def __getitem__(self, setting: Setting[Kind]) -> Kind: ...
    @overload
    def __getitem__(self, setting: str) -> Value: ...
    def __getitem__(self, setting: AnySetting | str) -> Value:
        declared = SETTINGS[setting] if isinstance(setting, str) else setting
        return self._values.get(declared.key, declared.default)

    def __iter__(self) -> Iterator[str]:
        return iter(SETTINGS)

    def __len__(self) -> int:
        return len(SETTINGS)

    def __hash__(self) -> int:
        return hash(tuple(self.values()))

    def __repr__(self) -> str:
        return f"Recipe(**{self.differences(Recipe())})"

    def changed(self, /, **changes: object) -> "Recipe":
        return Recipe(**{**self._values, **changes})

    def starting_from(self, tour: Indices) -> "Recipe":
        return self.changed(start="given", tour=CityNumbers((tour + 1).tolist()))

    def for_other_cities(self) -> "Recipe":
        """The recipe without the settings that refer to particular cities or to their lengths."""
        start = "fitted" if self[START] == "given" else self[START]
        return self.changed(start=start, tour=(), first_city=None, last_city=None, target=None)

    def differences(self, other: "Recipe") -> dict[str, Value]:
        return {key: value for key, value in self.items() if value != other[key]}

    def allows(self, key: str) -> bool:
        """Whether the algorithm takes this setting at all."""
        return key in settings_for(self[ALGORITHM])

    def in_use(self, key: str) -> bool:
        """Whether the algorithm reads this setting.

        A parameter counts only if its rule is chosen.
        """
        owners = owners_of(SETTINGS[key])
        chosen = not owners or any(self[choice] == option for choice, option in owners)
        return chosen and self.allows(key)

    @property
    def sign(self) -> int:
        """1 if a longer tour is worse, and −1 if the longest is sought."""
        return 1 if self[GOAL] == "shortest" else -1

    @property
    def closed(self) -> bool:
        return self[ROUTE] == "closed"

    @property
    def problem(self) -> tuple[Value, ...]:
        """All that the optimum depends on. A closed tour's home is not part of that."""
        return (
            self[GOAL],
            self[ROUTE],
            *(() if self.closed else (self[FIRST_CITY], self[LAST_CITY])),
        )

    @property
    def move(self) -> str:
        """The kind of proposal, or "" for an algorithm that takes no moves."""
        if not self.allows(MOVE.key):
            return ""
        if self[MOVE] != "fitted":
            return self[MOVE]
        return "neighbour" if self.sign > 0 else "reverse"

    @property
    def moves(self) -> dict[str, float]:
        """The weight of each move."""
        return MOVE.weights(self.move) if self.move else {}

    @property
    def symmetric(self) -> bool:
        """Whether each change is as likely to be proposed as its undoing."""
        return bool(self.move) and not self.moves.keys() & {"neighbour", "large-step"}

    @property
    def obeys_boltzmann(self) -> bool:
        return self.symmetric and ACCEPTANCE.chosen(self).allowance is None

    @property
    def unscaled(self) -> bool:
        """Whether its temperatures are fixed numbers, which suit only some cities."""
        return self.in_use(T0.key) and self[T0] > 0


@cache
def owners_of(parameter: AnySetting) -> list[tuple[str, str]]:
    """The choices, each as a key and an option, that read this setting."""
    return [
        (choice.key, option.key)
        for choice in SETTINGS.values()
        if isinstance(choice, Choice)
        for option in choice.options.values()
        if parameter in option.uses
    ]


def setting_named(key: str) -> AnySetting:
    if key in SETTINGS:
        return SETTINGS[key]
    template = "there is no setting “{key}”. The settings are: {keys}"
    close = difflib.get_close_matches(key[:40], SETTINGS, 1)
    if close:
        template = (
            "there is no setting “{key}”; did you mean “{close[0]}”? The settings are: {keys}"
        )
    raise InputError(template, key=excerpt(key), close=close, keys=", ".join(SETTINGS))


def check_combination(recipe: Recipe) -> None:
    if recipe.move == "large-step" and any(rule.surveys for rule in stop_rules_in(recipe)):
        raise InputError("stop_trapped and stop_gap try every move, and large steps are too many")
    near = ALGORITHM.chosen(recipe).near_moves(recipe) or ("" if recipe.symmetric else recipe.move)
    if recipe.sign < 0 and near:
        template = "{move} moves join near cities, so they cannot seek the longest tour"
        raise InputError(template, move=near)
    if not recipe.closed and recipe[FIRST_CITY] == (recipe[LAST_CITY] or 0):
        raise InputError(ROUND_TRIP)
