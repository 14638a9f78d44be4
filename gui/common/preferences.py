"""What the window remembers between starts. A damaged value gives way to its default."""

from typing import TypeVar

from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication, QScreen

from annealab.engine.playback.pace import Pace
from annealab.engine.support.folders import settings_folder

Kind = TypeVar("Kind")
MOST_RECENT = 10


class Preferences:
    def __init__(self) -> None:
        self.store = QSettings(str(settings_folder() / "window.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: Kind) -> Kind:
        value = self.store.value(key, default, type(default))
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self.store.setValue(key, value)

    @property
    def pace(self) -> Pace:
        by, amount = self.get("pace/by", ""), self.get("pace/amount", 0.0)
        valid = by in ("duration", "rate", "flat-out") and 1 <= amount <= 1e9
        return Pace(by, amount) if valid else Pace()  # type: ignore[arg-type]

    @pace.setter
    def pace(self, pace: Pace) -> None:
        self.set("pace/by", pace.by)
        self.set("pace/amount", float(pace.amount))

    @property
    def display(self) -> QScreen:
        """The screen to present on. By default it is the last, which is usually the projector."""
        screens, number = QGuiApplication.screens(), self.chosen_display
        return screens[number - 1 if 0 < number <= len(screens) else -1]

    @property
    def chosen_display(self) -> int:
        """Counting from 1, or 0 for automatic."""
        return self.get("slides/display", 0)

    def choose_display(self, number: int) -> None:
        self.set("slides/display", number)

    @property
    def slide_theme(self) -> str:
        return "light" if self.get("slides/theme", "") == "light" else "dark"

    @property
    def slide_numbers(self) -> bool:
        return self.get("slides/numbers", True)

    @property
    def recent(self) -> list[str]:
        return [path for path in self.get("recent", list[str]()) if path and isinstance(path, str)]

    def remember(self, path: str) -> None:
        self.set("recent", [path, *(other for other in self.recent if other != path)][:MOST_RECENT])
