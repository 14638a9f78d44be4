"""What the readers of JSON and GeoJSON ask of a value. Numbers are still text here."""

from typing import Any


def is_collection(value: Any) -> bool:
    items = list(value.values())[:50] if isinstance(value, dict) else value
    return (
        isinstance(items, list)
        and bool(items)
        and all(isinstance(i, dict | list) for i in items[:50])
    )


def cell(value: Any) -> str:
    text = value.strip() if isinstance(value, str) else ""
    return text if text.isascii() else text.encode(errors="replace").decode()  # lone surrogates
