"""How a setting is declared. The panel, `--set`, validation and preset files derive from this."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from engine.text import InputError, Text, excerpt

Value = Any  # of one setting: a word, a number, a switch, a tour, or None for its blank
Record = Any  # a numpy record, whose fields read as attributes in Python and in kernels alike
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True, kw_only=True, eq=False)
class Setting:
    key: str
    label: str
    help: str
    default: Value = None
    formula: str = ""  # LaTeX

    @property
    def accepts(self) -> Text:
        raise NotImplementedError

    def read(self, written: str) -> Value:
        """The value that `written` stands for; ValueError if there is none."""
        raise NotImplementedError

    def write(self, value: Value) -> str:
        return str(value)

    def checked(self, given: Value) -> Value:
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


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(Setting):
    symbol: str = ""  # LaTeX
    low: float = 0
    high: float = 1e100
    strict: bool = False  # the bounds themselves are not allowed
    whole: bool = False
    blank: str = ""  # the word for "no number", such as "fitted" or "off", where that is allowed

    @property
    def accepts(self) -> Text:
        kind = Text("a whole number") if self.whole else Text("a number")
        if self.high >= 1e15:  # a bound that no one meets by intent
            template = "{kind} above {low:g}" if self.strict else "{kind} from {low:g} up"
        elif self.strict:
            template = "{kind} between {low:g} and {high:g}"
        else:
            template = "{kind} from {low:g} to {high:g}"
        numbers = Text(template, kind=kind, low=self.low, high=self.high)
        if self.blank:
            return Text("{numbers}, or “{blank}”", numbers=numbers, blank=self.blank)
        return numbers

    def read(self, written: str) -> float | None:
        if self.blank and written in (self.blank, ""):
            return None
        number = float(written)
        inside = self.low < number < self.high if self.strict else self.low <= number <= self.high
        if not inside or (self.whole and number != math.floor(number)):
            if math.isfinite(number) and number > self.high >= 1e15:
                raise InputError("{key} can be {high:g} at most", key=self.key, high=self.high)
            raise ValueError
        return int(number) if self.whole else number

    def write(self, value: Value) -> str:
        return self.blank if value is None else str(value).removesuffix(".0")


def count(**declaration: Any) -> Number:
    """A whole number of things, small enough that a float holds it exactly."""
    return Number(**{"low": 1, "high": 1e15, "whole": True, **declaration})


@dataclass(frozen=True, kw_only=True, eq=False)
class Switch(Setting):
    default: bool = False

    @property
    def accepts(self) -> Text:
        return Text("on or off")

    def read(self, written: str) -> bool:
        return ["off", "on", "false", "true", "no", "yes", "0", "1"].index(written) % 2 == 1

    def write(self, value: Value) -> str:
        return ("on" if value else "off") if isinstance(value, bool) else str(value)


@dataclass(frozen=True, kw_only=True, eq=False)
class City(Setting):
    """One city, by its position in the file or by its name."""

    blank: str = "any"

    @property
    def accepts(self) -> Text:
        return Text("a city's name, its position from 1 up, or “{blank}”", blank=self.blank)

    def checked(self, given: Value) -> Value:
        named = isinstance(given, str) and given.strip() not in ("", self.blank)
        if named and not re.fullmatch(r"[-+]?[\d.]+(e[-+]?\d+)?", given.strip(), re.I):
            return given.strip()
        return super().checked(given)

    def read(self, written: str) -> int | None:
        position = count(key=self.key, label="", help="", blank=self.blank).read(written)
        return None if position is None else int(position)

    def write(self, value: Value) -> str:
        return self.blank if value is None else str(value)


class CityNumbers(tuple[int, ...]):
    """They have been checked, which for a million is worth remembering."""


@dataclass(frozen=True, kw_only=True, eq=False)
class CityList(Setting):
    default: tuple[int, ...] = ()

    def checked(self, given: Value) -> Value:
        return given if isinstance(given, CityNumbers) else CityNumbers(super().checked(given))

    @property
    def accepts(self) -> Text:
        return Text("city numbers from 1 up, with commas between them")

    def read(self, written: str) -> tuple[int, ...]:
        numbers = tuple(int(word) for word in written.replace(",", " ").split())
        if not all(0 < number < 2**31 for number in numbers):
            raise ValueError
        return numbers

    def write(self, value: Value) -> str:
        return ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    help: str = ""
    formula: str = ""
    uses: tuple[Setting, ...] = ()
    function: Any = None
    shows: tuple[Setting, ...] = ()  # settings of other rules whose values appear in the formula


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(Setting):
    options: dict[str, Option] = field(default_factory=dict)

    @property
    def accepts(self) -> Text:
        return Text("one of {keys}", keys=", ".join(self.options))

    def read(self, written: str) -> str:
        if written not in self.options:
            raise ValueError
        return written

    def code(self, key: str) -> int:
        """The integer by which a kernel knows an option."""
        return list(self.options).index(key)

    def add(self, option: Option) -> int:
        self.options[option.key] = option
        return self.code(option.key)

    def rule(
        self,
        key: str,
        label: str,
        formula: str = "",
        *uses: Setting,
        shows: tuple[Setting, ...] = (),
    ) -> Callable[[Function], Function]:
        """Declare a function as one more option. Its docstring tells users what it is for."""

        def declare(function: Function) -> Function:
            self.add(Option(key, label, purpose(function), formula, uses, function, shows))
            return function

        return declare


def purpose(function: Callable[..., Any]) -> str:
    return " ".join((function.__doc__ or "").split())
