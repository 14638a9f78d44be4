"""Choosing among towns of the same name: the large one, unless another lies among the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from annealab.engine.cities.gazetteer import Town, countries, folded, regions, towns_called
from annealab.engine.cities.metrics import EARTH_RADIUS_KM, unit_vectors
from annealab.engine.support.arrays import Floats, Indices

# A town's score is the logarithm of its people, less twice that of its distance from the others.
OTHER_NAME = 3.3  # off the score: York means York, though Toronto is 18 times as large and was York
HINTED = 20  # on the score: more than size and distance can make up
NEARBY = 100  # kilometres, within which nearness hardly counts
MOST_COMPARED, COUNTRIES_TRIED, ROUNDS = 100, 3, 4


class Wanted(NamedTuple):
    name: str
    within: tuple[str, ...] = ()  # countries or states, as they were written
    hints: tuple[str, ...] = ()  # words beside it that may be its province, state or country


class Match(NamedTuple):
    town: Town | None
    namesakes: tuple[Town, ...]  # all that it could be, the likeliest by itself first


def matches_for(wanted: Sequence[Wanted], around: Floats | None = None) -> list[Match]:
    """`around` holds the longitudes and latitudes of places that are settled already."""
    options = list(map(scored, wanted))
    picks = iter(likeliest([each for each in options if each], around))
    return [Match(next(picks) if each else None, tuple(each)) for each in options]


def prominence(town: Town, name: str) -> float:
    is_own = folded(town.name).startswith(folded(name))
    return float(np.log(max(town.people, 1000))) - OTHER_NAME * (not is_own)


def scored(wanted: Wanted) -> dict[Town, float]:
    limits = [regions().get(folded(region), frozenset()) for region in wanted.within]
    hints = [regions(provinces=True).get(folded(hint), frozenset()) for hint in wanted.hints]
    if not limits and (country := countries().get(folded(wanted.name))):
        limits = [frozenset({country}).union(*hints)]  # by itself, Jamaica is no part of New York
    scores = {
        town: prominence(town, wanted.name) + HINTED * sum(map(town.lies_in, hints))
        for town in towns_called(wanted.name)
        if all(map(town.lies_in, limits))
    }
    provinces = (codes for codes in hints if not any(code.startswith("US") for code in codes))
    if any(contradicts(codes, list(scores)) for codes in provinces):  # WA is in Australia too
        return {}
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def contradicts(provinces: frozenset[str], towns: list[Town]) -> bool:
    """Whether the country has towns of this name, but none in the province that was given."""
    nations = {code[:2] for code in provinces}
    in_the_country = any(town.country in nations for town in towns)
    return in_the_country and not any(town.lies_in(provinces) for town in towns)


def likeliest(options: list[dict[Town, float]], around: Floats | None) -> list[Town]:
    """Let each name choose in view of the others, starting from a few likely countries."""
    towns = [town for each in options for town in each]
    if len(towns) == len(options):
        return towns
    sizes = np.array([len(each) for each in options])
    owner, firsts = np.repeat(np.arange(len(options)), sizes), np.cumsum(sizes) - sizes
    prior = np.array([score for each in options for score in each.values()])
    places = unit_vectors(np.array([(town.longitude, town.latitude) for town in towns]))
    settled = (
        np.zeros((0, 3))
        if around is None
        else unit_vectors(around[:: len(around) // MOST_COMPARED + 1])
    )
    compared = np.arange(len(options))[:: len(options) // MOST_COMPARED + 1]
    others = np.append(compared, np.full(len(settled), -1)) != owner[:, None]

    def remoteness(picks: Indices) -> Floats:
        cosines = places @ np.vstack([places[picks[compared]], settled]).T
        chords = EARTH_RADIUS_KM * np.sqrt(np.maximum(0, 2 - 2 * cosines))
        return (np.log(NEARBY + chords) * others).sum(axis=1) / np.maximum(1, others.sum(axis=1))

    def best(scores: Floats) -> Indices:
        return np.lexsort((-scores, owner))[firsts]

    def outcomes(picks: Indices) -> Iterator[tuple[float, Indices]]:
        for _ in range(ROUNDS):
            far = remoteness(picks)
            yield float((prior - far * (1 if around is None else 2))[picks].sum()), picks
            picks = best(prior - 2 * far)

    nations = np.array([town.country for town in towns])
    common = Counter(country for each in options for country in sorted({t.country for t in each}))
    starts = [
        firsts,
        *(best(prior + 99 * (nations == c)) for c, _ in common.most_common(COUNTRIES_TRIED)),
    ]
    _, picks = max((each for start in starts for each in outcomes(start)), key=lambda each: each[0])
    return [towns[pick] for pick in picks]
