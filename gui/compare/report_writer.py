"""A batch's report in the interface's language. The window has a child process write it."""

from PySide6.QtCore import QCoreApplication

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.report_files import write_report
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.statistics import Report
from annealab.engine.support.text import Text
from annealab.gui.common.language import install_language
from annealab.gui.common.words import tr


def write_in(
    language: str, folder: ReportFolder, report: Report, known: KnownLength | None
) -> list[Text]:
    _application = QCoreApplication()  # translators need one
    install_language(language)
    folder.check()
    return write_report(folder, report, known, tr)
