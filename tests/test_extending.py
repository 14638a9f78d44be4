"""Each example of docs/extending.md works as one more module in a copy of the program."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from annealab.engine.support.folders import ROOT

pytestmark = pytest.mark.slow
EXAMPLES = re.findall(
    r"(?s)```python\n# (\S+)\n(.*?)```", (ROOT / "docs/extending.md").read_text("utf-8")
)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for folder in ("engine", "gui", "assets"):
        shutil.copytree(ROOT / folder, site / "annealab" / folder)
    for name in ("__init__.py", "main.py"):
        shutil.copy(ROOT / name, site / "annealab")
    for path, code in EXAMPLES:
        (site / "annealab" / path).write_text(code, "utf-8")

    def python(script):
        environment = os.environ | {"ANNEALAB_CACHE": str(site / "cache")}
        words = [
            sys.executable,
            "-c",
            "import annealab, json\nfrom annealab.main import main\n" + script,
        ]
        done = subprocess.run(words, cwd=site, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return python


def test_a_cooling_rule(python):
    temperatures = python("""
trace = annealab.solve("ten", "textbook", cooling="halving", t0=8, chain_length=500, proposals=2000).trace
print(json.dumps(sorted(set(trace["temperature"]) - {0})))""")
    assert temperatures[-3:] == [2, 4, 8]


def test_an_acceptance_rule(python):
    decisions = python("""
from annealab.engine.recipes.specs import recipe_of
from annealab.engine.runs.run import Run
run, seen = Run(annealab.load("ten"), recipe_of("textbook:acceptance=ramp:cooling=constant:t0=0.5"), 1), []
for _ in range(300):
    seen.append([getattr(run.next_decision(), key) for key in ("rise", "chance", "accepted")])
    run.advance(1)
print(json.dumps(seen))""")
    assert [accepted for _, _, accepted in decisions] == [
        chance < 1 - rise / 0.5 for rise, chance, _ in decisions
    ]


def test_an_algorithm(python):
    found, picture = python("""
found = annealab.solve([(0, 0), (3, 4), (3, 0), (0, 4), (0, 2)], "guess", proposals=500)
main(["render", "ten", "--preset", "guess", "--out", "guess.svg"])
print(json.dumps([[found.length, found.proposals], open("guess.svg", encoding="utf-8").read()]))""")
    assert found == [14, 500] and "Best length" in picture


def test_a_kind_of_scene(python):
    picture = python("""
from pathlib import Path
from annealab.engine.lecture.kinds.motto_scene import MottoScene
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.lecture.scene import Lecture
scene = MottoScene(annealab.load("ten"), motto="Festina lente", caption="Of {cities} cities")
save_lecture(Path("a.lecture"), Lecture((scene,)))
main(["render", "a.lecture", "--out", "motto.svg"])
print(json.dumps(open("motto.svg", encoding="utf-8").read()))""")
    assert "Festina lente" in picture and "Of 10 cities" in picture


def test_a_file_format(python):
    saved, read = python("""
result = annealab.solve("ten", proposals=999)
result.save("a.slashes")
print(json.dumps([result.labels, annealab.load("a.slashes").names]))""")
    assert saved == read and len(saved) == 10
