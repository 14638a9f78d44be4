"""The towns of the world by name, from GeoNames. `scripts/make_gazetteer.py` writes the file.

The file has four sections, with a tab between the fields of a line:

    TOWNS      name, country, state, longitude, latitude and people; the largest first
    INDEX      each name as `folded` gives it, in order, and the numbers of its towns
    REGIONS    a country or a state of the United States: its code, its name and all its names
    PROVINCES  the same for provinces; one whose towns are not known has the code of its country
"""

import lzma
import re
import unicodedata
from bisect import bisect_left
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.metrics import unit_vectors
from annealab.engine.support.arrays import Floats
from annealab.engine.support.folders import ASSETS

TOWNS, INDEX, REGIONS, PROVINCES = range(4)
LARGE_TOWNS = 3_000
PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d"}
)
SHORT_WORDS = {"st": "saint", "sankt": "saint", "ste": "sainte", "mt": "mount", "ft": "fort"}
SUFFIX = re.compile(r"(?<=..)[市县縣镇]$")


class Town(NamedTuple):
    number: int  # of its line
    name: str
    country: str  # as two letters
    state: str  # or province, by its code in GeoNames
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
    name, country, state, longitude, latitude, people = sections()[TOWNS][number].split("\t")
    return Town(number, name, country, state, float(longitude), float(latitude), int(people))


def index_from(beginning: str) -> list[str]:
    index = sections()[INDEX]
    return index[bisect_left(index, beginning) : bisect_left(index, beginning + "\U0010ffff")]


def towns_called(name: str) -> list[Town]:
    lines = index_from(folded(name) + "\t")
    return [town(int(number)) for line in lines for number in line.split("\t")[1:]]


@cache
def regions(provinces: bool = False) -> dict[str, frozenset[str]]:
    """What each folded name stands for: "georgia" is GE and US-GA."""
    codes: dict[str, frozenset[str]] = {}
    for code, _, names in (
        line.split("\t") for line in sections()[REGIONS] + sections()[PROVINCES] * provinces
    ):
        for name in names.split("|"):
            codes[name] = codes.get(name, frozenset()) | {code}
    return codes


@cache
def region_names() -> dict[str, str]:
    return {code: name for code, name, _ in (line.split("\t") for line in sections()[REGIONS])}


@cache
def countries() -> dict[str, str]:
    """The code of each country, by its folded English name."""
    return {folded(name): code for code, name in region_names().items() if len(code) == 2}


def described(found: Town) -> str:
    """As in "Paris, Texas, United States"."""
    codes = (f"{found.country}-{found.state}", found.country)
    return ", ".join([found.name, *filter(None, map(region_names().get, codes))])


def names_like(name: str) -> list[str]:
    """The names that this may be a misspelling of."""
    wanted = folded(name)
    alike = [line.partition("\t")[0] for line in index_from(wanted[:1] or "\t")]
    return get_close_matches(wanted, alike, 8, 0.8)


@cache
def large_towns() -> Floats:
    return unit_vectors(np.array([town(number)[4:6] for number in range(LARGE_TOWNS)]))


def large_town_near(found: Town) -> Town:
    """It helps people to tell namesakes apart."""
    (place,) = unit_vectors(np.array([(found.longitude, found.latitude)]))
    return town(int((large_towns() @ place).argmax()))
