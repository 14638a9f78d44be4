"""A distance as people write it: 50, 50 km, 1:47, 1 h 47 min, or a dash for no road."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from annealab.engine.cities.units import METRES, SECONDS
from annealab.engine.files.tables.numbers import is_number, number_in

SPELLINGS = {
    "mm": r"mm",
    "cm": r"cm",
    "ft": r"ft|feet",
    "km": r"kms?|kilomet(?:er|re|ro)s?|kilomètres?|公里|千米|км",
    "nmi": r"nmi?",
    "mi": r"mi|miles?|英里",
    "min": r"mins?|minut(?:es?|en|os?|i)|mn|分钟?|мин",
    "m": r"m|met(?:er|re|ro)s?|mètres?|米",
    "h": r"h|hrs?|hours?|std|stunden?|heures?|horas?|ore|小时|时|ч",
    "s": r"s|secs?|seconds?|sek|sekunden|秒",
    "d": r"d|days?|tage?|jours?|天",
    "€": r"€|eur|euros?",
    "$": r"\$|usd",
    "£": r"£|gbp",
    "¥": r"¥|￥|元|cny|rmb",
}
UNIT_WORDS = {unit: re.compile(spelt, re.I) for unit, spelt in SPELLINGS.items()}
FIGURE = r"\d(?:[\d.,'’]|[ \u00a0\u202f](?=\d{3}))*"
PART = re.compile(rf"\s*(-?{FIGURE})\s*([^\W\d_]+|[€$£¥￥])?\.?,?")
# A workbook gives a time of over 24 hours as a day in January 1900.
CLOCK = re.compile(
    r"(?:(?:1900-01-)?(\d+)(?: days?,?|(?<=-\d\d)) )?"
    r"(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(?: ?h(?:rs?)?)?"
)
NO_ROAD = re.compile(
    r"\+?(?:\w+\.)?(?:inf(?:inity|ty)?|∞|nan|maxsize)|#?n[/.]?a\.?|#n/?[vd]"
    r"|null|none|nil|no(?: road| route)?|[-–—−]*|[xX×M*/]|无",
    re.I,
)
ASIDE = re.compile(r"\[\w{1,3}\]$|(?<=[^\W\d])\s*\(\d[^()]*\)$")  # 77[1], and 29 km (18 mi)
LONGEST = 40  # letters


class Quantity(NamedTuple):
    value: float
    unit: str = ""


def unit_called(word: str) -> str:
    return next((unit for unit, spelt in UNIT_WORDS.items() if spelt.fullmatch(word)), "")


def unit_in(heading: str) -> str:
    """As in "km", "dist_m" or "Driving time (minutes)". A lone d or s is no unit."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<!\d)[23][Dd]\b", " ", heading[:200])  # 2D is no days
    words = re.findall(r"公里|千米|分钟|小时|[^\W\d_\u4e00-\u9fff]+|[€$£¥米秒元]", spaced)
    if len(words) == 1 and words[0].isascii() and len(words[0]) == 1 and len(heading) == 1:
        return ""
    last = len(words) - 1
    plain = (w for place, w in enumerate(words) if place == last or len(w) > 1 or not w.isascii())
    return next(filter(None, map(unit_called, reversed(list(plain)))), "")


@lru_cache(maxsize=65_536)
def quantity_in(cell: str, decimal: str = ".") -> Quantity | None:
    """A missing road is infinite, and a duration of several parts is in minutes."""
    if NO_ROAD.fullmatch(cell):
        return Quantity(math.inf)
    if is_number(cell) and "°" not in cell:
        return Quantity(number_in(cell, decimal))
    if len(cell) > LONGEST:
        return None
    if (bare := ASIDE.sub("", cell)) not in (cell, ""):
        return quantity_in(bare, decimal)
    if clock := CLOCK.fullmatch(cell):
        days, hours, minutes, seconds = (float(part or 0) for part in clock.groups())
        return Quantity(1440 * days + 60 * hours + minutes + seconds / 60, "min")
    cell = re.sub(r"^([€$£¥￥])\s*(.*)", r"\2 \1", cell.removeprefix("PT"))
    parts, end = [], 0
    while end < len(cell):
        if not (part := PART.match(cell, end)) or (part[2] and not unit_called(part[2])):
            return None
        parts.append(Quantity(number_in(part[1].rstrip(","), decimal), unit_called(part[2] or "")))
        end = part.end()
    if not parts or not parts[0].unit or any(math.isnan(part.value) for part in parts):
        return None
    return parts[0] if len(parts) == 1 else duration_of(parts)


def duration_of(parts: list[Quantity]) -> Quantity | None:
    """In 1h47 and 1h 47m, the last part is minutes."""
    units = [parts[0].unit, *("min" if part.unit in ("", "m") else part.unit for part in parts[1:])]
    units[0] = "min" if units == ["m", "s"] else units[0]
    sizes = [SECONDS.get(unit, 0) for unit in units]
    if not all(sizes) or sizes != sorted(set(sizes), reverse=True):
        return None
    return Quantity(sum(p.value * size for p, size in zip(parts, sizes, strict=True)) / 60, "min")


def is_cost(cell: str) -> bool:
    """Whether the cell holds a number, with or without a unit."""
    found = quantity_in(cell)
    return found is not None and found.value != math.inf


def common_unit(counts: Mapping[str, int]) -> tuple[str, dict[str, float]] | None:
    """The unit to use for all of these, and the factor for each. None if they do not mix."""
    if len(counts) == 1:
        return next(iter(counts)), dict.fromkeys(counts, 1)
    if counts.keys() <= METRES.keys():
        unit = max(counts, key=lambda each: (METRES[each] >= 1000, counts[each]))
        return unit, {each: METRES[each] / METRES[unit] for each in counts}
    if counts.keys() <= {"m", *SECONDS}:
        return "min", {each: SECONDS.get(each, 60) / 60 for each in counts}
    return None
