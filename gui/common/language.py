"""The language of the interface, through Qt's translators."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from annealab.engine.lecture.scene import Scene
from annealab.engine.support.folders import ASSETS
from annealab.gui.common.words import tr

LANGUAGES = {"en": "English", "zh": "简体中文"}
CATALOGUES = {"zh": "zh_CN"}


def system_language() -> str:
    """The first of the user's preferred languages that there is a translation for."""
    codes = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in codes if code in LANGUAGES), "en")


def installed_language() -> str:
    return QCoreApplication.instance().property("language") or "en"  # type: ignore[union-attr]


def install_language(code: str) -> None:
    application = QCoreApplication.instance()
    assert application
    application.setProperty("language", code)
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    if locale := CATALOGUES.get(code):
        qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in ((f"qtbase_{locale}", qts_own), (locale, ASSETS / "translations")):
            translator = QTranslator(application)
            if translator.load(name, str(folder)):
                application.installTranslator(translator)


def translated(scenes: tuple[Scene, ...]) -> tuple[Scene, ...]:
    """Translate the lecture that ships. Users' own words are never translated."""
    named = {scene.cities: replace(scene.cities, name=tr(scene.cities.name)) for scene in scenes}
    return tuple(replace(scene.translated(tr), cities=named[scene.cities]) for scene in scenes)
