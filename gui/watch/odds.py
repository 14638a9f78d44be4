"""One decision in words, beat by beat, and on the curve of its odds."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from annealab.engine.algorithms.decision import CHANCE, CURVE, Decision
from annealab.engine.algorithms.story import Story
from annealab.engine.cities.cities import Cities
from annealab.engine.support.text import format_number
from annealab.gui.common.failures import handler
from annealab.gui.common.sums import sum_of
from annealab.gui.common.theme import Look, faded
from annealab.gui.common.words import length_text, said, tr
from annealab.gui.map.backdrop import polygon
from annealab.gui.map.marks import pen


def chances(decision: Decision) -> tuple[str, str]:
    """The probability and the random number, with enough digits to tell them apart."""
    for digits in range(3, 17):
        texts = f"{decision.probability:.{digits}g}", f"{decision.chance:.{digits}g}"
        if texts[0] != texts[1]:
            break
    return texts


def beats_of(decision: Decision | Story, cities: Cities) -> list[str]:
    if isinstance(decision, Story):
        return [said(beat.words) for beat in decision.told]
    written = sum_of(decision)
    after = decision.length + (decision.sign * decision.rise if decision.accepted else 0)
    rise, (probability, chance) = decision.rise, chances(decision)
    edges = tr("Edges: drop {dropped}, add {added}.").format(
        dropped=len(decision.dropped), added=len(decision.added)
    )
    if len(decision.stretch) > 1 and not decision.turned:
        edges = tr("Reverse a stretch of {count:,} cities.").format(count=len(decision.stretch))
    if decision.turned:
        edges = tr("Edges: drop {dropped}, add {added}, turn {turned} round.").format(
            dropped=len(decision.dropped), added=len(decision.added), turned=decision.turned
        )
    elif not len(decision.dropped) + len(decision.added):
        edges = (
            tr("No edge changes.") if decision.odds is None else tr("The descent undid the kick.")
        )
    slope = tr("uphill") if rise > 0 else tr("downhill") if rise < 0 else tr("a tie")
    left_to_chance = decision.is_left_to_chance
    if rise == np.inf:
        odds = tr("A missing road is never used: P = {p}.")
    elif decision.kt == 0:
        odds = tr("At t = 0 only a fall can pass: P = {p}.")
    elif not left_to_chance:
        odds = tr("What is not a rise always passes: P = {p}.")
    else:
        odds = f"P = {decision.formula} = {{p}}"
    draw = (
        tr("The random number is r = {r}.") if left_to_chance else tr("No random number is needed.")
    )
    verdict = tr("Accepted.") if decision.accepted else tr("Rejected.")
    if left_to_chance:
        verdict = (
            tr("Accepted, since r < P.") if decision.accepted else tr("Rejected, since r ≥ P.")
        )
    signed = ("+" if 0 < rise < np.inf else "−" if rise < 0 else "") + written.rise
    outcome = tr("The length is now {length}.") if decision.accepted else tr("It stays {length}.")
    odds = odds.format(
        rise=written.rise,
        signed=signed.lstrip("+"),
        kt=format_number(decision.kt, 4),
        p=probability,
    )
    odds, draw, verdict = [said(each) for each in decision.reasons] or (
        odds,
        draw.format(r=chance),
        verdict,
    )
    return [
        edges,
        tr("Δ = {rise}, {slope}.").format(
            rise=" = ".join(filter(None, [written.terms, signed])), slope=slope
        ),
        odds,
        draw,
        f"{verdict} {outcome.format(length=length_text(after, cities))}".replace("。 ", "。"),
    ]


class OddsCurve(QWidget):
    """The acceptance rule's curve, with the proposal on it and the random number across it."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.shown: tuple[Decision, int] | None = None
        self.setMinimumWidth(150)
        self.setFixedHeight(118)
        self.setAccessibleName(tr("Acceptance probability against Δ"))

    def show_decision(self, decision: Decision, beat: int) -> None:
        self.shown = decision, beat
        self.update()

    @handler
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_on(painter)

    def paint_on(self, painter: QPainter) -> None:
        if self.shown is None or self.shown[1] < CURVE:
            return
        (decision, beat), theme = self.shown, self.look.theme
        if decision.odds is None:
            return
        rise, (low, high) = decision.rise, decision.odds[0, [0, -1]]
        rise = min(rise, float(high))
        area = QRectF(self.rect()).adjusted(16, 8, -8, -20)

        def at(delta: float, probability: float) -> QPointF:
            x = area.left() + area.width() * (delta - low) / (high - low)
            return QPointF(x, area.bottom() - area.height() * probability)

        curve = polygon(np.array([at(*point).toTuple() for point in decision.odds.T.tolist()]))
        formula = decision.formula.format(rise="Δ", signed="Δ", kt="t" if decision.k == 1 else "kt")
        painter.setFont(self.look.letters())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.acceptance, 0.14))
        painter.drawPolygon([*curve.toList(), at(high, 0), at(low, 0)])
        painter.setPen(pen(theme.rule, 1))
        painter.drawLines([QLineF(at(low, 0), at(high, 0)), QLineF(at(0, 0), at(0, 1))])
        painter.setPen(pen(theme.acceptance, 2))
        painter.drawPolyline(curve)
        clear_of_r = area.adjusted(0, 24 * (decision.chance > 0.78), 0, 0)
        painter.drawText(clear_of_r, Qt.AlignmentFlag.AlignRight, formula * (rise >= 0))
        painter.setPen(QColor(theme.muted))
        painter.drawText(at(low, 1) + QPointF(-13, 4), "1")
        painter.drawText(at(low, 0) + QPointF(-13, 4), "0")
        painter.drawText(
            at(0, 0) + QPointF(-3, 15), "0" * (abs(at(rise, 0).x() - at(0, 0).x()) > 12)
        )
        painter.setPen(pen(theme.text, 1, dashed=True))
        painter.drawLine(QLineF(at(rise, 0), at(rise, decision.probability)))
        painter.drawText(at(rise, 0) + QPointF(-4, 15), "Δ")
        if beat >= CHANCE and decision.is_left_to_chance:
            painter.setPen(pen(theme.temperature, 1.5))
            painter.drawLine(QLineF(at(low, decision.chance), at(high, decision.chance)))
            painter.drawText(
                at(low, decision.chance) + QPointF(5, 13 if decision.chance > 0.5 else -5), "r"
            )
        painter.setPen(pen(theme.text, 9))
        painter.drawPoint(at(rise, decision.probability))
