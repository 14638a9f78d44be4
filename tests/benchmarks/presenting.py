"""The guided tour in full screen: preparing, changes of scene, frames a second, and memory in a loop.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/presenting.py [MINUTES OF LOOPING]
"""

import sys
import time
from pathlib import Path

import common
import numpy as np

from annealab.gui.slides.projector import Projector

painted = []
paint = Projector.paint
Projector.paint = lambda *arguments: (paint(*arguments), painted.append(time.perf_counter()))


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def walk(stage, lecturer):
    """From each press to the painting of what it asked for."""
    changes, rates = [], []
    for signal in (stage.forward, stage.back):
        for _ in lecturer.cues[1:]:
            painted.clear()
            began = time.perf_counter()
            signal.emit()
            common.wait(lambda: painted and not lecturer.moving)
            common.wait(None, 0.1)
            changes.append(1000 * (painted[0] - began))
            rates += [len(painted) / np.ptp(painted)] if len(painted) > 30 else []
    print(f"change: median {np.median(changes):.0f} ms, worst {max(changes):.0f} ms")
    print(f"frames a second: median {np.median(rates):.0f}, slowest scene {min(rates):.0f}")


if __name__ == "__main__":
    minutes, began = int(sys.argv[1]) if sys.argv[1:] else 0, time.perf_counter()
    window = common.open_window("--loop" if minutes else "--present")
    common.wait(lambda: window.presenter.lecturer)
    print(f"first slide after {time.perf_counter() - began:.1f} s")
    common.wait(None, 5)
    for minute in range(minutes):
        common.wait(None, 60)
        print(f"minute {minute + 1}: {megabytes():.0f} MB, {len(painted)} frames", flush=True)
        painted.clear()
    if not minutes:
        walk(window.presenter.stage, window.presenter.lecturer)
    window.close()
