"""The guided tour in full screen: the first slide, presses, frames a second, and memory in a loop.

xvfb-run -s "-screen 0 1920x1080x24" python tests/benchmarks/presenting.py [MINUTES OF LOOPING]
"""

import sys
import time
from pathlib import Path

import common

painted = []  # the time of each frame, and the moment on it


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def record_frames():
    from annealab.gui.present.hall import Hall

    def paint_and_record(hall, painter, moment):
        stale = hall.stale
        paint(hall, painter, moment)
        if stale:
            painted.append((time.perf_counter(), moment))

    paint, Hall.paint_slide = Hall.paint_slide, paint_and_record


def cue_of(moment):
    return moment.place, moment.stop, moment.presses, moment.beat, moment.moving


def walk(presenter, forward):
    """From each press to the painting of what it asked for. It rests a second at each stop."""
    import numpy as np

    lecturer, answers, playing, simmering = presenter.performance.lecturer, [], [], []
    while presenter.frame.following if forward else lecturer.at:
        left, began = cue_of(presenter.frame.moment), time.perf_counter()
        painted.clear()
        presenter.go(forward)
        common.wait(lambda left=left: painted and cue_of(painted[-1][1]) != left)
        answers.append(1000 * (next(at for at, m in painted if cue_of(m) != left) - began))
        common.wait(lambda: not lecturer.moving)
        moved = [at for at, moment in painted if moment.moving]
        painted.clear()
        common.wait(None, 1)
        for rates, times in ((playing, moved), (simmering, [at for at, _ in painted])):
            rates += [(len(times) - 1) / np.ptp(times)] if len(times) > 20 else []
    print(f"a press: median {np.median(answers):.0f} ms, worst {max(answers):.0f} ms")
    for name, rates in (("playing", playing), ("simmering", simmering)):
        if rates:
            print(f"frames a second {name}: median {np.median(rates):.0f}, least {min(rates):.0f}")


if __name__ == "__main__":
    minutes, began = int(sys.argv[1]) if sys.argv[1:] else 0, time.perf_counter()
    record_frames()
    window = common.open_window(*["--loop"] * bool(minutes))
    common.wait(lambda: window.session.frame)
    print(f"the window plays after {time.perf_counter() - began:.2f} s")
    if not minutes:
        began = time.perf_counter()
        window.commands.guided_tour.trigger()
        common.wait(lambda: painted)
        common.wait(lambda: painted[-1][1].picture)
        first, ready = painted[0][0], next(at for at, moment in painted if moment.picture)
        print(f"after F1, the first slide shows in {first - began:.2f} s", end=", ")
        print(f"and its run is ready in {ready - began:.2f} s")
        for forward in (True, False):
            walk(window.presenter, forward)
    for minute in range(minutes):
        common.wait(None, 60)
        print(f"minute {minute + 1}: {megabytes():.0f} MB, {len(painted)} frames", flush=True)
        painted.clear()
    window.close()
