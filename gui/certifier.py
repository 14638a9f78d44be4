"""Works out an optimum or a bound in the background, for the results on screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from engine.child import Child
from engine.cities import Cities
from engine.optima import KnownLength
from engine.presets import problem_of
from engine.recipe import Recipe
from engine.text import in_brief
from gui.jobs import Job
from gui.model.session import Session
from gui.notice import Notice
from gui.words import length_text, sentence, tr

Subject = tuple[Cities, Recipe]


class Certifier(QObject):
    def __init__(
        self,
        parent: QObject,
        session: Session,
        notice: Notice,
        subject: Callable[[], Subject | None],
    ) -> None:
        super().__init__(parent)
        self.session, self.notice, self.subject = session, notice, subject
        self.asked_about: object = None
        self.told = ""
        self.job = Job(self)
        session.changed.connect(self.drop_if_outdated)

    def question(self) -> object:
        subject = self.subject()
        return subject and (subject[0], problem_of(subject[1]))

    def begin(self) -> None:
        if (subject := self.subject()) is None:
            return
        self.asked_about, known = self.question(), self.session.known(*subject)
        if known and (known.proved or known.computed):
            self.take(*subject, known)
            return
        child = Child("engine.study.bounds:certify", *subject, reports=True)
        self.job.start(
            child,
            partial(self.take, *subject),
            lambda error: self.notice.tell(sentence(error.text)),
        )
        self.notice.follow(self.job, tr("Working out how good a tour can be…"))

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
        self.notice.tell(self.told)
        self.session.learn(cities, recipe, known)

    def drop_if_outdated(self) -> None:
        """An answer must not stand over other cities than those that it was asked about."""
        if self.asked_about and self.asked_about != self.question():
            self.asked_about = None
            self.job.cancel()
            self.notice.withdraw(self.told)

    def close(self) -> None:
        self.job.close()
