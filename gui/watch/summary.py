"""What a finished run came to."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from annealab.engine.cities.optima import MOST_BOUNDED
from annealab.engine.playback.frame import Frame
from annealab.engine.recipes.rules.goal_and_route import GOAL
from annealab.engine.recipes.rules.start import START
from annealab.engine.runs.interventions import was_steered
from annealab.engine.support.text import format_number, in_brief
from annealab.gui.common.actions import Actions
from annealab.gui.common.widgets import ActionButton, Button, ElidedLabel, column, label, row
from annealab.gui.common.words import brief, gap_to, length_text, percent, said, tr

CITIES_LISTED = 120


class SummaryPanel(QFrame):
    """The length, gap and advice that appear under the map when a run has ended."""

    advised = Signal(object)  # changes to the recipe

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setProperty("card", True)
        self.frame: Frame | None = None
        self.aside = False
        self.facts = {
            key: (ElidedLabel("muted", 12), ElidedLabel(pixels=20, weight=700))
            for key in ("length", "gap", "proposals", "anneals", "time")
        }
        grid = QGridLayout()
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(0)
        for place, (name, value) in enumerate(self.facts.values()):
            grid.addWidget(name, 0, place)
            grid.addWidget(value, 1, place)
        grid.setColumnStretch(len(self.facts), 1)
        self.reason, self.diagnosis = label(wrap=True), label(tone="warning", wrap=True)
        self.order = ElidedLabel("muted", 13)
        self.certify = ActionButton(actions.certify)
        ending = row(
            self.order,
            ActionButton(actions.polish),
            self.certify,
            ActionButton(actions.itinerary),
            ActionButton(actions.save_route),
        )
        ending.setStretch(0, 1)
        self.obey = Button(tr("Try it"), tr("Run again with these settings"))
        self.obey.clicked.connect(
            lambda: (
                self.frame
                and self.frame.diagnosis
                and self.advised.emit(self.frame.diagnosis[0].changes)
            )
        )
        advice = row(self.diagnosis, self.obey)
        advice.setStretch(0, 1)
        self.setLayout(column(grid, self.reason, advice, ending, spacing=4, margin=12))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def show_frame(self, frame: Frame) -> None:
        self.frame, result = frame, frame.result
        if result:
            cities, known = frame.snapshot.cities, frame.known
            gap = ("", "")
            if known:
                length = (
                    length_text(known.length, cities)
                    if cities.unit
                    else format_number(known.length)
                )
                words = tr("gap to the {kind}, {length}")
                gap = (
                    words.format(kind=tr(known.label), length=length),
                    gap_to(known, result.length),
                )
            for (name, value), texts in zip(
                self.facts.values(),
                (
                    (tr("best length"), length_text(result.length, cities)),
                    gap,
                    (tr("proposals"), brief(result.proposals)),
                    (tr("anneals"), f"{result.anneals:,}") if result.anneals > 1 else ("", ""),
                    (
                        tr("computing time"),
                        tr("{seconds} s").format(
                            seconds=format_number(round(result.seconds, 3), 3)
                        ),
                    ),
                ),
                strict=True,
            ):
                for widget, text in zip((name, value), texts, strict=True):
                    widget.setText(text)
                    widget.setVisible(bool(text))
            reason = tr("It stopped because {reason}.").format(reason=tr(result.stop.reason))
            self.reason.setText(
                " ".join(filter(None, (reason, stuck_text(frame), gain_text(frame))))
            )
            self.diagnosis.setText(" ".join(said(each.text) for each in frame.diagnosis))
            self.diagnosis.setVisible(bool(frame.diagnosis))
            self.obey.setVisible(any(each.changes for each in frame.diagnosis))
            self.certify.setVisible(known is None and len(cities) <= MOST_BOUNDED)
            self.order.setText(
                " → ".join(map(in_brief, cities.labels(result.tour[:CITIES_LISTED])))
            )
        self.setVisible(result is not None and not self.aside)

    def stand_aside(self, aside: bool) -> None:
        """While cities are being edited, the map must not change its size."""
        self.aside = aside
        if self.frame:
            self.show_frame(self.frame)


def gain_text(frame: Frame) -> str:
    snapshot, start = frame.snapshot, frame.snapshot.curves.energy[0]
    if snapshot.recipe[START] != "given" or was_steered(frame.interventions) or not start:
        return ""
    if (gain := abs(1 - snapshot.best_energy / start)) < 1e-11:
        return tr("It found nothing better than its start tour.")
    return tr("That is {gain} better than its start tour.").format(gain=percent(gain))


def stuck_text(frame: Frame) -> str:
    if frame.stuck_among is None:
        return ""
    recipe = frame.snapshot.recipe
    better = tr("shorter") if recipe[GOAL] == "shortest" else tr("longer")
    if frame.neighbours is None:
        return tr("Stuck: no neighbour is {better}.").format(better=better)
    words = tr("Stuck: none of {count:,} neighbours is {better}.")
    return words.format(count=frame.neighbours, better=better)
