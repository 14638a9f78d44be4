"""No output replaces an input, and a report replaces only a report."""

import os
import shlex
from pathlib import Path

import pytest

from annealab.engine.compare import report_files as documents
from annealab.engine.compare.report_folder import MANIFEST, OLD_FILES, ReportFolder
from annealab.engine.recipes.preset_files import write_preset
from annealab.engine.recipes.presets import TEXTBOOK
from annealab.engine.support.text import InputError

SQUARE = "x,y\n0,0\n30,40\n30,0\n0,40\n15,9\n"
BATCH = ("--runs", 2, "--proposals", 500)


@pytest.fixture(autouse=True)
def quick_figures(monkeypatch, tmp_path):
    monkeypatch.setattr(documents, "figure_files", lambda *_: [("lengths.png", b"figure")])
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", [*OLD_FILES, *documents.TABLES])
def test_a_report_replaces_no_file_of_the_users(name, command, write, tmp_path):
    mine = write(SQUARE, name)
    status, out, message = command("compare", "ten", *BATCH, "--out", ".")
    assert (status, out, mine.read_text()) == (2, "", SQUARE) and name in message
    command("compare", mine, *BATCH, "--out", tmp_path)
    assert mine.read_text() == SQUARE


def as_version_0_2_left_it():
    for name in {MANIFEST, *documents.TABLES} - {*OLD_FILES}:
        Path(name).unlink(missing_ok=True)


@pytest.mark.parametrize("with_manifest", [True, False])
def test_a_report_repeats_itself_in_its_own_folder(with_manifest, command):
    command("compare", "ten", *BATCH, "--out", ".")
    if not with_manifest:
        as_version_0_2_left_it()
    cities, runs = (Path(name).stat().st_ino for name in ("compared-cities.csv", "runs.csv"))
    assert command(*shlex.split(Path("command.txt").read_text())[1:])[0] == 0
    assert (
        Path("compared-cities.csv").stat().st_ino == cities
        and Path("runs.csv").stat().st_ino != runs
    )
    assert command("compare", "twenty", *BATCH, "--out", ".")[0] == 0


def test_a_table_that_the_user_has_edited_is_the_users(command):
    command("compare", "ten", *BATCH, "--out", ".")
    Path("table.tex").write_text("my own words")
    assert "table.tex" in command("compare", "ten", *BATCH, "--out", ".")[2]
    assert Path("table.tex").read_text() == "my own words"


def test_a_locked_file_costs_nothing(command, monkeypatch):
    def replace(draft, target):
        if target.name == "runs.csv":  # as on Windows, while a spreadsheet has it open
            raise PermissionError(13, "Permission denied")
        return real(draft, target)

    command("compare", "ten", *BATCH, "--out", ".")
    old, real = Path("runs.csv").read_text(), Path.replace
    monkeypatch.setattr(Path, "replace", replace)
    status, _, notes = command("compare", "twenty", *BATCH, "--out", ".")
    assert status == 0 and "runs-2.csv" in notes and Path("runs.csv").read_text() == old
    assert len(Path("runs-2.csv").read_text().splitlines()) == 3
    assert len(Path("compared-cities.csv").read_text().splitlines()) == 21


def test_no_name_of_an_input_can_be_written_to(command, write):
    cities, tour = write(SQUARE, "a.csv"), write("1 2 3 4 5", "a.tour")
    write_preset(Path("preset.csv"), TEXTBOOK)
    Path("A link.csv").hardlink_to(cities)  # like a.csv and A.CSV on macOS: two names, one file
    Path("link.png").hardlink_to(cities)
    for words in (
        ["solve", cities, "--out", "A link.csv"],
        ["solve", cities, "--start-tour", tour, "--out", tour],
        ["solve", cities, "--preset", "preset.csv:k=2", "--trace", "preset.csv"],
        ["solve", cities, "--out", "b.csv", "--trace", "B.csv"],
        ["render", cities, "--out", "link.png"],
    ):
        status, _, message = command(*words)
        assert status == 2 and "overwrite" in message, words


def test_a_table_that_was_edited_in_a_report_without_a_manifest_is_the_users(command):
    command("compare", "ten", *BATCH, "--out", ".")
    as_version_0_2_left_it()
    later = Path("command.txt").stat().st_mtime + 30
    os.utime("table.tex", (later, later))
    assert "table.tex" in command("compare", "ten", *BATCH, "--out", ".")[2]


def test_a_reports_copy_of_the_cities_cannot_stand_for_edited_ones(command):
    command("compare", "ten", *BATCH, "--out", ".")
    with pytest.raises(InputError, match="compared-cities"):
        ReportFolder(Path(), [Path("compared-cities.csv")], as_read=False).check(OLD_FILES)


def test_a_report_that_was_cut_short_can_be_written_again(tmp_path):
    def files():
        yield "runs.csv", b"first"
        ReportFolder(tmp_path).check(
            ["runs.csv"]
        )  # as another start would, had this one ended here
        yield "table.md", b"second"

    assert ReportFolder(tmp_path).write(files()) == []
