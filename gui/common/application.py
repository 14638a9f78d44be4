"""The Qt application, for the window and for rendering alike."""

import sys

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from annealab.engine.support.folders import ASSETS
from annealab.gui.common.icons import icon

# Left to itself, a system may draw Chinese in Japanese forms. It chooses for all other scripts.
CHINESE = {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC"}.get(
    sys.platform, "Noto Sans CJK SC"
)


def make_application() -> QApplication:
    existing = QApplication.instance()
    application = existing if isinstance(existing, QApplication) else QApplication(["annealab"])
    if application.applicationName() == "Annealab":
        return application
    application.setApplicationName("Annealab")
    application.setDesktopFileName("annealab")
    application.setStyle("Fusion")
    application.setWindowIcon(icon("annealab"))
    application.setFont(typeface())
    sys.setswitchinterval(0.0002)  # drawing gives the GIL up often, and must soon have it back
    return application


def typeface() -> QFont:
    """Annealab brings its own, so that words take the same room on every system."""
    for file in (ASSETS / "fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(file))
    # Looking for a script, Qt would warn of each font that lacks it.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    font = QFont(["Inter", CHINESE])
    font.setPixelSize(13)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # widths stay as drawn
    return font
