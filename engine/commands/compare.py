"""`annealab compare`: several recipes, or a sweep of one setting, over paired seeds."""

from argparse import Namespace

from annealab.engine.cities.optima import known_length
from annealab.engine.commands.arguments import changes_asked, inputs_in
from annealab.engine.commands.working import (
    INTERRUPTED_STATUS,
    load_aloud,
    outcomes_with_a_bar,
    patient_ctrl_c,
    warm_up_aloud,
)
from annealab.engine.compare.batch import Batch
from annealab.engine.compare.contenders import contenders_for, swept
from annealab.engine.compare.report_files import write_report
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.statistics import report_on
from annealab.engine.recipes.rules.stopping import PROPOSALS
from annealab.engine.support.terminal import print_notes, print_table, printable
from annealab.engine.support.text import InputError
from annealab.engine.theory.bounds import certify


def run(arguments: Namespace) -> int:
    reading = load_aloud(arguments)
    cities, changes = reading.cities, changes_asked(arguments)
    proposals = PROPOSALS.checked(changes.pop("proposals", None))
    presets = arguments.preset or ["auto"]
    if len(arguments.label) not in (0, len(presets)):
        raise InputError("give one --label for each --preset, or none")
    named = zip(arguments.label or presets, presets, strict=True)
    contenders = contenders_for(named, changes, reading.problem)
    if arguments.sweep:
        contenders = swept(contenders, arguments.sweep, ["proposals"] * bool(proposals))
    batch = Batch(cities, contenders, arguments.seed, arguments.runs, proposals)
    folder = ReportFolder(arguments.out, inputs_in(arguments))
    folder.check()

    known = known_length(cities, batch.recipe(0).problem)
    if arguments.bound and not (known and known.proved):
        known = certify(cities, batch.recipe(0))
    warm_up_aloud(cities, [batch.recipe(place) for place in range(len(contenders))])
    with patient_ctrl_c() as cancelled:
        outcomes = outcomes_with_a_bar(batch, cancelled, arguments.jobs)
    if outcomes:
        report = report_on(batch, outcomes)
        headings, rows = report.table(known)
        try:
            print_notes(write_report(folder, report, known))
        finally:  # a failed write must not cost the results
            print_table([list(map(str, headings)), *rows])
            print("", *(printable(each.verdict) for each in report.comparisons), sep="\n")
    return 0 if len(outcomes) == batch.size else INTERRUPTED_STATUS
