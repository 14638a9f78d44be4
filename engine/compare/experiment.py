"""An experiment: some recipes, with each combination of some values, on each set of cities."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count, product

from annealab.engine.cities.cities import Cities
from annealab.engine.compare.batch import Batch
from annealab.engine.compare.contenders import Contender, check_contenders
from annealab.engine.compare.fits import Fit, fit_of
from annealab.engine.compare.paired_test import seeds_needed, too_few_seeds
from annealab.engine.compare.sweeps import Sweep, combinations_of, fitted_values_to_keep, variant_of
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.specs import with_changes
from annealab.engine.support.text import InputError, Text, Translate, in_brief

MOST_INSTANCES = 50


@dataclass(frozen=True, eq=False)
class Experiment:
    instances: tuple[Cities, ...]
    bases: tuple[Contender, ...]
    sweeps: tuple[Sweep, ...] = ()
    first_seed: int = 1
    runs: int = 30
    proposals: int | None = None  # for every run; else each has its own budget

    def __post_init__(self) -> None:
        if len(self.instances) > MOST_INSTANCES:
            raise InputError("at most {most} sets of cities can be compared", most=MOST_INSTANCES)
        if self.proposals and any(sweep.key == "proposals" for sweep in self.sweeps):
            raise InputError("{key} is both swept and set for every run", key="proposals")
        check_contenders(self.contenders(), self.proposals)

    @classmethod
    def of(cls, batch: Batch) -> "Experiment":
        return cls(
            (batch.cities,),
            tuple(batch.contenders),
            (),
            batch.first_seed,
            batch.runs,
            batch.proposals,
        )

    @property
    def pairs(self) -> list[tuple[Contender, dict[str, str]]]:
        return list(product(self.bases, combinations_of(self.sweeps, len(self.bases))))

    def contenders(self, tr: Translate = str) -> list[Contender]:
        """Before anything is fitted or held."""
        return [variant_of(*pair, len(self.bases) == 1, tr) for pair in self.pairs]

    @property
    def recipes(self) -> list[Recipe]:
        return [each.recipe(self.proposals) for each in self.contenders()]

    @property
    def size(self) -> int:
        return len(self.instances) * len(self.pairs) * self.runs

    def batches(self, tr: Translate = str) -> list[Batch]:
        """It needs the kernels, and may take a while."""
        return [self.batch_on(cities, tr) for cities in with_distinct_names(self.instances)]

    def batch_on(self, cities: Cities, tr: Translate) -> Batch:
        @cache
        def fit(spec: str) -> Fit:
            return fit_of(cities, Contender("", spec).recipe(self.proposals), self.first_seed)

        contenders = [
            replace(
                each,
                spec=with_changes(each.spec, fitted_values_to_keep(*pair, fit, not self.proposals)),
            )
            for each, pair in zip(self.contenders(tr), self.pairs, strict=True)
        ]
        method = self.bases[0].name if self.sweeps and len(self.bases) == 1 else ""
        return Batch(cities, contenders, self.first_seed, self.runs, self.proposals, method=method)


def with_distinct_names(instances: Sequence[Cities]) -> Iterator[Cities]:
    """Even as the names of files, on a system that ignores capitals."""
    taken = set()
    for cities in instances:
        names = chain([cities.name], (f"{cities.name[:40]}-{number}" for number in count(2)))
        name = next(name for name in names if file_stem(name).casefold() not in taken)
        taken.add(file_stem(name).casefold())
        yield cities if name == cities.name else replace(cities, name=name)


def file_stem(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name)[:48].strip("-") or "cities"


def warnings_on(batches: Sequence[Batch]) -> list[Text]:
    """What is known before any run: too few seeds, and schedules that the budget will cut short."""
    first, notes = batches[0], []
    if first.runs < (needed := seeds_needed(len(first.contenders))):
        notes.append(too_few_seeds(first.runs, needed))
    return notes + schedules_cut_short(*batches)


def schedules_cut_short(*batches: Batch) -> list[Text]:
    short = [
        (each.name, batch.cities.name, fit)
        for batch in batches
        for each, fit in zip(batch.contenders, batch.fits, strict=True)
        if fit.is_cut_short
    ]
    if not short:
        return []
    name, cities, fit = max(short, key=lambda found: found[2].needed)
    template = (
        "The budget ends {count} of the schedules before they have cooled. On {cities}, "
        "“{name}” would need {needed:,.0f} proposals."
    )
    return [Text(template, count=len(short), cities=in_brief(cities), name=name, needed=fit.needed)]
