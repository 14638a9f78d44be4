import re
import runpy
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QWidget

from annealab.engine.lecture.markup import Words
from annealab.engine.support.folders import ROOT
from annealab.gui.common.language import install_language, system_language
from annealab.gui.common.words import tr

PYQTGRAPHS_HIDDEN_MENU = "Export..."
SCRIPT = runpy.run_path(str(ROOT / "scripts/translations.py"))


@pytest.fixture
def chinese(application):
    install_language("zh")
    yield
    install_language("en")


def fields(template):
    if "$" in template:  # words of a slide, whose formulas have braces of their own
        words = Words(template)
        return sorted(words.names), {latex for latex, _ in words.formulas}, words.pauses
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name}


def test_every_phrase_is_translated_compiled_and_keeps_its_values(chinese):
    known, phrases = SCRIPT["translations"](), SCRIPT["phrases"]()
    assert len(phrases) > 600 and [p for p in phrases if tr(p) != known.get(p)] == []
    assert [p for p in phrases if fields(p) != fields(tr(p))] == []
    assert [
        p for p in phrases if p == tr(p) and re.search(r"\b[a-z]{4}", re.sub("{.*?}", "", p))
    ] == []


def test_the_standard_terms_and_qts_own_words(chinese):
    everything = " ".join(SCRIPT["translations"]().values())
    assert all(
        term in everything
        for term in ("模拟退火", "初始温度", "降温系数", "马尔可夫链长度", "接受率")
    )
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "取消"


@pytest.mark.parametrize(
    ("locale", "language"), [("zh_CN", "zh"), ("de_DE", "en"), ("en_GB", "en")]
)
def test_it_follows_the_system(monkeypatch, locale, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert system_language() == language


def words_in(window):
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for part in window.findChildren(QWidget):
        yield part.accessibleName() if not hasattr(part, "latex") else ""
        yield part.text() if isinstance(part, QLabel | QAbstractButton) else ""
        yield from map(part.itemText, range(part.count())) if isinstance(part, QComboBox) else ()
    yield from (action.text() for action in window.findChildren(QAction))


@pytest.mark.slow
def test_no_english_is_left_in_the_window(launch):
    user = launch("lecture", "--language", "zh")
    user.press("Ctrl+,", "Right", "Ctrl+3", "Ctrl+2")
    english = {words for words in words_in(user.window) if re.search("[a-z]{4}", words)}
    english = {words for words in english if not re.search("[\u4e00-\u9fff]", words)}
    assert {words for words in english if " → " not in words} <= {
        "English",
        "Kang",
        "Aarts",
        "Metropolis",
        PYQTGRAPHS_HIDDEN_MENU,
    }


@pytest.mark.slow
def test_a_report_is_in_the_language_of_the_window(launch, tmp_path):
    user = launch("ten", "--language", "zh")
    user.press("Ctrl+2")
    compare = user.window.views.compare
    compare.pages.turn_to(compare.batch)
    compare.lineup.budget.setText("2000")
    user.vary(cooling="geometric，linear")
    compare.toggle()
    user.wait(lambda: compare.batch.report and compare.batch.runner.task is None)
    user.press("K")
    assert user.window.minimumSizeHint().width() <= 1280
    compare.batch.export_to(tmp_path / "报告")
    user.wait(lambda: compare.writing.task is None)
    assert "中位数" in (tmp_path / "报告/table.md").read_text("utf-8")
