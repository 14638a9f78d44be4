"""`annealab compare`: several recipes, or a sweep of one setting, over paired seeds."""

from argparse import Namespace

from tqdm import tqdm

from engine.commands.arguments import changes_asked, choices_in
from engine.commands.output import print_notes, print_table, printable
from engine.commands.solve import INTERRUPTED_STATUS, patient_ctrl_c
from engine.files.disk import about
from engine.opening.loading import load
from engine.optima import known_length
from engine.places import check_writable
from engine.rules.stopping import PROPOSALS
from engine.specs import with_changes
from engine.study.batch import Batch
from engine.study.contenders import Contender, swept
from engine.study.documents import write_report
from engine.study.statistics import report_on
from engine.text import InputError


def run(arguments: Namespace) -> int:
    cities = load(arguments.file, choices_in(arguments)).cities
    changes = changes_asked(arguments)
    proposals = PROPOSALS.checked(changes.pop("proposals", None))
    presets = arguments.preset or ["auto"]
    if len(arguments.label) not in (0, len(presets)):
        raise InputError("give one --label for each --preset, or none")
    labels = arguments.label or presets
    contenders = [
        Contender(label, with_changes(spec, changes))
        for label, spec in zip(labels, presets, strict=True)
    ]
    contenders = swept(contenders, arguments.sweep) if arguments.sweep else contenders
    batch = Batch(cities, contenders, arguments.seed, arguments.runs, proposals)
    with about(arguments.out):
        arguments.out.mkdir(parents=True, exist_ok=True)
        check_writable(arguments.out)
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
        print_table([list(map(str, headings)), *rows])
        print("", *(printable(comparison.verdict) for comparison in report.comparisons), sep="\n")
        write_report(arguments.out, report, known)
    return 0 if len(outcomes) == batch.size else INTERRUPTED_STATUS
