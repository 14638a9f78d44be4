import pytest
from PySide6.QtGui import QFontInfo, QFontMetricsF
from PySide6.QtWidgets import QApplication, QWidget

from annealab.engine.support.folders import ASSETS
from annealab.gui.common.theme import font

WORDS = "Simulated annealing, Ελλάδα, Москва"


def test_words_are_as_wide_as_the_font_file_says(application):
    from fontTools.ttLib import TTFont

    for weight, name in ((400, "Regular"), (500, "Medium"), (700, "Bold"), (800, "ExtraBold")):
        with TTFont(ASSETS / f"fonts/Inter-{name}.otf") as file:
            units = sum(file["hmtx"][file.getBestCmap()[ord(letter)]][0] for letter in WORDS)
            expected = 13 * units / file["head"].unitsPerEm
        (plain := font(13, weight)).setKerning(False)
        plain.clearFeatures()
        assert QFontMetricsF(plain).horizontalAdvance(WORDS) == pytest.approx(expected, abs=0.5)


def test_every_part_of_the_window_is_set_in_inter(launch):
    window = launch("ten").window
    window.commands.scenes.trigger()
    QApplication.processEvents()
    shown = [part for part in window.findChildren(QWidget) if part.isVisible()]
    assert {QFontInfo(part.font()).family() for part in shown} == {"Inter"}


def test_other_scripts_are_drawn_without_warnings(application, qtlog):
    assert QFontMetricsF(font(13)).horizontalAdvance("القاهرة दिल्ली กรุงเทพ சென்னை 北京") > 0
    assert [record.message for record in qtlog.records] == []
