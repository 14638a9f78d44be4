"""Asks for a town by its name, and lets the user choose among its namesakes."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from annealab.engine.cities.gazetteer import Town, described, folded, large_town_near, names_like
from annealab.engine.cities.namesakes import matches_for
from annealab.engine.files.tables.name_list import entry_for
from annealab.engine.support.arrays import Floats
from annealab.engine.support.tasks import ThreadTask
from annealab.gui.background.jobs import Job
from annealab.gui.common.prompts import Dialog
from annealab.gui.common.widgets import STRETCH, label
from annealab.gui.common.words import tr

TYPING_PAUSE = 200  # milliseconds


def towns_for(typed: str, around: Floats | None) -> list[tuple[Town, str, Town]]:
    """The likeliest first, each described and with a large town near it.

    An unknown name gets towns with similar names.
    """
    wanted = entry_for(typed).wanted
    ((likeliest, namesakes),) = matches_for([wanted], around)
    if not namesakes:
        similar = matches_for(
            [wanted._replace(name=name) for name in names_like(wanted.name)], around
        )
        namesakes = tuple(dict.fromkeys(match.town for match in similar if match.town))
    return [
        (town, described(town), large_town_near(town))
        for town in sorted(namesakes, key=lambda t: t != likeliest)
    ]


class TownDialog(Dialog):
    """`around` holds the places near which the town is likely to lie."""

    chosen = Signal(object)  # a Town

    def __init__(self, parent: QWidget, title: str, typed: str, around: Floats | None) -> None:
        super().__init__(parent, title)
        self.around, self.towns = around, list[Town]()
        prompt = tr("Type a town's name, and its country if you like.")
        self.field, self.list, self.status = QLineEdit(typed), QListWidget(), label(tone="muted")
        self.field.setAccessibleName(prompt)
        self.field.setMinimumWidth(560)
        self.list.setAccessibleName(tr("Towns of that name"))
        self.list.setFixedHeight(190)
        self.ok = self.button(tr("OK"))
        self.compose(
            label(prompt),
            self.field,
            self.list,
            buttons=(self.status, STRETCH, self.cancel, self.ok),
        )
        self.job, self.pause = Job(self), QTimer(self, singleShot=True, interval=TYPING_PAUSE)
        self.pause.timeout.connect(self.look_up)
        self.field.textChanged.connect(self.wait_for_more)
        self.list.itemDoubleClicked.connect(self.ok.click)
        self.accepted.connect(lambda: self.chosen.emit(self.town))
        self.finished.connect(self.pause.stop)
        self.finished.connect(self.job.close)
        self.field.setFocus()
        self.field.selectAll()
        self.wait_for_more()

    @property
    def town(self) -> Town | None:
        return self.towns[max(0, self.list.currentRow())] if self.towns else None

    @property
    def written(self) -> str:
        """The name for the map: the town's own, unless it was typed in another script."""
        name = entry_for(self.field.text()).wanted.name
        return self.town.name if self.town and folded(name).isascii() else name

    def wait_for_more(self) -> None:
        self.job.cancel()
        self.ok.setEnabled(False)
        self.pause.start()

    def look_up(self) -> None:
        search = partial(towns_for, self.field.text()[:200], self.around)
        self.job.start(ThreadTask(lambda *_: search()), self.offer, lambda _: self.offer([]))

    def offer(self, found: list[tuple[Town, str, Town]]) -> None:
        self.towns = [town for town, _, _ in found]
        self.list.clear()
        for town, text, near in found:
            words = tr("{town} · {count:,} people").format(town=text, count=town.people)
            self.list.addItem(words + tr(" · near {city}").format(city=near.name) * (near != town))
        self.list.setCurrentRow(0)
        self.ok.setEnabled(bool(found))
        unknown = self.field.text().strip() and not found
        self.status.setText(tr("No town is called that.") if unknown else "")
