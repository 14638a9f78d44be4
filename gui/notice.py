"""Messages over the top of the map. They never block, and never move anything."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QWidget

from engine.text import InputError
from gui.failures import handler
from gui.icons import icon
from gui.jobs import Job
from gui.theme import Look
from gui.widgets import Button, column, label, restyle, row
from gui.words import sentence, tr

PASSING, PATIENCE = 9_000, 500  # milliseconds
LEGEND_WIDTH = 280  # pixels
LONGEST = 700  # letters
Link = tuple[str, Callable[[], object]]


class Card(QFrame):
    def __init__(self, over: QWidget, top: Callable[[], int] | None) -> None:
        """Without a `top` it goes in the bottom right corner, clear of the legend."""
        super().__init__(over)
        self.over, self.top = over, top
        self.setProperty("card", True)
        self.words = label(wrap=True)
        self.hide()
        over.installEventFilter(self)

    def say(self, words: str) -> None:
        self.words.setText(words if len(words) < LONGEST else words[:LONGEST] + "…")
        self.setVisible(bool(words))
        self.arrange()

    def arrange(self) -> None:
        layout = self.layout()
        assert layout
        layout.invalidate()
        rest = layout.sizeHint().width() - self.words.sizeHint().width()
        natural = self.words.fontMetrics().horizontalAdvance(self.words.text()) + rest + 6
        width = min(natural, self.over.width() - 24, 900)
        height, spare = layout.heightForWidth(width), self.over.width() - width
        if self.top:
            self.setGeometry(spare // 2, self.top(), width, height)
        else:
            lift = 8 if spare > LEGEND_WIDTH else 38
            self.setGeometry(spare - 8, self.over.height() - height - lift, width, height)

    @handler
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self.arrange()
        return False


class Notice(QObject):
    """A message; below it, the work in hand; and in a corner, a remark on the run."""

    def __init__(self, over: QWidget, look: Look) -> None:
        super().__init__(over)
        self.top = 10
        self.message = Card(over, lambda: self.top)
        self.work = Card(over, lambda: below(self.message, self.top))
        self.remark = Card(over, None)
        self.remark.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.link, self.closer, self.stop = Button(), Button(tip=tr("Close")), Button(tr("Cancel"))
        self.closer.setIcon(icon("close", look.theme.muted))
        self.closer.setAccessibleName(tr("Close the message"))
        self.closer.setStyleSheet("background: transparent; padding: 2px")
        self.bar = QProgressBar(textVisible=False)
        self.message.setLayout(
            row(6, self.message.words, self.link, self.closer, spacing=10, margin=7)
        )
        self.work.setLayout(
            row(6, column(self.work.words, self.bar), self.stop, spacing=14, margin=7)
        )
        self.remark.setLayout(row(4, self.remark.words, 4, margin=5))
        for card in (self.message, self.work):
            card.words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.follow_link: Callable[[], object] = lambda: None
        self.link.clicked.connect(self.dismiss)
        self.link.clicked.connect(lambda: self.follow_link())
        self.stop.clicked.connect(self.cancel_work)
        self.closer.clicked.connect(self.dismiss)
        self.expiry = QTimer(self, singleShot=True, interval=PASSING)
        self.expiry.timeout.connect(self.dismiss)
        self.jobs: dict[Job, Link] = {}  # each with its words, and how to cancel it
        self.followed: set[Job] = set()
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self.patience.timeout.connect(self.show_work)

    def move_over(self, widget: QWidget, top: int) -> None:
        """Messages go with the user from view to view. The remark stays with the map."""
        self.top = top
        for card in (self.message, self.work):
            card.over.removeEventFilter(card)
            card.over = widget
            card.setParent(widget)
            widget.installEventFilter(card)
            card.say(card.words.text())

    @property
    def text(self) -> str:
        return self.message.words.text()

    def say(self, card: Card, words: str) -> None:
        card.say(words)
        self.work.arrange()

    def tell(
        self, words: str, link: Link | None = None, lasting: bool = False, tone: str = ""
    ) -> None:
        self.link.setVisible(link is not None)
        if link:
            self.link.setText(link[0])
            self.follow_link = link[1]
        restyle(self.message.words, "tone", tone)
        self.say(self.message, words)
        self.expiry.stop()
        if not lasting:
            self.expiry.start()

    def warn(self, words: str) -> None:
        self.tell(words, lasting=True, tone="warning")

    def refuse(self, error: InputError) -> None:
        self.warn(sentence(error.text))

    def dismiss(self) -> None:
        self.expiry.stop()
        self.say(self.message, "")

    def set_remark(self, words: str) -> None:
        if words != self.remark.words.text():
            self.remark.say(words)

    def follow(self, job: Job, words: str, cancel: Callable[[], object] | None = None) -> None:
        """The latest job that is still under way is shown, and only if it takes a while."""
        if job not in self.followed:
            self.followed.add(job)
            job.progressed.connect(lambda share: self.show_progress(job, share))
            job.ended.connect(lambda: self.drop(job))
        self.jobs.pop(job, None)
        self.jobs[job] = words, cancel or job.cancel
        self.bar.hide()
        self.patience.start()

    def show_work(self) -> None:
        self.say(self.work, [*self.jobs.values()][-1][0] if self.jobs else "")

    def cancel_work(self) -> None:
        if self.jobs:
            [*self.jobs.values()][-1][1]()

    def show_progress(self, job: Job, share: float) -> None:
        if [*self.jobs][-1:] == [job]:
            self.bar.setValue(round(100 * share))
            self.bar.show()
            self.work.arrange()

    def drop(self, job: Job) -> None:
        self.jobs.pop(job, None)
        self.bar.hide()
        self.show_work()


def below(card: Card, top: int) -> int:
    return top if card.isHidden() else card.geometry().bottom() + 8
