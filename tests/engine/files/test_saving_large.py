import numpy as np
import pytest

import annealab
from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.files import saving
from annealab.engine.opening.reading import read_cities
from annealab.engine.support import disk
from annealab.engine.support.text import InputError


def test_a_file_too_large_to_open_is_not_written_and_a_smaller_format_is(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LARGEST_FILE", 50_000)
    half = np.random.default_rng(1).random((60, 60))
    cities, old = matrix_cities("a", half + half.T), tmp_path / "a.csv"
    old.write_text("precious")
    with pytest.raises(InputError, match="too large to open again"):
        saving.save_cities(old, cities)
    saving.save_cities(tmp_path / "a.tsp", cities)
    assert old.read_text() == "precious"
    assert read_cities(tmp_path / "a.tsp").cities.checksum == cities.checksum


def test_a_report_is_written_without_cities_that_could_not_be_opened(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(disk, "LARGEST_FILE", 50_000)
    half = np.random.default_rng(1).random((60, 60))
    annealab.compare(distances=half + half.T, presets=["quench"], runs=2, proposals=99).write(
        tmp_path
    )
    assert (tmp_path / "runs.csv").exists() and not (tmp_path / "compared-cities.csv").exists()
    assert "compared-cities.csv was left out" in capsys.readouterr().err
