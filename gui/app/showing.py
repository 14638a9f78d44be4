"""`annealab.show`: the window, in a process of its own, so that a notebook goes on working.

Run as a module, this is that process. It takes the run as a scene on its standard input.
"""

import os
import subprocess
import sys
import tempfile
from typing import Any

from numpy.typing import ArrayLike

from annealab.engine.commands.arguments import parse
from annealab.engine.lecture.kinds.run_scene import run_of
from annealab.engine.lecture.lecture_files import lecture_bytes, read_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.library.functions import CitiesLike, PresetName
from annealab.engine.library.keywords import method_from, reading_and_changes
from annealab.engine.opening.examples import OPENING_EXAMPLE
from annealab.engine.support.text import InputError
from annealab.gui.app.launch import run
from annealab.gui.common.preflight import obstacle


class Window:
    """A window that `show` has opened. It stays open when the script or the notebook ends."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def wait(self) -> None:
        """Wait until the user has closed the window."""
        self._process.wait()

    def _ipython_display_(self) -> None:
        """A notebook has nothing to show of it."""


opened: list[subprocess.Popen[bytes]] = []  # Python warns of a process that it loses sight of


def show(
    cities: CitiesLike | None = None,
    preset: PresetName | None = None,
    seed: int | None = None,
    *,
    distances: ArrayLike | None = None,
    start_tour: ArrayLike | os.PathLike[str] | None = None,
    **settings: Any,
) -> Window:
    """Play in the window the run that `solve` makes of the same arguments. Returns at once."""
    if problem := obstacle():
        raise InputError("{problem}", problem=problem)
    file = cities if isinstance(cities, str | os.PathLike) else None
    shown = OPENING_EXAMPLE if cities is distances is settings.get("points") is None else cities
    reading, changes = reading_and_changes(shown, distances, settings)
    method = method_from(preset, changes, seed, start_tour, reading.cities)
    # -P keeps a module of the user's own from standing in for one of Annealab's libraries.
    command = [sys.executable, "-P", "-m"]
    with tempfile.TemporaryFile() as scene:
        if file and reading.lecture and not method:
            command += ["annealab.main", "--", os.fspath(file)]
        else:
            scene.write(lecture_bytes(Lecture((method.run_on(reading),), single=True)))
            scene.seek(0)
            command.append(__name__)
        # In a session of its own, it does not get the Ctrl-C that is meant for the caller.
        process = subprocess.Popen(
            command, stdin=scene, stdout=subprocess.DEVNULL, start_new_session=True
        )
    opened[:] = [*(each for each in opened if each.poll() is None), process]
    return Window(process)


if __name__ == "__main__":
    sys.exit(run(parse([]), run_of(read_lecture(sys.stdin.buffer.read().decode()).scenes[0])))
