"""`annealab compare`: recipes and grids of settings over paired seeds, on one file or several."""

from argparse import Namespace

from annealab.engine.cities.optima import known_length
from annealab.engine.commands.arguments import changes_asked, choices_in, inputs_in
from annealab.engine.commands.working import (
    INTERRUPTED_STATUS,
    load_and_report,
    patient_ctrl_c,
    study_with_a_bar,
)
from annealab.engine.compare.report_files import file_names, write_report
from annealab.engine.compare.report_folder import ReportFolder
from annealab.engine.compare.sweeps import sweep_of
from annealab.engine.compare.tables import plain_lines, sections_of
from annealab.engine.files.tables.choices import Choices
from annealab.engine.opening.experiments import experiment_on
from annealab.engine.support.terminal import print_notes
from annealab.engine.support.text import InputError
from annealab.engine.theory.bounds import certify


def run(arguments: Namespace) -> int:
    changes, sweeps = changes_asked(arguments), tuple(map(sweep_of, arguments.sweep))
    readings = [load_and_report(arguments, file) for file in arguments.files]
    presets = arguments.preset or ["auto"]
    if len(arguments.label) not in (0, len(presets)):
        raise InputError("give one --label for each --preset, or none")
    named = list(zip(arguments.label or presets, presets, strict=True))
    experiment = experiment_on(readings, named, changes, sweeps, arguments.seed, arguments.runs)
    folder = ReportFolder(arguments.out, inputs_in(arguments), choices_in(arguments) == Choices())
    folder.check(file_names(experiment))

    recipe = experiment.recipes[0]
    knowns = [known_length(cities, recipe.problem) for cities in experiment.instances]
    for place, (cities, known) in enumerate(zip(experiment.instances, knowns, strict=True)):
        if arguments.bound and not (known and known.proved):
            knowns[place] = certify(cities, recipe)
    with patient_ctrl_c() as cancelled:
        study = study_with_a_bar(experiment, cancelled, arguments.jobs)
    if knowns := knowns[: len(study.reports)]:
        try:
            print_notes(write_report(folder, study, knowns))
        finally:  # a failed write must not cost the results
            print(*plain_lines(sections_of(study, knowns)), sep="\n", end="")
    return 0 if study.runs_done == experiment.size else INTERRUPTED_STATUS
