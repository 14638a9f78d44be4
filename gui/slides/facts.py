"""The figures that a caption can name in braces, taken from the picture that it stands under."""

import math
import re

from annealab.engine.compare.race import RaceFrame
from annealab.engine.compare.statistics import Report
from annealab.engine.lecture.lecturer import Moment
from annealab.engine.playback.frame import Frame
from annealab.engine.support.text import format_number
from annealab.engine.theory.landscape import LandscapeFrame
from annealab.engine.theory.sampler import Histogram
from annealab.gui.common.words import gap_to, length_text, percent, said, tr

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
BRACED = re.compile(r"\{(\w+)\}")
OF_A_RUN = "length best temperature gap accepted proposals neighbours"
NAMES = {  # that each view fills in
    view: [*own.split(), "cities", "name", "tours"]
    for view, own in {
        "watch": OF_A_RUN,
        "freezing": OF_A_RUN,
        "race": "verdict best proposals budget",
        "seeds": "verdict runs budget",
        "landscape": "temperature share",
        "boltzmann": "temperature share",
    }.items()
}


def unknown_names(words: str, view: str) -> list[str]:
    return [name for name in dict.fromkeys(BRACED.findall(words)) if name not in NAMES[view]]


def filled_in(words: str, moment: Moment) -> str:
    """Braces around anything else stay as they were typed."""
    facts = facts_of(moment) if "{" in words else {}
    return BRACED.sub(lambda match: facts.get(match[1], match[0]), words)


def tours_text(count: int, closed: bool) -> str:
    free = count - 1 if closed else count
    if free < 15:
        return f"{max(1, math.factorial(free) // 2):,}"
    power, rest = divmod((math.lgamma(free + 1) - math.log(2)) / math.log(10), 1)
    lead, _, carry = f"{10**rest:.1e}".partition("e")
    return f"{lead}\xa0×\xa010" + str(int(power) + int(carry)).translate(RAISED)


def facts_of(moment: Moment) -> dict[str, str]:
    scene, picture = moment.scene, moment.resting or moment.picture
    cities = picture.snapshot.cities if isinstance(picture, Frame) else scene.cities
    facts = {
        "name": cities.name[:80],
        "cities": f"{len(cities):,}",
        "tours": tours_text(len(cities), scene.recipe.closed),
    }
    if scene.contenders:
        facts["budget"] = f"{scene.budget:,}"
    match picture:
        case Frame():
            facts |= run_facts(picture)
        case RaceFrame():
            facts |= race_facts(picture)
        case Report():
            facts["runs"] = f"{scene.runs:,}"
            facts["verdict"] = " ".join(said(each.verdict) for each in picture.comparisons[:1])
        case LandscapeFrame():
            facts |= {"temperature": format_number(picture.temperature, 2)}
            facts |= {"share": percent(picture.deepest_share)}
        case Histogram():
            facts |= {"temperature": format_number(picture.temperature, 3)}
            facts |= {"share": percent(picture.optimum_share)}
    return facts


def run_facts(frame: Frame) -> dict[str, str]:
    snapshot = frame.snapshot
    return {
        "length": length_text(frame.length, snapshot.cities),
        "best": length_text(snapshot.best_energy, snapshot.cities),
        "gap": gap_to(frame.known, snapshot.best_energy) if frame.known else "–",
        "temperature": "–"
        if snapshot.temperature is None
        else format_number(snapshot.temperature, 3),
        "accepted": percent(snapshot.acceptance_rate),
        "proposals": f"{snapshot.proposals:,}",
        "neighbours": "" if frame.stuck_among is None else f"{frame.stuck_among:,}",
    }


def race_facts(race: RaceFrame) -> dict[str, str]:
    ranked = sorted(race.lanes, key=lambda lane: lane.snapshot.recipe.sign * lane.length)
    snapshots = (lane.snapshot for lane in race.lanes)
    best = min(snapshots, key=lambda each: each.recipe.sign * each.best_energy)
    first, second = (lane.length for lane in (ranked * 2)[:2])
    verdict = (
        tr("{winner} ends {lead} shorter.")
        if first < second
        else tr("{winner} ends {lead} longer.")
    )
    if math.isclose(first, second, rel_tol=1e-11):
        verdict = tr("It is a tie.")
    elif not race.over:
        verdict = tr("{winner} leads by {lead}.")
    return {
        "verdict": verdict.format(
            winner=ranked[0].label, lead=percent(abs(first / (second or 1) - 1))
        ),
        "best": length_text(best.best_energy, best.cities),
        "proposals": f"{max(lane.snapshot.proposals for lane in race.lanes):,}",
    }
