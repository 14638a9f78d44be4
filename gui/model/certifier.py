"""Works out an optimum or a bound in the background, for the results on screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.optima import KnownLength
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.tasks import ProcessTask, report_to_parent
from annealab.engine.support.text import in_brief
from annealab.engine.theory.bounds import certify
from annealab.gui.background.jobs import Job
from annealab.gui.common.words import length_text, sentence, tr
from annealab.gui.model.session import Session

Subject = tuple[Cities, Recipe]


class Certifier(QObject):
    began = Signal(str)  # each with words for the user
    answered = Signal(str)
    withdrawn = Signal(str)

    def __init__(
        self,
        parent: QObject,
        session: Session,
        subject: Callable[[], Subject | None],
    ) -> None:
        super().__init__(parent)
        self.session, self.subject = session, subject
        self.asked_about: object = None
        self.told = ""
        self.job = Job(self)
        session.changed.connect(self.drop_if_outdated)

    def question(self) -> object:
        subject = self.subject()
        return subject and (subject[0], subject[1].problem)

    def begin(self) -> None:
        if (subject := self.subject()) is None:
            return
        self.asked_about, known = self.question(), self.session.known(*subject)
        if known and (known.proved or known.computed):
            self.take(*subject, known)
            return
        child = ProcessTask(certify, *subject, report_to_parent)
        self.job.start(
            child,
            partial(self.take, *subject),
            lambda error: self.answered.emit(sentence(error.text)),
        )
        self.began.emit(tr("Working out how good a tour can be…"))

    def take(self, cities: Cities, recipe: Recipe, known: KnownLength) -> None:
        words = tr("The optimum of “{name}” is {length}, and that is proved.")
        if not known.proved:
            words = tr(
                "No tour of “{name}” can beat {length} (Held and Karp's {kind}). "
                "The optimum may not reach it."
            )
        length = length_text(known.length, cities)
        self.told = words.format(
            name=in_brief(cities.name, 40), length=length, kind=tr(known.label)
        )
        self.answered.emit(self.told)
        self.session.learn(cities, recipe, known)

    def drop_if_outdated(self) -> None:
        """An answer must not stand over other cities than those that it was asked about."""
        if self.asked_about and self.asked_about != self.question():
            self.asked_about = None
            self.job.cancel()
            self.withdrawn.emit(self.told)

    def close(self) -> None:
        self.job.close()
