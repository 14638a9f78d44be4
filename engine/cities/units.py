"""The units in which a table can give its distances, and how a length is written in one."""

import math

from annealab.engine.support.text import Text, format_number

METRES = {"mm": 0.001, "cm": 0.01, "ft": 0.3048, "m": 1, "km": 1000, "mi": 1609.344, "nmi": 1852}
SECONDS = {"s": 1, "min": 60, "h": 3600, "d": 86_400}
UNITS = (*METRES, *SECONDS, "€", "$", "£", "¥")


def with_unit(length: float, unit: str, digits: int = 6) -> Text:
    """As people say it: 4,480 km, or 5 h 20 min."""
    if unit in SECONDS and math.isfinite(length) and length * SECONDS[unit] >= 3600:
        hours, minutes = divmod(round(length * SECONDS[unit] / 60), 60)
        return Text("{hours:,} h {minutes} min", hours=hours, minutes=minutes)
    template = "{length} {unit}" if unit else "{length}"
    return Text(template, length=format_number(length, digits), unit=unit)


def unit_in_brackets(unit: str) -> str:
    """For the end of a heading."""
    return f" ({unit})" if unit else ""
