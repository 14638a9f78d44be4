"""How much each tuned constant matters. Usage: constants.py [NAME…]

A copy of the engine is compiled with the constant halved, and then doubled. Each line gives the mean
gap to the optimum with the preset's own budget, and the time as a multiple of today's.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from common import ROOT, source

INSTANCES = ("pr1002", "fl1400", "d2103", "pr2392")
SEEDS = (1, 2, 3)
CONSTANTS = {  # each with its module, and the preset that it serves
    "NEAR": ("preparation/neighbours", "auto"),
    "MELTING": ("algorithms/annealing/calibration", "auto"),
    "FROZEN": ("algorithms/annealing/calibration", "auto"),
    "LARGE_STEP_MELTING": ("algorithms/annealing/calibration", "large-step"),
    "DEEPEST_AFTER_A_KICK": ("kernels/annealing/deep_descent", "large-step"),
    "MOST_DRAWN": ("kernels/annealing/large_step", "large-step"),
    "MOST_HOPS": ("kernels/annealing/large_step", "large-step"),
    "ALONG_THE_TOUR": ("kernels/annealing/large_step", "large-step"),
}
MEASURE = """
import annealab, json, sys
preset, seeds, *files = json.loads(sys.argv[1])
annealab.solve("uniform-50", preset, proposals=9)
found = [annealab.solve(file, preset, seed) for file in files for seed in seeds]
print(json.dumps([sum(each.gap for each in found) / len(found), sum(each.seconds for each in found)]))
"""


def measure(preset, module=None, name=None, factor=1):
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "annealab")
        for part in ("engine", "assets"):
            shutil.copytree(ROOT / part, package / part)
        shutil.copy(ROOT / "__init__.py", package)
        if module:
            path = package / "engine" / f"{module}.py"
            scaled = rf"{name} = type(\1)(\1 * {factor})"
            text, count = re.subn(rf"(?m)^{name} = ([\d.]+)", scaled, path.read_text("utf-8"))
            assert count == 1, name
            path.write_text(text, "utf-8")
        task = json.dumps([preset, SEEDS, *(os.path.realpath(source(each)) for each in INSTANCES)])
        environment = os.environ | {"ANNEALAB_CACHE": folder}
        words = [sys.executable, "-c", MEASURE, task]
        return json.loads(subprocess.check_output(words, cwd=folder, env=environment))


if __name__ == "__main__":
    names = sys.argv[1:] or CONSTANTS
    today = {preset: measure(preset) for preset in {CONSTANTS[name][1] for name in names}}
    for name in names:
        module, preset = CONSTANTS[name]
        half, double = (measure(preset, module, name, factor) for factor in (0.5, 2))
        figures = (
            f"{gap:.2%} ({t / today[preset][1]:.1f})" for gap, t in (half, today[preset], double)
        )
        print(f"{name:22}", *figures, flush=True)
