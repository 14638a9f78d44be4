"""Scenes without a run: a title, a text and a question."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from annealab.engine.cities.cities import Cities
from annealab.engine.lecture.scene import Scene, StopPoint
from annealab.engine.lecture.show import Film, Heartbeat, Show
from annealab.engine.recipes.recipe import Recipe
from annealab.engine.support.json_files import Fields


@dataclass(frozen=True, eq=False)
class StillScene(Scene):
    """Nothing in it moves, and the window's views do not show it."""

    has_run: ClassVar[bool] = False

    def rehearse(self, heartbeat: Heartbeat) -> Show:
        return Film([self.tag], [0] * (1 + len(self.stops)))

    def with_cities(self, cities: Cities, scale: float) -> Self:
        return replace(self, cities=cities, recipe=self.recipe.for_other_cities())

    def as_a_whole(self) -> Self:
        return self

    @property
    def is_over(self) -> bool:
        return True

    def fits_beside(self, cities: Cities, recipe: Recipe, seed: int) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class TitleScene(StillScene):
    tag, label = "title", "Title"


@dataclass(frozen=True, eq=False)
class TextScene(StillScene):
    tag, label = "text", "Text"


@dataclass(frozen=True, eq=False, kw_only=True)
class QuestionScene(StillScene):
    """Its caption is the question, and the caption of its one stop is the answer."""

    tag, label = "question", "Question"

    stops: tuple[StopPoint, ...] = (StopPoint(seconds=0),)

    def read_fields(self, fields: Fields, city_sets: list[Cities]) -> Self:
        fields.check("stops", len(self.stops) == 1)
        return self
