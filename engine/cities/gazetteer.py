"""The towns of the world by name, from GeoNames. `scripts/make_gazetteer.py` writes the file.

It has a line for each town, largest first: its name, country, state, longitude, latitude, people,
and all its names as `folded` gives them, its own first. Then come the names of countries
and of the United States' states, and then those of each country's provinces.
"""

import lzma
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from annealab.engine.support.folders import ASSETS

PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d"}
)
SHORT_WORDS = {"st": "saint", "sankt": "saint", "ste": "sainte", "mt": "mount", "ft": "fort"}
SUFFIX = re.compile(r"(?<=..)[市县縣镇]$")


class Town(NamedTuple):
    number: int  # of its line
    name: str
    country: str  # as two letters
    state: str  # in the United States
    longitude: float
    latitude: float
    people: int

    def lies_in(self, regions: frozenset[str]) -> bool:
        return self.country in regions or f"{self.country}-{self.state}" in regions


def folded(name: str) -> str:
    """Without capitals, accents, spaces and punctuation, which people write in many ways."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(PLAIN_LETTERS)
    words = re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))
    return SUFFIX.sub("", "".join(SHORT_WORDS.get(word, word) for word in words))


@cache
def sections() -> list[list[str]]:
    text = lzma.decompress((ASSETS / "gazetteer.xz").read_bytes()).decode()
    return [section.split("\n") for section in text.split("\n\n")]


def town(number: int) -> Town:
    name, country, state, longitude, latitude, people, _ = sections()[0][number].split("\t")
    return Town(number, name, country, state, float(longitude), float(latitude), int(people))


def towns_called(names: Iterable[str]) -> dict[str, list[tuple[Town, bool]]]:
    """For each folded name, its towns, each with whether its own name begins so."""
    found: dict[str, list[tuple[Town, bool]]] = {name: [] for name in names}
    wanted = set(found)
    for number, line in enumerate(sections()[0]):
        its_names = line.rpartition("\t")[2].split("|")
        for name in wanted.intersection(its_names):
            found[name].append((town(number), its_names[0].startswith(name)))
    return found


@cache
def regions(provinces: bool = False) -> dict[str, frozenset[str]]:
    """What each folded name stands for: "georgia" is GE and US-GA. A province gives its country."""
    codes: dict[str, frozenset[str]] = {}
    for code, _, names in (line.split("\t") for line in sections()[1] + sections()[2] * provinces):
        for name in names.split("|"):
            codes[name] = codes.get(name, frozenset()) | {code}
    return codes


@cache
def region_names() -> dict[str, str]:
    return {code: name for code, name, _ in (line.split("\t") for line in sections()[1])}


def described(found: Town) -> str:
    """As in "Paris, Texas, United States"."""
    codes = (f"{found.country}-{found.state}", found.country)
    return ", ".join([found.name, *filter(None, map(region_names().get, codes))])


def names_like(name: str) -> list[str]:
    """The towns' own names that this may be a misspelling of."""
    wanted = folded(name)
    own = (line.rpartition("\t")[2].partition("|")[0] for line in sections()[0])
    return get_close_matches(wanted, {each for each in own if each[:1] == wanted[:1]}, 5, 0.8)
