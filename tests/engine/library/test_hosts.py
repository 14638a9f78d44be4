"""The library where people use it: in scripts and in a real Jupyter kernel."""

import os
import re
import subprocess
import sys
from base64 import b64decode

import pytest
from jupyter_client import KernelManager

from annealab.engine.support.folders import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Proactor event loop"),  # Jupyter's client, on Windows
]
ENDLESS = {
    "solve": "annealab.solve('china34', proposals=10**13)",
    "compare": "annealab.compare('china34', ['auto', 'textbook'], proposals=10**13)",
}


def run_script(code, folder):
    (folder / "script.py").write_text(code, "utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "script.py"],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        timeout=200,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_an_unguarded_script_beside_modules_with_our_names_runs_once_and_without_qt(tmp_path):
    for name in ("engine", "gui", "main"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    code = """
import sys, annealab
print("numpy" in sys.modules)
annealab.solve("ten", proposals=99).plot()
annealab.compare("ten", runs=2, proposals=99)
print("PySide6" in sys.modules, "matplotlib.pyplot" in sys.modules)
"""
    assert run_script(code, tmp_path).split() == ["False"] * 3


def test_the_manuals_examples_run(tmp_path):
    examples = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"))
    ending = "print(window.is_open); window._process.kill()"
    assert run_script("".join(examples) + ending, tmp_path).endswith("True\n")
    assert {"route.gpx", "route.png", "report"} <= {path.name for path in tmp_path.iterdir()}


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    """Runs a cell and gives its outputs. Any that matches `interrupt_at` brings a Ctrl-C."""
    folder = tmp_path_factory.mktemp("jupyter")
    kernel = KernelManager(connection_file=str(folder / "kernel.json"))
    kernel.start_kernel(cwd=folder, env=os.environ | {"IPYTHONDIR": str(folder)})
    client = kernel.client()
    client.start_channels()
    client.wait_for_ready(timeout=60)

    def run_cell(code, interrupt_at=None):
        def take(message):
            nonlocal interrupt_at
            outputs.setdefault(message["msg_type"], []).append(message["content"])
            if interrupt_at and re.search(interrupt_at, message["content"].get("text", "")):
                interrupt_at = kernel.interrupt_kernel()

        outputs = {}
        client.execute_interactive(code, output_hook=take, timeout=120, stop_on_error=False)
        return outputs

    run_cell("import annealab")
    yield run_cell
    client.stop_channels()
    kernel.shutdown_kernel(now=True)


@pytest.mark.parametrize(
    ("code", "cell"),
    [
        ("annealab.solve('china34')", "16,384.8"),
        (
            "annealab.compare('ten', ['textbook', 'quench'], runs=3, proposals=999)",
            "Greedy descent",
        ),
        ("annealab.solve('ten').plot()", None),
    ],
)
def test_a_notebook_shows_a_picture_and_a_table(notebook, code, cell):
    shown = notebook(code)["execute_result"][0]["data"]
    assert b64decode(shown["image/png"]).startswith(b"\x89PNG")
    if cell:
        assert re.search(f"<img .*<table>.*{cell}.*</table>", shown["text/html"])


@pytest.mark.parametrize("work", ENDLESS)
def test_long_work_shows_a_bar_and_ends_at_ctrl_c(notebook, work):
    outputs = notebook(ENDLESS[work], interrupt_at=r"%\|")
    assert outputs["error"][0]["ename"] == "KeyboardInterrupt"
    left = notebook("import threading; [t for t in threading.enumerate() if 'batch' in t.name]")
    assert left["execute_result"][0]["data"]["text/plain"] == "[]"
