"""Interface text and the way numbers are written in it."""

import math

import numpy as np
from PySide6.QtCore import QCoreApplication

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.cities.units import with_unit
from annealab.engine.playback.pace import Pace
from annealab.engine.support.text import Text, format_number


def tr(text: str) -> str:
    return QCoreApplication.translate("annealab", text)


def said(text: Text) -> str:
    return text.render(tr)


def sentence(text: Text) -> str:
    """An engine message on its own. One that begins with a file or a key keeps its first letter."""
    words = said(text)
    words = words if text.template.startswith("{") else words[:1].upper() + words[1:]
    return words if words.endswith((".", "?", "。", "？")) else tr("{cause}.").format(cause=words)


def literal(text: str) -> str:
    """For menus and buttons, where & would mark a shortcut."""
    return text.replace("&", "&&").replace("\t", " ")


def length_text(length: float, cities: Cities) -> str:
    return said(with_unit(length, cities.length_unit, 4 if cities.kind == "geographic" else 6))


def percent(share: float) -> str:
    if math.isnan(share):
        return "–"
    if 0.995 <= share < 1:
        return ">99%"
    decimals = 0 if share >= 0.1 or share == 0 else 1 if share >= 0.01 else 2
    return "<0.01%" if 0 < share < 0.00005 else f"{share:.{decimals}%}"


def gap_text(gap: float) -> str:
    """Only a gap of nothing reads as 0."""
    if 0 < abs(gap) < 0.00005:
        return "<0.01%"
    return f"{gap:+,.{2 if abs(gap) < 0.1 else 0}%}".replace("-", "−") if gap else "0%"


def gap_to(known: KnownLength, length: float) -> str:
    """From a bound, the true gap can only be smaller."""
    gap = known.gap(length)
    if gap and known.is_bound:
        return f"≤ {np.ceil(round(abs(gap) * 1e4, 6)) / 1e4:.2%}"
    return gap_text(gap)


def brief(number: float, digits: int = 3) -> str:
    """1.2M for 1,200,000."""
    if not 1e4 <= abs(number) < 1e15:
        return format_number(number, digits)
    power = min(4, int(math.log10(float(f"{abs(number):.{digits}g}"))) // 3)
    return format_number(number / 1000**power, digits) + "kMGT"[power - 1]


def pace_text(pace: Pace) -> str:
    if pace.by == "flat-out":
        return tr("flat out")
    if pace.by == "rate":
        return tr("{count} a second").format(count=brief(pace.amount))
    minutes, seconds = divmod(pace.amount, 60)
    return (
        tr("{count:g} s").format(count=pace.amount)
        if seconds
        else tr("{count:g} min").format(count=minutes)
    )


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 48 * 60:
        return tr("{count:,} days").format(count=round(minutes / 1440))
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )
