"""How a setting is declared. The panel, `--set`, validation and preset files derive from this."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from annealab.engine.support.text import InputError, Text, excerpt

Value = str | int | float | bool | tuple[int, ...] | None  # None is a setting's blank
Kind = TypeVar("Kind", bound=Value, covariant=True)
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True, kw_only=True, eq=False)
class Setting(Generic[Kind]):
    """One choice that a user can make. `recipe[setting]` gives its value, with its type."""

    key: str
    label: str
    help: str
    default: Value = None
    formula: str = ""  # LaTeX

    @property
    def accepts(self) -> Text:
        raise NotImplementedError

    @property
    def offers_a_choice(self) -> bool:
        return True

    def read(self, written: str) -> Kind:
        """The value that `written` stands for; ValueError if there is none."""
        raise NotImplementedError

    def write(self, value: object) -> str:
        return str(value)

    def checked(self, given: object) -> Kind:
        """A valid value from one that was typed, stored or passed."""
        written = given if isinstance(given, str) else self.write(given)
        try:
            return self.read(written.strip().lower())
        except ValueError:
            raise InputError(
                "{key} cannot be “{given}”; it takes {accepts}",
                key=self.key,
                given=excerpt(written),
                accepts=self.accepts,
            ) from None


class Values(Protocol):
    """What a rule sees of a recipe."""

    def __getitem__(self, setting: Setting[Kind], /) -> Kind: ...


class Scales(NamedTuple):
    """What a chain rule's blank parameters are fitted from."""

    short_chain: float  # a tenth of the longest
    spacing: float  # u, the mean distance from a city to its two nearest


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(Setting[Kind]):
    symbol: str = ""  # LaTeX
    low: float = 0
    high: float = 1e100
    strict: bool = False  # the bounds themselves are not allowed
    whole: bool = False
    blank: str = ""  # the word for "no number", such as "fitted" or "off", where that is allowed
    fitted: Callable[[Scales], float] | None = None  # a chain rule's value for its blank

    @property
    def accepts(self) -> Text:
        kind = Text("a whole number") if self.whole else Text("a number")
        if self.low <= -1e15:
            template = "{kind}"
        elif self.high >= 1e15:  # a bound that no one meets by intent
            template = "{kind} above {low:g}" if self.strict else "{kind} from {low:g} up"
        elif self.strict:
            template = "{kind} between {low:g} and {high:g}"
        else:
            template = "{kind} from {low:g} to {high:g}"
        numbers = Text(template, kind=kind, low=self.low, high=self.high)
        if self.blank:
            return Text("{numbers}, or “{blank}”", numbers=numbers, blank=self.blank)
        return numbers

    def read(self, written: str) -> Kind:
        if self.blank and written in (self.blank, ""):
            return cast(Kind, None)
        number = float(written)
        inside = self.low < number < self.high if self.strict else self.low <= number <= self.high
        if not inside or (self.whole and number != math.floor(number)):
            if math.isfinite(number) and number > self.high >= 1e15:
                raise InputError("{key} can be {high:g} at most", key=self.key, high=self.high)
            raise ValueError
        return cast(Kind, int(number) if self.whole else number)

    def write(self, value: object) -> str:
        return self.blank if value is None else str(value).removesuffix(".0")


def count(**declaration: Any) -> Number[Any]:
    """A whole number of things, small enough that a float holds it exactly."""
    return Number(**{"low": 1, "high": 1e15, "whole": True, **declaration})


@dataclass(frozen=True, kw_only=True, eq=False)
class Switch(Setting[bool]):
    default: bool = False

    @property
    def accepts(self) -> Text:
        return Text("on or off")

    def read(self, written: str) -> bool:
        return ["off", "on", "false", "true", "no", "yes", "0", "1"].index(written) % 2 == 1

    def write(self, value: object) -> str:
        return ("on" if value else "off") if isinstance(value, bool) else str(value)


@dataclass(frozen=True, kw_only=True, eq=False)
class City(Setting[int | str | None]):
    """One city, by its position in the file or by its name."""

    blank: str = "any"

    @property
    def accepts(self) -> Text:
        return Text("a city's name, its position from 1 up, or “{blank}”", blank=self.blank)

    def checked(self, given: object) -> int | str | None:
        name = given.strip() if isinstance(given, str) else ""
        if name not in ("", self.blank) and not re.fullmatch(
            r"[-+]?[\d.]+(e[-+]?\d+)?", name, re.I
        ):
            return name
        return super().checked(given)

    def read(self, written: str) -> int | None:
        return count(key=self.key, label="", help="", blank=self.blank).read(written)

    def write(self, value: object) -> str:
        return self.blank if value is None else str(value)


class CityNumbers(tuple[int, ...]):
    """A list of cities that has been checked. For a million, that is worth remembering."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CityList(Setting[tuple[int, ...]]):
    default: tuple[int, ...] = ()

    def checked(self, given: object) -> tuple[int, ...]:
        return given if isinstance(given, CityNumbers) else CityNumbers(super().checked(given))

    @property
    def accepts(self) -> Text:
        return Text("city numbers from 1 up, with commas between them")

    def read(self, written: str) -> tuple[int, ...]:
        numbers = tuple(int(word) for word in written.replace(",", " ").split())
        if not all(0 < number < 2**31 for number in numbers):
            raise ValueError
        return numbers

    def write(self, value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


@dataclass(frozen=True)
class Option:
    """One answer to a `Choice`. If it has a function, it is called a rule."""

    key: str
    label: str
    help: str = ""
    formula: str = ""
    uses: tuple[Setting[Value], ...] = ()  # its parameters
    function: Any = None
    shows: tuple[Setting[Value], ...] = ()  # other rules' settings that appear in its formula


Offered = TypeVar("Offered", bound=Option)


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(Setting[str], Generic[Offered]):
    kind: type[Offered]  # of its options
    options: dict[str, Offered] = field(default_factory=dict)

    @property
    def accepts(self) -> Text:
        return Text("one of {keys}", keys=", ".join(self.options))

    @property
    def offers_a_choice(self) -> bool:
        """With one option there is nothing to show, list or save."""
        return len(self.options) > 1

    def read(self, written: str) -> str:
        if written not in self.options:
            raise ValueError
        return written

    def chosen(self, recipe: Values) -> Offered:
        return self.options[recipe[self]]

    def code(self, key: str) -> int:
        """The integer by which a kernel knows an option."""
        return list(self.options).index(key)

    def add(self, option: Offered) -> int:
        self.options[option.key] = option
        return self.code(option.key)

    def rule(
        self, key: str, label: str, formula: str = "", *uses: Setting[Value], **traits: Any
    ) -> Callable[[Function], Function]:
        """Declare a function as one more option. Its docstring tells users what it is for."""

        def declare(function: Function) -> Function:
            self.add(self.kind(key, label, purpose(function), formula, uses, function, **traits))
            return function

        return declare


def purpose(function: Callable[..., Any]) -> str:
    return " ".join((function.__doc__ or "").split())
