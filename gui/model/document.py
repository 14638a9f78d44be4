"""One set of cities that the user has opened, through all its edits."""

from dataclasses import dataclass
from pathlib import Path

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.route import Overlay
from annealab.engine.opening.reading import Reading, Source


@dataclass(eq=False)
class Document:
    cities: Cities  # with every edit, wherever the run has been wound back to
    saved: Cities | None  # as they were opened, or last saved
    source: Source | None = None  # None for an example
    reading: Reading | None = None
    overlay: Overlay | None = None

    @property
    def unsaved(self) -> bool:
        return self.cities is not self.saved

    @property
    def paths(self) -> list[Path]:
        return [self.source] if isinstance(self.source, Path) else []
