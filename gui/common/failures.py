"""Unexpected errors: a log for the maintainers, and a sentence for the user."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import TypeVar, cast

from annealab.engine.support.folders import cache_folder
from annealab.gui.common.words import tr

Method = TypeVar("Method", bound=Callable[..., object])


def handler(method: Method) -> Method:
    """For every method that Qt calls. An error in it is then reported like one in a slot.

    Under Python 3.11, PySide crashes when one such as a division by zero reaches it.
    """

    @wraps(method)
    def guarded(*arguments: object) -> object:
        try:
            return method(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False  # the event was not handled

    return cast(Method, guarded)


def report(error: BaseException) -> str:
    details, log = "".join(traceback.format_exception(error)), cache_folder() / "last-error.log"
    print(details, file=sys.stderr)
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, "utf-8")
    words = tr("Something went wrong ({kind}). Your cities and best tour are kept. Details: {log}")
    return words.format(kind=type(error).__name__, log=log)
