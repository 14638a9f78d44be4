"""What the benchmarks share. Import it first: it gives them settings of their own."""

import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
scratch = tempfile.TemporaryDirectory()
os.environ["ANNEALAB_SETTINGS"] = scratch.name


def instance_path(name):
    found = list(Path(os.environ.get("ANNEALAB_DATA", "no folder")).glob(f"*/{name}.tsp"))
    if not found:
        sys.exit(f"Set ANNEALAB_DATA to a folder with tsplib/{name}.tsp in it.")
    return found[0]


def source(name):
    from annealab.engine.opening.examples import is_example

    return name if is_example(name) else str(instance_path(name))


def load(name):
    from annealab.engine.opening import loading

    return loading.load(source(name)).cities


def shuffled(cities, seed):
    """Some files list their cities in optimal order."""
    import numpy as np

    order = np.random.default_rng(seed).permutation(len(cities))
    matrix = None if cities.matrix is None else cities.matrix[np.ix_(order, order)]
    return replace(cities, points=cities.points[order], matrix=matrix, names=(), ids=())


def open_window(*words):
    from annealab.engine.commands.arguments import parse
    from annealab.gui.app.launch import make_window
    from annealab.gui.common.application import make_application

    make_application()
    return make_window(parse(words))


def all_compiled(window):
    return all(event.is_set() for event in window.session.worker.precompiler.done.values())


def wait(condition, seconds=120):
    """Run the event loop until the condition holds, or the time is up."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    poll, limit = QTimer(interval=20), QTimer(interval=int(1000 * seconds))
    poll.timeout.connect(lambda: condition() and loop.quit())
    limit.timeout.connect(loop.quit)
    if condition:
        poll.start()
    limit.start()
    loop.exec()


def on_each_new_picture(window, note):
    """Call `note` whenever the map has painted a snapshot that it had not painted before."""
    painted = [None]

    def painting(_):
        if window.map.frame not in (None, painted[0]):
            painted[0] = window.map.frame
            note(painted[0])

    window.map.painting.connect(painting)
