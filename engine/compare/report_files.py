"""A batch's report as files: its runs, its table, its figures and the command that repeats it."""

import re
import shlex
from itertools import chain
from typing import Any

from annealab.engine.cities.optima import KnownLength
from annealab.engine.compare.figures import figure_files
from annealab.engine.compare.report_folder import CITIES_FILE, COMMAND_FILE, ReportFolder
from annealab.engine.compare.statistics import METHOD, Report
from annealab.engine.files.tables.escaping import as_text, one_line
from annealab.engine.files.write.csv_writing import cities_text, table_text
from annealab.engine.support.text import Text, Translate

LATEX = {
    **{letter: "\\" + letter for letter in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"},
    **{"×": r"$\times$", "…": r"\dots{}", "–": "--"},
}


def write_report(
    folder: ReportFolder, report: Report, known: KnownLength | None, translate: Translate = str
) -> list[Text]:
    """Write all the files of a report, and return notes on any that had to be spared."""
    titles, rows = report.table(known)
    headings = [title.render(translate) for title in titles]
    verdicts = [comparison.verdict.render(translate) for comparison in report.comparisons]
    verdicts += [translate(METHOD)] * bool(verdicts)
    texts = {
        "runs.csv": runs_text(report),
        "lengths.csv": lengths_text(report),
        "table.md": markdown(headings, rows, verdicts),
        "table.tex": latex(headings, rows, verdicts),
        CITIES_FILE: cities_text(report.batch.cities),
        COMMAND_FILE: command_for(report, known) + "\n",
    }
    files = ((name, text.encode(errors="replace")) for name, text in texts.items())
    return folder.write(chain(files, figure_files(report, known, translate)))


def run_rows(report: Report) -> list[dict[str, Any]]:
    return [
        {
            "preset": report.batch.contenders[place].spec,
            "seed": outcome.seed,
            "length": outcome.length,
            "proposals": outcome.proposals,
            "seconds": outcome.seconds,
            "accepted": outcome.accepted,
            "stop": outcome.stop,
            "label": summary.label,
        }
        for place, summary in report.summaries.items()
        for outcome in summary.outcomes
    ]


def runs_text(report: Report) -> str:
    rows = run_rows(report)
    cells = ([as_text(v) if isinstance(v, str) else v for v in row.values()] for row in rows)
    return table_text([list(rows[0]), *cells])


def lengths_text(report: Report) -> str:
    rows = ([as_text(s.label), *count] for s in report.summaries.values() for count in s.counts)
    return table_text([["label", "length", "runs"], *rows])


def markdown(headings: list[str], rows: list[list[str]], verdicts: list[str]) -> str:
    def plain(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", one_line(text))

    lines = [f"| {' | '.join(map(plain, row))} |" for row in (headings, *rows)]
    lines.insert(1, "|---|" + "--:|" * (len(headings) - 2) + "---|")
    return "\n".join([*lines, "", *(f"- {plain(verdict)}" for verdict in verdicts), ""])


def latex(headings: list[str], rows: list[list[str]], verdicts: list[str]) -> str:
    """A column for each recipe, since a row for each would be wider than a page."""

    def plain(text: str) -> str:
        return "".join(LATEX.get(letter, letter) for letter in one_line(text))

    def cell(text: str) -> str:
        parts = [plain(part) for part in text.split("; ")]
        stacked = r" \\ ".join(parts)
        return (
            parts[0]
            if len(parts) == 1
            else rf"\begin{{tabular}}[t]{{@{{}}r@{{}}}}{stacked}\end{{tabular}}"
        )

    first, *rest = (
        " & ".join(map(cell, line)) + r" \\" for line in zip(headings, *rows, strict=True)
    )
    table = [
        rf"\begin{{tabular}}{{l{'r' * len(rows)}}}",
        r"\hline",
        first,
        r"\hline",
        *rest,
        r"\hline",
    ]
    return "\n".join([*table, r"\end{tabular}", "", *map(plain, verdicts), ""])


def command_for(report: Report, known: KnownLength | None) -> str:
    """The command that repeats the report when it is run in the report's folder."""
    batch = report.batch
    words = ["annealab", "compare", CITIES_FILE]
    for contender in batch.contenders:
        words += ["--preset", contender.spec] + ["--label", contender.label] * any(
            c.label != c.spec for c in batch.contenders
        )
    words += [
        "--runs",
        str(report.last_seed - batch.first_seed + 1),
        "--seed",
        str(batch.first_seed),
    ]
    words += ["--proposals", str(batch.proposals)] * (batch.proposals is not None)
    words += ["--bound"] * bool(known and known.computed)
    return " ".join(map(quoted, [*words, "--out", "."]))


def quoted(word: str) -> str:
    """Windows knows only double quotes, which serve wherever no shell would look inside them."""
    plain = shlex.quote(word)
    return plain if plain == word or re.search(r'["$`\\!%“”„]', word) else f'"{word}"'
