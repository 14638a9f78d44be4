"""A batch's report in the interface's language. The window has a child process write it."""

from PySide6.QtCore import QCoreApplication

from engine.optima import KnownLength
from engine.study.documents import write_report
from engine.study.folder import ReportFolder
from engine.study.statistics import Report
from engine.text import Text
from gui.language import install_language
from gui.words import tr


def write_in(
    language: str, folder: ReportFolder, report: Report, known: KnownLength | None
) -> list[Text]:
    _application = QCoreApplication()  # translators need one
    install_language(language)
    folder.check()
    return write_report(folder, report, known, tr)
