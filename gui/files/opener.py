"""Getting cities and tours into the window. A file that fails leaves the run alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.roads import NoTour, with_detours
from annealab.engine.cities.route import Route
from annealab.engine.files.read.stippling import FEWEST_POINTS, MOST_POINTS, IsPicture
from annealab.engine.files.read.tours import read_tour
from annealab.engine.files.read.tsplib import IsTour
from annealab.engine.files.tables.choices import Ambiguous, Choices
from annealab.engine.opening.examples import OPENING_EXAMPLE
from annealab.engine.opening.loading import load_prepared
from annealab.engine.opening.reading import Pasted, Reading, Source
from annealab.engine.preparation.spatial_index import remember
from annealab.engine.support.folders import settings_folder
from annealab.engine.support.tasks import ProcessTask, report_to_parent
from annealab.engine.support.text import InputError, Tip
from annealab.gui.background.jobs import Job
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.prompts import ask_number, ask_path
from annealab.gui.common.theme import Look
from annealab.gui.common.words import said, sentence, tr
from annealab.gui.files.gallery import Gallery
from annealab.gui.files.importing import ImportDialog
from annealab.gui.model.document import Document
from annealab.gui.model.session import Session

USUAL_POINTS = 10_000
Guard = Callable[[Callable[[], object]], object]


class Opener(QObject):
    """Reads files in a child process, and signals what they held."""

    opened = Signal(object)  # a Document
    failed = Signal()
    lecture_opened = Signal(object, object)  # a Lecture, and where it came from
    tour_loaded = Signal(object, bool)  # a Route, and whether it was asked for

    def __init__(
        self,
        window: QWidget,
        session: Session,
        look: Look,
        notice: Notice,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self.window, self.look, self.notice, self.preferences = window, look, notice, preferences
        self.guard: Guard = lambda proceed: proceed()  # asks before edits are lost
        self.session = session
        self.job, self.tour_job = Job(self), Job(self)

    def browse(self) -> None:
        ask_path(self.window, tr("Open"), self.folder, [tr("All files (*)")], self.open)

    def browse_for_tour(self) -> None:
        filters = [tr("TSPLIB tours (*.tour)"), tr("All files (*)")]
        ask_path(self.window, tr("Load a tour"), self.folder, filters, self.load_tour)

    @property
    def folder(self) -> str:
        return next((str(Path(path).parent) for path in self.preferences.recent), "")

    def show_gallery(self) -> None:
        gallery = Gallery(self.window, self.look)
        gallery.chosen.connect(self.open)
        gallery.open()

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """Open the files or the text that were dropped or pasted."""
        files = [
            Path(url.toLocalFile()) for url in (data.urls() if data else []) if url.isLocalFile()
        ]
        if files:
            self.open(min(files, key=lambda path: path.suffix == ".tour"))
        elif data and data.hasText():
            self.open(Pasted(data.text()))
        else:
            self.notice.warn(tr("There is no file or text to open."))

    def open(self, source: str | Source, choices: Choices = Choices()) -> None:
        child = ProcessTask(load_prepared, source, choices, report_to_parent)
        self.job.start(child, partial(self.arrive, source), partial(self.fail, source, choices))
        name = tr("the pasted text") if isinstance(source, Pasted) else Path(source).name
        self.notice.follow(self.job, tr("Opening {name}…").format(name=name), self.cancel)

    def cancel(self) -> None:
        self.job.cancel()
        self.failed.emit()
        self.fall_back()

    def fall_back(self) -> None:
        """The window is never left empty."""
        if self.session.document is None:
            self.open(OPENING_EXAMPLE)

    def arrive(self, source: str | Source, reading: Reading) -> None:
        if isinstance(source, str):  # an example's name is Annealab's own
            reading = replace(reading, cities=replace(reading.cities, name=tr(reading.cities.name)))
        if reading.spatial_index:
            remember(reading.cities, reading.spatial_index)
        if reading.lecture:
            if isinstance(source, Path):
                self.remember(source)
            self.lecture_opened.emit(reading.lecture, source)
        else:
            self.guard(partial(self.adopt, source, reading))

    def remember(self, path: Path) -> None:
        if not path.is_relative_to(settings_folder()):
            self.preferences.remember(str(path.absolute()))

    def adopt(self, source: str | Source, reading: Reading) -> None:
        first, cities = self.session.document is None, reading.cities
        self.tour_job.cancel()
        self.opened.emit(
            Document(cities, cities, None if isinstance(source, str) else source, reading)
        )
        if isinstance(source, str):
            if not first:
                self.notice.dismiss()
            return
        how = tr("Read as {summary}.").format(summary=said(reading.summary))
        notes = [note for note in cities.notes if not isinstance(note, Tip)]
        words = " ".join([how, *map(said, notes)])
        link = (tr("Change…"), self.reread) if self.can_reread else None
        as_degrees = partial(
            self.open, source, replace(reading.choices, coordinates=reading.degrees)
        )
        offer = (tr("Read as degrees"), as_degrees) if reading.degrees else None
        self.notice.tell(words, link, lasting=len(notes) > cities.laid_out, offer=offer)
        if isinstance(source, Path):
            self.remember(source)
            beside = source if reading.has_route else source.with_suffix(".opt.tour")
            if beside.is_file():
                self.read_tour(beside, cities, asked=reading.has_route)

    def fail(self, source: str | Source, choices: Choices, error: InputError) -> None:
        self.failed.emit()
        if isinstance(error, IsTour) and isinstance(source, Path) and self.session.cities:
            self.load_tour(source)
        elif isinstance(error, Ambiguous) and not isinstance(source, str):
            why = (
                tr("{cause}.").format(cause=said(error.text))
                if not isinstance(error, IsPicture)
                else ""
            )
            self.ask(source, choices, why)
        else:
            self.notice.warn(sentence(error.text))
        if source != OPENING_EXAMPLE:
            self.fall_back()

    def explain(self, error: InputError) -> None:
        """Say why a run was refused. If no tour keeps to the roads, offer to go through cities."""
        link = None
        if isinstance(error, NoTour):
            link = (tr("Go by way of other cities"), partial(self.allow_detours, error.cities))
        self.notice.tell(sentence(error.text), link, lasting=True, tone="warning")

    def allow_detours(self, refused: Cities) -> None:
        """These may be the open cities after an edit, or others that could not be opened."""
        wanted = self.session.worker.wanted
        known = (self.session.document, wanted.document if wanted else None)
        old = next(
            (each for each in known if each and each.cities.lineage == refused.lineage), None
        )

        def arrive(cities: Cities) -> None:
            document = Document(cities, cities if refused.keys is None else None)
            if old and old.reading:
                choices = replace(old.reading.choices, detours=True)
                document.source = old.source
                document.reading = replace(old.reading, choices=choices, plain=False)
            adopt = partial(self.opened.emit, document)
            if old and old is self.session.document:  # its edits are in these cities
                adopt()
            else:
                self.guard(adopt)

        self.job.start(ProcessTask(with_detours, refused), arrive, self.notice.refuse)
        self.notice.follow(self.job, tr("Finding the shortest ways…"))

    @property
    def can_reread(self) -> bool:
        reading = self.session.document and self.session.document.reading
        return bool(reading and (reading.tabular or reading.choices.points))

    def reread(self) -> None:
        document = self.session.document
        if document and document.source and (reading := document.reading):
            why = tr("Choose what the table holds, and how it is to be read.")
            self.ask(document.source, reading.choices, why if reading.tabular else "")

    def ask(self, source: Source, choices: Choices, why: str) -> None:
        """Open the dialog for a table, giving the reason `why`; without one, that for a picture."""
        if why:
            dialog = ImportDialog(self.window, self.look, source, choices, why)
            dialog.chosen.connect(partial(self.open, source))
            dialog.open()
            return
        light = QCheckBox(tr("Put them on the light parts (looks right in the dark theme)"))
        light.setChecked(choices.invert)

        def stipple(count: int) -> None:
            self.open(source, replace(choices, points=count, invert=light.isChecked()))

        prompt, usual = (
            tr("How many cities should draw this picture?"),
            choices.points or USUAL_POINTS,
        )
        ask_number(
            self.window, tr("Picture"), prompt, usual, FEWEST_POINTS, MOST_POINTS, stipple, light
        )

    def load_tour(self, path: Path) -> None:
        if cities := self.session.cities:
            self.read_tour(path, cities, asked=True)

    def read_tour(self, path: Path, cities: Cities, asked: bool) -> None:
        def arrive(route: Route) -> None:
            self.tour_loaded.emit(replace(route, cities=cities), asked)  # not the child's copy

        def fail(error: InputError) -> None:
            if asked:
                self.notice.refuse(error)

        self.tour_job.start(ProcessTask(read_tour, path, cities), arrive, fail)

    def close(self) -> None:
        self.job.close()
        self.tour_job.close()
