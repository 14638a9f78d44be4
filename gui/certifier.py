"""Works out an optimum or a bound in the background, when asked."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.child import Child
from engine.cities import Cities
from engine.optima import KnownLength, known_length
from engine.presets import same_problem
from engine.recipe import Recipe
from gui.jobs import Job
from gui.notice import Notice
from gui.session import Session
from gui.words import length_text, sentence, tr


class Certifier(QObject):
    found = Signal()

    def __init__(self, parent: QObject, session: Session, notice: Notice) -> None:
        super().__init__(parent)
        self.session, self.notice = session, notice
        self.latest: tuple[Cities, Recipe, KnownLength] | None = None
        self.subject: Cities | None = None
        self.job = Job(self)
        session.changed.connect(self.drop_if_outdated)

    def known_for(self, cities: Cities, recipe: Recipe) -> KnownLength | None:
        if self.latest and self.latest[0] is cities and same_problem(self.latest[1], recipe):
            return self.latest[2]
        return known_length(cities, recipe)

    def begin(self) -> None:
        cities, recipe = self.session.cities, self.session.recipe
        if cities is None or self.session.frame is None:
            return
        known = self.known_for(cities, recipe)
        if known and (known.proved or known.computed):
            self.take(cities, recipe, known)
            return
        self.subject, child = (
            cities,
            Child("engine.study.bounds:certify", cities, recipe, reports=True),
        )
        self.job.start(
            child,
            partial(self.take, cities, recipe),
            lambda error: self.notice.tell(sentence(error.text)),
        )
        self.notice.follow(self.job, tr("Working out how good a tour can be…"))

    def take(self, cities: Cities, recipe: Recipe, known: KnownLength) -> None:
        self.latest = cities, recipe, known
        self.session.worker.send(lambda player: player.learn(cities, recipe, known))
        words = tr("The optimum is {length}, and that is proved.")
        if not known.proved:
            words = tr(
                "No tour can beat {length} (Held and Karp's {kind}). The optimum may not reach it."
            )
        self.notice.tell(
            words.format(length=length_text(known.length, cities), kind=tr(known.label))
        )
        self.found.emit()

    def drop_if_outdated(self) -> None:
        if self.subject is not self.session.cities:
            self.job.cancel()

    def close(self) -> None:
        self.job.close()
