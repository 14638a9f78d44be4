"""Annealab's own files: JSON with a format and a version, laid out to be read by people."""

import json
import re
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from annealab.engine.support.arrays import LARGEST_NUMBER, Floats, Indices
from annealab.engine.support.text import InputError, Text, at_line, excerpt

LARGEST_LENGTH = 1e110
MOST_DEPTH = 64  # of nesting, in JSON and XML
STRING = re.compile(r'"(?:[^"\\]++|\\.)*+(?:"|$)', re.S)
KINDS = {"preset": Text("preset"), "scene": Text("scene"), "lecture": Text("lecture")}


class Rows(list[Any]):
    """A long list of short ones, written a line each."""


def laid_out(value: Any, indent: str = "") -> str:
    inner = indent + "  "
    lines: Iterable[str]
    if isinstance(value, Rows):
        brackets, lines = "[]", map(ENCODER.encode, value)
    elif isinstance(value, dict):
        brackets, lines = "{}", (f'"{k}": {laid_out(v, inner)}' for k, v in value.items())
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        brackets, lines = "[]", (laid_out(item, inner) for item in value)
    else:
        return ENCODER.encode(value)
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"


ENCODER = json.JSONEncoder(ensure_ascii=False)


def document_text(kind: str, version: int, **content: Any) -> str:
    return laid_out({"format": f"annealab-{kind}", "version": version, **content}) + "\n"


def too_deep() -> InputError:
    return InputError("the nesting is deeper than the limit of {most} levels", most=MOST_DEPTH)


def check_depth(text: str) -> None:
    brackets = np.frombuffer(re.sub(r"[^\[\]{}]+", "", STRING.sub("", text)).encode(), np.uint8)
    opens = (brackets == ord("[")) | (brackets == ord("{"))
    if np.cumsum(np.where(opens, 1, -1), dtype=np.int32).max(initial=0) > MOST_DEPTH:
        raise too_deep()


def read_document(text: str, kind: str, newest: int) -> "Fields":
    check_depth(text)
    try:
        saved = json.loads(text, parse_int=lambda digits: int(digits[:30]))
    except json.JSONDecodeError as error:
        raise at_line(error.lineno, "this is not valid JSON: {cause}", cause=error.msg) from None
    if not isinstance(saved, dict) or saved.get("format") != f"annealab-{kind}":
        raise InputError("this is not an Annealab {kind}", kind=KINDS[kind])
    if saved.get("version") not in range(1, newest + 1):
        raise InputError(
            "this {kind} has format version {found}, and this Annealab reads up to {newest}; "
            "a newer Annealab may open it",
            kind=KINDS[kind],
            found=excerpt(str(saved.get("version"))),
            newest=newest,
        )
    return Fields(saved)


class Fields:
    """One JSON object. Each method gives a field that is sound, or names the one that is not."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.values = values

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def take(self, key: str, *kinds: type, default: Any = None) -> Any:
        value = self.values.get(key, default)
        self.check(key, type(value) in kinds)
        return value

    def check(self, key: str, sound: object) -> None:
        if not sound:
            raise InputError("“{key}” is missing or damaged", key=key)

    def text(self, key: str, longest: int = 10_000) -> str:
        words = self.take(key, str, default="")
        if len(words) > longest:
            raise InputError("“{key}” is longer than {most:,} letters", key=key, most=longest)
        return words.encode(errors="replace").decode()  # lone surrogates

    def texts(self, key: str, count: int) -> tuple[str, ...]:
        """One for each of `count` things, or none."""
        items = self.take(key, list, default=[])
        self.check(key, len(items) in (0, count) and all(type(item) is str for item in items))
        return tuple(item.encode(errors="replace").decode() for item in items)

    def indices(self, key: str, below: int) -> Indices:
        """Distinct whole numbers, or none."""
        numbers = self.numbers(key, -1) if key in self else np.zeros(0)
        self.check(key, ((numbers >= 0) & (numbers < below)).all())
        self.check(key, len(np.unique(numbers.astype(int))) == len(numbers))
        return numbers.astype(int)

    def choice(self, key: str, options: Collection[str]) -> str:
        self.check(key, self.text(key) in options)
        return self.text(key)

    def some_of(self, key: str, options: Iterable[str]) -> tuple[str, ...]:
        listed = self.take(key, list, default=[])
        return tuple(option for option in options if option in listed)

    def whole(self, key: str, low: int = 0, high: int = 2**61) -> int:
        self.check(key, low <= self.take(key, int) <= high)
        return self.values[key]

    def number(self, key: str, low: float = 0, high: float = LARGEST_LENGTH) -> float:
        self.check(key, low <= self.take(key, int, float) <= high)
        return float(self.values[key])

    def array(self, key: str) -> Floats:
        try:
            return np.array(self.take(key, list), float)
        except (ValueError, TypeError):
            return np.array(np.nan)

    def numbers(self, key: str, *shape: int, most: float = LARGEST_NUMBER) -> Floats:
        """An array of this shape, in which -1 stands for any length."""
        array = self.array(key)
        fits = array.ndim == len(shape) and all(
            wanted in (-1, found) for wanted, found in zip(shape, array.shape, strict=True)
        )
        self.check(key, fits and (np.abs(array) <= most).all())
        return array

    def distances(self, key: str, rows: int, columns: int) -> Floats:
        """Rows of a matrix, in which null stands for a missing road."""
        array = self.array(key)
        self.check(key, array.shape == (rows, columns) and not (abs(array) > LARGEST_NUMBER).any())
        return np.where(np.isnan(array), np.inf, array)

    def part(self, key: str) -> "Fields":
        return Fields(self.take(key, dict))

    def parts(self, key: str, most: int) -> list["Fields"]:
        items = self.take(key, list, default=[])
        if len(items) > most:
            raise InputError("“{key}” has more than {most:,} entries", key=key, most=most)
        self.check(key, all(isinstance(item, dict) for item in items))
        return [Fields(item) for item in items]
