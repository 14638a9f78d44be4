"""One decision in words, beat by beat."""

import numpy as np

from annealab.engine.algorithms.decision import Decision
from annealab.engine.algorithms.story import Story
from annealab.engine.cities.cities import Cities
from annealab.engine.support.text import format_number
from annealab.gui.common.sums import sum_of
from annealab.gui.common.words import length_text, said, tr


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
