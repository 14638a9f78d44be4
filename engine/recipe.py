"""A recipe: every choice that defines a method. It is frozen, valid and made of plain values."""

import difflib
from collections.abc import Iterable, Iterator, Mapping

from engine.cities import Indices
from engine.rules.chain import CHAIN
from engine.rules.cooling import COOLING
from engine.rules.first_temperature import FIRST
from engine.rules.genetic import ALGORITHM
from engine.rules.moves import MOVE, K
from engine.rules.problem import GOAL, ROUTE
from engine.rules.start import START
from engine.rules.stopping import ANNEALS, DESCENT, PROPOSALS, SECONDS, STOP_RULES, TARGET
from engine.settings import Choice, CityNumbers, Setting, Value
from engine.text import InputError, excerpt, phrase

GROUPS: dict[str, tuple[Setting, ...]] = {
    "Problem": (GOAL, ROUTE, START),
    "Search": (ALGORITHM, MOVE, K),
    "Schedule": (FIRST, COOLING, CHAIN),
    "Stop rules": tuple(rule.setting for rule in STOP_RULES if rule.setting),
    "Reheating and limits": (ANNEALS, DESCENT, PROPOSALS, TARGET, SECONDS),
}


def with_parameters(settings: Iterable[Setting]) -> Iterator[Setting]:
    for setting in settings:
        yield setting
        if isinstance(setting, Choice):
            for option in setting.options.values():
                yield from option.uses


ROUND_TRIP = phrase("a route that starts and ends at one city is closed: use route=closed")
SETTINGS = {setting.key: setting for group in GROUPS.values() for setting in with_parameters(group)}


FOR_ANY_ALGORITHM = {
    setting.key
    for setting in with_parameters([*GROUPS["Problem"], ALGORITHM, PROPOSALS, TARGET, SECONDS])
}


class Recipe(Mapping[str, Value]):
    """The defaults make the `auto` preset."""

    def __init__(self, /, **given: Value) -> None:
        self._values = {key: setting.default for key, setting in SETTINGS.items()}
        self._values |= {key: setting_named(key).checked(value) for key, value in given.items()}
        check_combination(self)

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self.values()))

    def __repr__(self) -> str:
        return f"Recipe(**{self.differences(Recipe())})"

    def changed(self, /, **changes: Value) -> "Recipe":
        return Recipe(**{**self, **changes})

    def starting_from(self, tour: Indices) -> "Recipe":
        return self.changed(start="given", tour=CityNumbers((tour + 1).tolist()))

    def for_other_cities(self) -> "Recipe":
        """Without the settings that refer to particular cities or to their lengths."""
        start = "fitted" if self["start"] == "given" else self["start"]
        return self.changed(start=start, tour=(), first_city=None, last_city=None, target=None)

    def differences(self, other: "Recipe") -> dict[str, Value]:
        return {key: value for key, value in self.items() if value != other[key]}

    def in_use(self, key: str) -> bool:
        """False for a parameter of a rule that is not chosen."""
        owners = owners_of(SETTINGS[key])
        chosen = not owners or any(self[choice] == option for choice, option in owners)
        return chosen and self.allows(key)

    def allows(self, key: str) -> bool:
        return not self.genetic or key in FOR_ANY_ALGORITHM

    @property
    def sign(self) -> int:
        """Of the rise that a longer tour makes."""
        return 1 if self["goal"] == "shortest" else -1

    @property
    def genetic(self) -> bool:
        return self["algorithm"] == "genetic"

    @property
    def move(self) -> str:
        if self["move"] != "fitted":
            return self["move"]
        return "neighbour" if self["goal"] == "shortest" else "reverse"

    @property
    def symmetric(self) -> bool:
        """Whether each change is as likely to be proposed as its undoing."""
        return self.move not in ("neighbour", "large-step")

    @property
    def unscaled(self) -> bool:
        """Whether its temperatures are fixed numbers, which suit only some cities."""
        return self["first"] == "given" and self["t0"] > 0 and not self.genetic

    @property
    def stops_by_itself(self) -> bool:
        return any(self[setting.key] for setting in GROUPS["Stop rules"])


def owners_of(parameter: Setting) -> list[tuple[str, str]]:
    """The choices, each as a key and an option, that read this setting."""
    return [
        (choice.key, option.key)
        for choice in SETTINGS.values()
        if isinstance(choice, Choice)
        for option in choice.options.values()
        if parameter in option.uses
    ]


def setting_named(key: str) -> Setting:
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
    if recipe["goal"] == "longest" and not (recipe.symmetric or recipe.genetic):
        template = "{move} moves join near cities, so they cannot seek the longest tour"
        raise InputError(template, move=recipe.move)
    surveys = recipe["stop_trapped"] or recipe["stop_gap"]
    if recipe.move == "large-step" and surveys and not recipe.genetic:
        raise InputError("stop_trapped and stop_gap try every move, and large steps are too many")
    if recipe["route"] == "open" and recipe["first_city"] == (recipe["last_city"] or 0):
        raise InputError(ROUND_TRIP)
