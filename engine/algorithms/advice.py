"""What went wrong with a run, and the settings that would mend it."""

from collections.abc import Mapping
from typing import NamedTuple

from annealab.engine.support.text import Text


class Advice(NamedTuple):
    finding: Text
    changes: Mapping[str, str] = {}  # as they would be typed after `--set`

    @property
    def text(self) -> Text:
        if not self.changes:
            return self.finding
        changes = ", ".join(f"{key}={value}" for key, value in self.changes.items())
        return Text("{finding} Try {changes}.", finding=self.finding, changes=changes)

    def __str__(self) -> str:
        return str(self.text)
