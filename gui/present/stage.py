"""The window that the audience sees. It has no controls while it fills the screen."""

from PySide6.QtCore import QEvent, QMargins, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from annealab.gui.common.failures import handler
from annealab.gui.common.widgets import STRETCH, Button, column, label, row
from annealab.gui.common.words import tr
from annealab.gui.present.hall import Hall
from annealab.gui.present.hall_view import HallView


class ScreenWindow(QWidget):
    """A window of a presentation. It fills one display, and hands all keys on."""

    key_pressed = Signal(object)
    closed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setWindowTitle(f"{title} – Annealab")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def is_full(self) -> bool:
        return self.isFullScreen() and self.isVisible() and not self.isMinimized()

    def fill(self, display: QScreen) -> None:
        # Not QWidget.screen: PySide would tie the screen's life to this widget's.
        if self.is_full and self.geometry() == display.geometry():
            return
        if QApplication.screenAt(self.geometry().center()) is not display:
            # A window manager would put a window that it knows back as and where it was.
            self.hide()
            self.destroy()
        room = display.availableGeometry()  # what it returns to when it leaves full screen
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(display)
        self.setGeometry(room - QMargins(*(room.width() // 12, room.height() // 12) * 2))
        self.showFullScreen()

    @handler
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # on macOS the main menu would take them
            event.accept()
            return True
        return super().event(event)

    @handler
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    @handler
    def closeEvent(self, event: QCloseEvent) -> None:
        self.setWindowState(Qt.WindowState.WindowNoState)  # or macOS keeps an empty space for it
        self.closed.emit()


class Stage(ScreenWindow):
    state_changed = Signal()

    def __init__(self, hall: Hall) -> None:
        super().__init__(tr("Presentation"))
        self.view, self.bar = HallView(hall), QWidget()
        self.filling, end = Button(tr("Full screen (F5)")), Button(tr("End the presentation"))
        end.clicked.connect(self.close)
        for button in (self.filling, end):  # or the clicker's keys would work them
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        advice = label(tr("→ forward · ← back · ? lists the keys"), "muted")
        self.bar.setLayout(row(6, advice, STRETCH, self.filling, end, margin=6))
        layout = column(self.bar, self.view, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    @handler
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:  # which the system can bring about too
            self.bar.setVisible(not self.isFullScreen())
            shape = (
                Qt.CursorShape.BlankCursor if self.isFullScreen() else Qt.CursorShape.ArrowCursor
            )
            self.view.setCursor(shape)
            self.state_changed.emit()
