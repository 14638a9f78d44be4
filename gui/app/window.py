"""The main window. It composes the parts and connects them; each part does its own work."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QMainWindow,
    QWidget,
)

from annealab.engine.lecture.cues import Moment
from annealab.engine.support.text import InputError, in_brief
from annealab.gui.app.capture import Capture
from annealab.gui.app.menus import language_menu, lecture_menu, main_menu
from annealab.gui.app.open_router import OpenRouter
from annealab.gui.app.top_bar import TopBar
from annealab.gui.app.views import Views
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler, report
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.prompts import confirm, show_about
from annealab.gui.common.theme import WindowLook
from annealab.gui.common.widgets import column, row
from annealab.gui.common.words import sentence, tr
from annealab.gui.export.exporter import Exporter
from annealab.gui.files.opener import Opener
from annealab.gui.files.recovery import Recovery
from annealab.gui.files.saver import Saver
from annealab.gui.lecture.lecture_controls import LectureControls
from annealab.gui.lecture.lecture_panel import LecturePanel
from annealab.gui.lecture.slide_editor import SlideEditor
from annealab.gui.model.certifier import Certifier
from annealab.gui.model.session import Session
from annealab.gui.present.key_handler import KeyHandler
from annealab.gui.present.presenter import Presenter
from annealab.gui.watch.methods import MethodMenu
from annealab.gui.watch.watch_view import WatchView

USUAL_SIZE = (1440, 860)
ROOM_FOR_ALL, PANEL = 1240, 240
CONTROL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Space)


class MainWindow(QMainWindow):
    """The shell around a session. A change of language makes a new one over the same session."""

    wants_language = Signal(str)

    def __init__(self, preferences: Preferences, session: Session, recovery: Recovery) -> None:
        super().__init__()
        self.preferences, self.session, self.recovery = preferences, session, recovery
        self.leaving = False  # the user has answered every question about unsaved work
        self.look = look = WindowLook(preferences.get("theme", "dark"), self)
        self.commands = actions = Actions(self, look)
        self.remember_slide_options()
        self.watch = watch = WatchView(self, actions, session, look, preferences)
        self.map, self.notice = watch.map, watch.notice
        self.opener = Opener(self, session, look, self.notice, preferences)
        self.saver = Saver(self, session, self.notice, preferences)
        self.methods = MethodMenu(self, actions, session)
        lecture = lecture_menu(self, actions, preferences)
        menus = (self.methods, watch.paces, lecture, language_menu(self, self.wants_language.emit))
        self.menu = main_menu(self, actions, self.opener, menus)
        self.top_bar = TopBar(actions, session, self.menu, self.methods, lecture)
        self.views = Views(actions, session, look, watch)
        self.certifier = Certifier(self, session, self.views.subject)
        self.capture = capture = Capture(actions, session, self.views, self.map, self.notice)
        self.presenter = Presenter(self, session, look, self.notice, preferences)
        self.key_handler = KeyHandler(self.presenter)
        self.lecture = LectureControls(
            self, actions, session, capture.scene, self.presenter, self.saver, self.notice
        )
        programme = self.lecture.programme
        self.lecture_panel = LecturePanel(actions, session, preferences)
        self.editor = SlideEditor(actions, session, preferences)
        self.editor.setParent(self)
        self.editor.hide()
        self.exporter = Exporter(
            self, actions, self.on_screen, programme, self.saver, self.presenter
        )
        self.open_router = OpenRouter(
            self.opener, self.saver, self.capture, self.lecture, self.recovery
        )
        self.arrange()
        self.connect_actions()
        self.connect_parts()
        self.follow_cities()
        self.share_room()

    def remember_slide_options(self) -> None:
        """This comes first, so that whoever follows these actions finds the preferences changed."""
        actions, preferences = self.commands, self.preferences
        actions.light_slides.setChecked(preferences.slide_theme == "light")
        actions.light_slides.toggled.connect(
            lambda light: preferences.set("slides/theme", "light" if light else "dark")
        )
        actions.slide_numbers.setChecked(preferences.slide_numbers)
        actions.slide_numbers.toggled.connect(partial(preferences.set, "slides/numbers"))

    def arrange(self) -> None:
        layout = column(self.top_bar, row(self.lecture_panel, self.views, spacing=14), spacing=8)
        layout.setContentsMargins(12, 6, 12, 10)
        self.setCentralWidget(centre := QWidget())
        centre.setLayout(layout)
        self.menuBar().addActions(self.menu.actions())
        self.menuBar().setVisible(self.menuBar().isNativeMenuBar())  # on macOS it takes no room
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
        actions.settings.toggled.connect(self.share_room)
        actions.scenes.toggled.connect(self.share_room)
        self.watch.itinerary.changed.connect(self.share_room)
        actions.scenes.toggled.connect(self.leave_editor)
        actions.scenes.triggered.connect(lambda shown: self.show_scenes() if shown else None)
        actions.light.toggled.connect(lambda light: self.look.choose("light" if light else "dark"))
        actions.full_screen.toggled.connect(self.set_full_screen)

    def connect_parts(self) -> None:
        session, worker = self.session, self.session.worker
        self.opener.guard = self.saver.guard
        self.commands.show_scene.triggered.connect(self.open_router.show_current_scene)
        self.lecture_panel.picked.connect(lambda: self.write_on_scene(title=False))
        self.lecture.wants_editor.connect(self.write_on_scene)
        self.lecture.added.connect(self.show_scenes)
        self.open_router.wants_overview.connect(self.browse_scenes)
        self.opener.opened.connect(self.leave_editor)
        self.views.turning.connect(self.share_room)
        self.editor.left.connect(self.leave_editor)
        self.key_handler.wants_export.connect(self.exporter.ask_on_stage)
        self.opener.tour_loaded.connect(self.watch.map_controls.show_tour)
        session.refused.connect(self.opener.explain)
        self.methods.failed.connect(self.notice.refuse)
        for part in (worker, self.views, self.presenter, session.rehearser):
            part.crashed.connect(self.show_failure)
        self.methods.told.connect(self.notice.tell)
        self.certifier.began.connect(lambda words: self.notice.follow(self.certifier.job, words))
        self.certifier.answered.connect(self.notice.tell)
        self.certifier.withdrawn.connect(self.notice.withdraw)
        session.changed.connect(self.follow_cities)
        session.history.changed.connect(self.follow_cities)
        self.recovery.failed.connect(self.show_recovery_failure)
        self.views.currentChanged.connect(self.certifier.drop_if_outdated)

    def write_on_scene(self, title: bool = True) -> None:
        self.views.cover(self.editor)
        (self.editor.form.title if title else self.editor.form.caption).setFocus()

    def browse_scenes(self) -> None:
        """No field has the focus, so that a key or a paste changes no slide."""
        self.views.cover(self.editor)
        self.lecture_panel.list.setFocus()

    def leave_editor(self) -> None:
        if self.views.currentWidget() is self.editor:
            self.views.uncover()

    @property
    def is_writing(self) -> bool:
        """Whether an export or a report is under way."""
        compare = self.views.compare
        return bool(self.exporter.job.task or (compare and compare.writing.task))

    def on_screen(self) -> Moment | None:
        return self.editor.preview.moment if self.editor.isVisible() else self.capture.moment()

    def follow_cities(self) -> None:
        cities, actions = self.session.cities, self.commands
        name = in_brief(cities.name) + " •" * self.session.unsaved + " – " if cities else ""
        self.setWindowTitle(name + "Annealab")
        actions.undo.setEnabled(bool(self.session.history.past))
        actions.redo.setEnabled(bool(self.session.history.future))
        actions.reread.setEnabled(self.opener.can_reread)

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
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show):
            self.look.follow_density(self.devicePixelRatioF())
        if isinstance(event, QKeyEvent) and self.saves_lecture(event):
            if event.type() == QEvent.Type.KeyPress:
                self.lecture.save_lecture(in_place=True)
            event.accept()
            return True
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            worked_by_keys = (
                QComboBox | QAbstractButton | QAbstractSlider | QAbstractSpinBox | QAbstractItemView
            )
            if event.key() in CONTROL_KEYS and isinstance(self.focusWidget(), worked_by_keys):
                event.accept()
                return True
        return super().event(event)

    def saves_lecture(self, event: QKeyEvent) -> bool:
        """While the user works on the lecture, Ctrl+S means the lecture."""
        at_work = self.editor.isVisible() or self.lecture_panel.isAncestorOf(
            self.focusWidget() or self
        )
        return at_work and event.matches(QKeySequence.StandardKey.Save)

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
        room = self.width() >= bool(settings or scenes) * ROOM_FOR_ALL + settings * scenes * PANEL
        itinerary = self.watch.itinerary.route is not None
        self.watch.plots.setVisible(room and not itinerary)
        self.watch.itinerary.setVisible(itinerary)
        self.watch.settings.setVisible(settings)
        needed = self.views.minimumSizeHint().width() + PANEL
        self.lecture_panel.setVisible(scenes and needed <= self.width())

    def show_scenes(self) -> None:
        """If the view leaves no room for their panel, the editor takes its place."""
        self.commands.scenes.setChecked(True)
        if self.lecture_panel.isHidden() and self.session.programme.scenes:
            self.views.cover(self.editor)

    @handler
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves one thing at a time."""
        if event.key() == Qt.Key.Key_Escape:
            modes = (
                self.commands.edit,
                self.commands.itinerary,
                self.commands.full_screen,
                self.commands.settings,
            )
            if self.editor.isVisible():
                self.leave_editor()
            elif self.focusWidget() is not self.map and self.map.isVisible():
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
        def leave() -> None:
            self.leaving = True
            self.close()

        def guard_export() -> None:
            if self.is_writing:
                question = tr("An export has not finished. Quit all the same?")
                confirm(self, question, {tr("Quit"): leave})
            else:
                leave()

        compare = self.views.compare
        batch = compare.batch if compare and not compare.writing.task else None
        guard_rest = partial(batch.guard, guard_export) if batch else guard_export
        unsaved = (
            self.session.unsaved or self.lecture.programme.unsaved or (batch and batch.unsaved)
        )
        if (unsaved or self.is_writing) and not self.leaving:
            event.ignore()
            self.saver.guard(lambda: self.lecture.guard(guard_rest))
            return
        self.save_preferences()
        self.shut_down()
        self.recovery.close()
        self.session.rehearser.close()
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
            self.open_router,
            self.lecture_panel.list.projector,
            self.editor.preview.projector,
            self.watch.settings.form.typesetter,
            self.saver,
        ):
            part.close()
