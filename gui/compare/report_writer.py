"""A batch's report in the interface's language. The window has a child process write it."""

from PySide6.QtCore import QCoreApplication

from annealab.engine.compare.report_files import file_names, write_report
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.support.text import Text
from annealab.gui.common.language import install_language
from annealab.gui.common.words import tr


def write_in(language: str, folder: ReportFolder, study: Study, knowns: Knowns) -> list[Text]:
    _application = QCoreApplication()  # translators need one
    install_language(language)
    folder.check(file_names(study.experiment))
    return write_report(folder, study, knowns, tr)
