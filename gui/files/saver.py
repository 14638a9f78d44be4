"""Saving the route, the cities and the trace from the window."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.route import Route
from annealab.engine.files.formats import (
    CITY_FORMATS,
    ROUTE_FORMATS,
    TRACE_FORMATS,
    Formats,
)
from annealab.engine.files.saving import check_target, save_cities, save_route, save_trace
from annealab.engine.lecture.kinds.run_scene import RunScene, run_of
from annealab.engine.lecture.lecture_files import save_lecture
from annealab.engine.lecture.scene import Lecture
from annealab.engine.support.disk import is_among
from annealab.engine.support.tasks import ProcessTask
from annealab.engine.support.text import InputError
from annealab.gui.background.jobs import Job
from annealab.gui.common.notice import Notice
from annealab.gui.common.preferences import Preferences
from annealab.gui.common.prompts import ask_path, confirm
from annealab.gui.common.words import tr
from annealab.gui.model.session import Session


class Saver(QObject):
    def __init__(
        self, window: QWidget, session: Session, notice: Notice, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self.window, self.session, self.notice, self.preferences = (
            window,
            session,
            notice,
            preferences,
        )
        self.jobs: list[Job] = []

    @property
    def city_files(self) -> list[Path]:
        return self.session.document.paths if self.session.document else []

    def save_route(self) -> None:
        """Save the best tour, as it is at the moment when the name is given."""

        def write(path: Path) -> None:
            assert self.session.frame
            snapshot = self.session.frame.snapshot
            self.start(
                ProcessTask(
                    save_route, path, Route(snapshot.cities, snapshot.best_tour, snapshot.closed)
                ),
                path,
            )

        self.ask(tr("Save the route"), tr("{name} route"), ROUTE_FORMATS, write)

    def save_trace(self) -> None:
        def write(path: Path) -> None:
            assert self.session.frame
            snapshot = self.session.frame.snapshot
            self.start(ProcessTask(save_trace, path, snapshot.cities, snapshot.curves), path)

        self.ask(tr("Save the trace"), tr("{name} trace"), TRACE_FORMATS, write)

    def save_cities(self) -> None:
        """Save the cities that are on screen at the moment when the name is given."""
        self.ask_for_cities(lambda: self.session.cities, lambda: None)

    def guard(self, proceed: Callable[[], object]) -> None:
        """Ask before edits of the cities are lost, also if the run is wound back before them."""
        document = self.session.document
        if document is None or not document.unsaved:
            proceed()
            return

        def save() -> None:
            if document.cities.river:  # only a scene has a place for its line
                scene = RunScene(document.cities, self.session.recipe, self.session.seed)
                self.save_lecture(Lecture((scene,), single=True), then=lambda _: proceed())
            else:
                self.ask_for_cities(lambda: document.cities, proceed)

        question = tr("Save your changes to the cities?")
        confirm(self.window, question, {tr("Save…"): save, tr("Discard"): proceed})

    def ask_for_cities(
        self, chosen: Callable[[], Cities | None], then: Callable[[], object]
    ) -> None:
        """Their own file is spared if it holds more than the cities, such as other columns."""

        def saved(path: Path, cities: Cities) -> None:
            if cities.river:
                self.report(path, tr("It holds the tolls. Save the scene to keep the river too."))
                return
            self.session.mark_saved(cities)
            if document and document.cities is not cities:
                self.report(path, tr("These are the cities on screen, without your later edits."))
            then()

        def write(path: Path) -> None:
            if holds_more and is_among(path, self.city_files):
                template = (
                    "this file holds more than the cities, which would be lost; choose another name"
                )
                self.notice.refuse(InputError(template).within(path))
            elif cities := chosen():
                self.start(
                    ProcessTask(save_cities, path, cities), path, partial(saved, path, cities)
                )

        document = self.session.document
        holds_more = document and document.paths and document.reading and not document.reading.plain
        naming = tr("{name} edited") if holds_more else "{name}"
        self.ask(tr("Save the cities"), naming, CITY_FORMATS, write, self.session.programme.paths)

    def ask(
        self,
        title: str,
        naming: str,
        formats: Formats[Any],
        write: Callable[[Path], None],
        spared: list[Path] | None = None,
    ) -> None:
        cities: Cities | None = self.session.cities
        if cities is None or self.session.frame is None:
            return
        names = {suffix: tr(f.label) for suffix, f in formats.items() if f.holds(cities)}
        self.ask_where(title, naming.format(name=cities.name), names, write, spared)

    def save_lecture(
        self,
        lecture: Lecture,
        name: str = "",
        then: Callable[[Path], object] = lambda _: None,
        path: Path | None = None,
    ) -> None:
        """Without a path, it asks for one."""

        def write(path: Path) -> None:
            self.start(ProcessTask(save_lecture, path, lecture), path, lambda: saved(path))

        def saved(path: Path) -> None:
            document = self.session.document
            if lecture.single and document and document.unsaved:
                held, edited = run_of(first).latest[0], document.cities
                if (held.checksum, held.names) == (edited.checksum, edited.names):
                    self.session.mark_saved(edited)
            then(path)

        def write_as_named(path: Path) -> None:
            try:  # under another ending it would pass for a table
                check_target(path, (".scene", ".lecture"))
            except InputError as error:
                self.notice.refuse(error)
            else:
                write(path)

        first = lecture.scenes[0]
        if path:
            write(path)
        elif lecture.single:
            self.ask_where(
                tr("Save the scene"), first.cities.name, {".scene": tr("Scene")}, write_as_named
            )
        else:
            self.ask_where(
                tr("Save the lecture"),
                name,
                {".lecture": tr("Lecture")},
                write_as_named,
                self.city_files,
            )

    def ask_where(
        self,
        title: str,
        name: str,
        formats: dict[str, str],
        write: Callable[[Path], object],
        spared: list[Path] | None = None,
        over: QWidget | None = None,
    ) -> None:
        """Only cities may be saved over their own file, and only a lecture over its own."""

        def checked(path: Path) -> None:
            inputs = self.city_files + self.session.programme.paths if spared is None else spared
            if is_among(path, inputs):
                self.notice.refuse(
                    InputError("this would overwrite a file that is open").within(path)
                )
            else:
                write(path)

        filters = [f"{label} (*{suffix})" for suffix, label in formats.items()]
        start = Path(self.preferences.get("saving", "")) / re.sub(r"[^\w -]+", "-", name)[:70]
        ask_path(over or self.window, title, str(start), filters, checked, saving=True)

    def start(
        self, child: ProcessTask[None], path: Path, then: Callable[[], object] = lambda: None
    ) -> None:
        def done(_: None) -> None:
            self.report(path)
            then()

        job = next((job for job in self.jobs if job.task is None), None) or Job(self)
        self.jobs = [*(other for other in self.jobs if other is not job), job]
        job.start(child, done, self.notice.refuse)

    def report(self, path: Path, *notes: str) -> None:
        self.preferences.set("saving", str(path.parent))
        words = "\n".join([tr("Saved {path}").format(path=path), *notes])
        self.notice.tell(words, lasting=bool(notes))

    def close(self) -> None:
        """A save that was asked for is finished, not cancelled."""
        for job in self.jobs:
            for thread in job.threads:
                thread.join()
