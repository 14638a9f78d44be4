"""Messages that float over the window. They never block, move anything or cover a city."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, SignalInstance
from PySide6.QtWidgets import QBoxLayout, QFrame, QProgressBar, QSizePolicy, QWidget

from annealab.engine.support.text import InputError
from annealab.gui.common.failures import handler
from annealab.gui.common.icons import icon
from annealab.gui.common.theme import LEGEND, Look
from annealab.gui.common.widgets import Button, column, label, restyle, row
from annealab.gui.common.words import sentence, tr

PASSING, PATIENCE, SLIP = 9_000, 500, 700  # milliseconds
LEGEND_WIDTH, ASIDE, EDGE = 280, 330, 6  # pixels
HEADROOM = 54  # pixels above the cities, for a message of one line
LONGEST = 700  # letters
Link = tuple[str, Callable[[], object]]


class Work(Protocol):
    """Something under way that a notice can follow."""

    @property
    def progressed(self) -> SignalInstance: ...
    @property
    def ended(self) -> SignalInstance: ...
    def cancel(self) -> None: ...


class Card(QFrame):
    def __init__(self, parent: QWidget, over: QWidget, place: Callable[["Card"], QRect]) -> None:
        """`place` gives its rectangle, as seen from the widget that it is over."""
        super().__init__(parent)
        self.over, self.place = over, place
        self.setProperty("card", True)
        self.words = label(wrap=True)
        self.hide()
        over.installEventFilter(self)

    def say(self, words: str) -> None:
        self.words.setText(words if len(words) < LONGEST else words[:LONGEST] + "…")
        self.setVisible(bool(words))
        self.arrange()

    def size_within(self, width: int) -> QSize:
        layout = self.layout()
        assert layout
        layout.invalidate()
        rest = layout.sizeHint().width() - self.words.sizeHint().width()
        natural = self.words.fontMetrics().horizontalAdvance(self.words.text()) + rest + 6
        return QSize(width := min(natural, width), layout.heightForWidth(width))

    def arrange(self) -> None:
        parent = self.parentWidget()
        assert parent
        self.setGeometry(
            self.place(self).translated(parent.mapFromGlobal(self.over.mapToGlobal(QPoint())))
        )
        self.raise_()

    def aside(self, top: Callable[[int], int]) -> QRect:
        """At the right, where every view has its plots. `top` is given the height of the card."""
        window = self.window()
        size = self.size_within(width := max(ASIDE, int(0.3 * window.width())))
        size.setWidth(width)
        right = self.over.mapFromGlobal(window.mapToGlobal(window.rect().topRight())).x()
        return QRect(QPoint(right - 2 * EDGE - size.width(), top(size.height())), size)

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        changes = (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.Show)
        if event.type() in changes and not self.isHidden():
            self.arrange()
        return False


def place_work(card: Card) -> QRect:
    return card.aside(lambda height: card.over.height() - height - 2 * LEGEND)


def place_remark(card: Card) -> QRect:
    """Beside the map's legend, or above it if the map is too narrow."""
    size = card.size_within(card.over.width() - 4 * EDGE)
    room = card.over.size() - size
    lift = EDGE if room.width() > LEGEND_WIDTH else LEGEND
    return QRect(QPoint(room.width() - EDGE, room.height() - lift), size)


class Notice(QObject):
    """A message at the top, the work in hand at the bottom, and in a corner, a remark on the run.

    Each has a place of its own, so that one's button never takes another's under the pointer.
    """

    def __init__(self, window: QWidget, map_view: QWidget, look: Look) -> None:
        super().__init__(map_view)
        self.top = EDGE
        self.message = Card(window, map_view, self.place_message)
        self.work = Card(window, map_view, place_work)
        self.remark = Card(map_view, map_view, place_remark)
        self.remark.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.offer = Button()  # stands before the link, for a message that has two
        self.link, self.closer, self.stop = Button(), Button(tip=tr("Close")), Button(tr("Cancel"))
        self.closer.setIcon(icon("close", look.theme.muted))
        self.closer.setAccessibleName(tr("Close the message"))
        self.closer.setStyleSheet("background: transparent; padding: 2px")
        self.bar = QProgressBar(textVisible=False)
        self.contents = row(self.message.words, row(self.offer, self.link, spacing=10), spacing=8)
        self.message.setLayout(row(6, self.contents, self.closer, spacing=10, margin=6))
        self.work.setLayout(
            row(6, column(self.work.words, self.bar), self.stop, spacing=14, margin=7)
        )
        self.remark.setLayout(row(4, self.remark.words, 4, margin=5))
        for card in (self.message, self.work):
            card.words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.deeds: dict[Button, Callable[[], object]] = {}
        for button in (self.offer, self.link):
            button.clicked.connect(self.dismiss)
            button.clicked.connect(lambda _=False, button=button: self.deeds[button]())
        self.stop.clicked.connect(self.cancel_work)
        self.closer.clicked.connect(self.dismiss)
        self.expiry = QTimer(self, singleShot=True, interval=PASSING)
        self.expiry.timeout.connect(self.expire)
        self.jobs: dict[Work, Link] = {}  # each with its words, and how to cancel it
        self.followed: set[Work] = set()
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self.patience.timeout.connect(self.show_work)

    def place_message(self, card: Card) -> QRect:
        """One line fits above the map's cities. Anything more stands over the plots."""
        self.contents.setDirection(QBoxLayout.Direction.LeftToRight)
        size, room = card.size_within(LONGEST * 100), card.over.width() - 2 * EDGE
        if card.over is self.remark.over and size.width() <= room and "\n" not in self.text:
            return QRect(QPoint(EDGE + (room - size.width()) // 2, self.top), size)
        self.contents.setDirection(QBoxLayout.Direction.TopToBottom)
        return card.aside(lambda _: self.top)

    def move_over(self, widget: QWidget, top: int = EDGE) -> None:
        """Messages go with the user from view to view. The remark stays with the map."""
        self.top = top
        for card in (self.message, self.work):
            card.over.removeEventFilter(card)
            card.over = widget
            widget.installEventFilter(card)
            card.say(card.words.text())

    @property
    def text(self) -> str:
        return self.message.words.text()

    def tell(
        self,
        words: str,
        link: Link | None = None,
        lasting: bool = False,
        tone: str = "",
        offer: Link | None = None,
    ) -> None:
        for button, given in ((self.offer, offer), (self.link, link)):
            guard_against_slips(button)
            button.setVisible(given is not None)
            if given:
                button.setText(given[0])
                self.deeds[button] = given[1]
        restyle(self.message.words, "tone", tone)
        self.message.say(words)
        self.expiry.stop()
        if not lasting:
            self.expiry.start()

    def warn(self, words: str) -> None:
        self.tell(words, lasting=True, tone="warning")

    def refuse(self, error: InputError) -> None:
        self.warn(sentence(error.text))

    def dismiss(self) -> None:
        self.expiry.stop()
        self.message.say("")

    def withdraw(self, words: str) -> None:
        """Dismiss this message, if it is still the one that is showing."""
        if words and self.text == words:
            self.dismiss()

    def expire(self) -> None:
        (self.expiry.start if self.message.underMouse() else self.dismiss)()

    def set_remark(self, words: str) -> None:
        if words != self.remark.words.text():
            self.remark.say(words)

    def follow(self, job: Work, words: str, cancel: Callable[[], object] | None = None) -> None:
        """The latest job that is still under way is shown, and only if it takes a while."""
        if job not in self.followed:
            self.followed.add(job)
            job.progressed.connect(lambda share: self.show_progress(job, share))
            job.ended.connect(lambda: self.drop(job))
        self.jobs.pop(job, None)
        self.jobs[job] = words, cancel or job.cancel
        self.bar.hide()
        self.patience.start()
        if self.work.isVisible():  # its Cancel means this job from now on
            self.show_work()

    def show_work(self) -> None:
        words = [*self.jobs.values()][-1][0] if self.jobs else ""
        if words != self.work.words.text():
            guard_against_slips(self.stop)
        self.work.say(words)

    def cancel_work(self) -> None:
        if self.jobs:
            [*self.jobs.values()][-1][1]()

    def show_progress(self, job: Work, share: float) -> None:
        if [*self.jobs][-1:] == [job]:
            self.bar.setValue(round(100 * share))
            self.bar.show()
            self.work.arrange()

    def drop(self, job: Work) -> None:
        self.jobs.pop(job, None)
        self.bar.hide()
        self.show_work()


def guard_against_slips(button: Button) -> None:
    """A button that changes its meaning under the pointer ignores the click that was on its way."""
    if button.isVisible() and button.underMouse():
        button.setEnabled(False)
        QTimer.singleShot(SLIP, button, lambda: button.setEnabled(True))
