"""The main window. It composes the parts and connects them; each part does its own work."""

from PySide6.QtCore import QByteArray, QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QListWidget,
    QMainWindow,
    QWidget,
)

from annealab.engine.playback.frame import Frame
from annealab.engine.support.text import InputError, in_brief
from annealab.gui.app.capture import Capture
from annealab.gui.app.menus import PaceMenu, fill_menu_bar, language_menu, lecture_menu
from annealab.gui.app.open_router import OpenRouter
from annealab.gui.app.top_bar import TopBar
from annealab.gui.app.views import Views
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler, report
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.prompts import show_about
from annealab.gui.common.theme import WindowLook
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import sentence, tr
from annealab.gui.export.exporter import Exporter
from annealab.gui.files.opener import Opener
from annealab.gui.files.recovery import Recovery
from annealab.gui.files.saver import Saver
from annealab.gui.lecture.lecture_controls import LectureControls
from annealab.gui.lecture.lecture_panel import LecturePanel
from annealab.gui.map.map_view import MapView
from annealab.gui.map.navigation import Navigation
from annealab.gui.model.certifier import Certifier
from annealab.gui.model.session import Session
from annealab.gui.plots.stack import PlotStack
from annealab.gui.present.presenter import Presenter
from annealab.gui.watch.map_controls import MapControls
from annealab.gui.watch.map_editor import Editor
from annealab.gui.watch.methods import MethodMenu
from annealab.gui.watch.microscope_panel import MicroscopePanel
from annealab.gui.watch.run_controls import RunControls
from annealab.gui.watch.settings_panel import SettingsPanel
from annealab.gui.watch.summary import SummaryPanel, stuck_text
from annealab.gui.watch.transport import Transport

USUAL_SIZE = (1440, 860)
ROOM_FOR_ALL = 1240
CONTROL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space)


class MainWindow(QMainWindow):
    wants_language = Signal(str)

    def __init__(self, preferences: Preferences, session: Session, recovery: Recovery) -> None:
        super().__init__()
        self.preferences, self.session, self.recovery = preferences, session, recovery
        self.look = look = WindowLook(preferences.get("theme", "dark"), self)
        self.commands = actions = Actions(self, look)
        self.map = MapView(look)
        self.notice = Notice(self.map, look)
        self.opener = Opener(self, session, look, self.notice, preferences)
        self.saver = Saver(self, session, self.notice, preferences)
        Navigation(self.map)
        self.editor = Editor(self.map, session)
        self.map_controls = MapControls(self.map, actions, session, self.notice, preferences)
        self.controls = RunControls(self, actions, session)
        self.methods, self.paces = MethodMenu(self, actions, session), PaceMenu(self, session)
        lecture = lecture_menu(self, actions, preferences)
        self.top_bar = TopBar(actions, session, self.methods, lecture)
        self.transport = Transport(actions, session, self.paces, look)
        self.settings = SettingsPanel(actions, session, look)
        self.microscope, self.summary = (
            MicroscopePanel(actions, session, look),
            SummaryPanel(actions),
        )
        self.plots = PlotStack(look)
        self.plots.follow(session.worker, [actions.hold, actions.reheat, actions.quench])
        self.views = Views(actions, session, look, self.notice, self.paces)
        self.certifier = Certifier(self, session, self.notice, self.views.subject)
        self.capture = Capture(actions, session, self.views, self.map, self.notice)
        self.presenter = Presenter(self, session, self.notice, preferences)
        self.lecture = LectureControls(
            self, actions, self.capture, self.presenter, self.saver, self.notice
        )
        programme = self.lecture.programme
        self.lecture_panel = LecturePanel(actions, programme)
        self.exporter = Exporter(self, actions, self.capture, programme, self.saver, self.notice)
        self.open_router = OpenRouter(
            self.opener, self.saver, self.capture, self.lecture, self.recovery
        )
        menus = (self.methods, self.paces, lecture, language_menu(self, self.wants_language.emit))
        fill_menu_bar(self.menuBar(), actions, self.opener, *menus)
        self.arrange()
        self.connect_actions()
        self.connect_parts()
        self.follow_cities()
        self.share_room()

    def arrange(self) -> None:
        stage = column(self.map, self.microscope, self.summary)
        stage.setStretch(0, 1)
        middle = row(self.settings, stage, self.plots, spacing=14)
        middle.setStretch(1, 21)
        middle.setStretch(2, 10)
        self.plots.setMinimumWidth(330)
        self.plots.setMaximumWidth(620)
        watch = QWidget()
        watch.setLayout(column(middle, self.transport, spacing=8))
        self.views.addWidget(watch)
        layout = column(self.top_bar, row(self.lecture_panel, self.views, spacing=14), spacing=8)
        layout.setContentsMargins(12, 6, 12, 10)
        self.setCentralWidget(centre := QWidget())
        centre.setLayout(layout)
        self.setAcceptDrops(True)
        self.map.setFocus()
        if not self.restoreGeometry(self.preferences.get("geometry", QByteArray())):
            room = QApplication.primaryScreen().availableSize() * 0.92
            self.resize(min(USUAL_SIZE[0], room.width()), min(USUAL_SIZE[1], room.height()))

    def connect_actions(self) -> None:
        actions = self.commands
        actions.light.setChecked(self.look.theme.name == "light")
        actions.full_screen.setChecked(self.isFullScreen())
        for action, slot in (
            (actions.open, self.opener.browse),
            (actions.examples, self.opener.show_gallery),
            (actions.paste, self.opener.paste),
            (actions.reread, self.opener.reread),
            (actions.load_tour, self.opener.browse_for_tour),
            (actions.save_route, self.saver.save_route),
            (actions.save_cities, self.saver.save_cities),
            (actions.save_trace, self.saver.save_trace),
            (actions.undo, self.session.history.undo),
            (actions.redo, self.session.history.redo),
            (actions.certify, self.certifier.begin),
            (actions.quit, self.close),
            (actions.about, lambda: show_about(self)),
        ):
            action.triggered.connect(slot)
        actions.edit.toggled.connect(self.editor.set_active)
        actions.edit.toggled.connect(self.remark)
        actions.edit.toggled.connect(self.summary.stand_aside)
        actions.settings.toggled.connect(self.share_room)
        actions.scenes.toggled.connect(self.share_room)
        actions.light_slides.setChecked(self.preferences.get("slides/theme", "") == "light")
        actions.light_slides.toggled.connect(
            lambda light: self.preferences.set("slides/theme", "light" if light else "dark")
        )
        actions.light.toggled.connect(lambda light: self.look.choose("light" if light else "dark"))
        actions.full_screen.toggled.connect(self.set_full_screen)

    def connect_parts(self) -> None:
        session, worker = self.session, self.session.worker
        self.opener.guard = self.saver.guard
        self.lecture_panel.chosen.connect(self.open_router.show_current_scene)
        self.opener.tour_loaded.connect(self.map_controls.show_tour)
        for signal in (session.refused, self.methods.failed):
            signal.connect(self.notice.refuse)
        for slot in (self.microscope.show_frame, self.summary.show_frame, self.remark):
            worker.frame.connect(slot)
        for part in (worker, self.views, self.presenter):
            part.crashed.connect(self.show_failure)
        self.methods.told.connect(self.notice.tell)
        self.microscope.decided.connect(self.map.set_decided)
        self.plots.sought.connect(session.seek)
        self.plots.temperature.dragged.connect(session.hold)
        session.changed.connect(self.follow_cities)
        session.history.changed.connect(self.follow_cities)
        self.recovery.failed.connect(self.show_recovery_failure)
        self.views.currentChanged.connect(self.certifier.drop_if_outdated)

    def follow_cities(self) -> None:
        cities, actions = self.session.cities, self.commands
        name = in_brief(cities.name) + " •" * self.session.unsaved + " – " if cities else ""
        self.setWindowTitle(name + "Annealab")
        actions.undo.setEnabled(bool(self.session.history.past))
        actions.redo.setEnabled(bool(self.session.history.future))
        actions.reread.setEnabled(self.opener.can_reread)
        self.remark()

    def remark(self) -> None:
        frame: Frame | None = self.session.frame
        words = "" if frame is None or frame.result else stuck_text(frame)
        if self.session.worker.compiling:
            words = tr(
                "Preparing the solver for this computer. This takes some seconds, and only once."
            )
        elif self.editor.active and frame and frame.snapshot.cities.kind == "matrix":
            words = tr("Right-click a city to rename or delete it")
        elif self.editor.active:
            words = tr("Click adds · drag moves · Shift-drag sprays · right-click for more")
        self.notice.set_remark(words)

    def show_failure(self, error: BaseException) -> None:
        self.notice.warn(report(error))

    def show_recovery_failure(self, error: InputError) -> None:
        words = tr("Your latest work would not survive a crash, so save it yourself. {cause}")
        self.notice.warn(words.format(cause=sentence(error.text)))

    def set_full_screen(self, full: bool) -> None:
        state, flag = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | flag if full else state & ~flag)

    @handler
    def event(self, event: QEvent) -> bool:
        """A control that has the focus keeps the keys that work it."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            worked_by_keys = (
                QComboBox | QAbstractButton | QAbstractSlider | QAbstractSpinBox | QListWidget
            )
            if event.key() in CONTROL_KEYS and isinstance(self.focusWidget(), worked_by_keys):
                event.accept()
                return True
        return super().event(event)

    @handler
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self.commands.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.share_room()

    def share_room(self) -> None:
        """In a narrow window a panel takes the place of the plots."""
        settings, scenes = self.commands.settings.isChecked(), self.commands.scenes.isChecked()
        self.plots.setVisible(
            self.width() >= (0, ROOM_FOR_ALL, ROOM_FOR_ALL + 350)[settings + scenes]
        )
        self.settings.setVisible(settings)
        self.lecture_panel.setVisible(scenes)

    @handler
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves one thing at a time."""
        if event.key() == Qt.Key.Key_Escape:
            modes = (self.commands.edit, self.commands.full_screen, self.commands.settings)
            if self.focusWidget() is not self.map and self.map.isVisible():
                self.map.setFocus()
            elif self.notice.text:
                self.notice.dismiss()
            elif mode := next((mode for mode in modes if mode.isChecked()), None):
                mode.setChecked(False)

    @handler
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @handler
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # never a move, which deletes the original
        event.accept()
        self.opener.take(event.mimeData())

    @handler
    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.unsaved or self.lecture.programme.unsaved:
            event.ignore()
            (self.saver if self.session.unsaved else self.lecture).guard(self.close)
            return
        self.save_preferences()
        self.shut_down()
        self.recovery.close()
        self.session.worker.close()

    def save_preferences(self) -> None:
        preferences = self.preferences
        preferences.set("geometry", self.saveGeometry())
        preferences.set("theme", self.look.theme.name)
        preferences.set("preset", self.methods.chosen or "auto")
        preferences.pace = self.session.pace
        preferences.store.sync()

    def shut_down(self) -> None:
        """End the window's own work. The session may go on in another window."""
        self.hide()
        self.views.shut_down()
        for part in (
            self.opener,
            self.certifier,
            self.lecture,
            self.exporter,
            self.settings.typesetter,
            self.saver,
        ):
            part.close()
