"""A study as files: its runs, its tables, its figures and the command that repeats it."""

import re
import shlex
from collections.abc import Iterator
from typing import Any

from annealab.engine.cities.optima import known_length
from annealab.engine.compare.documents import latex, markdown
from annealab.engine.compare.experiment import Experiment, file_stem, with_distinct_names
from annealab.engine.compare.figures import figure_files, figure_names
from annealab.engine.compare.report_folder import CITIES, COMMAND_FILE, ReportFolder
from annealab.engine.compare.statistics import Report
from annealab.engine.compare.study import Knowns, Study
from annealab.engine.compare.tables import sections_of
from annealab.engine.files.tables.escaping import as_text
from annealab.engine.files.write.csv_writing import cities_text, table_text
from annealab.engine.recipes.presets import PRESETS
from annealab.engine.recipes.specs import recipe_of, spec_of, split
from annealab.engine.support.disk import check_openable
from annealab.engine.support.text import InputError, Text, Translate

Rows = list[dict[str, Any]]


def run_rows(report: Report) -> Rows:
    known = known_length(report.batch.cities, report.batch.recipe(0).problem)
    return [
        {
            "preset": report.batch.contenders[place].spec,
            "seed": outcome.seed,
            "length": outcome.length,
            "proposals": outcome.proposals,
            "seconds": outcome.seconds,
            "accepted": outcome.accepted,
            "stop": outcome.stop,
            **names_of(report, place),
            "gap": known and known.gap(outcome.length),
        }
        for place, summary in report.summaries.items()
        for outcome in summary.outcomes
    ]


def names_of(report: Report, place: int) -> dict[str, str]:
    return {"label": report.batch.contenders[place].label, "cities": report.batch.cities.name}


def length_rows(report: Report) -> Rows:
    return [
        {"label": None, "length": length, "runs": runs} | names_of(report, place)
        for place, summary in report.summaries.items()
        for length, runs in summary.counts
    ]


def band_rows(report: Report) -> Rows:
    return [
        names_of(report, place)
        | {
            "proposals": round(mark),
            "lower_quartile": low,
            "median": median,
            "upper_quartile": high,
        }
        for place, summary in report.summaries.items()
        for mark, low, median, high in zip(
            report.marks.tolist(), *summary.bands.tolist(), strict=True
        )
    ]


def pair_rows(report: Report) -> Rows:
    labels = {each.name: each.label for each in report.batch.contenders}
    return [
        {
            "better": labels[each.better],
            "worse": labels[each.worse],
            "cities": report.batch.cities.name,
            "seeds": each.pairs,
            "wins": each.wins,
            "losses": each.losses,
            "p": each.uncorrected,
            "corrected_p": each.p,
        }
        for each in report.comparisons
    ]


def setting_rows(report: Report) -> Rows:
    return [
        names_of(report, place) | {"budget": fit.budget} | fit.values
        for place, fit in enumerate(report.batch.fits)
    ]


TABLES = {
    "runs.csv": run_rows,
    "lengths.csv": length_rows,
    "bands.csv": band_rows,
    "pairs.csv": pair_rows,
    "settings.csv": setting_rows,
}


def csv_text(rows: Rows) -> str:
    headings = list(dict.fromkeys(key for row in rows for key in row))
    cells = ([row.get(key, "") for key in headings] for row in rows)
    return table_text(
        [headings, *([as_text(v) if isinstance(v, str) else v for v in row] for row in cells)]
    )


def endings(experiment: Experiment) -> list[str]:
    """Of the names of each set's own files."""
    stems = [file_stem(each.name) for each in with_distinct_names(experiment.instances)]
    return stems if len(stems) > 1 else [""]


def cities_files(experiment: Experiment) -> list[str]:
    return [f"{CITIES}/{stem}.csv" if stem else f"{CITIES}.csv" for stem in endings(experiment)]


def file_names(experiment: Experiment) -> list[str]:
    gridded = any(each.cell for each in experiment.contenders())
    figures = [name for ending in endings(experiment) for name in figure_names(ending, gridded)]
    return [*TABLES, "table.md", "table.tex", COMMAND_FILE, *cities_files(experiment), *figures]


def write_report(
    folder: ReportFolder, study: Study, knowns: Knowns, tr: Translate = str
) -> list[Text]:
    """Write all the files of a report, and return notes on any that had to be spared."""

    def files() -> Iterator[tuple[str, bytes]]:
        yield from ((name, text.encode(errors="replace")) for name, text in texts.items())
        for report, known, ending in zip(study.reports, knowns, endings(experiment), strict=False):
            yield from figure_files(report, known, ending, tr)

    experiment, sections = study.experiment, list(sections_of(study, knowns))
    tables = {
        name: [row for each in study.reports for row in rows_of(each)]
        for name, rows_of in TABLES.items()
    }
    texts = {
        **{name: csv_text(rows) for name, rows in tables.items() if rows},
        "table.md": markdown(sections, tr),
        "table.tex": latex(sections, tr),
        COMMAND_FILE: command_for(study, knowns) + "\n",
    }
    notes = []
    for name, cities in zip(cities_files(experiment), experiment.instances, strict=True):
        try:
            check_openable(len(text := cities_text(cities)))
            texts[name] = text
        except InputError:
            notes.append(
                Text("{name} was left out, since it would be too large to open.", name=name)
            )
    return notes + folder.write(files())


def command_for(study: Study, knowns: Knowns) -> str:
    """The command that repeats the report when it is run in the report's folder."""
    experiment = study.experiment
    words = ["annealab", "compare", *cities_files(experiment)]
    specs = {each: self_contained(each.spec) for each in experiment.bases}
    labelled = any(each.label != spec for each, spec in specs.items())
    for each in experiment.bases:
        words += ["--preset", specs[each]] + ["--label", each.label] * labelled
    for sweep in experiment.sweeps:
        words += ["--sweep", str(sweep)]
    words += [
        "--runs",
        str(max(report.seeds_done for report in study.reports)),
        "--seed",
        str(experiment.first_seed),
    ]
    words += ["--proposals", str(experiment.proposals)] * (experiment.proposals is not None)
    words += ["--bound"] * any(known and known.computed for known in knowns)
    return " ".join(map(quoted, [*words, "--out", "."]))


def self_contained(spec: str) -> str:
    """A saved preset is spelt out, since its file may be elsewhere or changed by then."""
    return spec if split(spec)[0] in PRESETS else spec_of(recipe_of(spec))


def quoted(word: str) -> str:
    """Windows knows only double quotes, which serve wherever no shell would look inside them."""
    plain = shlex.quote(word)
    return plain if plain == word or re.search(r'["$`\\!%“”„]', word) else f'"{word}"'
