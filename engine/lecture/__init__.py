"""Scenes: their files, their rehearsal, and the playing of a lecture from cue to cue."""

from annealab.engine.support.discovery import import_modules_of

import_modules_of(f"{__name__}.kinds")
