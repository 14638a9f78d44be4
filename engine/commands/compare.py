"""`annealab compare`: several recipes, or a sweep of one setting, over paired seeds."""

from argparse import Namespace

from tqdm import tqdm

from engine.commands.arguments import changes_asked, choices_in, inputs_in
from engine.commands.output import print_notes, print_table, printable
from engine.commands.solve import INTERRUPTED_STATUS, patient_ctrl_c
from engine.opening.loading import load
from engine.optima import known_length
from engine.rules.stopping import PROPOSALS
from engine.specs import on_problem, with_changes
from engine.study.batch import Batch
from engine.study.contenders import Contender, swept
from engine.study.documents import write_report
from engine.study.folder import ReportFolder
from engine.study.statistics import report_on
from engine.text import InputError


def run(arguments: Namespace) -> int:
    reading = load(arguments.file, choices_in(arguments))
    cities, changes = reading.cities, changes_asked(arguments)
    proposals = PROPOSALS.checked(changes.pop("proposals", None))
    presets = arguments.preset or ["auto"]
    if len(arguments.label) not in (0, len(presets)):
        raise InputError("give one --label for each --preset, or none")
    labels = arguments.label or presets
    contenders = [
        Contender(label, on_problem(with_changes(spec, changes), reading.problem))
        for label, spec in zip(labels, presets, strict=True)
    ]
    contenders = swept(contenders, arguments.sweep) if arguments.sweep else contenders
    batch = Batch(cities, contenders, arguments.seed, arguments.runs, proposals)
    folder = ReportFolder(arguments.out, inputs_in(arguments))
    folder.check()
    print_notes(cities.notes)

    from engine.study.bounds import certify
    from engine.warm import warm_up_for

    known = known_length(cities, batch.recipe(0))
    if arguments.bound and not (known and known.proved):
        known = certify(cities, batch.recipe(0))
    warm_up_for([batch.recipe(place) for place in range(len(contenders))])
    with patient_ctrl_c() as cancelled:
        running = batch.outcomes(cancelled, arguments.jobs)
        outcomes = list(tqdm(running, total=batch.size, unit="run", disable=None, leave=False))
    if outcomes:
        report = report_on(batch, outcomes)
        headings, rows = report.table(known)
        try:
            print_notes(write_report(folder, report, known))
        finally:  # a failed write must not cost the results
            print_table([list(map(str, headings)), *rows])
            print("", *(printable(each.verdict) for each in report.comparisons), sep="\n")
    return 0 if len(outcomes) == batch.size else INTERRUPTED_STATUS
