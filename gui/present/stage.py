"""The window that the audience sees. It has no controls while it fills the screen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QScreen,
)
from PySide6.QtWidgets import QApplication, QWidget

from annealab.engine.lecture.lecturer import Moment
from annealab.gui.common.failures import handler
from annealab.gui.common.theme import font
from annealab.gui.common.widgets import STRETCH, Button, column, label, row
from annealab.gui.common.words import tr
from annealab.gui.slides.projector import Projector

Key = Qt.Key
FORWARD = (
    Key.Key_PageDown,
    Key.Key_Right,
    Key.Key_Down,
    Key.Key_Space,
    Key.Key_Return,
    Key.Key_Enter,
)
BACK = (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_Backspace)
BLANK = (Key.Key_B, Key.Key_Period)
HINT_SHOWN, PATIENCE = 4_000, 500  # milliseconds
SWALLOWED = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.ToolTip)


class SlideScreen(QWidget):
    def __init__(self, projector: Projector) -> None:
        super().__init__()
        self.projector = projector
        self.moment: Moment | None = None
        self.blank = False
        self.hint = ""
        self.prepared = 0.0
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self.patience.timeout.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 200)
        self.setAccessibleName(tr("Slide"))

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.blank:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
            elif self.moment is None:
                self.draw_curtain(painter)
            else:
                self.projector.paint(painter, self.size(), self.moment)
                if self.hint:
                    self.draw_hint(painter)

    def draw_curtain(self, painter: QPainter) -> None:
        theme, unit = self.projector.look.theme, self.height() / 540
        painter.fillRect(self.rect(), QColor(theme.window))
        if self.patience.isActive():  # a short wait is only a cut
            return
        track = QRectF(0, 0, 300 * unit, 4 * unit)
        track.moveCenter(QRectF(self.rect()).center())
        done = track.adjusted(0, 0, (self.prepared - 1) * track.width(), 0)
        painter.fillRect(track, QColor(theme.coast))
        painter.fillRect(done, QColor(theme.temperature))
        painter.setFont(font(round(18 * unit), 500))
        painter.setPen(QColor(theme.muted))
        above = QRectF(0, track.top() - 50 * unit, self.width(), 40 * unit)
        painter.drawText(above, Qt.AlignmentFlag.AlignCenter, tr("Preparing the scenes…"))

    def close_curtain(self) -> None:
        self.moment = None
        self.patience.start()
        self.show_progress(0)

    def show_progress(self, share: float) -> None:
        self.prepared = share
        self.update()

    def draw_hint(self, painter: QPainter) -> None:
        look = self.projector.look
        painter.setFont(font(round(11 * look.scale)))
        box = painter.fontMetrics().boundingRect(self.hint) + QMargins(14, 6, 14, 6)
        box.moveCenter(QPoint(self.width() // 2, box.height() // 2))
        painter.fillRect(box, QColor(look.theme.control))
        painter.setPen(QColor(look.theme.muted))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.hint)

    def set_hint(self, hint: str) -> None:
        self.hint = hint
        self.update()
        if hint:
            QTimer.singleShot(HINT_SHOWN, self, lambda: self.set_hint(""))


class Stage(QWidget):
    """Paints the current slide, and turns keys and clicks into the presenter's commands."""

    forward = Signal()
    back = Signal()
    rewound = Signal()
    blanked = Signal(bool)
    closed = Signal()

    def __init__(self, projector: Projector, display: Callable[[], QScreen]) -> None:
        super().__init__()
        self.slide_screen, self.bar = SlideScreen(projector), QWidget()
        self.display = display
        fill, end = Button(tr("Full screen (F5)")), Button(tr("End the presentation"))
        fill.clicked.connect(self.fill_screen)
        end.clicked.connect(self.close)
        advice = label(tr("→ forward · ← back · B blanks the screen"), "muted")
        self.bar.setLayout(row(6, advice, STRETCH, fill, end, margin=6))
        layout = column(self.bar, self.slide_screen, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setWindowTitle(tr("Presentation") + " – Annealab")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_moment(self, moment: Moment) -> None:
        self.slide_screen.moment = moment
        self.slide_screen.update()

    def fill_screen(self) -> None:
        # Not QWidget.screen: PySide would tie the screen's life to this widget's.
        display, present = self.display(), QApplication.screenAt(self.geometry().center())
        if not (self.isVisible() and self.isFullScreen() and present is display):
            room = display.availableGeometry()  # what it returns to when it leaves full screen
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.setScreen(display)
            self.setGeometry(room - QMargins(*(room.width() // 12, room.height() // 12) * 2))
            self.showFullScreen()
        self.activateWindow()
        self.setFocus()
        self.follow_state()

    @handler
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # on macOS the main menu would take them
            event.accept()
            return True
        return super().event(event)

    @handler
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:  # which the system can bring about too
            self.follow_state()

    def follow_state(self) -> None:
        full = self.isFullScreen() and self.isVisible() and not self.isMinimized()
        self.bar.setVisible(not self.isFullScreen())
        self.setCursor(Qt.CursorShape.BlankCursor if full else Qt.CursorShape.ArrowCursor)
        self.hear_all_keys(full)

    def hear_all_keys(self, hear: bool) -> None:
        application = QApplication.instance()
        assert application
        (application.installEventFilter if hear else application.removeEventFilter)(self)

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in SWALLOWED:
            return False
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            self.keyPressEvent(event)
        event.accept()
        return True

    @handler
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.isAutoRepeat():  # a thumb that rests on the clicker must not race through
            return
        if key in BLANK or (self.slide_screen.blank and key in FORWARD + BACK):
            self.set_blank(not self.slide_screen.blank)
        elif key in FORWARD + BACK:
            self.go(forward=key in FORWARD)
        elif key == Key.Key_Home:
            self.rewound.emit()
        elif key == Key.Key_F5 and not self.isFullScreen():
            self.fill_screen()
        elif key == Key.Key_Escape and self.isFullScreen():
            self.showNormal()  # and no more, since clickers send Esc in turn with F5
        elif event.matches(QKeySequence.StandardKey.Close) or key == Key.Key_Q:
            self.close()

    @handler
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.slide_screen.blank:
            self.go(forward=event.button() == Qt.MouseButton.LeftButton)

    def go(self, forward: bool) -> None:
        self.slide_screen.set_hint("")
        (self.forward if forward else self.back).emit()

    def set_blank(self, blank: bool) -> None:
        self.slide_screen.blank = blank
        self.slide_screen.update()
        self.blanked.emit(blank)

    @handler
    def closeEvent(self, event: QCloseEvent) -> None:
        self.setWindowState(Qt.WindowState.WindowNoState)  # or macOS keeps an empty space for it
        self.closed.emit()
