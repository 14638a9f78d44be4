import shutil
import subprocess
import sys
import zipfile

import pytest

from annealab.engine.support.folders import ROOT


def python(*words, **options):
    return subprocess.run(
        [sys.executable, *map(str, words)], capture_output=True, text=True, **options
    )


@pytest.mark.slow
def test_the_wheel_holds_every_file_under_one_name_and_runs(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT,
        source,
        ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "*.egg-info"),
    )
    built = python(
        "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, source
    )
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
        packed = {name for name in wheel.namelist() if ".dist-info" not in name}
    files = (p for folder in ("engine", "gui", "assets") for p in (source / folder).rglob("*.*"))
    assert packed == {
        *(f"annealab/{name}" for name in ("__init__.py", "main.py", "py.typed")),
        *(f"annealab/{p.relative_to(source).as_posix()}" for p in files),
    }
    script = "import annealab.main; annealab.main.main(['info', 'china34']); print(annealab.load.__code__.co_filename)"
    done = python("-c", script, cwd=site)
    assert "16,384.8385" in done.stdout and str(site) in done.stdout
