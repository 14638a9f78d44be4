import json
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("ANNEALAB_TEST_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # off screen, Qt finds no fonts there by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("ANNEALAB_SETTINGS", str(tmp_path / "settings"))


@pytest.fixture(autouse=True)
def english_afterwards():
    """A command that ran in Chinese would leave its translator to the next test."""
    yield
    language = sys.modules.get("annealab.gui.common.language")
    if language and language.QCoreApplication.instance() and language.installed_language() != "en":
        language.install_language("en")


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("ANNEALAB_DATA", "unset"))
    if not (folder / "optima.tsv").is_file():
        pytest.skip("ANNEALAB_DATA does not name the folder of public instances")
    return folder


@pytest.fixture
def write(tmp_path):
    def write(content, name="cities.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def command(capsys):
    from annealab.main import main

    def command(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        return (
            status,
            json.loads(printed.out) if "--json" in words and not status else printed.out,
            printed.err,
        )

    return command
