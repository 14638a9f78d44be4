"""The windows of a presentation, each on its display."""

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QListView, QWidget

from annealab.gui.common.preferences import Preferences
from annealab.gui.common.theme import Look
from annealab.gui.common.words import tr
from annealab.gui.model.rehearser import Rehearser
from annealab.gui.present.hall import Hall
from annealab.gui.present.speaker_window import SpeakerWindow
from annealab.gui.present.stage import Stage
from annealab.gui.slides.thumbnails import Thumbnails

SETTLING = 400  # milliseconds; a display that is plugged in changes its place a few times
OVERVIEW_WIDTH = 288  # of a slide


class Displays(QObject):
    """The slides follow the projector as it is unplugged and plugged in again."""

    filled = Signal(bool)  # whether the stage fills a screen

    def __init__(
        self, hall: Hall, look: Look, rehearser: Rehearser, preferences: Preferences
    ) -> None:
        super().__init__(hall)
        self.hall, self.preferences = hall, preferences
        self.stage, self.speaker = Stage(hall), SpeakerWindow(hall, look)
        self.overview = Thumbnails(rehearser, lambda: preferences.slide_theme, OVERVIEW_WIDTH)
        self.overview.setParent(self.stage)
        self.overview.hide()
        self.overview.setViewMode(QListView.ViewMode.IconMode)
        self.overview.setMovement(QListView.Movement.Static)
        self.overview.setResizeMode(QListView.ResizeMode.Adjust)
        self.overview.setSpacing(8)
        self.overview.setStyleSheet("QListWidget { background: palette(window); padding: 16px }")
        self.wants_full = False
        self.settled = QTimer(self, singleShot=True, interval=SETTLING)
        self.settled.timeout.connect(self.follow_displays)
        self.stage.filling.clicked.connect(self.fill_screens)
        self.stage.state_changed.connect(self.follow_stage)
        self.stage.closed.connect(self.speaker.hide)
        self.speaker.closed.connect(self.stage.close)
        self.speaker.end.clicked.connect(self.stage.close)
        self.speaker.swap.clicked.connect(self.swap_displays)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self.watch)
        application.screenRemoved.connect(self.displays_changed)
        for screen in application.screens():
            screen.geometryChanged.connect(self.displays_changed)

    def watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.displays_changed)
        self.displays_changed()

    def displays_changed(self) -> None:
        """Whether it was full is noted at once, since the system may then put it in a window."""
        self.wants_full = self.stage.is_full or (self.wants_full and self.settled.isActive())
        self.settled.start()

    def follow_displays(self) -> None:
        if self.wants_full and self.stage.isVisible():
            self.fill_screens()

    @property
    def speakers_display(self) -> QScreen | None:
        """One that the audience does not see, which a mirrored display is not."""
        hall = self.preferences.display.geometry()
        return next(
            (s for s in QGuiApplication.screens() if not s.geometry().intersects(hall)), None
        )

    @property
    def speakers_window(self) -> QWidget:
        return self.speaker if self.speaker.isVisible() else self.stage

    def fill_screens(self) -> None:
        self.overview.hide()
        with QSignalBlocker(self.stage):  # it leaves full screen on its way to another display
            self.stage.fill(self.preferences.display)
        if display := self.speakers_display:
            self.speaker.next.projector.follow(self.preferences)
            self.speaker.fill(display)
        else:
            self.speaker.hide()
        self.speakers_window.activateWindow()
        self.speakers_window.setFocus()
        self.follow_stage()

    def follow_stage(self) -> None:
        if not self.stage.is_full:
            self.overview.hide()
            self.speaker.hide()
        self.stage.view.hinted = not self.speaker.isVisible()
        self.filled.emit(self.stage.is_full)

    def swap_displays(self) -> None:
        if display := self.speakers_display:
            self.preferences.choose_display(QGuiApplication.screens().index(display) + 1)
            self.fill_screens()
        else:
            self.hall.set_hint(tr("There is no second display."))

    def show_overview(self) -> None:
        self.overview.setParent(window := self.speakers_window)
        self.overview.setGeometry(window.rect())
        self.overview.show()

    def close(self) -> None:
        self.stage.close()
        self.settled.stop()
        for projector in (
            self.hall.projector,
            self.overview.projector,
            self.speaker.next.projector,
        ):
            projector.close()
        for window in (self.stage, self.speaker):
            window.deleteLater()
