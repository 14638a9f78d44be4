"""The one owner of what is open: the cities, the run on them, their optima and the lecture."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, Signal

from annealab.engine.algorithms.protocol import algorithm_of
from annealab.engine.cities.cities import Cities
from annealab.engine.cities.editing import city_with
from annealab.engine.cities.optima import KnownLength, Optima, known_length
from annealab.engine.cities.route import Overlay
from annealab.engine.lecture.kinds.run_scene import RunScene, run_of
from annealab.engine.lecture.scene import Scene
from annealab.engine.playback.frame import Frame
from annealab.engine.playback.pace import Pace
from annealab.engine.recipes.ends import Ends, ends_of
from annealab.engine.recipes.presets import for_problem_of, method_of, polisher_for
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.recipes.rules.goal_and_route import GOAL
from annealab.engine.runs.intervening import moves_home
from annealab.engine.runs.interventions import (
    FIXED_AT_THE_START,
    ChangeCities,
    ChangeRecipe,
    Hold,
    Intervention,
    edited,
)
from annealab.engine.runs.reached import END, Reached
from annealab.engine.support.arrays import Indices
from annealab.engine.support.text import InputError
from annealab.gui.background.run_worker import RunWorker
from annealab.gui.model.document import Document
from annealab.gui.model.history import History, Step
from annealab.gui.model.programme import Programme
from annealab.gui.model.rehearser import Rehearser
from annealab.gui.model.setup import Setup


class Session(QObject):
    """`document`, `recipe` and `seed` are what the user last asked for. `cities` and `shown_recipe`
    are what is on screen. They differ while the worker is busy, or the run is wound back.

    Whenever the worker has caught up, its run overrules what was asked for. So a request that was
    refused leaves no trace, and the two cannot drift apart.
    """

    changed = Signal()
    refused = Signal(object)  # an InputError

    def __init__(self, recipe: Recipe, seed: int, pace: Pace) -> None:
        super().__init__()
        self.document: Document | None = None
        self.recipe, self.seed, self.pace = recipe, seed, pace
        self.borrowed: tuple[Recipe, Recipe] | None = None  # for these cities only; the one before
        self.frame: Frame | None = None
        self.setup: Setup | None = None  # of the run on screen
        self.opened: tuple[Setup, Scene] | None = None  # the last scene shown, and beside which run
        self.optima, self.history = Optima(), History(self)
        self.programme = Programme(self, self.history)
        self.worker = RunWorker[Setup](self)
        self.rehearser = Rehearser(self, self.programme, self.worker.wait_for_kernels)
        self.worker.frame.connect(self.follow)
        self.worker.refused.connect(self.refused)

    # What is on screen

    @property
    def cities(self) -> Cities | None:
        if self.frame:
            return self.frame.snapshot.cities
        return self.document.cities if self.document else None

    @property
    def shown_recipe(self) -> Recipe:
        return self.frame.snapshot.recipe if self.frame else self.recipe

    @property
    def before_edits(self) -> bool:
        frame = self.frame
        return bool(frame and frame.latest and frame.latest[0] is not frame.snapshot.cities)

    @property
    def unsaved(self) -> bool:
        return bool(self.document and self.document.unsaved)

    @property
    def paused(self) -> bool:
        return self.frame is not None and not self.frame.playing and not self.frame.result

    @property
    def opened_scene(self) -> Scene | None:
        return self.opened[1] if self.opened and self.opened[0] is self.setup else None

    @property
    def up_to_date(self) -> bool:
        """Whether the frame shows the outcome of all that has been asked for."""
        return self.worker.up_to_date

    def refresh(self) -> None:
        self.worker.refresh()

    def known(self, cities: Cities, recipe: Recipe) -> KnownLength | None:
        return known_length(cities, recipe.problem, self.optima)

    def scene(self) -> RunScene | None:
        """The run in Watch at this moment, with all that lies ahead of it."""
        frame, setup = self.frame, self.setup
        if frame is None or setup is None:
            return None
        done = frame.interventions[: frame.interventions_done]
        edits = sum(isinstance(each.intervention, ChangeCities) for each in done)
        return RunScene(
            setup.cities,
            setup.recipe,
            setup.seed,
            frame.interventions,
            END if frame.result else frame.snapshot.proposals,
            explained=frame.decision is not None,
            reached=Reached.by(frame.snapshot, edits),
            temperature=frame.snapshot.temperature or 0,
        )

    def follow(self, frame: Frame) -> None:
        before = self.standing()
        setup = self.worker.shown
        assert setup
        if self.setup and self.setup.document is not setup.document:
            self.history.forget(self.setup.document)
        self.frame, self.setup = frame, setup
        if self.worker.up_to_date and frame.latest:
            self.document, self.seed = setup.document, setup.seed
            self.document.cities, self.recipe = frame.latest
        if any(then is not now for then, now in zip(before, self.standing(), strict=True)):
            self.changed.emit()

    def standing(self) -> tuple[object, ...]:
        latest = self.document and self.document.cities
        return self.cities, self.shown_recipe, self.document, latest, self.recipe, self.seed

    # Opening

    def open(self, document: Document) -> None:
        self.recipe, self.borrowed = self.own_recipe, None
        if self.document is not None:
            self.recipe = method_of(self.recipe.for_other_cities())
        self.document = document
        self.restart()

    @property
    def own_recipe(self) -> Recipe:
        borrowed, own = self.borrowed or (self.recipe, self.recipe)
        return self.recipe if self.recipe.differences(borrowed) else own

    @contextmanager
    def borrowing(self) -> Iterator[None]:
        """A recipe that is chosen inside is not the user's, and will not go on to other cities."""
        own = self.own_recipe
        yield
        self.borrowed = self.recipe, own

    def restore(self, scene: Scene, unsaved: bool = False) -> Setup:
        run = run_of(scene)
        cities, self.recipe = run.latest
        self.seed = scene.seed
        self.document = Document(cities, None if unsaved else cities)
        setup = Setup(
            self.document, run.cities, run.recipe, run.seed, self.optima, run.interventions
        )
        self.opened = setup, scene
        self.worker.start(setup, partial(setup.player_at, run, self.pace))
        self.changed.emit()
        return setup

    def mark_saved(self, cities: Cities) -> None:
        if self.document and self.document.cities.lineage == cities.lineage:
            self.document.saved = cities
            self.changed.emit()

    def set_overlay(self, overlay: Overlay) -> None:
        if self.document and self.document.cities.lineage == overlay.route.cities.lineage:
            self.document.overlay = overlay
            self.changed.emit()

    def learn(self, cities: Cities, recipe: Recipe, known: KnownLength) -> None:
        self.optima.add(len(cities), cities.checksum, recipe.problem, known)
        self.worker.refresh()
        self.changed.emit()

    # Editing

    def edit(self, change: Callable[[Cities], Cities]) -> None:
        """Change the latest cities, so that an edit made in the past loses no later one."""
        if (document := self.document) is None or self.frame is None:
            return
        try:
            before, after = document.cities, change(document.cities)
        except InputError as error:
            self.refused.emit(error)
            return
        size = max(
            each.points.size if each.matrix is None else each.matrix.size
            for each in (before, after)
        )
        undo, redo = (partial(self.set_cities, document, each) for each in (before, after))
        self.history.do(Step(document, undo, redo, size))

    def set_cities(self, document: Document, cities: Cities) -> None:
        if document is not self.document:  # others are being opened
            return
        if (
            cities.river is not document.cities.river
        ):  # every length changes, so the run begins anew
            document.cities, self.recipe = cities, self.recipe.changed(target=None)
            self.restart()
            return
        change = ChangeCities.between(document.cities, cities)
        document.cities, self.recipe = edited(document.cities, self.recipe, change)
        if not algorithm_of(self.recipe).adapts:
            self.restart()
        else:
            self.worker.send(lambda player: player.edit(cities))
            self.changed.emit()

    def pin(self, end: str, key: int) -> None:
        """Start or end the route at the city with this key. Both ends there make a round trip."""
        assert self.document
        try:
            city = city_with(key, self.document.cities)
            first, last = ends_of(self.recipe, self.document.cities)
        except InputError as error:
            self.refused.emit(error)
            return
        ends = Ends(first, first if self.recipe.closed else last)
        ends = ends._replace(**{end: city})
        route = "closed" if ends.first == ends.last else "open"
        ends = ends if route == "open" else ends._replace(last=None)
        self.choose_recipe(self.recipe.changed(route=route, **ends.settings))

    def choose_home(self, city: int) -> None:
        """Report the closed tour on screen from this city. The run goes on as it was."""
        recipe = self.shown_recipe.changed(first_city=city + 1)
        if moves_home(self.shown_recipe, recipe):
            self.intervene(ChangeRecipe(recipe))

    # Choosing the run

    def restart(self, playing: bool = True) -> None:
        if self.document is not None:
            setup = Setup(self.document, self.document.cities, self.recipe, self.seed, self.optima)
            self.worker.start(setup, partial(setup.player, self.pace, playing))
        self.changed.emit()

    @property
    def branches(self) -> bool:
        """Whether a change of settings would branch off here, and not restart the run."""
        frame = self.frame
        in_the_past = frame and frame.rewound and frame.snapshot.proposals
        return bool(
            in_the_past and self.worker.wanted is self.setup and algorithm_of(self.recipe).adapts
        )

    def change_settings(self, recipe: Recipe) -> None:
        changes, self.recipe = recipe.differences(self.recipe), recipe
        if changes and self.branches and not changes.keys() & FIXED_AT_THE_START:
            self.intervene(ChangeRecipe(recipe))
            self.changed.emit()
        elif changes:
            self.restart(playing=not self.paused)

    def choose_recipe(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.restart()

    def choose_method(self, preset: Recipe) -> None:
        """A method never changes the problem."""
        self.choose_recipe(for_problem_of(self.recipe, preset))

    def start_from(self, cities: Cities, tour: Indices, method: Recipe) -> None:
        if self.document and cities is self.document.cities:
            self.choose_method(method.starting_from(tour))
        else:
            self.refused.emit(
                InputError(
                    "that tour is from before the cities were edited; play on past the edit first"
                )
            )

    def polish(self) -> None:
        if self.frame and self.recipe[GOAL] == "shortest":
            cities, tour = self.frame.snapshot.cities, self.frame.snapshot.best_tour
            with self.borrowing():
                self.start_from(cities, tour, polisher_for(cities))

    def choose_seed(self, seed: int | None = None) -> None:
        self.seed = (self.seed + 1 + secrets.randbelow(9998)) % 10_000 if seed is None else seed
        self.restart()

    # Playing it

    def choose_pace(self, pace: Pace) -> None:
        self.pace = pace
        self.worker.send(lambda player: player.set_pace(pace))
        self.changed.emit()

    def pause(self) -> None:
        self.worker.pause()

    def toggle(self) -> None:
        self.worker.send(lambda player: player.toggle())

    def seek(self, proposal: int) -> None:
        self.worker.send(lambda player: player.seek(proposal))

    def wind(self, share: float) -> None:
        self.worker.send(lambda player: player.wind(share))

    def set_gripped(self, gripped: bool) -> None:
        self.worker.send(lambda player: player.set_gripped(gripped))

    def step(self, steps: int) -> None:
        self.worker.send(lambda player: player.step(steps))

    def skip_to_uphill(self) -> None:
        self.worker.send(lambda player: player.skip_to_uphill())

    def skip_to_next_temperature(self) -> None:
        self.worker.send(lambda player: player.skip_to_next_temperature())

    def scale_temperature(self, factor: float) -> None:
        self.worker.send(lambda player: player.scale_temperature(factor))

    def hold_or_release(self) -> None:
        self.worker.send(lambda player: player.hold_or_release())

    def hold(self, temperature: float) -> None:
        self.intervene(Hold(temperature))

    def intervene(self, intervention: Intervention) -> None:
        self.worker.send(lambda player: player.intervene(intervention))
