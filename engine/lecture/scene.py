"""A scene is what was on screen, and where it should play on to. A lecture is scenes in order."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, ClassVar, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.cities.projection import Projection
from annealab.engine.lecture.show import Heartbeat, Show
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.json_files import Fields

LAYOUTS = ("plots", "map", "words")  # what stands beside the map: plots, nothing, or the caption
LAYERS = ("names", "best", "schedules", "equilibrium")
# What a slide can leave out. Without its tour, it shows the cities alone until it plays.
PARTS = ("tour", "readouts", "key", "colours", "odds")
EXPLAINED = ("uphill", "refusal", "downhill", "next")  # stops at a proposal that is told in beats
MOST_SCENES, MOST_STOPS, LONGEST_CAPTION = 200, 20, 4_000
WORDS_AND_LOOK = ("title", "caption", "claim", "notes", "layout", "hidden")
USUAL_SECONDS, MOST_SECONDS, LONGEST_VIDEO = 15.0, 600.0, 7_200


@dataclass(frozen=True)
class StopPoint:
    kind: str = "end"
    value: float = 0  # the temperature, or the proposal
    seconds: float = USUAL_SECONDS  # of playing, from the point before
    caption: str = ""  # shown on arrival
    claim: str = ""  # the name of what that caption takes for granted, to be checked on the run

    @property
    def explains(self) -> bool:
        return self.kind in EXPLAINED


@dataclass(frozen=True)
class Framing:
    """Which part of the map is in view."""

    projection: Projection
    centre: tuple[float, float]
    extent: tuple[float, float]
    zoom: float


@dataclass(frozen=True, eq=False)
class Scene:
    """What every scene has. Each kind is a subclass with a module of its own in `kinds`.

    A kind must give a `tag`, a `label` and `rehearse`. If it has fields of its own, it also gives
    `read_fields` and `saved_fields`.
    """

    tag: ClassVar[str]  # its "view" in a file
    label: ClassVar[str]
    stop_kinds: ClassVar[tuple[str, ...]] = ("end",)
    has_layouts: ClassVar[bool] = False
    has_run: ClassVar[bool] = True  # if not, its cities serve only for figures in braces
    filmed: ClassVar[bool] = False  # its rehearsal depends on the seconds of its stop points

    cities: Cities  # as they were when the run began
    recipe: Recipe = field(default_factory=Recipe)
    seed: int = 1
    _: KW_ONLY
    stops: tuple[StopPoint, ...] = ()
    # How it is shown. A change of these needs no new rehearsal.
    title: str = ""  # all words are Markdown
    caption: str = ""
    claim: str = ""  # of that caption
    notes: str = ""  # for the speaker
    layout: str = "plots"
    framing: Framing | None = None  # None to fit the cities
    layers: tuple[str, ...] = ("names",)
    hidden: tuple[str, ...] = ()  # of PARTS
    keeps_cities: bool = False  # it is about these very cities, so others are not put in its place

    def __init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            SCENE_KINDS[cls.tag] = cls

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        raise NotImplementedError

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        """This scene with the fields of its own kind, read from a file and checked."""
        return self

    def saved_fields(self) -> dict[str, Any]:
        return {}

    def with_cities(self, cities: Cities, scale: float) -> Self:
        """The same scene on other cities, whose distances are `scale` times as long."""
        return self

    def as_a_whole(self) -> Self:
        """The scene played from its very start to its end."""
        return replace(self, stops=(StopPoint(),))

    def translated(self, translate: Callable[[str], str]) -> Self:
        stops = tuple(replace(stop, caption=translate(stop.caption)) for stop in self.stops)
        title, caption, notes = map(translate, (self.title, self.caption, self.notes))
        return replace(self, title=title, caption=caption, notes=notes, stops=stops)

    def with_words_of(self, other: "Scene") -> Self:
        """This view, with the words and the look of another scene, and those stops that it can."""
        kept = {key: getattr(other, key) for key in WORDS_AND_LOOK}
        stops = tuple(
            stop if stop.kind in self.stop_kinds else replace(stop, kind="end", value=0)
            for stop in other.stops
        )
        return replace(self, **kept, stops=stops)

    @property
    def opening(self) -> StopPoint:
        return StopPoint("proposal", 0, 0, self.caption, self.claim)

    @property
    def is_over(self) -> bool:
        """Whether it opens at its end, and so has nowhere to play on to."""
        return False

    def usual_value(self, stop_kind: str) -> float:
        """The value to propose for a new stop point: somewhere ahead of the opening."""
        return 0

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        """Whether the window can show it and keep that run in Watch."""
        return False


SCENE_KINDS: dict[str, type[Scene]] = {}  # by tag


@dataclass(frozen=True, eq=False)
class Lecture:
    scenes: tuple[Scene, ...]
    single: bool = False  # saved as a scene, not as a lecture
    unsaved: bool = False  # kept against a crash, with edits that the user has not saved

    @property
    def first_run(self) -> Scene:
        """The first scene that is more than words or a picture, if there is one."""
        return next((scene for scene in self.scenes if scene.has_run), self.scenes[0])
