import numpy as np
import pytest

from annealab.engine.cities.from_matrix import matrix_cities
from annealab.engine.files import saving
from annealab.engine.opening.reading import read_cities
from annealab.engine.support import disk
from annealab.engine.support.text import InputError


def test_a_file_too_large_to_open_is_not_written_and_a_smaller_format_is(tmp_path, monkeypatch):
    for module in (disk, saving):
        monkeypatch.setattr(module, "LARGEST_FILE", 50_000)
    half = np.random.default_rng(1).random((60, 60))
    cities, old = matrix_cities("a", half + half.T), tmp_path / "a.csv"
    old.write_text("precious")
    with pytest.raises(InputError, match="too large to open again"):
        saving.save_cities(old, cities)
    saving.save_cities(tmp_path / "a.tsp", cities)
    assert old.read_text() == "precious"
    assert read_cities(tmp_path / "a.tsp").cities.checksum == cities.checksum
