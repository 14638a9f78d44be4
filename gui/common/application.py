"""The Qt application, for the window and for rendering alike."""

import sys

from PySide6.QtWidgets import QApplication

from annealab.gui.common.icons import icon

FONTS = ["Inter", "Noto Sans", "Noto Sans CJK SC"]


def make_application() -> QApplication:
    existing = QApplication.instance()
    application = existing if isinstance(existing, QApplication) else QApplication(["annealab"])
    if application.applicationName() == "Annealab":
        return application
    application.setApplicationName("Annealab")
    application.setStyle("Fusion")
    application.setWindowIcon(icon("annealab"))
    font = application.font()
    if sys.platform == "linux":
        font.setFamilies([*FONTS, font.family()])
    font.setPixelSize(13)
    application.setFont(font)
    sys.setswitchinterval(0.0002)  # drawing gives the GIL up often, and must soon have it back
    return application
