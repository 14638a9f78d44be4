"""Unexpected errors: a log for the maintainers, and a sentence for the user."""

import sys
import traceback
from contextlib import suppress

from engine.places import cache_folder
from gui.words import tr


def report(error: BaseException) -> str:
    details, log = "".join(traceback.format_exception(error)), cache_folder() / "last-error.log"
    print(details, file=sys.stderr)
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, "utf-8")
    words = tr("Something went wrong ({kind}). Your cities and best tour are kept. Details: {log}")
    return words.format(kind=type(error).__name__, log=log)
